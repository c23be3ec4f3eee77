<script lang="ts">
  import { ENCODINGS, type Encoding } from '#shared/formats/sheet-file';
  import type { PickedFile } from './picked-file.svelte';

  const { picked }: { picked: PickedFile } = $props();

  function choose(encoding: Encoding | undefined): void {
    picked.encoding = encoding;
  }
</script>

{#if picked.file && 'bytes' in picked.file}
  <label>
    <span class="muted field-label">Encoding</span>
    <select bind:value={() => picked.encoding, choose}>
      {#each Object.entries(ENCODINGS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
{/if}

<style>
  label {
    width: 220px;
  }
</style>

<!-- The stats of a sample creature, folded away until the DM wants other values. -->
<script lang="ts">
  import type { RawFields } from '#shared/forms/values';
  import { statFieldsOf } from '#shared/prep/game/sample-table';
  import FieldSlot from '../../widgets/FieldSlot.svelte';
  import { getEditor } from './editor.svelte';

  const {
    title,
    form,
    onedit,
  }: { title: string; form: RawFields; onedit: (key: string, text: string) => void } = $props();
  const editor = getEditor();
  const fields = $derived(statFieldsOf(editor.system, editor.definition));
  let open = $state(false);
</script>

{#if fields.length > 0}
  <details bind:open>
    <summary class="muted small">{title}</summary>
    {#if open}
      <fieldset aria-label={title}>
        {#each fields as field (field.key)}<FieldSlot {field} {form} {onedit} />{/each}
      </fieldset>
    {/if}
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 8px;
    margin-top: 4px;
  }
</style>

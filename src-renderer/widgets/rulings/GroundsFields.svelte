<script lang="ts">
  import type { Grounds } from '../../state/review/grounds.svelte';

  const { grounds, label }: { grounds: Grounds; label: string } = $props();
</script>

<label>
  <span class="muted field-label">{label}</span>
  <textarea bind:value={() => grounds.why, (text) => (grounds.why = text)}></textarea>
</label>
<label>
  <span class="muted field-label">Tags</span>
  <input
    data-kind="text"
    autocomplete="off"
    placeholder="such as cover, climbing"
    bind:value={() => grounds.tagsText, (text) => (grounds.tagsText = text)}
  />
</label>

<style>
  textarea {
    field-sizing: content;
    display: block;
    resize: none;
  }
</style>

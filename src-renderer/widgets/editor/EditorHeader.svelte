<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';

  interface Props {
    /** The label of the back button, such as "All dungeons". */
    shelf: string;
    keys: string;
    /** The id of the thing that is being edited. */
    id: string;
    label: string;
    name: string;
    /** Returns the problem, or null. */
    onrename: (text: string) => string | null;
    children: Snippet;
  }

  const { shelf, keys, id, label, name, onrename, children }: Props = $props();
  const bench = getWorkbench();

  const stored = new StoredText({
    id: () => `${id} name`,
    value: () => name,
    save: (text) => onrename(text),
  }).followValue();
</script>

<header class="row line-below">
  <Button look="quiet" {keys} onclick={() => (bench.opened = null)}>{shelf}</Button>
  <input
    aria-label={label}
    bind:value={stored.text}
    {@attach stored.watch}
    onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
  />
  <div class="card"><Unsaved {stored} /></div>
  {@render children()}
</header>

<style>
  header {
    position: relative;
    grid-column: 1 / -1;
    gap: 6px;
    min-width: 0;
    padding: 0 14px 0 2px;
  }
  header > :global(:is(button, select)) {
    flex: none;
    width: auto;
  }
  input {
    width: auto;
    min-width: 110px;
    max-width: 420px;
    padding-block: 2px;
    border-color: transparent;
    font: 500 19px var(--title);
    text-overflow: ellipsis;
    field-sizing: content;
  }
  .card {
    position: absolute;
    z-index: 5;
    top: 100%;
    left: 130px;
    padding: 6px 10px;
  }
  .card:not(:has(:global(p))) {
    display: none;
  }
  input:hover {
    border-color: var(--edge);
  }
</style>

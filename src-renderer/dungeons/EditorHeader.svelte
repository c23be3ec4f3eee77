<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LONGEST_TITLE } from '../../src-shared/prep/names';
  import Button from '../ui/Button.svelte';
  import { getWorkbench } from './workbench.svelte';

  interface Props {
    /** The way back, such as "All dungeons". */
    shelf: string;
    keys: string;
    label: string;
    name: string;
    onrename: (text: string) => void;
    children: Snippet;
  }

  const { shelf, keys, label, name, onrename, children }: Props = $props();
  const bench = getWorkbench();

  function rename(input: HTMLInputElement): void {
    onrename(input.value);
    input.value = name;
  }
</script>

<header class="row">
  <Button look="quiet" {keys} onclick={() => (bench.opened = null)}>{shelf}</Button>
  <input
    aria-label={label}
    value={name}
    maxlength={LONGEST_TITLE}
    onchange={({ currentTarget }) => rename(currentTarget)}
    onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
  />
  {@render children()}
</header>

<style>
  header {
    grid-column: 1 / -1;
    gap: 6px;
    min-width: 0;
    padding: 0 14px 0 2px;
    border-bottom: 1px solid var(--line);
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
  input:hover {
    border-color: var(--edge);
  }
</style>

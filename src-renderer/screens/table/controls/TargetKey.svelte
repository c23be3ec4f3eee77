<script lang="ts">
  import { getTableUi } from '../../../state/contexts';

  /** The key or two that pick a creature. After the first of two, only the labels that begin with it stay lit. */
  const { letter }: { letter: string } = $props();
  const table = getTableUi();
  const isOut = $derived(!letter.startsWith(table.firstKey));
  const typed = $derived(isOut ? '' : table.firstKey);
</script>

<kbd class={{ out: isOut }}>
  {#if typed}<s>{typed}</s>{/if}{letter.slice(typed.length)}
</kbd>

<style>
  kbd {
    flex: none;
    padding: 0 0.14em;
    border-radius: 0.2em;
    background: #fffdf7;
    color: var(--token);
    font: inherit;
    font-weight: 700;
  }
  s {
    color: var(--stone);
  }
  .out {
    visibility: hidden;
  }
</style>

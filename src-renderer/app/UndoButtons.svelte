<script lang="ts">
  import Button from '../ui/Button.svelte';
  import type { Shell } from './shell.svelte';

  const { shell }: { shell: Shell } = $props();
</script>

<div data-undo-buttons>
  <Button
    keys="$mod+Z"
    data-tour="undo"
    disabled={!shell.undoTitle}
    title={shell.undoTitle}
    onclick={() => shell.travel('undo')}
  >
    {shell.undoTitle ? `Undo: ${shell.undoTitle}` : 'Nothing to undo'}
  </Button>
  {#if shell.redoTitle}
    <Button keys="$mod+Shift+Z" title={shell.redoTitle} onclick={() => shell.travel('redo')}>
      Redo: {shell.redoTitle}
    </Button>
  {/if}
</div>

<style>
  /* Undo and Redo share the room evenly, and a short label leaves the rest to the other. */
  div {
    display: grid;
    grid-auto-columns: minmax(0, max-content);
    grid-auto-flow: column;
    gap: 5px;
    min-width: 0;
  }
</style>

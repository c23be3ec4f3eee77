<script lang="ts">
  import type { ShownDie } from '../../src-shared/dice/evaluate';

  const { dice }: { dice: readonly ShownDie[] } = $props();
</script>

<span class="dice">
  {#each dice as { face, sides, typed, dropped }, place (place)}
    <span
      class={['die', { dropped }]}
      title="d{sides}, {typed ? 'typed' : 'rolled'}{dropped ? ', dropped' : ''}"
    >
      {face}
    </span>
  {/each}
</span>

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }
  .die {
    min-width: 23px;
    padding: 0 4px;
    border-radius: 5px;
    background: var(--text);
    color: var(--ground);
    font-weight: 700;
    line-height: 23px;
    text-align: center;
  }
  .dropped {
    background: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>

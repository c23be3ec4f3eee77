<script lang="ts">
  import type { ShownDie } from '#shared/dice/evaluate';
  import { dieCaption, faceText } from '#shared/dice/shown';

  const { dice }: { dice: readonly ShownDie[] } = $props();
</script>

<span class="dice wrap">
  {#each dice as die, place (place)}
    {const { typed, dropped, called } = $derived(die)}
    <span
      class={['die', { dropped, called }]}
      title="{dieCaption(die)}, {typed ? 'typed' : 'rolled'}{dropped ? ', not counted' : ''}"
    >
      {#if called}<small>{dieCaption(die)}</small>{/if}
      {faceText(die)}
    </span>
  {/each}
</span>

<style>
  .dice {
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
  .called {
    background: none;
    box-shadow: inset 0 0 0 1px var(--muted);
    color: var(--text);
  }
  small {
    font-weight: 400;
  }
  .dropped {
    background: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>

<!-- The actions that are left of this turn, in a game that counts them. -->
<script lang="ts">
  import { getSession, getTableUi } from '../../../state/contexts';

  const { actor }: { actor: string } = $props();
  const session = getSession();
  const table = getTableUi();
</script>

<div class="row rigid" role="group" aria-label="Actions left">
  {#each session.system.round.turnActions as { key, label, spend, regain } (key)}
    {const left = $derived(session.state.fight.actionsLeft.includes(key))}
    <button
      class={['row', { muted: !left }]}
      aria-pressed={left}
      title={left ? 'Click to spend it' : 'Spent. Click to give it back'}
      onclick={() => table.send({ type: 'act', actor, targets: [], ...(left ? spend : regain) })}
    >
      <span class={['spend-pip', { full: left }]}></span>{label}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 12px;
  }
  button {
    gap: 5px;
  }
</style>

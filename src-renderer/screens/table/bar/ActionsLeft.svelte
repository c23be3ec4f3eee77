<!-- The actions that are left of this turn, in a game that counts them. -->
<script lang="ts">
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';

  const { actor }: { actor: string } = $props();
  const session = getSession();
  const table = getTableUi();
</script>

<div class="row rigid" role="group" aria-label="Actions left">
  {#each session.system.round.turnActions as { key, label, plural, spend, regain } (key)}
    {const count = $derived(session.state.fight.actionsLeft.filter((each) => each === key).length)}
    {const left = $derived(count > 0)}
    {#if plural}
      <span class="row count">
        <Button
          aria-label="Spend 1 {label}"
          title="Spend one"
          disabled={!left}
          onclick={() => table.send({ type: 'act', actor, targets: [], ...spend })}
        >
          −
        </Button>
        <span class={['row count', { muted: !left }]}>
          <span class={['spend-pip', { full: left }]}></span>{count}
          {count === 1 ? label : plural}
        </span>
        <Button
          aria-label="Regain 1 {label}"
          title="Give one back"
          onclick={() => table.send({ type: 'act', actor, targets: [], ...regain })}
        >
          +
        </Button>
      </span>
    {:else}
      <button
        class={['row', { muted: !left }]}
        aria-pressed={left}
        title={left ? 'Click to spend it' : 'Spent. Click to give it back'}
        onclick={() => table.send({ type: 'act', actor, targets: [], ...(left ? spend : regain) })}
      >
        <span class={['spend-pip', { full: left }]}></span>{label}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    gap: 12px;
  }
  button,
  .count {
    gap: 5px;
  }
</style>

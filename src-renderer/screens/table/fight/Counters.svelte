<!-- A creature's counters. A click on one spends a point of it, and the plus gives one back. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { Creature } from '#shared/model/creature';
  import { recoveryText } from '#shared/rules/common-sheet';
  import { countersOf } from '#shared/rules/resources';
  import { getSession, getTableUi } from '../../../state/contexts';
  import CounterPanel from '../panels/CounterPanel.svelte';

  /** `editable` adds the button that makes, changes and removes them. */
  const { creature, editable = false }: { creature: Creature; editable?: boolean } = $props();
  const session = getSession();
  const table = getTableUi();
  const counters = $derived(countersOf(creature));

  const change = (name: string, amount: string): void =>
    table.send({ type: 'count', targets: [creature.id], name, amount, options: {} });
</script>

{#if counters.length > 0 || (editable && !session.isPast)}
  <span class={['counters', { editable }]} role="group" aria-label="Counters of {creature.name}">
    {#each counters as { name, left, max, ...recovery } (name)}
      {const comesBack = $derived(max === undefined ? '' : recoveryText({ max, ...recovery }))}
      <span class={['chip', { muted: left <= 0 }]}>
        <button
          type="button"
          aria-label="Spend 1 {name}, {left} left"
          title={comesBack ? `Spend one (${max} ${comesBack})` : 'Spend one'}
          disabled={session.isPast || left <= 0}
          onclick={() => change(name, '-1')}
        >
          <span aria-hidden="true">−</span>
          {upperFirst(name)}
          <strong class="bold">{left}{max === undefined ? '' : `/${max}`}</strong>
        </button>
        <button
          type="button"
          aria-label="Regain 1 {name}"
          title="Regain one"
          disabled={session.isPast || left >= (max ?? Infinity)}
          onclick={() => change(name, '+1')}
        >
          +
        </button>
      </span>
    {/each}
    {#if editable && !session.isPast}
      <button type="button" class="muted edit" onclick={() => table.openFor(creature.id, CounterPanel)}>
        {counters.length > 0 ? 'Counters…' : 'Add a counter'}
      </button>
    {/if}
  </span>
{/if}

<style>
  .counters {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .editable {
    flex-wrap: wrap;
    overflow: visible;
  }
  .chip {
    display: flex;
    flex: none;
    padding: 0;
    border-radius: 12px;
  }
  button {
    min-width: 24px;
    height: 24px;
    padding-inline: 7px;
    font-size: 12px;
    white-space: nowrap;
  }
  .chip button + button {
    border-left: 1px solid var(--ground);
  }
  .chip button + button:disabled {
    opacity: 0.45;
  }
  button:hover:enabled {
    color: var(--accent);
  }
</style>

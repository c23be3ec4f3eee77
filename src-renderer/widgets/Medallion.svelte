<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { numeralOf } from '#shared/model/names';
  import { getSelection, getSession, getTableUi } from '../state/contexts';
  import { hpShare } from '../ui/hp-share';
  import Icon from '../ui/Icon.svelte';
  import Portrait from './Portrait.svelte';

  /** A creature's round token. It fills its parent, whose font size sets the size of its badges. */
  const { creature, letter }: { creature: Creature; letter: string | undefined } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();

  const number = $derived(numeralOf(creature.name));
  const share = $derived(hpShare(creature.hp, creature.maxHp));
  const badge = $derived(table.aim?.badge?.(creature));
</script>

<span
  class={[
    'medallion',
    {
      active: session.active?.id === creature.id,
      selected: selection.ids.includes(creature.id) || table.aim?.marks?.caught?.includes(creature.id),
      hidden: creature.hidden,
      fallen: creature.life !== 'up',
    },
  ]}
  style:--side="var(--token-{creature.side})"
  style:--share="{share}turn"
>
  <span class="token-face">
    {#if creature.life === 'dead'}<Icon name="dead" size="66%" />{:else}<Portrait
        {creature}
        size={creature.picture ? '100%' : '66%'}
      />{/if}
  </span>
  {#if number}<span class="number" aria-hidden="true">{number}</span>{/if}
  {#if table.aim?.lettered && letter}<kbd>{letter}</kbd>{/if}
  {#if badge}<span class="badge">{badge}</span>{/if}
</span>

<style>
  .medallion {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border: 0.12em solid var(--token);
    border-radius: 50%;
    background: conic-gradient(var(--side) var(--share), #4d4638 0);
    box-shadow: 0 0.15em 0.4em rgb(0 0 0 / 35%);
    color: var(--side);
  }
  .active {
    box-shadow:
      0 0 0 0.28em var(--accent-fill),
      0 0 0 0.38em var(--token),
      0 0 1.6em 0.5em #fff3d0;
  }
  .selected {
    outline: 0.18em dashed var(--floor-ink);
    outline-offset: 0.2em;
  }
  .selected.active {
    outline-offset: 0.5em;
  }
  .hidden {
    border-style: dashed;
    border-color: var(--floor);
    filter: opacity(0.62);
  }
  .fallen .token-face {
    color: #8d8573;
    rotate: -25deg;
  }
  .number,
  kbd,
  .badge {
    position: absolute;
    z-index: 1;
    min-width: 1.6em;
    border-radius: 0.8em;
    font: 700 0.9em / 1.6 var(--body);
    text-align: center;
  }
  .number {
    top: -0.3em;
    right: -0.3em;
    background: var(--side);
    color: var(--token);
  }
  kbd {
    top: -0.5em;
    left: -0.7em;
    border-radius: 0.3em;
    background: #fffdf7;
    box-shadow: 0 0.12em 0 0.08em var(--token);
    color: var(--token);
  }
  .badge {
    bottom: -0.85em;
    left: 50%;
    translate: -50%;
    padding: 0 0.45em;
    background: var(--token);
    color: var(--accent-fill);
    font-size: 0.85em;
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Creature } from '#shared/model/creature';
  import { kindOf } from '#shared/model/names';
  import { getTableUi } from '../../../state/contexts';
  import Medallion from '../../../widgets/Medallion.svelte';
  import { pickable } from './pickable';
  import TargetKey from './TargetKey.svelte';
  import type { TokenStates } from './token-states.svelte';

  /** A token that is not on a map, with its name, key and odds below it. `--size` is its width, and `--room` the button's. */
  interface Props extends HTMLButtonAttributes {
    creature: Creature;
    states: TokenStates;
    /** Shows the short name. */
    short?: boolean;
  }

  const { creature, states, short = false, ...rest }: Props = $props();
  const table = getTableUi();
  const name = $derived(short ? states.shortName(creature) : creature.name);
  const letter = $derived(states.letter(creature));
  const odds = $derived(states.odds(creature));
</script>

<button aria-label={creature.name} title={creature.name} {...pickable(table, creature.id)} {...rest}>
  <span class="token">
    <Medallion {creature} active={states.isActive(creature)} selected={states.isRinged(creature)} />
  </span>
  <span class="name"><span class="clipped">{kindOf(name)}</span>{name.slice(kindOf(name).length)}</span>
  <span class="aim">
    {#if letter ?? odds}<span class="plate">
        {#if letter}<TargetKey {letter} />{/if}{odds}
      </span>{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: var(--room);
  }
  .token {
    width: var(--size);
    margin-bottom: 0.5em;
    font-size: clamp(11px, var(--size) / 5, 16px);
  }
  .name {
    display: flex;
    max-width: 100%;
    white-space: pre;
  }
  /* The row keeps its height, so that no token moves from under the pointer as aiming begins. */
  .aim {
    height: 16px;
    font: 700 clamp(11px, var(--room) / 6, 13px) / 14px var(--body);
  }
  .plate {
    display: flex;
    gap: 2px;
    padding: 1px 2px;
    border-radius: 4px;
    background: var(--token);
    color: var(--accent-fill);
  }
</style>

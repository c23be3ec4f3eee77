<!-- Abilities by their names alone, such as the spells of one level. A name uses one, and the mark beside it opens its card. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { playedOf } from '#shared/rules/activity-text/played';
  import { countersOf, usesLeft } from '#shared/rules/resources';
  import type { BlockEntry } from '#shared/rules/stat-block';
  import type { AbilityGroup } from '#shared/rules/system/presentation';
  import { cards } from '../../../state/cards.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import { beginAction } from '../panels/actions';
  import Pips from './Pips.svelte';

  const {
    creature,
    group,
    entries,
  }: { creature: Creature; group: AbilityGroup; entries: readonly BlockEntry[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const counter = $derived(countersOf(creature).find(({ name }) => name === group.counter));
</script>

<li>
  <div class="row">
    <h3 class="caption grow">{group.title}</h3>
    {#if counter}<Pips {creature} name={counter.name} left={counter.left} max={counter.max} />{/if}
  </div>
  <div class="wrap">
    {#each entries as { activity, own, action, terms }, place (place)}
      {const { name, uses } = $derived(activity)}
      <span class="pair row smaller">
        <button
          type="button"
          class="breaks"
          title="{terms}. Click to use it"
          disabled={session.isPast}
          onclick={() => beginAction(table, action, creature)}
        >
          {name}{uses ? ` ${usesLeft(creature, activity)}/${uses.max}` : ''}
        </button>
        <button
          type="button"
          class="muted about rigid"
          aria-label="Card of {name}"
          title="Open its card. Played: {playedOf(activity)}"
          onclick={({ currentTarget }) => cards.open(currentTarget, { activity: own, actor: creature.id })}
        >
          ?
        </button>
      </span>
    {/each}
  </div>
</li>

<style>
  .wrap {
    gap: 3px;
    margin-top: 1px;
  }
  .pair {
    gap: 0;
    border: 1px solid var(--edge);
    border-radius: 6px;
    background: var(--card);
  }
  button {
    padding: 1px 5px;
  }
  button:hover:enabled {
    color: var(--accent);
  }
  .about {
    border-left: 1px solid var(--line);
  }
</style>

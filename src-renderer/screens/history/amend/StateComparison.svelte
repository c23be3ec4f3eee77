<script lang="ts">
  import { uniq } from 'es-toolkit';
  import type { Amendment } from '#shared/amend/amendment';
  import type { Creature } from '#shared/model/creature';
  import { roundName } from '#shared/model/fight';
  import { everyoneAnywhereIn } from '#shared/model/focus';
  import { findCreature, stageOf, type PlayState } from '#shared/model/state';
  import { dateText } from '#shared/model/calendar';
  import { sameData } from '#shared/util/same-data';
  import { counted } from '#shared/util/text';
  import CreatureCard from './CreatureCard.svelte';

  const { amendment }: { amendment: Amendment } = $props();
  const { played, amended } = $derived(amendment);

  /** An effect's id and source are left out, since the same effect from another step is no difference to the DM. */
  const outlineOf = (creature: Creature | undefined): unknown =>
    creature && {
      ...creature,
      effects: creature.effects.map(({ name, ongoing, duration, modifiers }) => [
        name,
        ongoing,
        duration,
        modifiers,
      ]),
    };

  const pairs = $derived.by(() => {
    const before = everyoneAnywhereIn(played);
    const after = everyoneAnywhereIn(amended);
    return uniq([...before, ...after].map(({ id }) => id)).map((id) => ({
      id,
      was: before.find((each) => each.id === id),
      now: after.find((each) => each.id === id),
    }));
  });
  const differing = $derived(pairs.filter(({ was, now }) => !sameData(outlineOf(was), outlineOf(now))));
  const unchanged = $derived(pairs.length - differing.length);

  function turnIn(state: PlayState): string {
    const { round, active } = state.fight;
    if (stageOf(state) !== 'fighting' || round === null)
      return stageOf(state) === 'ended' ? 'the end of the fight' : 'the setting up';
    return `${findCreature(state, active)?.name ?? 'nobody'}’s turn in ${round === 0 ? 'the ' : ''}${roundName(round).toLowerCase()}`;
  }
</script>

<section aria-label="The table afterwards">
  <h3 class="caption">The table afterwards</h3>
  {#each differing as { id, was, now } (id)}
    <div class="pair">
      <CreatureCard label="as played" creature={was} other={now} state={played} />
      <span class="muted" aria-hidden="true">→</span>
      <CreatureCard label="as amended" creature={now} other={was} state={amended} />
    </div>
  {/each}
  <p class="muted">
    {differing.length === 0
      ? 'Everyone ends as they did.'
      : unchanged > 0
        ? `${counted(unchanged, 'other')} unchanged.`
        : ''}
    {#if turnIn(played) !== turnIn(amended)}<span class="turn">
        The table stands at {turnIn(amended)}, instead of {turnIn(played)}.
      </span>{/if}
    {#if played.clock !== amended.clock}<span class="turn">
        The clock shows {dateText(amended)}, instead of {dateText(played)}.
      </span>{/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 7px;
    margin-top: 18px;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 300px) auto minmax(0, 300px);
    align-items: center;
    justify-content: start;
    gap: 14px;
  }
  .turn {
    color: var(--text);
  }
</style>

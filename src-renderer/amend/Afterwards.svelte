<script lang="ts">
  import type { Amendment } from '../../src-shared/amend/amendment';
  import { correctionFor, differencesBetween } from '../../src-shared/amend/difference';
  import { findCreature, roundName, stageOf, type PlayState } from '../../src-shared/play/state';
  import { tellingsOf } from '../../src-shared/play/step';
  import { counted } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import CreatureCard from './CreatureCard.svelte';

  const { amendment, isOlder }: { amendment: Amendment; isOlder: boolean } = $props();
  const { game } = getDesk().session;
  const { played, amended, today } = $derived(amendment);
  const unedited = $derived(today?.state ?? played);
  const differences = $derived(differencesBetween(unedited, amended));
  const unchanged = $derived(
    amended.creatures.filter(({ id }) => !differences.some((each) => each.id === id)).length,
  );

  function turnIn(state: PlayState): string {
    const { round, active } = state.fight;
    if (stageOf(state) !== 'fighting' || round === null)
      return stageOf(state) === 'ended' ? 'the end of the fight' : 'the setting up';
    return `${findCreature(state, active)?.name ?? 'nobody'}’s turn in ${round === 0 ? 'the ' : ''}${roundName(round).toLowerCase()}`;
  }

  const correction = $derived.by(() => {
    const decision = isOlder && game.decide(correctionFor(game, amendment));
    if (!decision || decision.kind === 'refusal') return [];
    return tellingsOf(decision.kind === 'step' ? decision.step.facts : decision.facts).slice(1);
  });
</script>

{#snippet pairs(from: PlayState, to: PlayState, fromLabel: string, toLabel: string)}
  {#each differencesBetween(from, to) as { id, was, now } (id)}
    <div class="pair">
      <CreatureCard label={fromLabel} creature={was} other={now} state={from} />
      <span class="muted" aria-hidden="true">→</span>
      <CreatureCard label={toLabel} creature={now} other={was} state={to} />
    </div>
  {/each}
{/snippet}

<section aria-label="The table afterwards">
  <h3 class="caption">{isOlder ? 'The table as that fight ended' : 'The table afterwards'}</h3>
  {@render pairs(unedited, amended, 'as played', 'as amended')}
  <p class="muted">
    {differences.length === 0
      ? 'Everyone ends as they did.'
      : unchanged > 0
        ? `${counted(unchanged, 'other')} unchanged.`
        : ''}
    {#if turnIn(played) !== turnIn(amended)}<span class="turn">
        The table stands at {turnIn(amended)}, instead of {turnIn(played)}.
      </span>{/if}
  </p>
</section>
{#if differencesBetween(played, unedited).length > 0}
  <section aria-label="From changed rules">
    <h3 class="caption">From changed rules, and not from your edit</h3>
    {@render pairs(played, unedited, 'under the old rules', 'under today’s rules')}
  </section>
{/if}
{#if isOlder}
  <section aria-label="The correction">
    <h3 class="caption">The correction, tonight</h3>
    {#each correction as { text, aside }, place (place)}
      <p>{text} <span class="muted">{aside}</span></p>
    {:else}
      <p class="muted">
        Nothing of it carries over to those at the table. The ruling still goes in the book.
      </p>
    {/each}
  </section>
{/if}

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

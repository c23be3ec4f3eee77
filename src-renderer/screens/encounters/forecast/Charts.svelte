<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { healthWords } from '#shared/rules/health-words';
  import { ROUND_LIMIT } from '#shared/simulation/outcome';
  import type { Figures } from '#shared/simulation/tally';
  import { counted } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';
  import RoundsChart from './RoundsChart.svelte';
  import SpreadBar from './SpreadBar.svelte';
  import { CHANCES, intervalText, points, rangeText } from './wording';

  const TONES = { win: 'good', down: 'accent', death: 'foes' };

  const { figures, heroes }: { figures: Figures; heroes: readonly Creature[] } = $props();
  const session = getSession();
  const { lost } = $derived(healthWords(session.system));
</script>

<div>
  <h3 class="row"><span class="caption grow">Chances</span><small>with 95% intervals</small></h3>
  <ul class="small" aria-label="Chances">
    {#each CHANCES as { key, label } (key)}
      <li>
        <span>{label}</span>
        <SpreadBar {...figures[key]} tone={TONES[key]} />
        <strong class="bold">{points(figures[key].value)}%</strong>
        <small>{intervalText(figures[key])}</small>
      </li>
    {/each}
  </ul>
  {#if figures.stalemates > 0}
    <p class="problem">
      {counted(figures.stalemates, 'stalemate')} ({points(figures.stalemates / figures.fights)}%): no winner
      after {ROUND_LIMIT}
      rounds, as when walls or those who are down keep the sides apart.
    </p>
  {/if}
</div>
<div>
  <h3 class="row">
    <span class="caption grow">Rounds</span>
    <small>about {figures.rounds.median}; {rangeText(figures.rounds)} in 8 fights of 10</small>
  </h3>
  <RoundsChart {figures} />
</div>
<div>
  <h3 class="row">
    <span class="caption grow">{lost}</span><small>median, and range in 8 fights of 10</small>
  </h3>
  <ul class="heroes small" aria-label={lost}>
    {#each heroes as { id, name, hp, life } (id)}
      {const own = $derived(figures.heroes[id])}
      {#if life !== 'up'}
        <li><span class="clipped">{name}</span><small class="fallen">down already</small></li>
      {:else if own}
        {const { low, median, high } = $derived(own.hpLost)}
        {const whole = $derived(Math.max(1, hp, high))}
        <li title="{name} goes down in {points(own.down)}% of fights">
          <span class="clipped">{name}</span>
          <SpreadBar low={low / whole} value={median / whole} high={high / whole} tone="party" />
          <span class="of"><strong class="bold">{median}</strong> <small>of {Math.max(0, hp)}</small></span>
          <small>{rangeText(own.hpLost)}</small>
        </li>
      {/if}
    {/each}
  </ul>
</div>

<style>
  h3 {
    margin-bottom: 4px;
    font-size: inherit;
    font-weight: 400;
  }
  small {
    color: var(--muted);
    font-size: 11px;
  }
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 38px 54px;
    gap: 4px 8px;
  }
  .heroes {
    grid-template-columns: fit-content(90px) minmax(0, 1fr) auto auto;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  li > strong,
  li > small,
  .of {
    text-align: right;
    white-space: nowrap;
  }
  li > .fallen {
    grid-column: 2 / -1;
    text-align: left;
  }
  p {
    margin-top: 4px;
  }
</style>

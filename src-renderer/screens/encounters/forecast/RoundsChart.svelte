<script lang="ts">
  import { range } from 'es-toolkit';
  import type { Figures } from '#shared/simulation/tally';
  import { counted } from '#shared/util/text';
  import { points } from './wording';

  const FEWEST_BARS = 8;
  const MOST_LABELS = 12;
  const HEIGHT = 44;

  const { figures }: { figures: Figures } = $props();
  const { histogram, low, high, median } = $derived(figures.rounds);
  const seen = $derived(Object.keys(histogram).map(Number));
  const first = $derived(Math.min(1, ...seen));
  const rounds = $derived(range(first, Math.max(FEWEST_BARS, ...seen) + 1));
  const tallest = $derived(Math.max(...Object.values(histogram)));
  const width = $derived(100 / rounds.length);

  const told = (round: number): string =>
    `${counted(round, 'round')}: ${points((histogram[round] ?? 0) / figures.fights)}%`;
</script>

<svg
  width="100%"
  height={HEIGHT + 15}
  role="img"
  aria-label="How long the fights last. {seen.map(told).join(', ')}"
>
  {#each rounds as round, nth (round)}
    {const height = $derived(histogram[round] ? Math.max(1.5, (histogram[round] / tallest) * HEIGHT) : 0)}
    <rect
      class={{ usual: round >= low && round <= high, median: round === median }}
      x="{(nth + 0.08) * width}%"
      y={HEIGHT - height}
      width="{width * 0.84}%"
      {height}
      rx="1.5"
    >
      <title>{told(round)}</title>
    </rect>
    {#if round === median || rounds.length <= MOST_LABELS || (round % 5 === 0 && Math.abs(round - median) > 1)}
      <text class={{ median: round === median }} x="{(nth + 0.5) * width}%" y={HEIGHT + 13}>{round}</text>
    {/if}
  {/each}
  <line x2="100%" y1={HEIGHT + 0.5} y2={HEIGHT + 0.5} />
</svg>

<style>
  svg {
    display: block;
  }
  rect {
    fill: var(--edge);
  }
  .usual {
    fill: color-mix(in srgb, var(--accent-fill) 60%, var(--edge));
  }
  rect.median {
    fill: var(--accent);
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    font-size: 10.5px;
    text-anchor: middle;
  }
  text.median {
    fill: var(--text);
    font-weight: 700;
  }
</style>

<script lang="ts">
  import type { Tile } from '#shared/grid/geometry';
  import { covers } from '#shared/rules/space';
  import type { Figure } from '#shared/rules/system/presentation';
  import { squares } from '../../../map/marks';
  import TileDrawing from '../../../map/TileDrawing.svelte';
  import { getSession } from '../../../state/contexts';

  /** Draws the game's own zones, links and arrows, under the tokens. Each token draws its own facing. */
  const { figures }: { figures: readonly Figure[] } = $props();
  const session = getSession();

  const isFree = (tile: Tile): boolean => !session.state.creatures.some((each) => covers([tile], each));
  const degrees = ({ x, y }: Tile): number => (Math.atan2(y, x) * 180) / Math.PI;
  const heading = ([from, to]: Tile[]): Tile =>
    from && to ? { x: to.x - from.x, y: to.y - from.y } : { x: 1, y: 0 };
</script>

<TileDrawing>
  {#each figures.filter(({ kind }) => kind !== 'facing') as figure, place (place)}
    {#if figure.kind === 'zone'}
      {const first = $derived(figure.tiles.find(isFree))}
      <path class={['zone', figure.tone]} d={squares(figure.tiles)} />
      {#if first && figure.label}<text class="zone-name" x={first.x + 0.5} y={first.y + 0.58}>
          {figure.label}
        </text>{/if}
    {:else if figure.kind === 'link'}
      {const { from, to } = $derived(figure)}
      <line class="link" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
    {:else if figure.kind === 'arrow'}
      {const end = $derived(figure.points.at(-1))}
      <g class={['arrow', figure.side]}>
        <polyline points={figure.points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {#if end}
          <path
            transform="translate({end.x} {end.y}) rotate({degrees(heading(figure.points.slice(-2)))})"
            d="M-.12 -.22L.28 0L-.12 .22z"
          />
        {/if}
        {#if figure.label}
          {const middle = $derived(figure.points[figure.points.length >> 1])}
          <text x={middle?.x} y={(middle?.y ?? 0) - 0.28}>{figure.label}</text>
        {/if}
      </g>
    {/if}
  {/each}
</TileDrawing>

<style>
  text {
    font: 700 0.34px var(--body);
    text-anchor: middle;
  }
  .zone {
    fill: color-mix(in srgb, var(--tone) 24%, transparent);
  }
  .safe {
    --tone: var(--reach);
  }
  .plain {
    --tone: var(--stone);
  }
  .danger {
    --tone: var(--danger);
  }
  .zone-name {
    fill: var(--floor-ink);
    font-size: 0.24px;
  }
  /* A band wider than a tile, so that it shows around two tokens that touch. */
  .link {
    stroke: color-mix(in srgb, var(--trap-noticed) 45%, transparent);
    stroke-width: 1.3;
    stroke-linecap: round;
  }
  .arrow {
    fill: currentColor;
  }
  .party {
    color: color-mix(in srgb, var(--token-party) 55%, var(--wall));
  }
  .allies {
    color: color-mix(in srgb, var(--token-allies) 55%, var(--wall));
  }
  .neutral {
    color: var(--stone);
  }
  .foes {
    color: color-mix(in srgb, var(--danger) 72%, var(--wall));
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.11;
    stroke-dasharray: 0.26 0.14;
    stroke-linejoin: round;
  }
</style>

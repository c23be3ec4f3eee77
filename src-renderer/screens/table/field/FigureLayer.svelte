<script lang="ts">
  import type { Tile } from '#shared/grid/geometry';
  import { squares } from '../../../map/marks';
  import TileDrawing from '../../../map/TileDrawing.svelte';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';

  /** Draws the game system's own overlays. Zones and arrows go under the tokens; facings and links go over them. */
  const { over }: { over: boolean } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const figures = $derived(
    (session.system.presentation.figures?.(session.state, selection.focused) ?? []).filter(
      ({ kind }) => over === (kind === 'facing' || kind === 'link'),
    ),
  );

  const degrees = ({ x, y }: Tile): number => (Math.atan2(y, x) * 180) / Math.PI;
  const heading = ([from, to]: Tile[]): Tile =>
    from && to ? { x: to.x - from.x, y: to.y - from.y } : { x: 1, y: 0 };
</script>

<TileDrawing {over}>
  {#each figures as figure, place (place)}
    {#if figure.kind === 'zone'}
      {const [first] = $derived(figure.tiles)}
      <path class={['zone', figure.tone]} d={squares(figure.tiles)} />
      {#if first && figure.label}<text class="zone-name" x={first.x + 0.5} y={first.y + 0.58}>
          {figure.label}
        </text>{/if}
    {:else if figure.kind === 'link'}
      {const { from, to } = $derived(figure)}
      <!-- Hidden while aiming, because the odds of an attack are shown in the same spot. -->
      <g
        class="link"
        visibility={table.aim?.badge ? 'hidden' : undefined}
        transform="translate({(from.x + to.x) / 2} {(from.y + to.y) / 2})"
      >
        <circle r="0.17" /><path d="M-.08 -.08l.16 .16m0 -.16l-.16 .16" />
      </g>
    {:else if figure.kind === 'facing'}
      {const { centre, radius, direction } = $derived(figure)}
      <path
        class="facing"
        transform="translate({centre.x} {centre.y}) rotate({degrees(direction)}) translate({radius} 0)"
        d="M-.1 -.17L.16 0L-.1 .17z"
      />
    {:else}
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
  .link {
    fill: var(--token);
  }
  .link path {
    stroke: var(--accent-fill);
    stroke-width: 0.05;
    stroke-linecap: round;
  }
  .facing {
    fill: var(--token-text);
    stroke: var(--token);
    stroke-width: 0.04;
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

<!-- A creature on the field: its medallion, its conditions and its facing. `Plates` draws its name. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { Tile } from '#shared/grid/geometry';
  import type { Creature } from '#shared/model/creature';
  import Medallion from '../../../widgets/Medallion.svelte';

  interface Props {
    creature: Creature;
    /** The side of a tile, in pixels. */
    tile: number;
    facing: Tile | undefined;
    covered: boolean;
    active: boolean;
    pressed: boolean;
    ringed: boolean;
  }

  const MOST_MARKS = 2;
  /** In a smaller square a condition is a plain dot, and in one of half the size it is left out. */
  const LEAST_FOR_LETTERS = 36;

  const { creature, tile, facing, covered, active, pressed, ringed }: Props = $props();

  const width = $derived(creature.size * tile);
  const isDead = $derived(creature.life === 'dead');
  const conditions = $derived(
    isDead ? [] : creature.effects.filter(({ zone }) => !zone).map((each) => upperFirst(each.name)),
  );
  const marks = $derived.by(() => {
    if (covered || width < LEAST_FOR_LETTERS / 2) return [];
    const all = conditions.map((each) => each.slice(0, 2));
    const shown = all.length > MOST_MARKS ? [all[0], `+${all.length - 1}`] : all;
    return width < LEAST_FOR_LETTERS ? shown.map(() => '') : shown;
  });
</script>

<button
  class={{ dead: isDead, covered, facing, 'faces-right': facing && facing.x > 0 }}
  tabindex="-1"
  aria-label={creature.name}
  aria-pressed={pressed}
  title={[creature.name, ...conditions].join(' · ')}
  data-creature={creature.id}
  style:--x={creature.at?.x}
  style:--y={creature.at?.y}
  style:--size={creature.size}
>
  <span class="disc">
    <Medallion {creature} {active} selected={ringed} />
    {#if facing}
      <svg viewBox="-1 -1 2 2" aria-hidden="true">
        <path
          class="wedge"
          transform="rotate({(Math.atan2(facing.y, facing.x) * 180) / Math.PI})"
          d="M.5 -.34L.96 0L.5 .34z"
        />
      </svg>
    {/if}
  </span>
  {#if marks.length > 0}
    <span class="marks" aria-hidden="true">
      {#each marks as mark, place (place)}<span>{mark}</span>{/each}
    </span>
  {/if}
</button>

<style>
  /* The button has no z-index, so that every mark is above every medallion's glow. */
  button {
    --plate: min(var(--label) + 2px, var(--size) * var(--tile) / 2);
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    width: calc(var(--size) * var(--tile));
    height: calc(var(--size) * var(--tile));
    outline: none;
    font-size: clamp(4px, var(--tile) * 0.29, 16px);
  }
  .disc {
    position: absolute;
    inset: 0 0 auto;
    z-index: 2;
    width: calc(100% - var(--plate) * 0.4);
    margin-inline: auto;
  }
  /* The whole medallion is above the plate, which would hide a wedge that points down. */
  .facing .disc {
    width: calc(100% - var(--plate));
  }
  .covered .disc {
    z-index: 1;
  }
  .dead .disc {
    z-index: 0;
    scale: 0.75;
    opacity: 0.55;
  }
  svg {
    position: absolute;
    inset: 0;
  }
  .wedge {
    fill: var(--token-text);
    stroke: var(--token);
    stroke-width: 0.07;
  }
  .marks {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 3;
    display: flex;
    font-family: var(--body);
    font-weight: 700;
    flex-direction: column;
    gap: 1px;
    font-size: max(7px, var(--label) * 0.72);
  }
  .faces-right .marks {
    right: auto;
    left: 0;
  }
  .marks span {
    width: 1.7em;
    overflow: clip;
    border: 1px solid var(--token);
    border-radius: 0.3em;
    background: var(--token-text);
    color: var(--token);
    line-height: 1.1;
    text-align: center;
  }
  .marks span:empty {
    width: calc(var(--tile) * 0.2);
    aspect-ratio: 1;
    border-radius: 50%;
  }
</style>

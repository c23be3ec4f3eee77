<script lang="ts">
  import { sameTile, stepped, tileText, type Tile } from '../../../src-shared/field/geometry';
  import { figuresOf, type StandingFigure } from '../../../src-shared/prep/encounters/figures';
  import { withFigureAt } from '../../../src-shared/prep/encounters/staging';
  import { ARROWS } from '../../dungeons/editor/bindings';
  import { getDesk } from '../../table/desk.svelte';
  import Portrait from '../../ui/Portrait.svelte';
  import { getPlan } from '../plan.svelte';

  const desk = getDesk();
  const plan = getPlan();
  const { camera } = plan.drafting;
  const figures = $derived(figuresOf(plan.campaign, desk.session.state, plan.encounter, plan.arrangement));
  let held: { key: string; from: Tile; by: Tile } | null = $state.raw(null);

  function move(figure: StandingFigure, by: Tile): void {
    const to = stepped(figure.at, by);
    if (sameTile(to, figure.at)) return;
    if (figure.isStocked) return desk.say(`${figure.name} is the dungeon’s. Move it on the Dungeons screen.`);
    plan.make(`Place ${figure.name}`, (old) => withFigureAt(plan.campaign, old, figure, to));
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, { key }: StandingFigure): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    held = { key, from: { x: event.clientX, y: event.clientY }, by: { x: 0, y: 0 } };
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!held) return;
    const tiles = (pixels: number): number => Math.round(pixels / camera.tile);
    held = { ...held, by: { x: tiles(clientX - held.from.x), y: tiles(clientY - held.from.y) } };
  }

  function drop(figure: StandingFigure): void {
    if (held) move(figure, held.by);
    held = null;
  }

  function nudge(event: KeyboardEvent, figure: StandingFigure): void {
    if (event.key === 'Escape') held = null;
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    move(figure, ARROWS[event.key as keyof typeof ARROWS]);
  }
</script>

<div class={{ idle: plan.drafting.toolName !== 'select' }} style:--tile="{camera.tile}px">
  {#each figures as figure (figure.key)}
    {const { key, name, look, size, number, hidden, arrives } = $derived(figure)}
    {const at = $derived(held?.key === key ? stepped(figure.at, held.by) : figure.at)}
    <button
      class={{ hidden, later: arrives, held: held?.key === key }}
      aria-label={name}
      title={[name, hidden && 'hidden', arrives].filter(Boolean).join(', ')}
      data-at={tileText(at)}
      style:--x={at.x}
      style:--y={at.y}
      style:--size={size}
      style:--side="var(--token-{look.side})"
      onpointerdown={(event) => grab(event, figure)}
      onpointermove={drag}
      onpointerup={() => drop(figure)}
      onpointercancel={() => (held = null)}
      onkeydown={(event) => nudge(event, figure)}
    >
      <Portrait creature={look} size={look.picture ? '100%' : '72%'} />
      {#if number}<span aria-hidden="true">{number}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .idle {
    pointer-events: none;
  }
  button {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    z-index: 3;
    display: grid;
    place-items: center;
    width: calc(var(--size) * var(--tile));
    aspect-ratio: 1;
    border: max(1px, var(--tile) * 0.07) solid var(--side);
    border-radius: 50%;
    background: var(--token);
    box-shadow: 0 1px 4px rgb(0 0 0 / 45%);
    color: var(--side);
    cursor: grab;
  }
  .hidden {
    border-style: dashed;
  }
  .later {
    border-radius: 22%;
  }
  .hidden > :global(:first-child),
  .later > :global(:first-child) {
    opacity: 0.6;
  }
  .held {
    z-index: 4;
    scale: 1.15;
    cursor: grabbing;
  }
  span {
    position: absolute;
    top: -0.5em;
    right: -0.5em;
    min-width: 1.4em;
    border-radius: 0.7em;
    background: var(--side);
    color: var(--token);
    font: 700 clamp(5px, var(--tile) * 0.33, 13px) / 1.4 var(--body);
    text-align: center;
  }
</style>

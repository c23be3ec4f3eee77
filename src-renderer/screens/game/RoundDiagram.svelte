<!-- The state machine that the draft's round is played by. -->
<script lang="ts">
  import { diagramOf, idOfPosition } from '#shared/rules/rounds/diagram';
  import { getSession } from '../../state/contexts';
  import { drawingOf, LINE_HEIGHT, NOTE_FONT, STATE_FONT } from './diagram-layout';
  import { getEditor } from './editor.svelte';

  /** A wide diagram shrinks to this share of its size, and then scrolls. */
  const LEAST_SCALE = 0.85;

  const session = getSession();
  const editor = getEditor();
  const id = $props.id();
  const { machine, words, positionIn } = $derived(editor.system.round.procedure);
  const { width, height, groups, states, arrows } = $derived(drawingOf(diagramOf({ machine, words })));
  const now = $derived(
    session.stage === 'fighting' && idOfPosition(positionIn?.(session.state) ?? session.state.fight.position),
  );
  const labelOf = (state: string): string | undefined =>
    [...states, ...groups].find((each) => each.id === state)?.label;
</script>

<section aria-label="How a fight goes">
  <div class="wrap heading">
    <h2>How a fight goes</h2>
    <p class="muted small">
      Play waits for you in a box with a thick edge. A solid arrow is yours to take, and a dashed one follows
      by itself.
    </p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="frame" tabindex="0">
    <svg
      viewBox="0 0 {width} {height}"
      style:max-width="{width}px"
      style:min-width="{width * LEAST_SCALE}px"
      font-size={NOTE_FONT}
      role="img"
      aria-label="The round as a diagram"
      aria-describedby="{id}-words"
    >
      <marker
        id="{id}-head"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="7"
        markerHeight="7"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0,0L8,4L0,8z" fill="context-stroke" />
      </marker>
      {#each groups as { id: key, x, y, width, height } (key)}<rect
          class="group"
          {x}
          {y}
          {width}
          {height}
          rx="9"
        />{/each}
      {#each arrows as { path, isByHand }, place (place)}
        <path class={['arrow', { isByHand }]} d={path} marker-end="url(#{id}-head)" />
      {/each}
      {#each groups as { id: key, title, label } (key)}<text class="note title" {...title}>
          {label}
        </text>{/each}
      {#each arrows as { x, y, label, isByHand }, place (place)}
        {#if label}<text class={['note', { isByHand }]} {x} y={y + 4}>{label}</text>{/if}
      {/each}
      {#each states as { id: key, x, y, width, height, label, rests, loops } (key)}
        <g class={{ rests, now: key === now }} data-now={key === now || undefined}>
          <rect {x} {y} {width} {height} rx="7" />
          <text x={x + width / 2} y={y + 17} font-size={STATE_FONT}>{label}</text>
          {#each loops as loop, place (place)}
            <text class="loop" x={x + width / 2} y={y + 17 + (place + 1) * LINE_HEIGHT}>↻ {loop}</text>
          {/each}
        </g>
        {#if key === now}<text class="note here" x={x + width - 24} y={y - 4}>now</text>{/if}
      {/each}
    </svg>
  </div>
  <p id="{id}-words" hidden>
    {arrows
      .map(({ from, to, label }) => `From “${labelOf(from)}” to “${labelOf(to)}”${label && `: ${label}`}.`)
      .join(' ')}
  </p>
</section>

<style>
  section {
    padding-top: 14px;
  }
  .heading {
    align-items: baseline;
    gap: 0 12px;
    margin-bottom: 6px;
  }
  .frame {
    overflow-x: auto;
  }
  svg {
    display: block;
    margin-inline: auto;
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
  rect {
    fill: var(--card);
    stroke: var(--edge);
  }
  .group {
    fill: color-mix(in srgb, var(--text) 3%, transparent);
    stroke: var(--line);
  }
  .rests rect {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  .rests text:not(.loop) {
    font-weight: 600;
  }
  .arrow {
    fill: none;
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }
  .arrow.isByHand {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
  .note,
  .loop {
    fill: var(--muted);
  }
  .note {
    paint-order: stroke;
    stroke: var(--panel);
    stroke-width: 4;
    stroke-linejoin: round;
  }
  .note.isByHand,
  .rests .loop,
  .here {
    fill: var(--accent);
  }
  .title,
  .here {
    font-weight: 600;
    text-anchor: start;
  }
  .now rect {
    fill: var(--accent-fill);
    stroke: var(--accent);
  }
  .now text,
  .now .loop {
    fill: var(--on-accent);
  }
</style>

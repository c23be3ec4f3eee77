<!-- The replay's slider, with a bar for each step of the fight. Dragging it shows the table as it was at that step. -->
<script lang="ts">
  import { commandTypeOf } from '#shared/engine/step';
  import { headlineOf } from '#shared/history/outcome';
  import { fightAround } from '#shared/history/span';
  import { clamp } from '#shared/util/clamp';
  import { getReview, getSession } from '../../../state/contexts';
  import { BASELINE, timelineMarks } from './timeline-marks';

  const session = getSession();
  const review = getReview();
  let width = $state(0);
  let hovered: number | null = $state(null);

  const index = $derived(review.draft?.index ?? review.replay.count - 1);
  const span = $derived(fightAround(session.steps, index));
  // `from` and `to` are derived separately, so that moving within a fight does not redraw its bars.
  const from = $derived.by(() => {
    // Once a fight has begun, its setup steps are left out to save room.
    const start = session.steps
      .slice(span.from, index + 2)
      .findIndex((step) => commandTypeOf(step) === 'start');
    return span.from + Math.max(0, start - 1);
  });
  const to = $derived(span.to);
  const marks = $derived(
    timelineMarks(session.steps, { from, to }, session.game.stateAfter(from), Math.max(1, width)),
  );
  const xOf = (at: number): number => (at - from + 0.5) * marks.pitch;
  const titleAt = (at: number): string => {
    const step = session.steps[at];
    return step ? `Step ${at + 1}: ${headlineOf(step)}` : '';
  };

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    const at = from + Math.floor((clientX - currentTarget.getBoundingClientRect().left) / marks.pitch);
    hovered = clamp(at, from, to - 1);
  }

  function scrub(event: PointerEvent & { currentTarget: HTMLElement }): void {
    point(event);
    if (hovered === null || review.draft || event.buttons !== 1) return;
    review.replay.seek(hovered + 1);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label="Timeline"
  aria-valuemin={from + 1}
  aria-valuemax={to}
  aria-valuenow={index + 1}
  aria-valuetext={titleAt(index)}
  aria-disabled={review.draft !== null}
  title={hovered === null ? undefined : titleAt(hovered)}
  bind:clientWidth={width}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }}
  onpointermove={scrub}
>
  <svg aria-hidden="true">
    {#each marks.rounds as { x, label }, place (place)}
      <path class="edge" d="M{x} 2v38" />
      <text x={x + 5} y="12">{label}</text>
    {/each}
    {#each Object.entries(marks.bars) as [side, d] (side)}
      <path class="bars" {d} stroke="var(--{side})" stroke-width={marks.barWidth} />
    {/each}
    {#each session.contests.filter(({ entry }) => entry.index >= from && entry.index < to) as { entry } (entry.step.id)}
      <path class="flag" d="M{xOf(entry.index) - 5} 46h10l-5 -6z" />
    {/each}
  </svg>
  <span class="later" style:left="{xOf(index) + marks.barWidth / 2}px" style:top="{BASELINE - 18}px"></span>
  <span class="cursor" style:translate="{xOf(index) - 5}px"></span>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 42px;
    margin-inline: 8px;
    cursor: ew-resize;
    touch-action: none;
    user-select: none;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .edge {
    stroke: var(--edge);
  }
  .bars {
    stroke-linecap: round;
  }
  .flag {
    fill: var(--accent);
  }
  .later {
    position: absolute;
    right: 0;
    bottom: 0;
    background: color-mix(in srgb, var(--ground) 68%, transparent);
  }
  .cursor {
    position: absolute;
    inset-block: 13px -3px;
    width: 10px;
    background:
      radial-gradient(circle at 5px 4px, var(--accent) 3.5px, transparent 4px),
      linear-gradient(var(--accent) 0 0) center / 2px 100% no-repeat;
  }
</style>

<!-- The edge of a panel. A drag or the arrow keys resize the panel, and a double click gives it its usual width. -->
<script lang="ts">
  import { clamp } from '#shared/util/clamp';

  interface Props {
    label: string;
    /** The edge of its panel that it lies on. */
    edge: 'left' | 'right';
    width: number;
    least: number;
    most: number;
    /** Null stands for the usual width. */
    onresize: (width: number | null) => void;
  }

  const PIXELS_A_KEY = 16;

  const { label, edge, width, least, most, onresize }: Props = $props();
  let start: { x: number; width: number } | null = $state.raw(null);

  const resize = (from: number, rightward: number): void =>
    onresize(Math.round(clamp(from + (edge === 'right' ? rightward : -rightward), least, most)));

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -PIXELS_A_KEY, ArrowRight: PIXELS_A_KEY }[event.key];
    if (!by) return;
    event.preventDefault();
    resize(width, by);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that moves is a control) -->
<div
  class={[edge, { dragging: start }]}
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation="vertical"
  aria-valuemin={least}
  aria-valuemax={most}
  aria-valuenow={width}
  title="Drag to resize"
  {onkeydown}
  onpointerdown={(event) => {
    // The focus stays where it is, so that the arrows go on working on the table.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    start = { x: event.clientX, width };
  }}
  onpointermove={({ clientX }) => start && resize(start.width, clientX - start.x)}
  onlostpointercapture={() => (start = null)}
  ondblclick={() => onresize(null)}
></div>

<style>
  div {
    position: absolute;
    inset-block: 0;
    z-index: 3;
    width: 9px;
    outline-offset: -2px;
    cursor: col-resize;
    touch-action: none;
  }
  .left {
    left: -4px;
  }
  .right {
    right: -4px;
  }
  div:hover,
  .dragging {
    background: color-mix(in srgb, var(--accent-fill) 45%, transparent);
  }
</style>

import type { Tile } from '#shared/grid/geometry';
import { clamp } from '#shared/util/clamp';

const ZOOM_PER_WHEEL_PIXEL = 0.0018;
const SHORT_OF_THE_EDGE = 0.001;

/** Where the pointer is, from the corner of the element that listens. */
export function pixelOf({
  clientX,
  clientY,
  currentTarget,
}: MouseEvent & { currentTarget: HTMLElement }): Tile {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export const zoomOf = ({ deltaY }: WheelEvent): number => Math.exp(-deltaY * ZOOM_PER_WHEEL_PIXEL);

/** The nearest point that lies on a tile of the field. */
export const clampedToField = (
  { width, height }: { width: number; height: number },
  { x, y }: Tile,
): Tile => ({
  x: clamp(x, 0, width - SHORT_OF_THE_EDGE),
  y: clamp(y, 0, height - SHORT_OF_THE_EDGE),
});

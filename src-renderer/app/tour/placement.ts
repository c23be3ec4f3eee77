/** Finds a place for a card beside an element, where it covers as little as it can of what the DM must see. */

import { minBy, sumBy } from 'es-toolkit';
import { clamp } from '#shared/util/clamp';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

const GAP = 12;
const MARGIN = 6;
/** How many places are tried along each side. */
const STOPS = 8;
/** A pixel of the element itself counts for this many of anything else. */
const ANCHOR_WEIGHT = 100;

const shared = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, Math.min(a + aLength, b + bLength) - Math.max(a, b));

const overlapOf = (a: Box, b: Box): number =>
  shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** Places along one side, from level with its start to level with its end. */
const along = (start: number, length: number, own: number): number[] =>
  Array.from({ length: STOPS + 1 }, (_, stop) => start + ((length - own) * stop) / STOPS);

export function placeBeside(anchor: Box, card: Size, keptClear: readonly Box[], screen: Size): Box {
  const xs = along(anchor.x, anchor.width, card.width);
  const ys = along(anchor.y, anchor.height, card.height);
  const left = anchor.x - GAP - card.width;
  const right = anchor.x + anchor.width + GAP;
  const above = anchor.y - GAP - card.height;
  const below = anchor.y + anchor.height + GAP;
  const places = [
    ...[left, right].flatMap((x) => ys.map((y) => ({ x, y }))),
    ...[above, below].flatMap((y) => xs.map((x) => ({ x, y }))),
    ...[left, right].flatMap((x) => [above, below].map((y) => ({ x, y }))),
  ].map(({ x, y }) => ({
    x: Math.round(clamp(x, MARGIN, screen.width - card.width - MARGIN)),
    y: Math.round(clamp(y, MARGIN, screen.height - card.height - MARGIN)),
    width: card.width,
    height: card.height,
  }));
  const cost = (place: Box): number =>
    ANCHOR_WEIGHT * overlapOf(place, anchor) + sumBy(keptClear, (box) => overlapOf(place, box));
  return minBy(places, cost) ?? { x: MARGIN, y: MARGIN, ...card };
}

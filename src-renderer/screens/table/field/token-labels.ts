// Every label of a token lies inside the token's own square, so that it can cover no other token or label.

import { sortBy, sumBy } from 'es-toolkit';
import { keyOf, squareAt, tilesOf } from '#shared/grid/geometry';
import type { Creature } from '#shared/model/creature';
import { numeralOf } from '#shared/model/names';
import { clamp } from '#shared/util/clamp';

const SMALLEST_FONT = 7;
/** A key is not made smaller than this for the sake of the name beside it. */
const SMALLEST_BESIDE_KEY = 9;

/** All that a token's plate may say, and the square that the token stands on. `key` is the creature's id. */
export interface Label {
  key: string;
  x: number;
  y: number;
  size: number;
  name: string;
  letter?: string;
  odds?: string;
}

/** What the plate along the bottom of a token's square says, and at what size in pixels. */
export interface Plate {
  letter: string | undefined;
  text: string;
  font: number;
}

/** The size of a label's text, where there is room for it. */
export const labelFontFor = (tile: number): number => clamp(Math.round(tile * 0.25), 9, 14);

/** Widths of bold letters in ems, a little on the wide side. Measuring each label would cost a layout. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,'’Iijl]/, 0.29],
  [/[frt]/, 0.41],
  [/[MWmw%]/, 1.02],
  [/[a-z]/, 0.61],
  [/[\d<>]/, 0.67],
  [/[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.75],
];
const KEY_PADDING = 0.45;
const PLATE_PADDING = 0.2;

const emsOf = (text: string): number =>
  sumBy([...text], (letter) => WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.1);

/** The most that fits in `width` pixels. The key matters most, then the odds, and then the name. */
export function plateFor(
  width: number,
  largestFont: number,
  name: string,
  letter?: string,
  odds?: string,
): Plate | undefined {
  const number = numeralOf(name);
  const start = (length: number): string => [...name.replace(/ \d+$/, '')].slice(0, length).join('') + number;
  const texts = odds ? [odds, odds.replace('%', '')] : [name, start(3), number || start(1)];
  for (const text of letter ? [...texts, ''] : texts) {
    const ems = PLATE_PADDING + emsOf(text) + (letter ? emsOf(letter) + KEY_PADDING : 0);
    const font = Math.min(largestFont, Math.floor((2 * width) / ems) / 2);
    const least = letter && !odds && text ? SMALLEST_BESIDE_KEY : SMALLEST_FONT;
    if (font >= least && width >= 2 * SMALLEST_FONT) return { letter, text, font };
  }
  return undefined;
}

/** The ids of those that lie under another token, and so show no labels. The living and the small are on top. */
export function coveredAmong(creatures: readonly Creature[], activeId: string | null): Set<string> {
  const taken = new Set<unknown>();
  const covered = new Set<string>();
  const depthOf = ({ id, life, size }: Creature): number =>
    (life === 'dead' ? 100 : 0) + 2 * size + (id === activeId ? 0 : 1);
  for (const { id, at, size } of sortBy(creatures, [depthOf])) {
    const keys = at ? tilesOf(squareAt(at, size)).map(keyOf) : [];
    if (keys.some((key) => taken.has(key))) covered.add(id);
    else for (const key of keys) taken.add(key);
  }
  return covered;
}

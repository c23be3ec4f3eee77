import { choicesOf, type Choice } from '#shared/forms/fields';
import { FEET_PER_TILE } from '#shared/grid/battlefield';
import { rectBetween, tileUnder, type Rect, type Segment, type Tile } from '#shared/grid/geometry';
import type { Dungeon, Level } from '#shared/model/dungeon';
import type { Campaign } from '#shared/prep/binder';
import type { NewId } from '#shared/prep/dungeon/dungeons';
import type { Selection } from '#shared/prep/dungeon/selection';
import type { Stroke } from '../../state/aim';

/** A click or a drag with a tool, and the option that the tool is set to. */
export interface Use extends Stroke {
  trail: readonly Tile[];
  isClick: boolean;
  option: string;
  level: Level;
}

/** What is drawn under the pointer to show what a use would do. */
export interface Ghost {
  rects?: readonly Rect[];
  tiles?: readonly Tile[];
  lines?: readonly Segment[];
  ring?: Tile & { range: number };
}

export interface Tool {
  label: string;
  keys: string;
  icon: string;
  hint: string;
  options?(campaign: Campaign): Choice[];
  /** Its first option, where that is not the first in the list. */
  usual?: string;
  ghost?(use: Use): Ghost;
  /** What Undo calls it. */
  title?: string;
  apply?(use: Use, from: { newId: NewId; dungeon: Dungeon; campaign: Campaign }): Level;
  /** What to select once it has been applied. */
  picks?(after: Level, use: Use): Selection | undefined;
}

export const rectOf = ({ from, to }: Use): Rect => rectBetween(tileUnder(from), tileUnder(to));
export const boxed = (use: Use): Ghost => ({ rects: [rectOf(use)] });
export const fixed = (labels: Record<string, string>) => (): Choice[] => choicesOf(labels);
export const inFeet = (steps: number[]): Choice[] =>
  steps.map((n) => ({ value: `${n}`, label: `${n * FEET_PER_TILE} ft` }));

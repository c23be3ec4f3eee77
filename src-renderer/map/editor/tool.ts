import { choicesOf, type Choice } from '#shared/forms/fields';
import { FEET_PER_TILE } from '#shared/grid/battlefield';
import { rectBetween, tileUnder, type Rect, type Segment, type Tile } from '#shared/grid/geometry';
import type { Dungeon, Level } from '#shared/model/dungeon';
import type { Campaign } from '#shared/prep/binder';
import type { NewId } from '#shared/prep/dungeon/dungeons';
import type { Selection } from '#shared/prep/dungeon/selection';
import type { Stroke } from '../../state/aim';

/** A click or a drag with a tool, and the option that the tool is set to. */
export interface ToolUse extends Stroke {
  trail: readonly Tile[];
  isClick: boolean;
  option: string;
  level: Level;
}

/** The preview that is drawn under the pointer to show what a tool would do. */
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
  /** The default option, if that is not the first in the list. */
  defaultOption?: string;
  ghost?(use: ToolUse): Ghost;
  /** The title of the edit, as Undo shows it. */
  title?: string;
  apply?(use: ToolUse, from: { newId: NewId; dungeon: Dungeon; campaign: Campaign }): Level;
  /** The thing to select once the tool has been applied. */
  selectionAfter?(after: Level, use: ToolUse): Selection | undefined;
}

export const rectOf = ({ from, to }: ToolUse): Rect => rectBetween(tileUnder(from), tileUnder(to));
export const boxGhost = (use: ToolUse): Ghost => ({ rects: [rectOf(use)] });
export const fixedOptions = (labels: Record<string, string>) => (): Choice[] => choicesOf(labels);
export const optionsInFeet = (steps: number[]): Choice[] =>
  steps.map((n) => ({ value: `${n}`, label: `${n * FEET_PER_TILE} ft` }));

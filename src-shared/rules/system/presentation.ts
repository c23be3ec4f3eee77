import type { Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Creature, Side } from '../../model/creature';
import type { PlayState } from '../../model/state';

/** What a system gives the screens to draw. They know these shapes, and no game. */

export interface Track {
  /** What its cells are, such as "Segments". */
  title: string;
  /** In the order in which they come. */
  cells: { label: string; help?: string; creatures: string[]; current: boolean }[];
  /** What the key that ends the turn will do, where that is more than end it. */
  onward?: string;
}

export interface Badge {
  text: string;
  help?: string;
  /** The id of an effect on whose own chip it belongs. */
  effect?: string;
}

/** Points are in tiles, with fractions. */
export type Figure =
  | { kind: 'arrow'; side: Side; points: Tile[]; label?: string }
  | { kind: 'link'; from: Tile; to: Tile }
  /** A wedge on a token's rim. */
  | { kind: 'facing'; centre: Tile; radius: number; direction: Tile }
  | { kind: 'zone'; tiles: Tile[]; tone: 'safe' | 'plain' | 'danger'; label?: string };

/** One of a rulebook's tables, for the Rules screen. */
export interface RuleTable {
  title: string;
  note?: string;
  head: readonly string[];
  rows: readonly (readonly string[])[];
}

export interface SheetSection {
  title: string;
  /** Shown even where there is room for one line only. */
  vital?: boolean;
  /** Set in the colour that the game gives it. */
  badge?: { text: string; colour: 'blue' | 'yellow' | 'brown' };
  figures: { label: string; value: string; why?: string }[];
}

/** What a game gives the screens to show. No rule reads it. */
export interface Presentation<Sheet> {
  /** What the game calls the time outside a fight, if anything. */
  leisure?: string;
  /** The game in brief, for the Rules screen. */
  reference: readonly { title: string; text: string }[];
  tables?: readonly RuleTable[];
  describe(creature: Creature<Sheet>, house: Values): SheetSection[];
  /** The round as a strip of segments, bands or counts. */
  track?(state: PlayState<Sheet>): Track | undefined;
  /** How a creature stands, beyond its conditions. These are for the DM's eyes. */
  badges?(state: PlayState<Sheet>, creature: Creature<Sheet>): Badge[];
  /** What to draw on the field. `focus` is the creature whose sheet is showing. */
  figures?(state: PlayState<Sheet>, focus: Creature<Sheet> | undefined): Figure[];
}

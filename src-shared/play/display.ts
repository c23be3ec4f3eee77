import type { Tile } from '../field/geometry';
import type { Side } from './state';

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

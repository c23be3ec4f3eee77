import type { Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { RangeBand } from '../ranges';

/** How a game measures the field. */
export interface Movement<Sheet> {
  /** Without `house`, it is measured by the book. */
  distance(columns: number, rows: number, house?: Values): number;
  /** A number of tiles in the game's own unit, such as "30 feet". */
  lengthText?(tiles: number): string;
  /** Its bands of distance, from the nearest. */
  ranges?: readonly RangeBand[];
  /** `rise` is in tiles of height, and negative on the way down. */
  stepCost(
    step: { diagonal: boolean; fromRough: boolean; toRough: boolean; rise: number },
    house: Values,
  ): number;
  /** The tallest ledge, in tiles, that needs no climb. */
  stepHeight(house: Values): number;
  /** A creature may step over anyone who is down, or stand over them. Otherwise one body could shut a corridor for good. */
  crossesFallen?: boolean;
  /** Whether another's space bars a mover, is rough ground to it, or is neither. Without this, only an enemy's counts, and bars. */
  passing?(mover: Creature<Sheet>, other: Creature<Sheet>, house: Values): 'barred' | 'rough' | 'free';
  /** The creatures that would get an attack of opportunity if this one stepped away from that tile: onto `to`, or anywhere. */
  provokedAt?(state: PlayState<Sheet>, mover: Creature<Sheet>, tile: Tile, to?: Tile): Creature<Sheet>[];
}

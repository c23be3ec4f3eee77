import type { Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';

/** How a game measures the field. */
export interface Movement<Sheet> {
  distance(columns: number, rows: number): number;
  /** `rise` is in tiles of height, and negative on the way down. */
  stepCost(
    step: { diagonal: boolean; fromRough: boolean; toRough: boolean; rise: number },
    house: Values,
  ): number;
  /** The tallest ledge, in tiles, that needs no climb. */
  stepHeight(house: Values): number;
  /** A creature may step over an enemy who is down, though not stop there. */
  crossesFallen?: boolean;
  /** Moves a creature away from another, or toward it, against its will. */
  force(ctx: StepContext<Sheet>, target: Creature<Sheet>, source: Creature<Sheet>, way: 'push' | 'pull', tiles: number): void;
  /** Lets a creature move so far for nothing, where an activity allows it. */
  shift(ctx: StepContext<Sheet>, mover: Creature<Sheet>, tiles: number): void;
  /** The creatures that would get an attack of opportunity if this one stepped away from that tile. */
  provokedAt?(state: PlayState<Sheet>, mover: Creature<Sheet>, tile: Tile): Creature<Sheet>[];
}

import { onceFor } from '../util/memo';
import { heightAt, isRoughUnder, type Battlefield } from './battlefield';
import type { Tile } from './geometry';
import { obstacleAt, obstacleBetween, type Stride } from './steps';
import { TileMap } from './tile-map';

/** What a creature finds with its top left corner on a tile. */
export interface Footing {
  isRough: boolean;
  height: number;
  /** Whether nothing on the field keeps a creature from standing there, once that has been asked. */
  isClear: boolean | undefined;
  /** Where a step in each direction leads, once it has been tried. It is null where something stops the step. */
  steps: (Footing | null | undefined)[];
}

/** A field as creatures of one stride find it. Each tile is worked out when a search first comes to it, and then kept. */
export class Terrain {
  readonly #footings = new TileMap<Footing>();

  constructor(
    private readonly field: Battlefield,
    readonly stride: Stride,
  ) {}

  at(tile: Tile): Footing {
    return this.#footings.get(tile) ?? this.#footings.set(tile, this.#survey(tile));
  }

  /** Whether a creature could stand on a tile, if no other did. */
  isClear(tile: Tile): boolean {
    return (this.at(tile).isClear ??= !obstacleAt(this.field, tile, this.stride.size));
  }

  /** What stops a step, if anything does. Creatures are not counted. */
  obstacle(from: Tile, to: Tile): string | undefined {
    return obstacleBetween(this.field, from, to, this.stride);
  }

  /** Whether a step has no obstacle. */
  isOpen(from: Tile, to: Tile): boolean {
    return this.step(this.at(from), from, to) !== null;
  }

  /** Where a step leads, or null if it has an obstacle. `here` is the footing at `from`. */
  step(here: Footing, from: Tile, to: Tile): Footing | null {
    const across = to.x - from.x;
    const down = to.y - from.y;
    if (Math.abs(across) > 1 || Math.abs(down) > 1) return this.#try(from, to);
    const direction = 3 * (down + 1) + across + 1;
    const known = here.steps[direction];
    return known === undefined ? (here.steps[direction] = this.#try(from, to)) : known;
  }

  #try(from: Tile, to: Tile): Footing | null {
    return this.obstacle(from, to) ? null : this.at(to);
  }

  #survey(tile: Tile): Footing {
    const { field, stride } = this;
    return {
      isRough: isRoughUnder(field, tile, stride.size),
      height: heightAt(field, tile),
      isClear: undefined,
      steps: Array<undefined>(9),
    };
  }
}

const isSameStride = (a: Stride, b: Stride): boolean =>
  a.size === b.size && a.rise === b.rise && a.drop === b.drop && !a.leaps === !b.leaps;

const terrainsOn = onceFor<Battlefield, Terrain[]>(() => []);

export function terrainOf(field: Battlefield, stride: Stride): Terrain {
  const known = terrainsOn(field);
  for (const terrain of known) if (isSameStride(terrain.stride, stride)) return terrain;
  const terrain = new Terrain(field, stride);
  known.push(terrain);
  return terrain;
}

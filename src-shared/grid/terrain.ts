import { memoize } from '../util/memo';
import { heightAt, isRoughUnder, type Battlefield } from './battlefield';
import type { Tile } from './geometry';
import { obstacleBetween, type Stride } from './steps';
import { TileMap } from './tile-map';

/** What a creature finds with its top left corner on a tile. */
interface Footing {
  isRough: boolean;
  height: number;
  /** A bit for each direction in which a step has been tried, and for each in which it could be taken. */
  tried: number;
  open: number;
}

/** A field as creatures of one stride find it. Each tile is worked out when a search first comes to it, and then kept. */
export class Terrain {
  readonly #footings = new TileMap<Footing>();

  constructor(
    private readonly field: Battlefield,
    private readonly stride: Stride,
  ) {}

  at(tile: Tile): Footing {
    return this.#footings.get(tile) ?? this.#footings.set(tile, this.#survey(tile));
  }

  /** What stops a step, if anything does. Creatures are not counted. */
  obstacle(from: Tile, to: Tile): string | undefined {
    return obstacleBetween(this.field, from, to, this.stride);
  }

  /** Whether a step has no obstacle. */
  isOpen(from: Tile, to: Tile): boolean {
    const across = to.x - from.x;
    const down = to.y - from.y;
    if (Math.abs(across) > 1 || Math.abs(down) > 1) return !this.obstacle(from, to);
    const footing = this.at(from);
    const direction = 1 << (3 * (down + 1) + across + 1);
    if (!(footing.tried & direction)) {
      footing.tried |= direction;
      if (!this.obstacle(from, to)) footing.open |= direction;
    }
    return (footing.open & direction) !== 0;
  }

  #survey(tile: Tile): Footing {
    const { field, stride } = this;
    return {
      isRough: isRoughUnder(field, tile, stride.size),
      height: heightAt(field, tile),
      tried: 0,
      open: 0,
    };
  }
}

export const terrainOf = memoize(
  (field: Battlefield, stride: Stride) => new Terrain(field, stride),
  ({ size, rise, drop, leaps = false }) => `${size} ${rise} ${drop} ${leaps}`,
);

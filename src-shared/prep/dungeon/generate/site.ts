import { groundAt, type Battlefield } from '../../../grid/battlefield';
import {
  centreOf,
  DIRECTIONS,
  grown,
  keyOf,
  sameTile,
  squareAt,
  stepped,
  tilesOf,
  touches,
  type Rect,
  type Tile,
} from '../../../grid/geometry';
import { A_WALL, doorsAt } from '../../../grid/lookup';
import { spread } from '../../../grid/paths';
import { bearingOf, STRAIGHT, type Bearing } from '../../../grid/raster';
import { obstacleAt, obstacleBetween } from '../../../grid/steps';
import type { Level, Room } from '../../../model/dungeon';
import { boundsOf, holds, isInRoom } from '../shapes';

const ON_FOOT = { size: 1, rise: 0, drop: 0 };

/** An empty room as it is being filled: which tiles are spoken for, and which must stay clear. */
export class Site {
  readonly box: Rect;
  readonly tiles: Tile[];
  /** The tiles just inside the room's ways in. */
  readonly thresholds: Tile[];
  readonly #field: Battlefield;
  readonly #free: Set<number>;
  readonly #blocked = new Set<number>();

  constructor({ field, stairs, traps }: Level, room: Room) {
    this.#field = field;
    this.box = boundsOf(room.rects);
    this.tiles = tilesOf(this.box).filter((tile) => isInRoom(room, tile) && !obstacleAt(field, tile, 1));
    const leadsOut = (tile: Tile, next: Tile): boolean =>
      !isInRoom(room, next) && !obstacleBetween(field, tile, next, ON_FOOT);
    this.thresholds = this.tiles.filter(
      (tile) => doorsAt(field, tile).length > 0 || STRAIGHT.some((by) => leadsOut(tile, stepped(tile, by))),
    );
    const clear = [...this.thresholds, ...stairs.map(({ at }) => at)];
    const kept = new Set(clear.flatMap((at) => [at, ...STRAIGHT.map((by) => stepped(at, by))]).map(keyOf));
    const isKept = (tile: Tile): boolean =>
      kept.has(keyOf(tile)) || traps.some(({ rect }) => holds(rect, tile));
    this.#free = new Set(this.tiles.filter((tile) => !isKept(tile)).map(keyOf));
  }

  get free(): Tile[] {
    return this.tiles.filter((tile) => this.isFree(tile));
  }

  isFree(tile: Tile): boolean {
    return this.#free.has(keyOf(tile));
  }

  /** The directions in which a wall stands next to a tile. */
  wallsBeside(tile: Tile): Tile[] {
    return STRAIGHT.filter(
      (by) =>
        groundAt(this.#field, stepped(tile, by)) === 'rock' ||
        obstacleBetween(this.#field, tile, stepped(tile, by), ON_FOOT) === A_WALL,
    );
  }

  /** The side of the room on which these lie, or null for its middle. */
  sideOf(tiles: readonly Tile[]): Bearing | null {
    const middle = centreOf(this.box);
    const here = centreOf(boundsOf(tiles.map((tile) => squareAt(tile))));
    const way = { x: (here.x - middle.x) / this.box.w, y: (here.y - middle.y) / this.box.h };
    return Math.hypot(way.x, way.y) < 0.15 ? null : bearingOf(way);
  }

  /** Takes a tile that can still be walked on. */
  take(tile: Tile): boolean {
    return this.#free.delete(keyOf(tile));
  }

  /**
   * Takes a tile for an obstacle, unless that would cut its neighbours off from each other. The map thus stays
   * connected.
   */
  block(tile: Tile): boolean {
    if (!this.isFree(tile)) return false;
    const around = grown(squareAt(tile), 1);
    const canStep = (from: Tile, to: Tile): boolean =>
      !this.#blocked.has(keyOf(to)) && !obstacleBetween(this.#field, from, to, ON_FOOT);
    const neighbours = STRAIGHT.map((by) => stepped(tile, by)).filter((next) => canStep(tile, next));
    const costOf = (from: Tile, to: Tile): number | null =>
      (from.x === to.x || from.y === to.y) &&
      !sameTile(to, tile) &&
      touches(around, squareAt(to)) &&
      canStep(from, to)
        ? 1
        : null;
    const [first] = neighbours;
    if (!first) return false;
    const reached = new Set([...spread(first, DIRECTIONS.length, { costOf })].map((way) => keyOf(way.tile)));
    if (!neighbours.every((next) => reached.has(keyOf(next)))) return false;
    this.#blocked.add(keyOf(tile));
    return this.take(tile);
  }
}

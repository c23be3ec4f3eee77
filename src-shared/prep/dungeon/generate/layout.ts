import {
  centreOf,
  grown,
  keyOf,
  overlaps,
  sameTile,
  squareAt,
  stepped,
  tilesOf,
  touches,
  type Rect,
  type Tile,
} from '../../../grid/geometry';
import { nearest, pathTo } from '../../../grid/paths';
import { bearingOf, COMPASS, reversed, STRAIGHT } from '../../../grid/raster';
import type { Chance } from '../../chance';
import { distance } from '../shapes';
import { OUTLINES } from './outlines';
import type { Theme } from './theme';

export interface RoomPlan {
  box: Rect;
  tiles: Tile[];
  /** The room that it was dug from. */
  parent: RoomPlan | null;
  depth: number;
}

/** The tile just outside a room's box at which a passage leaves it. */
export interface Mouth {
  cell: RoomPlan;
  at: Tile;
  outward: Tile;
}

export interface Corridor {
  ends: [Mouth, Mouth];
  path: Tile[];
  /** The dungeon is connected without it. */
  isLoop: boolean;
}

export interface Layout {
  cells: RoomPlan[];
  passages: Corridor[];
}

const TRIES_A_ROOM = 80;
const LONGEST_PASSAGE = 26;
/** How much longer the sides of the lair and the vault are than those of other rooms. Both are dug last, and deep in. */
const LAIR_EXTRA = 3;
const VAULT_EXTRA = -1;
const ROOMS_A_LOOP = 4;
/** Where digging starts: far enough from 0 that no tile is ever negative. */
const ORIGIN = 200;

class Digger implements Layout {
  readonly cells: RoomPlan[] = [];
  readonly passages: Corridor[] = [];
  /** Passages and the rock that must stay beside them. */
  readonly #taken = new Set<number>();

  /** The rooms gather round this, which leaves the entrance at their rim. */
  readonly #heart: Tile;

  constructor(
    private readonly theme: Theme,
    private readonly chance: Chance,
  ) {
    this.#heart = { x: ORIGIN + chance.pick([-2, 2.5]) * theme.side[1], y: ORIGIN + chance.within([-8, 16]) };
    this.cells.push(this.#cellIn({ x: ORIGIN, y: ORIGIN, ...this.#size(0) }, null));
  }

  #size(extra: number): Pick<Rect, 'w' | 'h'> {
    const side = (): number => this.chance.within(this.theme.side) + extra;
    return { w: side(), h: side() };
  }

  #cellIn(box: Rect, parent: RoomPlan | null): RoomPlan {
    const tiles = OUTLINES[this.chance.pick(this.theme.shapes)](box, this.chance);
    return { box, tiles, parent, depth: parent ? parent.depth + 1 : 0 };
  }

  /** Keeps to the middle third of a side, where every shape has floor within reach. */
  #mouthOf(cell: RoomPlan, outward: Tile): Mouth {
    const { x, y, w, h } = cell.box;
    const along = (start: number, length: number, way: number): number =>
      way === 0
        ? start + this.chance.within([Math.floor(length / 3), length - 1 - Math.floor(length / 3)])
        : start + (way < 0 ? -1 : length);
    return { cell, outward, at: { x: along(x, w, outward.x), y: along(y, h, outward.y) } };
  }

  #isClear(tile: Tile): boolean {
    return !this.#taken.has(keyOf(tile)) && !this.cells.some(({ box }) => touches(box, squareAt(tile)));
  }

  #route(from: Mouth, to: Mouth): Tile[] | null {
    if (this.#taken.has(keyOf(from.at)) || this.#taken.has(keyOf(to.at))) return null;
    if (sameTile(from.at, to.at)) return [from.at];
    const salt = this.chance.within([1, 9999]);
    const unevenness = ({ x, y }: Tile): number =>
      this.theme.passages === 'winding'
        ? ((Math.imul(x * 73 + y * 151 + salt, 0x9e3779b1) >>> 24) % 4) / 4
        : 0;
    const costOf = (here: Tile, next: Tile): number | null =>
      distance(here, next) === 1 && (sameTile(next, to.at) || this.#isClear(next))
        ? 1 + unevenness(next)
        : null;
    // A penalty on every tile off the two mouths' lines gives one bend, where a zigzag would be as short.
    const riskOf = ({ x, y }: Tile): number => Number(![from, to].some(({ at }) => at.x === x || at.y === y));
    const end = nearest(from.at, LONGEST_PASSAGE, { costOf, riskOf }, (tile) => sameTile(tile, to.at));
    return end ? [from.at, ...pathTo(end)] : null;
  }

  #join(ends: [Mouth, Mouth], isLoop: boolean): boolean {
    // A mouth may touch only its own room, unless both ends of the corridor are the same tile.
    const isOneTile = sameTile(ends[0].at, ends[1].at);
    const isShared = ({ cell, at }: Mouth): boolean => {
      const allowed = isOneTile ? ends.map((end) => end.cell) : [cell];
      return this.cells.some((other) => !allowed.includes(other) && touches(other.box, squareAt(at)));
    };
    const path = ends.some(isShared) ? null : this.#route(...ends);
    if (!path) return false;
    this.passages.push({ ends, path, isLoop });
    for (const tile of path.flatMap((at) => tilesOf(grown(squareAt(at), 1)))) this.#taken.add(keyOf(tile));
    return true;
  }

  /** A room beside one that is there, or null where that place is not free. */
  #propose(parents: readonly RoomPlan[], extra: number): [Mouth, Mouth] | null {
    const from = this.#mouthOf(this.chance.pick(parents), this.chance.pick(STRAIGHT));
    const back = reversed(from.outward);
    const size = this.#size(extra);
    const offset = this.#mouthOf({ ...from.cell, box: { x: 0, y: 0, ...size } }, back).at;
    const length = this.chance.within(this.theme.gap) - 1;
    const swerve = this.theme.passages === 'winding' ? this.chance.within([-2, 2]) : 0;
    const at = stepped(from.at, {
      x: from.outward.x * length + from.outward.y * swerve,
      y: from.outward.y * length + from.outward.x * swerve,
    });
    const box = { x: at.x - offset.x, y: at.y - offset.y, ...size };
    const isFree =
      !this.cells.some((cell) => overlaps(grown(box, 1), cell.box)) &&
      tilesOf(box).every((tile) => !this.#taken.has(keyOf(tile)));
    return isFree ? [from, { cell: this.#cellIn(box, from.cell), at, outward: back }] : null;
  }

  /**
   * Tries a few places, and takes the nearest to the heart. Height counts for more, since a screen is wider than it is
   * tall.
   */
  addRoom(extra: number): void {
    const deepest = Math.max(...this.cells.map(({ depth }) => depth));
    const parents = this.cells.filter(({ depth }) => extra === 0 || depth >= deepest - 1);
    const spread = ([, { cell }]: [Mouth, Mouth]): number => {
      const { x, y } = centreOf(cell.box);
      return Math.hypot(x - this.#heart.x, (y - this.#heart.y) * 1.6);
    };
    const places: [Mouth, Mouth][] = [];
    for (let tries = 0; tries < TRIES_A_ROOM && places.length < 5; tries++) {
      const place = this.#propose(parents, extra);
      if (place) places.push(place);
    }
    for (const ends of places.sort((a, b) => spread(a) - spread(b))) {
      this.cells.push(ends[1].cell);
      if (this.#join(ends, false)) return;
      this.cells.pop();
    }
  }

  /** Joins near rooms that are not yet neighbours, but never the entrance to the lair. The vault is left a dead end. */
  addLoops(count: number): void {
    const open = this.cells.slice(0, -1);
    const mayJoin = (a: RoomPlan, b: RoomPlan): boolean =>
      b.parent !== a && !(a.depth === 0 && b === open.at(-1));
    const pairs = open
      .flatMap((a, at) => open.slice(at + 1).flatMap((b) => (mayJoin(a, b) ? { a, b } : [])))
      .map(({ a, b }) => ({ a, b, from: centreOf(a.box), to: centreOf(b.box) }))
      .sort((p, q) => distance(p.from, p.to) - distance(q.from, q.to));
    let left = count;
    for (const { a, b, from, to } of pairs.slice(0, count * 4)) {
      const way = { x: to.x - from.x, y: to.y - from.y };
      const across = { ...way, y: 0 };
      const down = { ...way, x: 0 };
      const joins = (out: Tile, into: Tile): boolean =>
        this.#join(
          [this.#mouthOf(a, COMPASS[bearingOf(out)]), this.#mouthOf(b, reversed(COMPASS[bearingOf(into)]))],
          true,
        );
      const isJoined = joins(way, way) || joins(way, way) || joins(across, down) || joins(down, across);
      if (isJoined && --left === 0) return;
    }
  }
}

/** Rooms grow outward from the first, each joined to an earlier one, and then the loops are dug. */
export function layOut(theme: Theme, rooms: number, chance: Chance): Layout {
  for (;;) {
    const digger = new Digger(theme, chance);
    for (const extra of [...Array<number>(rooms - 3).fill(0), LAIR_EXTRA, VAULT_EXTRA]) digger.addRoom(extra);
    digger.addLoops(Math.ceil(rooms / ROOMS_A_LOOP));
    if (digger.cells.length === rooms && digger.passages.some(({ isLoop }) => isLoop)) return digger;
  }
}

import type { Tile } from './geometry';

/** Rows and columns start with so many slots, which spares most searches the cost of growing them. */
const ROOM = 16;

/** Counts 0, −1, 1, −2, 2 and so on as 0, 1, 2, 3, 4. */
const slotOf = (offset: number): number => (offset < 0 ? -2 * offset - 1 : 2 * offset);

/**
 * A value for each of some tiles, several times faster than a Map by `keyOf`. It is laid out around the first tile
 * that is set, so it stays small on the largest map.
 */
export class TileMap<Value> {
  readonly #rows = Array<(Value | undefined)[] | undefined>(ROOM);
  #isEmpty = true;
  #x = 0;
  #y = 0;

  get({ x, y }: Tile): Value | undefined {
    return this.#rows[slotOf(y - this.#y)]?.[slotOf(x - this.#x)];
  }

  /** Gives the value back. */
  set({ x, y }: Tile, value: Value): Value {
    if (this.#isEmpty) {
      this.#isEmpty = false;
      this.#x = x;
      this.#y = y;
    }
    return ((this.#rows[slotOf(y - this.#y)] ??= Array<undefined>(ROOM))[slotOf(x - this.#x)] = value);
  }
}

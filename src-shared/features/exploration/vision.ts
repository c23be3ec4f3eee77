import { groundAt, type Battlefield } from '../../grid/battlefield';
import { isLifted } from '../../grid/fog';
import { grown, keyOf, squareAt, tilesOf, type Rect, type Tile } from '../../grid/geometry';
import { byTile } from '../../grid/lookup';
import { spread } from '../../grid/paths';
import { isInView } from '../../grid/sight';
import type { Level, Light, Room } from '../../model/dungeon';
import type { PlayState } from '../../model/state';
import { fieldOf } from '../../rules/space';
import { roomAt, visitOf } from '../rooms/rooms';
import { explorersOf } from './party';

/** How many tiles a hero can see. Fog lifts no farther by sight, so a step costs the same on a map of any size. */
export const SIGHT_RANGE = 12;

/** Where a hero stands, or has passed within this step. */
export interface Eye {
  creature: string;
  at: Tile;
}

const darkIndex = byTile<Rect>(tilesOf);

const isWithin = (range: number, a: Tile, b: Tile): boolean =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (range + 0.5) ** 2;

export const eyesOf = (state: PlayState): Eye[] =>
  explorersOf(state).map(({ id, at }) => ({ creature: id, at }));

/** The party's view of its level from some tiles. */
export class Vision {
  readonly #field: Battlefield;
  readonly #level: Level;
  readonly #eyes: Tile[];
  readonly #lights: { at: Tile; range: number }[];

  constructor(
    private readonly state: PlayState,
    eyes: readonly Eye[] = eyesOf(state),
  ) {
    const { range, bearer } = state.exploration.torch;
    this.#field = fieldOf(state);
    this.#level = visitOf(state).level;
    this.#eyes = [...new Map(eyes.map(({ at }) => [keyOf(at), at])).values()];
    const lamp = ({ x, y, range }: Light): { at: Tile; range: number } => ({
      at: { x: Math.floor(x), y: Math.floor(y) },
      range,
    });
    this.#lights = [
      // With no light at all, one still feels what is within arm's reach.
      ...eyes.map(({ creature, at }) => ({
        at,
        range: Math.max(1, (bearer ?? creature) === creature ? range : 0),
      })),
      ...this.#level.lights
        .filter((light) => this.#eyes.some((eye) => isWithin(2 * SIGHT_RANGE + light.range, eye, light)))
        .map(lamp),
    ];
  }

  isLit(tile: Tile): boolean {
    return (
      darkIndex(this.#level.dark, tile).length === 0 ||
      this.#lights.some(({ at, range }) => isWithin(range, at, tile) && this.#shines(at, tile))
    );
  }

  sees(tile: Tile): boolean {
    return (
      this.#eyes.some((eye) => isWithin(SIGHT_RANGE, eye, tile) && isInView(this.#field, eye, tile)) &&
      this.isLit(tile)
    );
  }

  /** The tiles in view that are still under fog. */
  newlySeen(): Tile[] {
    const { fog } = visitOf(this.state).memory;
    const seen = new Map<number, Tile>();
    for (const eye of this.#eyes) {
      for (const tile of tilesOf(grown(squareAt(eye), SIGHT_RANGE))) {
        if (isLifted(fog, tile) || seen.has(keyOf(tile)) || groundAt(this.#field, tile) === 'rock') continue;
        if (isWithin(SIGHT_RANGE, eye, tile) && isInView(this.#field, eye, tile)) seen.set(keyOf(tile), tile);
      }
    }
    return [...seen.values()].filter((tile) => this.isLit(tile));
  }

  /** As much of a room as is lit and opens on one of its tiles, so that a closet behind a door keeps its fog. */
  roomFrom(room: Room, start: Tile): Tile[] {
    const costOf = (from: Tile, to: Tile): number | null =>
      roomAt(this.#level, to) === room && isInView(this.#field, from, to) ? 1 : null;
    return [...spread(start, Infinity, { costOf })]
      .map(({ tile }) => tile)
      .filter((tile) => this.isLit(tile));
  }

  /** A sconce may be set in the rock itself, and then shines from the floor beside it. */
  #shines(from: Tile, to: Tile): boolean {
    const sources = groundAt(this.#field, from) === 'rock' ? tilesOf(grown(squareAt(from), 1)) : [from];
    return sources.some((source) => isInView(this.#field, source, to));
  }
}

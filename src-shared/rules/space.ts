import type { Values } from '../forms/values';
import { once } from 'es-toolkit';
import { isPlaced, reachOf, tilesIn } from '../grid/areas';
import { isRoughUnder, type Battlefield } from '../grid/battlefield';
import { gapAlong, overlaps, squareAt, stepsApart, tilesUnder, type Rect, type Tile } from '../grid/geometry';
import { isOpenBetween, sightBetween, type Sight } from '../grid/sight';
import { obstacleAt } from '../grid/steps';
import { TileMap } from '../grid/tile-map';
import { areAllies, areEnemies, hasHp, type Creature } from '../model/creature';
import type { Effect } from '../model/effect';
import type { PlayState } from '../model/state';
import { refuse } from '../util/refusal';
import type { Aim } from './system/actions';
import { counted } from '../util/text';
import { bandEndingAt } from './ranges';
import type { Movement } from './system/movement';

/** Anything that has a place: a creature, or a piece of scenery. */
export interface Placed {
  at: Tile | null;
  size?: number;
}

export const fieldOf = ({ field }: PlayState): Battlefield =>
  field ?? refuse('There is no field. Lay one out first, as in: field 20x14.');

export const footprintOf = ({ at, size }: Placed): Rect | null => at && squareAt(at, size);

/** The distance between two things. It is null without a field, where range is the DM's call. */
export function distanceBetween(
  { distance }: Pick<Movement<unknown>, 'distance'>,
  a: Placed,
  b: Placed,
  house?: Values,
): number | null {
  const { at: from, size: fromSize = 1 } = a;
  const { at: to, size: toSize = 1 } = b;
  return (
    from &&
    to &&
    distance(gapAlong(from.x, fromSize, to.x, toSize), gapAlong(from.y, fromSize, to.y, toSize), house)
  );
}

function anyAdjoin(field: Battlefield, some: readonly Tile[], others: readonly Tile[]): boolean {
  for (const from of some)
    for (const to of others)
      if (stepsApart(from, 1, to, 1) <= 1 && isOpenBetween(field, from, to)) return true;
  return false;
}

/** Side by side, with no wall between. */
export function areAdjacent({ field }: PlayState, a: Placed, b: Placed): boolean {
  const { at: first, size: firstSize = 1 } = a;
  const { at: second, size: secondSize = 1 } = b;
  if (!field || !first || !second || stepsApart(first, firstSize, second, secondSize) > 1) return false;
  return firstSize + secondSize === 2
    ? isOpenBetween(field, first, second)
    : anyAdjoin(field, tilesUnder(first, firstSize), tilesUnder(second, secondSize));
}

export const sightOf = (
  { field }: PlayState,
  { at: from, size: fromSize }: Placed,
  { at: to, size: toSize }: Placed,
): Sight =>
  field && from && to ? sightBetween(field, squareAt(from, fromSize), squareAt(to, toSize)) : 'clear';

/** The creatures in a rectangle. The dead take up no room. */
export function occupantsOf<Sheet>(
  { creatures }: PlayState<Sheet>,
  rect: Rect,
  except?: string,
): Creature<Sheet>[] {
  const occupants: Creature<Sheet>[] = [];
  for (const each of creatures)
    if (each.at && overlaps(squareAt(each.at, each.size), rect) && each.life !== 'dead' && each.id !== except)
      occupants.push(each);
  return occupants;
}

/** The first creature that keeps another from standing on a tile. */
export function occupantInWay(
  { creatures }: PlayState,
  { id, size }: Pick<Creature, 'id' | 'size'>,
  at: Tile,
  crossesFallen: boolean = false,
): Creature | undefined {
  for (const other of creatures) {
    const isSolid = crossesFallen ? other.life === 'up' : other.life !== 'dead';
    if (isSolid && other.at && stepsApart(other.at, other.size, at, size) === 0 && other.id !== id)
      return other;
  }
  return undefined;
}

/** Names the obstacle or creature that keeps a creature from standing on a tile, if there is one. */
export const hindranceAt = (
  state: PlayState,
  mover: Pick<Creature, 'id' | 'size'>,
  at: Tile,
  crossesFallen: boolean = false,
): string | undefined =>
  obstacleAt(fieldOf(state), at, mover.size) ?? occupantInWay(state, mover, at, crossesFallen)?.name;

export type Zone = Effect & Required<Pick<Effect, 'zone'>>;

export function zonesOf({ creatures }: PlayState): Zone[] {
  const zones: Zone[] = [];
  for (const { effects } of creatures)
    for (const effect of effects) if (effect.zone) zones.push(effect as Zone);
  return zones;
}

export function covers(tiles: readonly Tile[], { at, size = 1 }: Placed): boolean {
  if (at)
    for (const { x, y } of tiles)
      if (x >= at.x && x < at.x + size && y >= at.y && y < at.y + size) return true;
  return false;
}

/** Says whether a zone makes any tile under a creature of this size difficult. It is undefined where no zone does that. */
export function zoneRoughnessOf(state: PlayState, size: number): ((at: Tile) => boolean) | undefined {
  const zones = zonesOf(state).filter(({ zone }) => zone.rough);
  if (zones.length === 0) return undefined;
  const zoned = new TileMap<true>();
  for (const { zone } of zones) for (const tile of zone.tiles) zoned.set(tile, true);
  return (at) => tilesUnder(at, size).some((tile) => zoned.get(tile));
}

/** Says whether any tile under a creature of this size is difficult, by its ground or by a zone. */
export function roughnessOf(state: PlayState, size: number): (at: Tile) => boolean {
  const field = fieldOf(state);
  const isZoned = zoneRoughnessOf(state, size);
  return (at) => isRoughUnder(field, at, size) || (isZoned?.(at) ?? false);
}

export interface Coverage<Sheet> {
  /** Tracing every tile of a wide area is slow, and few uses need them, so they are found when they are asked for. */
  tiles: () => Tile[];
  reaches: (thing: Placed) => boolean;
  caught: Creature<Sheet>[];
}

/** The tiles of an area aimed at a tile, and whom it catches. */
export function coverageOf<Sheet>(
  state: PlayState<Sheet>,
  source: Creature,
  { shape, catches }: Extract<Aim, { kind: 'area' }>,
  toward: Tile,
): Coverage<Sheet> {
  // A lair has no place of its own, and can still put an area anywhere.
  const from = footprintOf(source) ?? (isPlaced(shape) ? squareAt(toward) : null);
  const field = fieldOf(state);
  const tiles = once(() => (from ? tilesIn(field, shape, from, toward) : []));
  const reachesTile = from && reachOf(field, shape, from, toward);
  const reaches = ({ at, size = 1 }: Placed): boolean =>
    !!at && !!reachesTile && tilesUnder(at, size).some(reachesTile);
  const isCaught = (creature: Creature): boolean =>
    creature.life !== 'dead' &&
    hasHp(creature) &&
    (catches === 'everyone' || (catches === 'allies' ? areAllies : areEnemies)(creature, source)) &&
    reaches(creature);
  return { tiles, reaches, caught: state.creatures.filter(isCaught) };
}

/** A number of tiles in the game's own measure, such as "30 feet" or "6 tiles". */
export const lengthIn = (movement: Pick<Movement<unknown>, 'lengthText'>, tiles: number): string =>
  movement.lengthText?.(tiles) ?? counted(tiles, 'tile');

/** How far something reaches: by the name of its band if it has one, and else as a length. */
export const reachIn = (movement: Pick<Movement<unknown>, 'lengthText' | 'ranges'>, tiles: number): string =>
  bandEndingAt(movement, tiles) ?? lengthIn(movement, tiles);

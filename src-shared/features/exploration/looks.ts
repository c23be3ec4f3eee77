/**
 * Fog goes by tile, so an edit could put a room that nobody has seen under tiles that are already explored. The party
 * therefore remembers how each explored tile looked, and fog returns to those that look different when it comes back.
 */
import { groundAt, heightAt, passesForWall, type Battlefield } from '../../grid/battlefield';
import { isLifted, runsOf, type Fog } from '../../grid/fog';
import {
  crosses,
  keyOf,
  lineBetween,
  stepped,
  tileUnder,
  type Segment,
  type Tile,
} from '../../grid/geometry';
import { doorsAt, sceneryAt, wallsAt } from '../../grid/lookup';
import { STRAIGHT } from '../../grid/raster';
import type { Level, Underlay } from '../../model/dungeon';
import type { Looks } from '../../model/level';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';
import { counted } from '../../util/text';
import { roomAt, visitOf } from '../rooms/rooms';

/** A picture that is moved by less than this many tiles still shows the same things in the same places. */
const PICTURE_SLACK = 0.5;

/** Letters begin at "0", and pass over the code points that stand for half a character. */
const letterOf = (index: number): string =>
  String.fromCodePoint(index + (index + 0x30 < 0xd800 ? 0x30 : 0x830));

const liftedTiles = (fog: Fog): Tile[] =>
  fog.flatMap((row, y) => [...row].map((_, x) => ({ x, y })).filter((tile) => isLifted(fog, tile)));

const isOnGrid = ([x1, y1, x2, y2]: Segment): boolean =>
  (x1 === x2 && Number.isInteger(x1)) || (y1 === y2 && Number.isInteger(y1));

/** Rock, a wall and a secret door look alike, so that digging a secret room beside an explored one covers nothing. */
function sideOf(field: Battlefield, tile: Tile, next: Tile): '#' | '+' | '.' {
  if (groundAt(field, next) === 'rock') return '#';
  const isInTheWay = (segment: Segment): boolean => crosses(segment, lineBetween(tile, next));
  const doors = [...doorsAt(field, tile), ...doorsAt(field, next)].filter(({ segment }) =>
    isInTheWay(segment),
  );
  if (doors.some((door) => !passesForWall(door))) return '+';
  return doors.length > 0 || wallsAt(field, tile).some(isInTheWay) || wallsAt(field, next).some(isInTheWay)
    ? '#'
    : '.';
}

/** Gives a function that describes all that players are shown of a tile. */
function describer(level: Level, field: Battlefield): (tile: Tile) => string {
  const stairs = new Map(level.stairs.map(({ at, way }) => [keyOf(at), `stairs ${way}`]));
  const lights = new Set(level.lights.map((light) => keyOf(tileUnder(light))));
  return (tile) => {
    const ground = groundAt(field, tile);
    if (ground === 'rock') return ground;
    return [
      `${ground} ${heightAt(field, tile)}`,
      STRAIGHT.map((by) => sideOf(field, tile, stepped(tile, by))).join(''),
      sceneryAt(field, tile)?.name,
      stairs.get(keyOf(tile)),
      lights.has(keyOf(tile)) && 'light',
      ...wallsAt(field, tile)
        .filter((wall) => !isOnGrid(wall))
        .map(String)
        .sort(),
    ]
      .filter(Boolean)
      .join(' ');
  };
}

export function looksOf(level: Level, field: Battlefield, fog: Fog): Looks {
  const describe = describer(level, field);
  const letters = new Map<string, string>();
  function letterFor(tile: Tile): string {
    const look = describe(tile);
    const letter = letters.get(look) ?? letterOf(letters.size);
    letters.set(look, letter);
    return letter;
  }
  const rows = fog.map((row, y) =>
    [...row].map((_, x) => (isLifted(fog, { x, y }) ? letterFor({ x, y }) : ' ')).join(''),
  );
  return { kinds: [...letters.keys()], rows, underlay: level.underlay };
}

function showsOtherPicture(was: Underlay | null, now: Underlay | null): boolean {
  if (!was || !now) return now !== null;
  const moves = [now.x - was.x, now.y - was.y, now.x + now.w - was.x - was.w, now.y + now.h - was.y - was.h];
  return was.hash !== now.hash || moves.some((move) => Math.abs(move) >= PICTURE_SLACK);
}

/** Covers each changed tile with the rest of its room, since a hole in the map would point at what is new. */
export function coverChanges(ctx: StepContext): void {
  const { level, memory } = visitOf(ctx.state);
  const { asLeft } = memory;
  const looks = asLeft ? looksOf(asLeft, asLeft.field, memory.fog) : memory.looks;
  if (!looks) return;
  const describe = describer(level, fieldOf(ctx.state));
  const kinds = new Map(looks.kinds.map((look, index) => [letterOf(index), look]));
  const before = looks.rows.map((row) => [...row].map((letter) => kinds.get(letter)));
  const isRepainted = showsOtherPicture(looks.underlay, level.underlay);
  const explored = liftedTiles(memory.fog);
  const changed = new Set(
    explored.filter((tile) => isRepainted || describe(tile) !== before[tile.y]?.[tile.x]),
  );
  if (changed.size === 0) return;
  const rooms = new Set([...changed].map((tile) => roomAt(level, tile)));
  rooms.delete(undefined);
  const covered = explored.filter((tile) => changed.has(tile) || rooms.has(roomAt(level, tile)));
  ctx.emit({ type: 'fogSet', rects: runsOf(covered), lifted: false });
  ctx.tell({
    text: `Fog returns to ${counted(covered.length, 'tile')} where the map has changed`,
    about: [],
  });
}

import { dequal } from 'dequal';
import { GROUNDS, passesForWall, type Battlefield, type Door, type Scenery } from '../grid/battlefield';
import { isLifted, withFog, type Fog } from '../grid/fog';
import {
  crosses,
  DIRECTIONS,
  lineBetween,
  squareAt,
  stepped,
  tileText,
  tileUnder,
  type Rect,
  type Segment,
  type Tile,
} from '../grid/geometry';
import { doorsAt, wallsAt } from '../grid/lookup';
import { sideTowards, STRAIGHT } from '../grid/raster';
import { isBloodied } from '../model/creature';
import type { Dressing, Level } from '../model/dungeon';
import type { PlayState } from '../model/state';
import { byPlace, isBeside, seenWalls, shifted } from './walls';

/** The explored part of the field and no more. Its top left tile is 0,0, and what is unexplored within it is rock. */
export interface SeenMap {
  field: Battlefield;
  /** A picture's hash and extent would tell of the whole level, so it is cut to `mask` before it is shown. */
  dressing: Required<Omit<Dressing, 'underlay'>>;
  /** The tiles that may be shown. Read it with `isLifted`. */
  mask: Fog;
  /** The edges at which the floor plainly runs on into the fog. Every other edge of the floor is wall. */
  openings: Segment[];
}

interface Survey {
  /** Where the map's 0,0 lies on the DM's field. */
  origin: Tile;
  map: SeenMap | null;
}

const ROCK = GROUNDS.rock.mark;

const runsIn = (rows: readonly string[]): Rect[] =>
  rows.flatMap((row, y) =>
    [...row.matchAll(/\S+/g)].map((run) => ({ x: run.index, y, w: run[0].length, h: 1 })),
  );

/** The rows with `blank` wherever the mask is not lifted. */
const masked = (rows: readonly string[], mask: Fog, { x, y, w }: Rect, blank: string): string[] =>
  mask.map((row, at) =>
    row
      .padEnd(w)
      .replace(/\S+| +/g, (run, from: number) =>
        run[0] === ' '
          ? blank.repeat(run.length)
          : (rows[y + at] ?? '').slice(x + from, x + from + run.length).padEnd(run.length, blank),
      ),
  );

function boundsOf(fog: Fog, { width, height }: Battlefield): Rect | null {
  const runs = runsIn(fog.slice(0, height).map((row) => row.slice(0, width)));
  const first = runs[0];
  const last = runs.at(-1);
  if (!first || !last) return null;
  const left = runs.reduce((least, { x }) => Math.min(least, x), width);
  const right = runs.reduce((most, { x, w }) => Math.max(most, x + w), 0);
  return { x: left, y: first.y, w: right - left, h: last.y - first.y + 1 };
}

const isOpen = ({ ground }: Battlefield, { x, y }: Tile): boolean => (ground[y]?.[x] ?? ROCK) !== ROCK;

function openingsOf(field: Battlefield, fog: Fog): Segment[] {
  const openings: Segment[] = [];
  for (const { x: left, y, w } of runsIn(fog)) {
    const [above = '', row = '', below = ''] = [fog[y - 1], fog[y], fog[y + 1]];
    for (let x = left; x < left + w; x++) {
      const isInland = x > left && x < left + w - 1 && above[x] === row[x] && below[x] === row[x];
      if (isInland) continue;
      const tile = { x, y };
      if (!isOpen(field, tile)) continue;
      for (const direction of STRAIGHT) {
        const beyond = stepped(tile, direction);
        if (!isOpen(field, beyond) || isLifted(fog, beyond)) continue;
        const barriers = [tile, beyond].flatMap((each) => [
          ...wallsAt(field, each),
          ...doorsAt(field, each).flatMap(({ open, segment }) => (open ? [] : [segment])),
        ]);
        if (!barriers.some((barrier) => crosses(barrier, lineBetween(tile, beyond))))
          openings.push(sideTowards(squareAt(tile), direction));
      }
    }
  }
  return openings;
}

export const inReadingOrder = (a: Tile, b: Tile): number => a.y - b.y || a.x - b.x;

export const relativeTo = (origin: Tile, { x, y }: Tile): Tile => ({ x: x - origin.x, y: y - origin.y });

const seenDoor = ({ open, portcullis }: Door, segment: Segment): Door => ({
  id: segment.join(),
  segment,
  open,
  ...(portcullis && { portcullis }),
});

/** Scenery as players see it. Its hit points only say whether it looks whole, battered or broken. */
const seenScenery = (thing: Scenery, at: Tile): Scenery => ({
  id: tileText(at),
  name: thing.name,
  at,
  tall: thing.tall,
  hp: thing.hp <= 0 ? 0 : isBloodied(thing) ? 1 : 2,
  maxHp: 2,
  defence: 0,
  hardness: 0,
});

function survey(field: Battlefield, level: Level | undefined, lifted: Fog | undefined): Survey {
  const fog = lifted ?? withFog([], [{ x: 0, y: 0, w: field.width, h: field.height }], true);
  const bounds = boundsOf(fog, field);
  if (!bounds) return { origin: { x: 0, y: 0 }, map: null };
  const origin = { x: bounds.x, y: bounds.y };
  const mask = fog
    .slice(bounds.y, bounds.y + bounds.h)
    .map((row) => row.slice(bounds.x, bounds.x + bounds.w).trimEnd());
  const isShown = (tile: Tile): boolean => isLifted(fog, tile) && isOpen(field, tile);
  // A sconce may be set in the rock itself.
  const isFixedInView = (tile: Tile): boolean =>
    isShown(tile) || (!isOpen(field, tile) && DIRECTIONS.some((by) => isShown(stepped(tile, by))));
  const shownPartOf = (rects: readonly Rect[] = []): Rect[] =>
    rects.length === 0 ? [] : runsIn(masked(withFog([], rects, true), mask, bounds, ' '));
  const secretDoors = field.doors.filter(passesForWall).map(({ segment }) => segment);
  const map: SeenMap = {
    field: {
      width: bounds.w,
      height: bounds.h,
      ground: masked(field.ground, mask, bounds, ROCK),
      heights: masked(field.heights, mask, bounds, '0'),
      walls: seenWalls(field.walls, secretDoors, isShown).map((wall) => shifted(wall, origin)),
      doors: field.doors
        .filter((door) => !passesForWall(door) && isBeside(door.segment, isShown))
        .map((door) => seenDoor(door, shifted(door.segment, origin)))
        .sort((a, b) => byPlace(a.segment, b.segment)),
      scenery: field.scenery
        .filter(({ at }) => isShown(at))
        .map((thing) => seenScenery(thing, relativeTo(origin, thing.at)))
        .sort((a, b) => inReadingOrder(a.at, b.at)),
    },
    dressing: {
      stairs: (level?.stairs ?? [])
        .filter(({ at }) => isShown(at))
        .map(({ at, way, facing }) => ({ at: relativeTo(origin, at), way, facing }))
        .map((stair) => ({ ...stair, id: tileText(stair.at), to: null }))
        .sort((a, b) => inReadingOrder(a.at, b.at)),
      lights: (level?.lights ?? [])
        .filter(({ x, y }) => isFixedInView(tileUnder({ x, y })))
        .map(({ x, y, range }) => {
          const [left, top] = shifted([x, y, x, y], origin);
          return { id: `${left},${top}`, x: left, y: top, range };
        })
        .sort(inReadingOrder),
      dark: shownPartOf(level?.dark),
      caves: shownPartOf(level?.caves),
    },
    mask,
    openings: lifted ? openingsOf(field, fog).map((edge) => shifted(edge, origin)) : [],
  };
  return { origin, map };
}

let latest: (Survey & { from: readonly unknown[] }) | undefined;

/** The map stays the same object for as long as nothing that players see of it changes. */
function surveyOf({ field, exploration: { visit } }: PlayState): Survey {
  if (!field) return { origin: { x: 0, y: 0 }, map: null };
  const from = [field, visit?.level, visit?.memory.fog] as const;
  if (latest?.from.every((part, at) => part === from[at])) return latest;
  const { origin, map } = survey(...from);
  latest = { from, origin, map: latest && dequal(latest.map, map) ? latest.map : map };
  return latest;
}

export const seenMap = (state: PlayState): SeenMap | null => surveyOf(state).map;

/**
 * Subtract this from a place on the DM's field, such as a ping or the camera, to find that place on the players' map.
 * It moves as they explore, and is itself a secret.
 */
export const mapOrigin = (state: PlayState): Tile => surveyOf(state).origin;

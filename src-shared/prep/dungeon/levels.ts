import { GROUNDS, resized } from '../../grid/battlefield';
import { grown, sameTile, squareAt, stepped, tilesOf, type Tile } from '../../grid/geometry';
import { BEARINGS, COMPASS, reversed } from '../../grid/raster';
import type { Dungeon, Level, Stair } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { firstFree } from '../../util/text';
import { blankLevel } from './blank';
import { boundsOfField, dug, isDug } from './digging';
import { withLevel } from './dungeons';
import { fitted } from './patch';
import { holds, within } from './shapes';

export const MOST_LEVELS = 50;

export function withNewLevel(dungeon: Dungeon, id: string): Dungeon {
  const { levels } = dungeon;
  if (levels.length >= MOST_LEVELS) refuse(`A dungeon has at most ${MOST_LEVELS} levels.`);
  // A level is numbered by its depth or higher, even where those above it have been renamed.
  const taken = ['Level', ...levels.flatMap(({ name }, at) => [name, `Level ${at + 1}`])];
  const name = firstFree('Level', (each) => taken.includes(each));
  const last = levels.at(-1)?.field;
  return { ...dungeon, levels: [...levels, blankLevel(id, name, last?.width, last?.height)] };
}

export const withoutLevel = (dungeon: Dungeon, id: string): Dungeon =>
  dungeon.levels.length > 1
    ? { ...dungeon, levels: dungeon.levels.filter((level) => level.id !== id) }
    : refuse('A dungeon needs at least one level.');

/** Resizes a level. It grows into rock at the right and the bottom, and loses whatever no longer fits. */
export function sized(level: Level, width: number, height: number): Level {
  const field = {
    ...resized(level.field, width, height),
    ground: fitted(level.field.ground, [width, height], GROUNDS.rock.mark),
  };
  const bounds = boundsOfField(field);
  return {
    ...level,
    field,
    dark: within(level.dark, [bounds]),
    caves: within(level.caves ?? [], [bounds]),
    lights: level.lights.filter((light) => holds(bounds, light)),
    stairs: level.stairs.filter(({ at }) => holds(bounds, at)),
    traps: level.traps.flatMap((trap) => within([trap.rect], [bounds]).map((rect) => ({ ...trap, rect }))),
    rooms: level.rooms
      .map((room) => ({
        ...room,
        rects: within(room.rects, [bounds]),
        foes: room.foes.map((foe) => (foe.at && !holds(bounds, foe.at) ? { ...foe, at: null } : foe)),
      }))
      .filter(({ rects }) => rects.length > 0),
  };
}

/** `toward` is the way that the DM dragged. Without one, the stairs run into the rock beside them. */
export function withStair(level: Level, at: Tile, way: Stair['way'], toward: Tile | null, id: string): Level {
  if (level.stairs.some((stair) => sameTile(stair.at, at))) refuse('There are stairs there already.');
  const worth = (by: Tile): number =>
    toward
      ? by.x * toward.x + by.y * toward.y
      : Number(!isDug(level, stepped(at, by))) + Number(isDug(level, stepped(at, reversed(by))));
  const facing = BEARINGS.reduce((a, b) => (worth(COMPASS[b]) > worth(COMPASS[a]) ? b : a));
  return { ...dug(level, [at], 'built'), stairs: [...level.stairs, { id, at, way, facing, to: null }] };
}

export const stairsOf = ({ levels }: Dungeon): { stair: Stair; level: Level }[] =>
  levels.flatMap((level) => level.stairs.map((stair) => ({ stair, level })));

const withEachStair = (dungeon: Dungeon, to: (stair: Stair) => string | null): Dungeon => ({
  ...dungeon,
  levels: dungeon.levels.map((level) =>
    level.stairs.every((stair) => to(stair) === stair.to)
      ? level
      : { ...level, stairs: level.stairs.map((stair) => ({ ...stair, to: to(stair) })) },
  ),
});

/** Joins two stairs both ways, and frees whichever led to either. Null leads out of the dungeon. */
export const linked = (dungeon: Dungeon, one: string, other: string | null): Dungeon =>
  withEachStair(dungeon, ({ id, to }) => {
    if (id === one || id === other) return id === one ? other : one;
    return to === one || to === other ? null : to;
  });

/** Makes the other end of some stairs on a level, straight above or below, with a landing if that is in rock. */
export function continued(dungeon: Dungeon, stair: Stair, levelId: string, id: string): Dungeon {
  const next = withLevel(dungeon, levelId, (level) => {
    const at = {
      x: Math.min(stair.at.x, level.field.width - 1),
      y: Math.min(stair.at.y, level.field.height - 1),
    };
    const ahead = COMPASS[stair.facing];
    const landing = grown(squareAt(stepped(stepped(at, ahead), ahead)), 1);
    const ready = isDug(level, at) ? level : dug(level, tilesOf(landing), 'built');
    return withStair(ready, at, stair.way === 'up' ? 'down' : 'up', reversed(ahead), id);
  });
  return linked(next, stair.id, id);
}

/**
 * Clears references to things that are gone: it unlinks stairs without another end, and removes traps that rig
 * nothing.
 */
export function tidied(dungeon: Dungeon): Dungeon {
  const stairs = new Set<string | null>(stairsOf(dungeon).map(({ stair }) => stair.id));
  const levels = dungeon.levels.map((level) => {
    const things = new Set([...level.field.doors, ...level.field.scenery].map(({ id }) => id));
    const traps = level.traps.filter(({ on }) => on === null || things.has(on));
    return traps.length === level.traps.length ? level : { ...level, traps };
  });
  return withEachStair({ ...dungeon, levels }, ({ to }) => (stairs.has(to) ? to : null));
}

/** Makes some stairs the level's one way in, or with null leaves that to the usual rule. */
export const withEntrance = (level: Level, id: string | null): Level => ({
  ...level,
  stairs: level.stairs.map((stair) =>
    stair.id === id || stair.entrance ? { ...stair, entrance: stair.id === id } : stair,
  ),
});

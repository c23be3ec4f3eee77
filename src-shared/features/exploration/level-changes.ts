import { dequal } from 'dequal';
import { groundAt, heightAt, isInside, type Battlefield } from '../../grid/battlefield';
import { squareAt, type Rect } from '../../grid/geometry';
import type { LevelChanges } from '../../model/level';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';

/** The runs of tiles that differ between two sets of rows, each of one mark. */
function changedRuns(was: readonly string[], now: readonly string[]): Rect[] {
  const runs: Rect[] = [];
  for (const [y, row] of now.entries()) {
    if (row === was[y]) continue;
    for (let x = 0; x < row.length; x++) {
      if (row[x] === was[y]?.[x]) continue;
      const last = runs.at(-1);
      if (last?.y === y && last.x + last.w === x && row[last.x] === row[x]) last.w++;
      else runs.push({ x, y, w: 1, h: 1 });
    }
  }
  return runs;
}

const byId = <Thing extends { id: string }>(things: readonly Thing[]): Map<string, Thing> =>
  new Map(things.map((thing) => [thing.id, thing]));

function lacking<Item>(items: readonly Item[], from: readonly Item[]): Item[] {
  const there = new Set(items === from ? [] : from.map(String));
  return items === from ? [] : items.filter((item) => !there.has(String(item)));
}

export function levelChangesOf(was: Battlefield, now: Battlefield): LevelChanges {
  const idsOn = ({ doors, scenery }: Battlefield): string[] => [...doors, ...scenery].map(({ id }) => id);
  const old = byId<{ id: string }>([...was.doors, ...was.scenery]);
  const hasChanged = (thing: { id: string }): boolean => !dequal(thing, old.get(thing.id));
  return {
    ground: changedRuns(was.ground, now.ground).map((rect) => ({ rect, ground: groundAt(now, rect) })),
    heights: changedRuns(was.heights, now.heights).map((rect) => ({ rect, height: heightAt(now, rect) })),
    razed: lacking(was.walls, now.walls),
    built: lacking(now.walls, was.walls),
    doors: now.doors.filter(hasChanged),
    scenery: now.scenery.filter(hasChanged),
    added: lacking(idsOn(now), idsOn(was)),
    removed: lacking(idsOn(was), idsOn(now)),
  };
}

/** Applies the changes from play to a fresh copy of a level. Anything that the editor has since removed stays out. */
export function reapplyLevelChanges(ctx: StepContext, levelChanges: LevelChanges): void {
  const field = fieldOf(ctx.state);
  const { razed, built, removed } = levelChanges;
  const doorsThere = byId(field.doors);
  const sceneryThere = byId(field.scenery);
  const added = new Set(levelChanges.added);
  for (const each of levelChanges.ground) ctx.emit({ type: 'groundPainted', ...each });
  for (const each of levelChanges.heights) ctx.emit({ type: 'groundRaised', ...each });
  if (razed.length + built.length > 0) ctx.emit({ type: 'wallsChanged', razed, built });
  if (removed.length > 0) ctx.emit({ type: 'thingsRemoved', ids: removed });

  const doors = levelChanges.doors.flatMap((door) => {
    const there = doorsThere.get(door.id);
    const { open, locked = false, secret = false } = door;
    return there ? { ...there, open, locked, secret } : added.has(door.id) ? door : [];
  });
  const scenery = levelChanges.scenery.flatMap((thing) => {
    const there = sceneryThere.get(thing.id);
    if (there) return { ...there, hp: Math.min(there.maxHp, thing.hp) };
    return added.has(thing.id) && isInside(field, squareAt(thing.at)) ? thing : [];
  });
  if (doors.length > 0) ctx.emit({ type: 'doorsSet', doors });
  if (scenery.length > 0) ctx.emit({ type: 'scenerySet', scenery });
}

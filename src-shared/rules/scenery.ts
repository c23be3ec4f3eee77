import { upperFirst } from 'es-toolkit';
import { defineFields } from '../forms/define';
import { int, toggle } from '../forms/specs';
import type { Scenery } from '../grid/battlefield';
import { squareAt, tilesUnder, type Tile } from '../grid/geometry';
import { sceneryAt } from '../grid/lookup';
import type { Creature } from '../model/creature';
import type { LogEntry } from '../model/log-entry';
import type { PlayState } from '../model/state';
import { fromTo } from '../util/text';
import type { StepContext } from './context';

type SceneryStats = Pick<Scenery, 'tall' | 'hp' | 'hardness'>;

/** Our own figures, as starting points. No rulebook gives any. */
export const SCENERY_KINDS: Record<string, SceneryStats> = {
  pillar: { tall: true, hp: 40, hardness: 5 },
  tree: { tall: true, hp: 30, hardness: 3 },
  statue: { tall: true, hp: 30, hardness: 5 },
  boulder: { tall: false, hp: 40, hardness: 5 },
  crate: { tall: false, hp: 8, hardness: 0 },
  barrel: { tall: false, hp: 8, hardness: 0 },
  table: { tall: false, hp: 10, hardness: 1 },
  brazier: { tall: false, hp: 10, hardness: 2 },
  chest: { tall: false, hp: 15, hardness: 2 },
  bed: { tall: false, hp: 10, hardness: 0 },
  altar: { tall: false, hp: 40, hardness: 5 },
  bookshelf: { tall: true, hp: 12, hardness: 1 },
  sarcophagus: { tall: false, hp: 40, hardness: 5 },
  well: { tall: false, hp: 40, hardness: 5 },
  throne: { tall: false, hp: 20, hardness: 3 },
  urn: { tall: false, hp: 3, hardness: 0 },
  cage: { tall: false, hp: 20, hardness: 4 },
  rack: { tall: false, hp: 10, hardness: 1 },
  anvil: { tall: false, hp: 60, hardness: 8 },
  stalagmite: { tall: true, hp: 25, hardness: 4 },
  mushroom: { tall: false, hp: 4, hardness: 0 },
};

export const ANY_SCENERY: SceneryStats = { tall: false, hp: 10, hardness: 0 };

export function pieceOfScenery(id: string, kind: string, at: Tile): Scenery {
  const stats = SCENERY_KINDS[kind] ?? ANY_SCENERY;
  return { id, name: upperFirst(kind), at, ...stats, maxHp: stats.hp, defence: 0 };
}

export const SCENERY_FIELDS = defineFields({
  hp: int('HP', 1, 9999, { blank: 'by kind' }),
  hardness: int('Hardness', 0, 9999, { blank: 'by kind', help: 'Taken off the damage of each attack.' }),
  defence: int('Defence', 0, 9999, { blank: '0', help: 'What an attack must reach to hit it.' }),
  tall: toggle('Blocks sight'),
});

/** Sorts a command's targets into scenery and the rest, which are taken for creatures. */
export function partTargets(
  { field }: PlayState,
  ids: readonly string[],
): { creatures: readonly string[]; scenery: Scenery[] } {
  const scenery = field && ids.length > 0 ? field.scenery.filter(({ id }) => ids.includes(id)) : [];
  return {
    creatures: scenery.length === 0 ? ids : ids.filter((id) => !scenery.some((thing) => thing.id === id)),
    scenery,
  };
}

/** The scenery that shares a tile with a creature, as an object that was thrown onto it does. */
export function sceneryOn(
  { field }: PlayState,
  { at, size }: Pick<Creature, 'at' | 'size'>,
): Scenery | undefined {
  if (!field || !at) return undefined;
  for (const tile of tilesUnder(at, size)) {
    const thing = sceneryAt(field, tile);
    if (thing) return thing;
  }
  return undefined;
}

/** Damages a piece of scenery and logs it. Destroyed scenery leaves difficult ground. */
export function damageScenery<Sheet>(
  ctx: StepContext<Sheet>,
  thing: Scenery,
  amount: number,
  logEntry: LogEntry,
): void {
  const hp = Math.max(0, thing.hp - amount);
  ctx.tell({ ...logEntry, aside: fromTo(thing.hp, hp) });
  if (hp > 0) return ctx.emit({ type: 'scenerySet', scenery: [{ ...thing, hp }] });
  ctx.emit({ type: 'thingsRemoved', ids: [thing.id] });
  ctx.emit({ type: 'groundPainted', rect: squareAt(thing.at), ground: 'difficult' });
  ctx.tell({ text: `${thing.name} is destroyed, leaving difficult ground`, tone: 'harm', about: [] });
}

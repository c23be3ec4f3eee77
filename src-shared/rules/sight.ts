/** Decides which creatures the players can see, and what they call them. */

import { isLifted } from '../grid/fog';
import { squareAt, tilesOf, type Tile } from '../grid/geometry';
import { isBloodied, isHero, isNpc, isWithParty, type Creature } from '../model/creature';
import { kindOf } from '../model/names';
import { findCreature, type PlayState } from '../model/state';

export type Health = 'unhurt' | 'bloodied' | 'down';

export const healthOf = (creature: Creature): Health =>
  creature.life !== 'up' ? 'down' : isBloodied(creature) ? 'bloodied' : 'unhurt';

/** Outside a dungeon there is no fog. */
export const isExplored = ({ exploration: { visit } }: PlayState, tile: Tile): boolean =>
  !visit || isLifted(visit.memory.fog, tile);

export const isInFog = (state: PlayState, creature: Creature): boolean =>
  !isWithParty(creature) &&
  creature.at !== null &&
  !!state.exploration.visit &&
  !tilesOf(squareAt(creature.at, creature.size)).some((tile) => isExplored(state, tile));

export const isSeen = (state: PlayState, creature: Creature): boolean =>
  !creature.hidden && !isInFog(state, creature);

export const seenScene = ({ scene }: PlayState): PlayState['scene'] => (scene?.hidden ? undefined : scene);

/**
 * NPCs are numbered as they come into sight, since "Goblin 2" alone would tell of a hidden Goblin 1. Those that
 * `numberFoes` has not reached yet follow in the order of the table.
 */
export function publicName(state: PlayState, creature: Creature): string {
  if (isHero(creature)) return creature.name;
  const kind = kindOf(creature.name);
  const numbered = (state.fight.foesSeen ?? []).flatMap((seen) => (seen.kind === kind ? seen.id : []));
  const newcomers = state.creatures.filter(
    (other) =>
      isNpc(other) &&
      other.name.startsWith(kind) &&
      !numbered.includes(other.id) &&
      kindOf(other.name) === kind &&
      isSeen(state, other),
  );
  const kin = [...numbered, ...newcomers.map(({ id }) => id)];
  return kin.length === 1 ? kind : `${kind} ${kin.indexOf(creature.id) + 1}`;
}

/** A creature under the name that players know it by, or nothing where they do not know of it. */
export function seenAs(state: PlayState, id: string | null | undefined): Creature | undefined {
  const creature = findCreature(state, id ?? null);
  return creature && isSeen(state, creature) ? { ...creature, name: publicName(state, creature) } : undefined;
}

import { isLifted } from '../../field/fog';
import { squareAt, tilesOf, type Tile } from '../../field/geometry';
import { kindOf } from '../names';
import { everyoneIn, findCreature, isBloodied, type Creature, type Effect, type PlayState } from '../state';

export type Health = 'unhurt' | 'bloodied' | 'down';

export const healthOf = (creature: Creature): Health =>
  creature.life !== 'up' ? 'down' : isBloodied(creature) ? 'bloodied' : 'unhurt';

/** Outside a dungeon there is no fog. */
export const isExplored = ({ exploration: { visit } }: PlayState, tile: Tile): boolean =>
  !visit || isLifted(visit.memory.fog, tile);

export const isInFog = (state: PlayState, { side, at, size }: Creature): boolean =>
  side === 'foes' && at !== null && !tilesOf(squareAt(at, size)).some((tile) => isExplored(state, tile));

export const isSeen = (state: PlayState, creature: Creature): boolean =>
  !creature.hidden && !isInFog(state, creature);

/** Unless the DM has said otherwise, players do not know of a zone that an unseen creature keeps up. */
export function isPublic(state: PlayState, bearer: Creature, effect: Effect): boolean {
  const hidden = state.veils?.[effect.id];
  if (hidden !== undefined) return !hidden;
  return !effect.zone || isSeen(state, bearer);
}

/** In the order that players first saw them. */
function foesInSight(state: PlayState): Creature[] {
  const { sighted } = state.fight;
  const seen = state.creatures.filter((creature) => creature.side === 'foes' && isSeen(state, creature));
  if (!sighted) return seen;
  const places = new Map(sighted.map((id, place) => [id, place]));
  const placeOf = ({ id }: Creature): number => places.get(id) ?? sighted.length;
  return seen.sort((a, b) => placeOf(a) - placeOf(b));
}

/** For just before a foe may come into sight, so that it takes the next number and its kin keep theirs. */
export const keepingNumbers = (state: PlayState): PlayState =>
  state.creatures.every((creature) => isSeen(state, creature))
    ? state
    : { ...state, fight: { ...state.fight, sighted: foesInSight(state).map(({ id }) => id) } };

/** Foes are numbered among those in sight, since "Goblin 2" alone would tell of a hidden Goblin 1. */
export function publicName(state: PlayState, creature: Creature): string {
  if (creature.side === 'party') return creature.name;
  const kind = kindOf(creature.name);
  const kin = foesInSight(state).filter(({ name }) => name.startsWith(kind) && kindOf(name) === kind);
  return kin.length === 1 ? kind : `${kind} ${kin.indexOf(creature) + 1}`;
}

/** A creature under the name that players know it by, or nothing where they do not know of it. */
export function seenAs(state: PlayState, id: string | null | undefined): Creature | undefined {
  const creature = findCreature(state, id ?? null);
  return creature && isSeen(state, creature) ? { ...creature, name: publicName(state, creature) } : undefined;
}

/** One that is away, in a paused fight or gone counts as it was when it left the table. */
export function isHiddenIn(state: PlayState, id: string): boolean {
  const isIt = (creature: Creature): boolean => creature.id === id;
  const kept = everyoneIn(state).find(isIt) ?? state.paused?.flatMap(({ creatures }) => creatures).find(isIt);
  return kept?.hidden ?? state.veils?.[id] ?? false;
}

/** A past table without what the DM has hidden since, so that looking back does not undo the hiding. */
export const withHindsight = (then: PlayState, now: PlayState): PlayState =>
  then === now
    ? now
    : {
        ...then,
        veils: now.veils,
        creatures: then.creatures.map((creature) =>
          !creature.hidden && isHiddenIn(now, creature.id) ? { ...creature, hidden: true } : creature,
        ),
      };

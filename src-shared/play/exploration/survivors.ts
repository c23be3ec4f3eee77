import { dequal } from 'dequal';
import type { Room } from '../dungeon/model';
import { specimenOf } from '../foe-sheet';
import { carriedHp } from '../roster';
import type { Ruling } from '../ruling';
import { findCreature, type Creature, type Effect, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import type { Fate, Survivor } from './facts';
import { foesOf, type RoomFoe } from './room-foes';
import { roomAt } from './rooms';
import { visitOf, type Visit } from './state';

export const isStandingFoe = ({ life, side, hp }: Creature): boolean =>
  life === 'up' && side === 'foes' && hp > 0;

/** An effect that is tied to a fight, a place or another creature does not outlast them. */
const staysWithIt = ({ duration, zone, bond }: Effect): boolean =>
  duration.kind !== 'turn' && duration.kind !== 'fight' && !zone && !bond;

function asLeft(creature: Creature, clock: number): Survivor {
  const kept = { ...creature, effects: creature.effects.filter(staysWithIt) };
  delete kept.posture;
  return { wounds: creature.maxHp - creature.hp, at: creature.at, creature: kept, since: clock };
}

function findRoomFoe(visit: Visit, id: string): { room: Room; foe: RoomFoe } | undefined {
  for (const room of visit.level.rooms) {
    const foe = foesOf(visit, room).find((each) => each.id === id);
    if (foe) return { room, foe };
  }
  return undefined;
}

/** What becomes of a room's foe that leaves the table as this creature. */
export function fateOf(state: PlayState, lurker: string, creature: Creature): Fate {
  if (!isStandingFoe(creature)) return 'gone';
  const visit = visitOf(state);
  const { room, foe } = findRoomFoe(visit, lurker) ?? {};
  const isOnlyUnseen = visit.roused.some((each) => each.lurker === lurker && each.unseen);
  const survivor = asLeft({ ...creature, hidden: creature.hidden && !isOnlyUnseen }, state.clock);
  if (foe?.design)
    return { ...survivor, design: { traits: foe.design.traits, abilities: foe.design.abilities } };
  const home = room?.id ?? roomOfStray(state, creature);
  return home === undefined ? 'gone' : { ...survivor, room: home };
}

/** A foe that no room lists stays in the room that it stands in or, out in the passages, with the room that was fighting. */
export const roomOfStray = (
  { exploration: { visit }, encounter }: PlayState,
  { at }: Creature,
): string | undefined => (visit && at && roomAt(visit.level, at)?.id) ?? encounter?.rooms?.[0];

function keepStrays<Sheet>(ruling: Ruling<Sheet>, before: PlayState, was: Visit): void {
  const { memory } = visitOf(ruling.state);
  for (const creature of before.creatures.filter(isStandingFoe)) {
    const { id } = creature;
    if (findCreature(ruling.state, id) || memory.fates[id] || was.roused.some((each) => each.creature === id))
      continue;
    const room = roomOfStray(before, creature);
    if (room)
      ruling.emit({ type: 'lurkerSettled', lurker: id, fate: { ...asLeft(creature, before.clock), room } });
  }
}

/** Remembers the foes that have left the table. Those cleared away after a fight wait on, and those removed are gone. */
export function settleDeparted<Sheet>(ruling: Ruling<Sheet>, before: PlayState): void {
  const isClearedAway = ruling.state.fight.number !== before.fight.number;
  const { roused, level } = visitOf(ruling.state);
  for (const { creature, lurker } of roused) {
    if (findCreature(ruling.state, creature)) continue;
    const last = isClearedAway && findCreature(before, creature);
    ruling.emit({ type: 'lurkerSettled', lurker, fate: last ? fateOf(ruling.state, lurker, last) : 'gone' });
  }
  const was = before.exploration.visit;
  if (isClearedAway && was?.level === level) keepStrays(ruling, before, was);
}

/** A survivor as it comes back. Where its design has been edited since, it has the new sheet and its old wounds. */
export function returned(
  system: RuleSystem,
  creature: Creature,
  was: Survivor['design'],
  now: RoomFoe['design'],
): Creature {
  if (!now || dequal(was, { traits: now.traits, abilities: now.abilities })) return creature;
  const { sheet, givenHp, maxHp, icon, picture, size } = specimenOf(system, now);
  return {
    ...creature,
    sheet,
    givenHp,
    maxHp,
    icon,
    picture,
    size,
    hp: carriedHp(system, creature, sheet, maxHp),
  };
}

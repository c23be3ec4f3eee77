import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import type { Creature } from '../../model/creature';
import type { Room } from '../../model/dungeon';
import type { Effect } from '../../model/effect';
import type { Visit } from '../../model/exploration';
import type { FoeStatus, Survivor } from '../../model/level';
import { findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { carriedHp } from '../../rules/refit';
import type { RuleSystem } from '../../rules/system/system';
import { foesOf, type StockedFoe } from '../rooms/room-foes';
import { isStandingFoe, roomOfStray, visitOf } from '../rooms/rooms';
import { specimenOf } from '../roster/foe-sheet';

/** An effect that is tied to a fight, a place or another creature does not outlast them. */
const staysWithIt = ({ duration, zone, bond }: Effect): boolean =>
  duration.kind !== 'turn' && duration.kind !== 'fight' && !zone && !bond;

function asLeft(creature: Creature, clock: number): Survivor {
  const kept = { ...creature, effects: creature.effects.filter(staysWithIt) };
  delete kept.combatState;
  return { wounds: creature.maxHp - creature.hp, at: creature.at, creature: kept, since: clock };
}

function findRoomFoe(visit: Visit, id: string): { room: Room; foe: StockedFoe } | undefined {
  for (const room of visit.level.rooms) {
    const foe = foesOf(visit, room).find((each) => each.id === id);
    if (foe) return { room, foe };
  }
  return undefined;
}

/**
 * The status that the dungeon remembers for a room's foe that leaves the table as this creature. A lair
 * waits on only while one of its `company` still stands.
 */
export function foeStatusOf(
  state: PlayState,
  roomFoe: string,
  creature: Creature,
  company: readonly Creature[] = state.creatures,
): FoeStatus {
  const waitsOn = creature.tokenless
    ? creature.life === 'up' && company.some(isStandingFoe)
    : isStandingFoe(creature);
  if (!waitsOn) return 'gone';
  const visit = visitOf(state);
  const { room, foe } = findRoomFoe(visit, roomFoe) ?? {};
  const isOnlyUnseen = visit.roused.some((each) => each.roomFoe === roomFoe && each.unseen);
  const survivor = asLeft({ ...creature, hidden: creature.hidden && !isOnlyUnseen }, state.clock);
  if (foe?.design)
    return { ...survivor, design: { traits: foe.design.traits, abilities: foe.design.abilities } };
  const home = room?.id ?? roomOfStray(state, creature);
  return home === undefined ? 'gone' : { ...survivor, room: home };
}

function keepStrays(ctx: StepContext, before: PlayState, was: Visit): void {
  const { memory } = visitOf(ctx.state);
  for (const creature of before.creatures.filter(isStandingFoe)) {
    const { id } = creature;
    if (
      findCreature(ctx.state, id) ||
      memory.foeStatuses[id] ||
      was.roused.some((each) => each.creature === id)
    )
      continue;
    const room = roomOfStray(before, creature);
    if (room)
      ctx.emit({
        type: 'roomFoeSettled',
        roomFoe: id,
        foeStatus: { ...asLeft(creature, before.clock), room },
      });
  }
}

/** Remembers the foes that have left the table. Those cleared away after a fight wait on, and those removed are gone. */
export function settleDeparted(ctx: StepContext, before: PlayState): void {
  const isClearedAway = ctx.state.fight.number !== before.fight.number || ctx.hasEmitted('tablePaused');
  const { roused, level } = visitOf(ctx.state);
  for (const { creature, roomFoe } of roused) {
    if (findCreature(ctx.state, creature)) continue;
    const last = isClearedAway && findCreature(before, creature);
    ctx.emit({
      type: 'roomFoeSettled',
      roomFoe,
      foeStatus: last ? foeStatusOf(ctx.state, roomFoe, last, before.creatures) : 'gone',
    });
  }
  const was = before.exploration.visit;
  if (isClearedAway && was?.level === level) keepStrays(ctx, before, was);
}

/** A survivor as it comes back. Where its design has been edited since, it has the new sheet and its old wounds. */
export function returned(
  system: RuleSystem,
  creature: Creature,
  was: Survivor['design'],
  now: StockedFoe['design'],
): Creature {
  if (!now || dequal(was, { traits: now.traits, abilities: now.abilities })) return creature;
  const { sheet, givenHp, maxHp, icon, picture, size, tokenless } = specimenOf(system, now);
  return {
    ...omit(creature, ['tokenless']),
    ...(tokenless && { tokenless }),
    sheet,
    givenHp,
    maxHp,
    icon,
    picture,
    size,
    hp: carriedHp(system, creature, sheet, maxHp),
  };
}

import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { squareAt } from '../../grid/geometry';
import { areEnemies, hasHp, isWithParty } from '../../model/creature';
import type { Command } from '../../rules/registered';
import { distanceBetween } from '../../rules/space';
import type { Tactics } from '../../rules/system/tactics';
import type { Goal } from '../../tactics/approach';
import { hasDone, moveAndAct, ROUNDS_TO_SAVE, tending, type Turn } from '../../tactics/closing';
import { patientsOf, sideOf, targetsOf } from '../../tactics/targets';
import { act } from '../../tactics/turn';
import { LONGEST_MELEE_REACH, rangeOf } from './attack-plan';
import { zoneOf } from './facing';
import { coreOf, isAwake } from './health';
import { speedOf } from './moving';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillOf } from './skills';
import { isOffGuard } from './task';

const isUnaware = ({ state, actor }: Turn<Sheet>, target: Character): boolean =>
  actor.hidden || isOffGuard(state, target);

/** Nothing in the rules stops a duellist from walking round its foe, but only a busy or unaware foe would allow it. */
function seekingRear(turn: Turn<Sheet>, target: Character): Goal['prefers'] {
  const { state, actor } = turn;
  const isBusy = sideOf(state, actor).some(
    (ally) => ally.id !== actor.id && distanceBetween(PLAIN_MOVEMENT, ally, target) === 1,
  );
  return isBusy || isUnaware(turn, target)
    ? (tile) => Number(zoneOf(state, target, squareAt(tile, actor.size)) === 'rear')
    : undefined;
}

const isFailing = (patient: Character): boolean =>
  patient.life === 'dying' && coreOf(patient) + patient.sheet.scores.health <= ROUNDS_TO_SAVE;

function* onCount(turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor } = turn;
  const isFirst = state.fight.beat === null;
  const allowance = isFirst ? speedOf(actor, state.house) : 0;
  if (isFirst && isWithParty(actor))
    yield* tending(turn, patientsOf(state, actor).filter(isFailing), allowance, 'aid');

  const enemies = state.creatures.filter(
    (other) => areEnemies(other, actor) && hasHp(other) && isAwake(other) && !other.hidden,
  );
  const reach = rangeOf(actor.sheet);
  const stabs = isFirst && knows(actor.sheet, skillOf('backstab'), state.house);
  yield* moveAndAct(turn, targetsOf(PLAIN_MOVEMENT, state, actor, enemies), {
    allowance,
    reach,
    prefers: (target) => (reach <= LONGEST_MELEE_REACH ? seekingRear(turn, target) : undefined),
    deeds: (target) => [
      ...(stabs && isUnaware(turn, target) ? [act(actor, 'backstab', [target])] : []),
      act(actor, 'attack', [target]),
    ],
  });
}

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done) {
    const turn = { state, actor, done };
    return isAwake(actor) && !hasDone(turn, 'attack', 'backstab', 'aid') ? onCount(turn) : [];
  },
  ignores: [
    'Every skill but attacks, Backstab and First Aid, and skills of your own.',
    'Two Weapons, critical shots, throwing a melee weapon, and running out of arrows.',
    'Footing and light: an attack is Easy unless a condition says otherwise.',
    'Guarding one’s rear. Without a field, every attack but a backstab is from the front.',
    'Blows at the unconscious, and Core Health lost after the fight is decided.',
    'Retreat and surrender.',
  ],
};

import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { squareAt } from '../../grid/geometry';
import { areEnemies, hasHp, isWithParty } from '../../model/creature';
import type { Command } from '../../rules/registered';
import { distanceBetween } from '../../rules/space';
import type { Tactics } from '../../rules/system/tactics';
import { aimed, commandFor } from '../../tactics/aiming';
import type { Goal } from '../../tactics/approach';
import { ROUNDS_TO_SAVE, tending } from '../../tactics/closing';
import { act, hasDone, type Turn } from '../../tactics/commands';
import {
  BASIC,
  outlookOf,
  ownOptionsOf,
  readyOptions,
  type Option,
  type Outlook,
} from '../../tactics/outlook';
import { moveAndUse } from '../../tactics/plain-turn';
import { patientsOf, sideOf } from '../../tactics/targets';
import { LONGEST_MELEE_REACH, rangeOf } from './attack-plan';
import { zoneOf } from './facing';
import { coreOf, isAwake } from './health';
import { speedOf } from './moving';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillOf } from './skills';
import { isOffGuard } from './task';

/** An ability that is rolled is the count's attack, and any other costs nothing. */
const takesTheCount = ({ activity: { test, sequence } }: Option): boolean => !!(test ?? sequence);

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

function* onCount(outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { system, targets } = outlook;
  const { state, actor, done } = turn;
  const isFirst = state.fight.beat === null;
  const used = ownOptionsOf(system, actor).inTurn.filter(({ key }) => hasDone(turn, key));
  if (used.some(takesTheCount)) return;
  const ready = readyOptions(outlook);
  const free = isFirst && used.length === 0 ? ready.filter((option) => !takesTheCount(option)) : [];
  for (const aim of aimed(outlook, free)) yield commandFor(actor, aim);

  const allowance = isFirst ? speedOf(actor, state.house) : 0;
  if (isFirst && isWithParty(actor))
    yield* tending(turn, patientsOf(state, actor).filter(isFailing), allowance, 'aid');
  const stabs = isFirst && knows(actor.sheet, skillOf('backstab'), state.house);
  for (const command of moveAndUse(outlook, done, {
    allowance,
    options: [BASIC, ...ready.filter(takesTheCount), ...free],
    prefers: (target, reach) => (reach <= LONGEST_MELEE_REACH ? seekingRear(turn, target) : undefined),
  })) {
    const isBasic = command.type === 'act' && command.action === BASIC.key;
    const target = stabs && isBasic && targets.find(({ id }) => command.targets.includes(id));
    if (target && isUnaware(turn, target)) yield act(actor, 'backstab', [target]);
    yield command;
  }
}

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done, system) {
    const turn = { state, actor, done };
    if (!isAwake(actor) || hasDone(turn, 'attack', 'backstab', 'aid')) return [];
    return onCount(outlookOf(system, state, actor), turn);
  },
  weights: {
    harm: { surprised: 0.2, 'blurred vision': 0.3, dizzy: 0.6, blind: 0.9 },
    enemies: ({ creatures }, actor) =>
      creatures.filter(
        (other) => areEnemies(other, actor) && hasHp(other) && isAwake(other) && !other.hidden,
      ),
    reach: (_state, { sheet }) => rangeOf(sheet),
  },
  ignores: [
    'Every skill but attacks, Backstab and First Aid, and any ability that is rolled as a skill.',
    'Saving an ability for later. One that is not rolled costs nothing, so a creature uses one of those a round.',
    'Two Weapons, critical shots, throwing a melee weapon, and running out of arrows.',
    'Footing and light: an attack is Easy unless a condition says otherwise.',
    'Guarding one’s rear. Without a field, every attack but a backstab is from the front.',
    'Blows at the unconscious, and Core Health lost after the fight is decided.',
    'Retreat and surrender.',
  ],
};

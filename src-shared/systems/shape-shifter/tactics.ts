import { sumBy } from 'es-toolkit';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import type { Activity } from '../../model/activity';
import { isWithParty } from '../../model/creature';
import { abilityKey } from '../../rules/abilities';
import { impliesTarget } from '../../rules/activity/use';
import type { Command } from '../../rules/registered';
import { partsOf } from '../../rules/repertoire';
import type { Tactics } from '../../rules/system/tactics';
import { isInReach } from '../../tactics/approach';
import { hasDone, moveAndAct, ROUNDS_TO_SAVE, tending, type Turn } from '../../tactics/closing';
import { patientsOf, targetsOf } from '../../tactics/targets';
import { act } from '../../tactics/turn';
import { planAttack } from './attack-plan';
import { isBleeding } from './dying';
import { speedOf, type Combatant, type Sheet } from './sheet';
import { DEAD_AT, has, isConscious } from './statuses';
import { TERMS } from './terms';
import { openWindow, windowOf } from './timing';
import { playableIn } from './windows';

const reachOf = ({ state, actor }: Turn<Sheet>): number =>
  planAttack(actor, state.house).missile ? Infinity : 1;

/** The creature on which an ability would do some good, going by its figures. The book gives it no range. */
function targetFor(turn: Turn<Sheet>, ability: Activity): Combatant | undefined {
  const { state, actor } = turn;
  const parts = partsOf(ability);
  const self = impliesTarget(TERMS, ability);
  const damage = parts.some(({ kind }) => kind === 'damage');
  const healing = parts.some(({ kind }) => kind === 'heal');
  const condition = parts.find((part) => part.kind === 'condition')?.name;
  const isFresh = ({ effects }: Combatant): boolean =>
    !effects.some((effect) => effect.name === ability.name || effect.name === condition);
  const within = (reach: number) => (other: Combatant) =>
    isInReach(PLAIN_MOVEMENT, state, actor, other, reach);
  const gain = sumBy(parts, (part) => (part.kind === 'modifier' ? part.modifier.amount : 0));
  if (!self && (damage || (!healing && (gain < 0 || (gain === 0 && condition)))))
    return targetsOf(PLAIN_MOVEMENT, state, actor)
      .filter(within(windowOf(ability) === 'after-action' ? reachOf(turn) : Infinity))
      .find((enemy) => damage || isFresh(enemy));
  if (healing) return patientsOf(state, actor).find(self ? ({ id }) => id === actor.id : within(Infinity));
  return !damage && gain > 0 && isFresh(actor) ? actor : undefined;
}

function* inWindow(turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor } = turn;
  const timing = openWindow(state);
  for (const ability of timing ? playableIn(actor, timing) : []) {
    const key = abilityKey(ability.name);
    const target = !hasDone(turn, key) && targetFor(turn, ability);
    if (target) yield act(actor, key, impliesTarget(TERMS, ability) ? [] : [target]);
  }
}

function* inTurn(turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor } = turn;
  if (hasDone(turn, 'attack', 'attend')) return;
  if (has(actor, 'prone')) yield act(actor, 'stand');
  if (has(actor, 'disarmed')) yield act(actor, 'pickup');
  const allowance = hasDone(turn, 'stand', 'pickup') ? 0 : speedOf(actor, state.house);
  if (isWithParty(actor)) {
    const failing = patientsOf(state, actor).filter(
      (patient) => isBleeding(patient) && patient.hp - DEAD_AT <= ROUNDS_TO_SAVE,
    );
    yield* tending(turn, failing, allowance, 'attend');
  }
  yield* moveAndAct(turn, targetsOf(PLAIN_MOVEMENT, state, actor), {
    allowance,
    reach: reachOf(turn),
    deeds: (target) => [act(actor, 'attack', [target])],
  });
}

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done) {
    if (!isConscious(actor)) return [];
    return (state.fight.beat === null ? inTurn : inWindow)({ state, actor, done });
  },
  ignores: [
    'What an ability’s text says: only its figures count, once a window and on one creature.',
    'Saving an ability for later: each is played as soon as it would do any good.',
    'Range, cover and any modifier for lying prone: a missile reaches whatever is in sight.',
    'Blows at the unconscious, and bleeding after the fight is decided.',
    'Retreat and surrender.',
  ],
};

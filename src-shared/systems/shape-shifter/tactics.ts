import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { areEnemies, isWithParty } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { Command } from '../../rules/registered';
import type { Tactics } from '../../rules/system/tactics';
import { aimed, commandFor } from '../../tactics/aiming';
import { isInReach } from '../../tactics/approach';
import { ROUNDS_TO_SAVE, tending } from '../../tactics/closing';
import { act, hasDone, hasImprovised, hasUsedAbility, type Turn } from '../../tactics/commands';
import { BASIC, outlookOf, readyOptions, USUAL_RANGE, type Outlook } from '../../tactics/outlook';
import { moveAndUse } from '../../tactics/plain-turn';
import { patientsOf } from '../../tactics/targets';
import { planAttack } from './attack-plan';
import { isBleeding } from './dying';
import { speedOf, type Combatant, type Sheet } from './sheet';
import { DEAD_AT, has, isConscious } from './statuses';
import { openWindow, windowOf } from './timing';

const reachOf = ({ house }: PlayState, actor: Combatant): number =>
  planAttack(actor, house).missile ? Infinity : 1;

/** Each ability is played once in a window. One that follows an action and has no range goes where the weapon does. */
function* inWindow(outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor } = turn;
  const timing = openWindow(state);
  const options = readyOptions(outlook).filter(
    ({ key, activity }) => timing && windowOf(activity) === timing && !hasDone(turn, key),
  );
  const isTooFar = (target: Combatant): boolean =>
    areEnemies(target, actor) && !isInReach(PLAIN_MOVEMENT, state, actor, target, reachOf(state, actor));
  for (const aim of aimed(outlook, options))
    if (timing !== 'after-action' || aim.option.activity.range || !aim.targets.some(isTooFar))
      yield commandFor(actor, aim);
}

function* inTurn(outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor, done } = turn;
  if (hasDone(turn, 'attack', 'attend') || hasUsedAbility(turn) || hasImprovised(turn)) return;
  if (has(actor, 'prone')) yield act(actor, 'stand');
  if (has(actor, 'disarmed')) yield act(actor, 'pickup');
  const allowance = hasDone(turn, 'stand', 'pickup') ? 0 : speedOf(actor, state.house);
  if (isWithParty(actor)) {
    const failing = patientsOf(state, actor).filter(
      (patient) => isBleeding(patient) && patient.hp - DEAD_AT <= ROUNDS_TO_SAVE,
    );
    yield* tending(turn, failing, allowance, 'attend');
  }
  const options = [BASIC, ...readyOptions(outlook).filter(({ activity }) => !windowOf(activity))];
  yield* moveAndUse(outlook, done, { allowance, options });
}

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done, system) {
    if (!isConscious(actor)) return [];
    const choose = state.fight.beat === null ? inTurn : inWindow;
    return choose(outlookOf(system, state, actor), { state, actor, done });
  },
  weights: { harm: { prone: 0.15, disarmed: 0.15 }, reach: reachOf },
  ignores: [
    'An ability’s notes. The rest of it is played at most once a window.',
    'Saving an ability for later: each is played as soon as it would do any good.',
    `Cover and any modifier for lying prone. A missile reaches whatever is in sight, and an ability with no range ${USUAL_RANGE} tiles.`,
    'Blows at the unconscious, and bleeding after the fight is decided.',
    'Retreat and surrender.',
  ],
};

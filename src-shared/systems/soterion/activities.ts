/** Soterion's part in playing an attack, a skill or any other ability. */

import { PLAIN_MOVES } from '../../features/movement/forced';
import type { Activity } from '../../model/activity';
import { stageOf } from '../../model/state';
import { requireAble } from '../../rules/abilities';
import { totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { requireTurn } from '../../rules/rounds/fight';
import type { Use } from '../../rules/system/actions';
import type { ActivityRules } from '../../rules/system/activities';
import type { Tests } from '../../rules/system/tests';
import { ATTACKING, attackForecast, spendCount } from './attack';
import { marginBonus, protectionOf } from './attack-plan';
import type { Attribute } from './attributes';
import { TARGET_NUMBERS } from './difficulty';
import { isAwake } from './health';
import { isSkill } from './own-skill-settings';
import { ownSkillAction, ownSkillTask, rollOwnSkill } from './own-skills';
import type { Sheet } from './sheet';
import { attributeTerm, diceOf, forecastOf, THREE_TWOS } from './task';
import { TERMS } from './terms';

export const TESTS: Tests<Sheet> = {
  attack(state, target, defence, bonuses) {
    const value = TARGET_NUMBERS.easy + totalOf(protectionOf(state, target, defence));
    return {
      kind: 'attack',
      roll: { dice: diceOf(state.house), bonuses },
      against: { label: 'target number', value: Math.max(value, totalOf(bonuses) + 1) },
      botch: THREE_TWOS,
      rollsUnderDecree: true,
    };
  },
  save: ({ house }, creature, against, dc, bonuses) => ({
    kind: 'save',
    roll: { dice: diceOf(house), bonuses: [attributeTerm(creature, against as Attribute), ...bonuses] },
    against: { label: 'target number', value: dc },
    botch: THREE_TWOS,
  }),
  damage: ({ house }, roll, { margin }, isMain) =>
    isMain ? { dice: roll.dice, bonuses: [...roll.bonuses, marginBonus(margin, house)] } : roll,
};

/** An ability that is rolled against others is the count's attack. The book lists no other actions, so the rest cost nothing. */
function pay(ctx: StepContext<Sheet>, activity: Activity, { actor }: Use<Sheet>): void {
  const { anyTime, trigger, test, sequence } = activity;
  if (stageOf(ctx.state) !== 'fighting' || anyTime || trigger || isSkill(activity))
    return requireAble(ctx, actor);
  if (test ?? sequence) return spendCount(ctx, actor);
  requireTurn(ctx, actor);
  requireAble(ctx, actor);
}

export const ACTIVITIES: ActivityRules<Sheet> = {
  ...PLAIN_MOVES,
  ...ATTACKING,
  terms: TERMS,
  incapacity: (creature) =>
    isAwake(creature) ? undefined : creature.life === 'dead' ? 'dead' : 'unconscious',
  action: (activity, usual) => (isSkill(activity) ? ownSkillAction(activity, usual) : usual),
  pay,
  check: rollOwnSkill,
  forecast(state, use, target, usual) {
    if (isSkill(use.activity)) return forecastOf(state.house, ownSkillTask(state, use));
    return usual && use.activity.test === 'attack'
      ? { ...usual, ...attackForecast(state, use, target) }
      : usual;
  },
};

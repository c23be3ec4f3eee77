/** This game's part in playing an ability, gathered for the kernel's interpreter. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { stageOf, type PlayState } from '../../../model/state';
import { applyLine } from '../../../rules/activity/perform';
import { changedUse } from '../../../rules/activity/use';
import { forecastCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { sightOf } from '../../../rules/space';
import type { ActivityRules } from '../../../rules/system/activities';
import type { Forecast } from '../../../rules/system/rolls';
import type { Tests } from '../../../rules/system/tests';
import { pay } from '../economy';
import { pushOrPull } from '../forced-movement';
import { EVERY_CHECK, houseRules, THREE_DICE } from '../house';
import { shiftFreely } from '../movement';
import { provoke } from '../opportunity-attack';
import { endTurnAfterAction } from '../outside-a-fight';
import type { Sheet } from '../sheet';
import { baseStatBonus, statBonus } from '../stat-bonus';
import { DEFENDED_BY } from '../stats';
import { requireAble } from '../statuses';
import { rollStealth } from '../stealth';
import type { Defence, Scaling } from '../terms';
import { OPPORTUNITY_TAKEN } from '../threat';
import { landObject } from '../thrown-object';
import { abilityUseOf, aimOfThrow, grappledWith, type AbilityUse, type Declared } from './ability-use';
import { advantageOver, attackOn, attackOnScenery, plainAttack } from './accuracy';
import { movesUser, standing } from './action';
import { unload } from './arms';
import { checkPlan, makeCheck } from './check';
import { forOutcome, mitigationOf, planDamage } from './damage';
import { GENERAL_KEYS, generalAbility } from './general';
import { whyNotBlast, whyNotReady, whyNotTarget } from './legality';
import { optionsFor } from './options';
import { applyPart, holds, takeStance } from './parts';
import { OWNERS } from './passives';
import { isNonCombat, settingsOf, usualCostOf } from './settings';
import { costOf, targetedKey } from './uses';
import { readPhrases, TERMS } from './vocabulary';

function payFor(ctx: StepContext<Sheet>, ability: Activity, { actor, options }: Declared): void {
  if (!options.opportunity && !ability.trigger && !ability.anyTime)
    return void pay(ctx, actor, options.cost ?? costOf(actor, ability));
  requireAble(ctx, actor);
  if (!options.opportunity) return;
  if (actor.counters[OPPORTUNITY_TAKEN])
    ctx.forbid(`${actor.name} has made an attack of opportunity since its last turn.`);
  ctx.setCounter(actor, OPPORTUNITY_TAKEN, 1);
}

function sufferCriticalMiss(ctx: StepContext<Sheet>, use: AbilityUse): void {
  const fumble = changedUse<Sheet>(use, {
    activity: { name: 'a critical miss' },
    options: {},
    isIncidental: true,
  });
  applyLine(ctx, fumble, use.actor.id, readPhrases(houseRules(ctx.state.house).criticalMiss));
}

function afterUse(ctx: StepContext<Sheet>, use: AbilityUse): void {
  const { activity, actor, targets, arms, options } = use;
  if (settingsOf(activity).once)
    for (const target of targets) ctx.setCounter(target, targetedKey(activity), 1);
  landObject(ctx, use);
  if (arms) unload(ctx, actor, arms);
  if (activity.test === 'attack' || arms) rollStealth(ctx, actor.id, options.stealth);
  if (!activity.passive) endTurnAfterAction(ctx, usualCostOf(activity));
}

function forecast(
  state: PlayState<Sheet>,
  use: AbilityUse,
  target: Creature<Sheet>,
  usual?: Forecast,
): Forecast | undefined {
  const { activity, actor, options, reach } = use;
  const { difficulty = activity.dc } = options;
  if (activity.test === 'check')
    return difficulty === undefined ? undefined : forecastCheck(checkPlan(use), difficulty);
  const isHalfSeen = usual && reach === 'ranged' && sightOf(state, actor, target) === 'partial';
  return isHalfSeen ? { ...usual, hint: `${target.name} is only partly in sight: cover?` } : usual;
}

export const ACTIVITIES: ActivityRules<Sheet, AbilityUse> = {
  ...OWNERS.combat.activities,
  terms: TERMS,
  force: pushOrPull,
  shift: shiftFreely,
  general: (house) => GENERAL_KEYS.map((key) => generalAbility(key, house)),
  action: (ability, usual) => ({
    ...usual,
    movesUser: () => movesUser(ability),
    standing: (actor) => standing(actor, ability),
    relevant: (actor, state) =>
      !!usual.relevant?.(actor, state) && !(isNonCombat(ability) && stageOf(state) === 'fighting'),
  }),
  options: optionsFor,
  aim: aimOfThrow,
  impliedTarget: grappledWith,
  prepare: abilityUseOf,
  pay: payFor,
  isUsableWhenSpent: (ability) => settingsOf(ability).later !== null,
  whyNotReady,
  whyNotAimed: (_state, use, target) => (target ? whyNotTarget(use, target) : whyNotBlast(use)),
  mayReact: (state, use, other) =>
    !settingsOf(use.activity).withAdvantage ||
    !!(other && advantageOver(state, { actor: use.actor, options: use.options, reach: 'melee' }, other)),
  weaponsOf: ({ activity, arms }) =>
    activity.hit?.some((part) => part.kind === 'damage' && part.amount.weapons) ? (arms?.hands ?? []) : [],
  beforeAttack(ctx, { actor, reach }) {
    if (reach === 'ranged') provoke(ctx, actor.id, `${actor.name} attacks at range`);
  },
  attack: attackOn,
  attackScenery: attackOnScenery,
  afterAttack(ctx, use, results) {
    if (results.some(({ outcome }) => outcome === 'fumble')) sufferCriticalMiss(ctx, use);
  },
  check: makeCheck,
  forecast,
  statBonus: ({ actor }, stat) => statBonus(actor.sheet, stat as Scaling),
  planDamage: (_state, use, part, line, { outcome }) => planDamage(use, part, line, outcome),
  mitigate: ({ house }, { defence, reach }, target) => mitigationOf(target, defence, house, reach),
  holds,
  applyPart,
  beforeEffect: takeStance,
  afterUse,
};

export const TESTS: Tests<Sheet> = {
  attack: (state, target, defence, bonuses) => plainAttack(state, target, defence as Defence, bonuses),
  // The book has no saves, so one is a check of the stat that guards that defence.
  save: (_state, { sheet }, against, dc, bonuses) => ({
    kind: 'save',
    roll: {
      dice: THREE_DICE,
      bonuses: [
        EVERY_CHECK,
        baseStatBonus(sheet, DEFENDED_BY[against as Exclude<Defence, 'armor'>]),
        ...bonuses,
      ],
    },
    against: { label: 'difficulty', value: dc },
  }),
  damage: (_state, { dice, bonuses }, { outcome }) => forOutcome(outcome, dice, bonuses),
};

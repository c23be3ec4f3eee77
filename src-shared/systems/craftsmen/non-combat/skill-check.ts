/** Rolls a general non-combat ability, against a difficulty or against each listener's stat. */

import { pick, upperFirst } from 'es-toolkit';
import { defineFields, type ValuesOf } from '../../../forms/define';
import { capitalised, choice, int, toggle } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import { stageOf } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { CHECK_OUTCOME, checkOf, rollCheck } from '../../../rules/checks';
import type { RollRequest, StepContext } from '../../../rules/context';
import { SECRET } from '../../../rules/secret';
import { defineAction, type Action, type Use } from '../../../rules/system/actions';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import type { Test } from '../../../rules/system/tests';
import { breakdownOf, judgeTest, recordTest, rollTest, scoreOf, verdictOf } from '../../../rules/test';
import { forecastOf } from '../../../rules/test-odds';
import { refuse } from '../../../util/refusal';
import { namesOf } from '../../../util/text';
import { EVERY_CHECK, houseRules, THREE_DICE, type HouseRules } from '../house';
import { skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import type { Skill } from '../skills';
import { baseStatOf, statOf } from '../stats';
import { incapacityOf, requireAble } from '../statuses';

export type Term = Skill | 'power';

const OPTIONS = {
  difficulty: int('Difficulty', -99, 999, { aliases: ['target', 'dc'] }),
  mod: int('DM’s modifier', -99, 999, { blank: '0' }),
  pick: choice('With a pick', capitalised(['yes', 'no']), {
    blank: 'if carried',
    help: 'Left alone, an item called a lockpick or a hairpin counts.',
  }),
  map: toggle('With a map'),
  landmark: toggle('A landmark in sight'),
  built: toggle('In a built place', { aliases: ['city'], help: 'Survival does not count.' }),
  with: choice('With', capitalised(['interpersonality', 'trickery']), { blank: 'the higher' }),
  secret: SECRET,
  outcome: CHECK_OUTCOME,
};
export type CheckOptions = ValuesOf<typeof OPTIONS>;

/** One general non-combat ability. */
export interface SkillCheck {
  key: string;
  label: string;
  help: string;
  /** The words on its card for the stats that are added to 3d6 − 8. */
  rolls(house: HouseRules): string;
  success: string;
  terms(actor: Creature<Sheet>, options: CheckOptions, house: HouseRules): readonly Term[];
  /** The listener's stats that the roll must meet. Without them it goes against a difficulty alone. */
  resisted?(house: HouseRules): readonly Term[];
  /** The options that it takes beside those of every check. */
  options?: readonly (keyof CheckOptions)[];
  extras?(actor: Creature<Sheet>, options: CheckOptions, house: HouseRules): Bonus[];
  seconds?: number;
  /** More lines for its card. */
  notes?: readonly { label: string; text: string }[];
  /** Forbids a creature that cannot try it. */
  require?(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void;
  afterwards?(ctx: StepContext<Sheet>, actor: Creature<Sheet>, margin: number): void;
  /** Text that is shown beside the odds. */
  oddsNote?(plan: PlannedRoll, difficulty: number): string;
}

const termsText = (terms: readonly Term[]): string => terms.map(upperFirst).join(' + ');

/** Gear counts against a creature, and not against a difficulty. */
function termBonuses(creature: Creature<Sheet>, terms: readonly Term[], opposed: boolean): Bonus[] {
  const { sheet } = creature;
  return terms.flatMap((term) =>
    term === 'power'
      ? { label: opposed ? 'Power' : 'Base Power', value: (opposed ? statOf : baseStatOf)(sheet, term) }
      : skillBonuses(creature, term),
  );
}

export function planOf(
  check: SkillCheck,
  actor: Creature<Sheet>,
  options: CheckOptions,
  house: Values,
): PlannedRoll {
  return {
    dice: THREE_DICE,
    bonuses: [
      EVERY_CHECK,
      ...termBonuses(actor, check.terms(actor, options, houseRules(house)), options.difficulty === undefined),
      ...(check.extras?.(actor, options, houseRules(house)) ?? []),
      { label: 'DM’s modifier', value: options.mod ?? 0 },
    ],
  };
}

/** What a roll must meet, and what that is called. */
interface Resistance {
  of: string;
  value: number;
}

function resistanceOf(check: SkillCheck, listener: Creature<Sheet>, house: Values): Resistance {
  const terms = check.resisted?.(houseRules(house)) ?? [];
  return { of: `${listener.name}’s ${termsText(terms)}`, value: totalOf(termBonuses(listener, terms, true)) };
}

const opposedTest = (plan: PlannedRoll, { of, value }: Resistance, { outcome }: CheckOptions): Test => ({
  ...checkOf(plan, value, outcome),
  against: { label: of, value },
});

/** One roll meets each listener in turn. The result that counts, and is recorded, is the worst. */
function rollOpposed(
  ctx: StepContext<Sheet>,
  check: SkillCheck,
  { actor, targets, options }: Use<Sheet, CheckOptions>,
  plan: PlannedRoll,
  request: RollRequest,
): number {
  const dice = rollTest(ctx, checkOf(plan, 0, options.outcome), request);
  const contests = targets.map((listener) => {
    const test = opposedTest(plan, resistanceOf(check, listener, ctx.state.house), options);
    return { listener, result: judgeTest(ctx, test, dice) };
  });
  const worst = contests.map(({ result }) => result).reduce((a, b) => (b.margin < a.margin ? b : a));
  recordTest(ctx, worst, actor.id);
  for (const { listener, result } of contests)
    ctx.tell({
      text: `${request.label} ${succeeds(result.outcome) ? 'succeeds' : 'fails'} on ${listener.name}`,
      aside: scoreOf(result),
      verdict: verdictOf(result),
      about: [actor.id, listener.id],
      breakdown: breakdownOf(result),
    });
  return worst.margin;
}

function requireListeners(
  ctx: StepContext<Sheet>,
  check: SkillCheck,
  { actor, targets, scenery, options }: Use<Sheet, CheckOptions>,
): void {
  if (scenery.length > 0) refuse(`${check.label} cannot be used on scenery.`);
  if (targets.length > 0 && !check.resisted)
    refuse(`${check.label} goes against a difficulty, not a creature.`);
  if (targets.length > 0 && options.difficulty !== undefined)
    refuse('Give listeners or a difficulty, not both.');
  if (targets.length === 0 && options.difficulty === undefined)
    refuse(`Give the difficulty of ${check.label}.`);
  for (const listener of targets) {
    if (listener.id === actor.id) refuse(`${actor.name} cannot be its own listener.`);
    if (listener.life !== 'up')
      ctx.forbid(`${listener.name} is ${incapacityOf(listener) ?? 'down'}, and hears nothing.`);
  }
}

function rollSkillCheck(ctx: StepContext<Sheet>, check: SkillCheck, use: Use<Sheet, CheckOptions>): void {
  const { actor, options } = use;
  requireListeners(ctx, check, use);
  requireAble(ctx, actor);
  check.require?.(ctx, actor);
  if (check.seconds && stageOf(ctx.state) === 'fighting')
    ctx.forbid(`${check.label} takes an hour, and there is a fight on.`);
  const label = `${actor.name}’s ${check.label}`;
  const plan = planOf(check, actor, options, ctx.state.house);
  const request = { purpose: 'check', subject: actor.id, label };
  const margin =
    options.difficulty === undefined
      ? rollOpposed(ctx, check, use, plan, request)
      : rollCheck(ctx, plan, options.difficulty, request, { outcome: options.outcome }).margin;
  const afterwards = (): void => check.afterwards?.(ctx, actor, margin);
  if (check.seconds) ctx.yields.push(afterwards);
  else afterwards();
}

export function checkAction(check: SkillCheck): Action<Sheet> {
  const { key, label, help, resisted, seconds } = check;
  const difficulty = { ...OPTIONS.difficulty, ...(resisted && { blank: 'or the listeners’' }) };
  return defineAction({
    key,
    label,
    help,
    seconds,
    outsideCombat: true,
    anyTurn: true,
    targeted: resisted !== undefined,
    manyListeners: true,
    options: defineFields(
      pick({ ...OPTIONS, difficulty }, ['difficulty', 'mod', ...(check.options ?? []), 'secret', 'outcome']),
    ),
    aim: (_state, _actor, { difficulty }) => ({
      kind: resisted && difficulty === undefined ? 'creatures' : 'none',
    }),
    card: (house) => [
      { label: 'At-will', text: seconds ? 'Utility · Takes an hour' : 'Utility' },
      {
        label: 'Roll',
        text: `3d6 − 8 + ${check.rolls(houseRules(house))} against ${resisted ? `each listener’s ${termsText(resisted(houseRules(house)))}, or ` : ''}a difficulty`,
      },
      { label: 'Success', text: check.success },
      ...(check.notes ?? []),
    ],
    forecast({ house }, { actor, targets, options }, listener) {
      const plan = planOf(check, actor, options, house);
      const { of, value } =
        options.difficulty === undefined
          ? resistanceOf(check, listener, house)
          : { of: 'difficulty', value: options.difficulty };
      if (options.difficulty === undefined && targets.length === 0) return undefined;
      const odds = forecastOf(opposedTest(plan, { of, value }, options));
      return check.oddsNote && !options.outcome
        ? { ...odds, summary: `${odds.summary}. ${check.oddsNote(plan, value)}` }
        : odds;
    },
    perform(ctx, use) {
      ctx.name(
        `${use.actor.name} uses ${label}${use.targets.length > 0 ? ` on ${namesOf(use.targets)}` : ''}`,
      );
      rollSkillCheck(ctx, check, use);
    },
  });
}

/** For a check that always adds the same stats. */
export const adding = (...terms: Term[]): Pick<SkillCheck, 'terms' | 'rolls'> => ({
  terms: () => terms,
  rolls: () => termsText(terms),
});

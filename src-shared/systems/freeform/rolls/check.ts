/** The game's plain check, and a contest of two checks. */

import { formulaText } from '../../../dice/notation';
import { defineFields } from '../../../forms/define';
import { choice } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import { plannedFormula } from '../../../rules/breakdown';
import { CHECK_OUTCOME, CHECK_SPECS, madeRollOf, tellCheck, tellTotal } from '../../../rules/checks';
import { DM_MODIFIER, EDGE, modifiersIn } from '../../../rules/saves';
import type { Action, Check, Use } from '../../../rules/system/actions';
import type { Test } from '../../../rules/system/tests';
import { decreedBy, judgeTest, resolveTest, rollTest } from '../../../rules/test';
import { forecastOf } from '../../../rules/test-odds';
import { refuse } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { payForOutcome } from './harm';
import { checkTestOf, NOBODY, skillCalled } from './tests';

/** A typed skill stands in for a stat, or is added to one that is chosen too. */
export function testOf(game: DefinedGame, actor: Combatant | undefined, options: Values): Test {
  const subject = actor ?? NOBODY;
  const named = skillCalled(game, options.with === undefined ? undefined : String(options.with), subject);
  const typed = options.skill === undefined ? undefined : { label: 'Skill', value: Number(options.skill) };
  const roller = {
    subject,
    skill: named ?? (typed && { label: typed.label, worth: typed.value }),
    bonuses: named && typed ? [typed] : [],
    difficulty: Number(options.target ?? game.terms.usualDifficulty),
  };
  return { ...checkTestOf(game, roller, modifiersIn(options)), decree: decreedBy(options.outcome) };
}

export function checkOfGame(game: DefinedGame): Check<Sheet> {
  const { definition, formulas, terms } = game;
  const { target, skill, ...others } = CHECK_SPECS;
  /** Where the number to meet is the difficulty, a check that is given none is only a roll. */
  const isBare = (options: Values): boolean =>
    options.target === undefined && definition.check.against === 'difficulty';
  const { check } = definition;
  const hasDifficulty =
    formulas.names(check.roll, 'difficulty') || formulas.names(check.against, 'difficulty');
  return {
    fields: defineFields({
      ...(terms.stats && {
        with: choice('Rolls with', terms.stats, { blank: formulas.labelOf(check.skill, 'nothing') }),
      }),
      target: {
        ...target,
        blank: isBare({}) ? 'none' : hasDifficulty ? String(terms.usualDifficulty) : 'not used',
        rare: !hasDifficulty,
      },
      skill,
      ...others,
      edge: { ...EDGE, rare: true },
    }),
    summary() {
      const isByStats =
        check.goal === 'under' ||
        (['skill', 'difficulty'] as const).some((word) => formulas.names(check.roll, word));
      const roll = isByStats ? check.roll : formulaText(plannedFormula(testOf(game, undefined, {}).roll));
      return check.goal === 'under' ? `${roll} at or under ${check.against}` : roll;
    },
    forecast: (_state, actor, options) =>
      isBare(options) ? undefined : forecastOf(testOf(game, actor, options)),
    perform(ctx, actor, options) {
      const title = actor ? `${actor.name}’s check` : 'A check';
      const about = actor ? [actor.id] : [];
      if (options.outcome && isBare(options)) refuse('A check with no difficulty has no outcome to decree.');
      if (options.with !== undefined && !actor) refuse(`Say whose ${String(options.with)} it is.`);
      ctx.name(title);
      const test = testOf(game, actor, options);
      const request = { purpose: 'check', subject: actor?.id ?? null, label: title };
      if (isBare(options))
        return tellTotal(ctx, madeRollOf(judgeTest(ctx, test, rollTest(ctx, test, request))), title, about);
      const result = resolveTest(ctx, test, request);
      tellCheck(ctx, result, title, about);
      if (actor) payForOutcome(ctx, game, 'check', actor.id, result);
    },
  };
}

/** Where checks are rolled under a stat, the totals say nothing, so the better outcome wins. */
function contestOf(game: DefinedGame, { actor, options }: Use<Sheet>, other: Combatant): Test {
  const own = testOf(game, actor, options);
  const word = options.against ?? options.with;
  const test = testOf(game, other, word === undefined ? {} : { with: word });
  const compares = own.isUnder ? 'outcomes' : 'totals';
  return {
    ...own,
    opposition: { by: other.id, label: `${other.name}’s check`, test, compares, winsTies: true },
  };
}

/** Only a game with stats to roll with has it. */
export function contestsOf(game: DefinedGame): Action<Sheet>[] {
  const { stats } = game.terms;
  if (!stats) return [];
  return [
    {
      key: 'oppose',
      label: 'Opposed check',
      help: 'Both make a check, and the better wins. A tie leaves things as they were.',
      targeted: true,
      anyTurn: true,
      outsideCombat: true,
      options: defineFields({
        with: choice('Rolls with', stats, { blank: 'as usual' }),
        against: choice('The other rolls with', stats, { blank: 'the same' }),
        mod: DM_MODIFIER,
        edge: { ...EDGE, rare: true },
        outcome: CHECK_OUTCOME,
      }),
      forecast: (_state, use, target) => forecastOf(contestOf(game, use, target)),
      perform(ctx, use) {
        const { actor, targets } = use;
        const [other] = targets;
        if (!other || targets.length > 1 || other.id === actor.id)
          refuse('An opposed check is against one other creature.');
        const title = `${actor.name}’s check against ${other.name}`;
        ctx.name(title);
        const result = resolveTest(ctx, contestOf(game, use, other), {
          purpose: 'check',
          subject: actor.id,
          label: title,
        });
        tellCheck(ctx, result, title, [actor.id, other.id]);
        payForOutcome(ctx, game, 'check', actor.id, result);
      },
    },
  ];
}

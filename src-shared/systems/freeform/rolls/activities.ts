/** How the attacks and saves of abilities are rolled in a defined game. */

import { parseFormula } from '../../../dice/notation';
import { succeeds } from '../../../model/outcome';
import { BASIC_ATTACK } from '../../../rules/activity/use';
import { planned } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { modifiedTest, modifiersOf } from '../../../rules/modifiers';
import { modifiersIn } from '../../../rules/saves';
import type { ActivityRules, ActivityUse } from '../../../rules/system/activities';
import type { TestResult, Tests } from '../../../rules/system/tests';
import { breakdownOf, decreedBy, judgeTest, rollTest } from '../../../rules/test';
import { NO_ROLL } from '../base/formulas';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { ATTACKS_AGAINST, ROLLS } from '../base/terms';
import { confirmsCriticals } from './bands';
import { damageOf, payForOutcome } from './harm';
import { attackTestOf, NOBODY, saveTestOf, skillCalled, type Skill } from './tests';

export const testsOf = (game: DefinedGame): Tests<Sheet> => ({
  attack: (_state, target, _defence, bonuses) => attackTestOf(game, { subject: NOBODY, bonuses }, target),
  save: (_state, subject, against, difficulty, bonuses) =>
    saveTestOf(game, {
      subject,
      skill:
        game.terms.saves.length > 0 || game.terms.stats?.some(({ value }) => value === against)
          ? skillCalled(game, against, subject)
          : undefined,
      bonuses,
      difficulty,
    }),
  damage: damageOf(game),
});

/** The DM's own dice outrank an ability's stat and its bonus, and those outrank the game's usual stat. */
function skillOf(game: DefinedGame, { activity, actor, options }: ActivityUse<Sheet>): Skill | undefined {
  if (options.roll !== undefined) {
    const given = parseFormula(String(options.roll));
    return { label: 'Bonus', worth: given.dice.length > 0 ? given : given.flat };
  }
  const named = skillCalled(game, options.with === undefined ? activity.stat : String(options.with), actor);
  return named ?? (activity.bonus === undefined ? undefined : { label: 'Bonus', worth: activity.bonus });
}

function confirm(
  ctx: StepContext<Sheet>,
  { actor, requestFor }: ActivityUse<Sheet>,
  result: TestResult,
): TestResult {
  const { test, outcome, sequel = [] } = result;
  if (outcome !== 'critical' || test.decree) return result;
  const request = {
    purpose: 'second roll',
    subject: actor.id,
    label: `${actor.name}’s second roll`,
    detail: 'If this hits too, the hit is critical.',
  };
  const second = judgeTest(ctx, test, rollTest(ctx, test, requestFor?.(request, 'attack') ?? request));
  const confirms = succeeds(second.outcome);
  const heading = { label: `Second roll, which ${confirms ? 'confirms' : 'does not confirm'}` };
  return {
    ...result,
    outcome: confirms ? outcome : 'success',
    sequel: [...sequel, [heading, ...breakdownOf(second).flat()]],
  };
}

export function attackingOf(game: DefinedGame): Partial<ActivityRules<Sheet>> {
  const { definition, formulas, owners } = game;
  return {
    general: () => [BASIC_ATTACK],
    attack(_state, use, target) {
      const { actor, activity, options } = use;
      const skill = skillOf(game, use);
      const own =
        activity.stat !== undefined && activity.bonus !== undefined
          ? [{ label: activity.name, value: activity.bonus }]
          : [];
      const modifiers = [
        ...modifiersOf(owners, actor, ROLLS.attack),
        ...modifiersOf(owners, target, ATTACKS_AGAINST),
        ...modifiersIn(options),
      ];
      const test = modifiedTest(modifiers, (more) =>
        attackTestOf(
          game,
          { subject: actor, skill, bonuses: own.length > 0 ? [...own, ...more] : more },
          target,
        ),
      );
      return options.outcome ? { ...test, decree: decreedBy(options.outcome) } : test;
    },
    ...(confirmsCriticals(game) && { confirm }),
    afterAttack(ctx, { actor, targets, isIncidental }, [result]) {
      if (result && !isIncidental) payForOutcome(ctx, game, 'attack', actor.id, result, targets[0]);
    },
    weaponDamage(_state, { actor, options }, landing) {
      if (options.damage !== undefined) return planned(parseFormula(String(options.damage)));
      const margin = Math.max(0, landing?.margin ?? 0);
      return definition.harm.damage === ''
        ? NO_ROLL
        : formulas.roll(definition.harm.damage, actor, { margin });
    },
    statBonus: ({ actor }, stat) => ({
      label: formulas.labelOf(stat, stat),
      value: formulas.number(stat, actor),
    }),
  };
}

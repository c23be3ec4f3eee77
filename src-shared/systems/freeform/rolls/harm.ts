/** What a hit deals, what armour takes off it, and what an outcome costs whoever rolled. */

import { bestRoll } from '../../../dice/notation';
import type { EntryOf } from '../../../model/definition';
import { isSolid, succeeds } from '../../../model/outcome';
import { makeRoll, planned, plannedFormula, totalOf } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { dealDamage } from '../../../rules/damage';
import type { DamageRules } from '../../../rules/system/damage';
import type { PlannedRoll } from '../../../rules/system/rolls';
import type { DamageRoll, TestResult, Tests } from '../../../rules/system/tests';
import { verdictOf } from '../../../rules/test';
import { normalized } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import { statCalled } from '../base/names';
import type { Combatant, Sheet } from '../base/sheet';
import { valueOn } from '../base/stats';
import { NOBODY } from './tests';

/** False where the game or the creature has no damage, so that the DM types it. */
export function dealsDamage({ definition }: DefinedGame, sheet: Sheet): boolean {
  const stat = statCalled(definition, definition.harm.damage);
  return stat ? valueOn(sheet, stat) !== '' : definition.harm.damage !== '';
}

const joined = (a: PlannedRoll, b: PlannedRoll): PlannedRoll => ({
  dice: { dice: [...a.dice.dice, ...b.dice.dice], flat: a.dice.flat + b.dice.flat },
  bonuses: [...a.bonuses, ...b.bonuses],
});

const CRITICALS: Record<EntryOf<'harm'>['critical'], (roll: PlannedRoll) => PlannedRoll> = {
  nothing: (roll) => roll,
  dice: (roll) => joined(roll, { dice: { dice: roll.dice.dice, flat: 0 }, bonuses: [] }),
  whole: ({ dice, bonuses }) => ({
    dice: { dice: [...dice.dice, ...dice.dice], flat: dice.flat * 2 },
    bonuses: bonuses.map(({ label, value }) => ({ label: `${label}, doubled`, value: value * 2 })),
  }),
  double: ({ dice, bonuses }) => ({
    dice:
      dice.dice.length > 0
        ? { dice: [{ sign: 1, left: dice, operator: '*', right: { dice: [], flat: 2 } }], flat: 0 }
        : { dice: [], flat: dice.flat * 2 },
    bonuses: bonuses.map(({ label, value }) => ({ label: `${label}, doubled`, value: value * 2 })),
  }),
  most: ({ dice, bonuses }) => ({
    dice: { dice: [], flat: 0 },
    bonuses: [{ label: 'The dice at their best', value: bestRoll(dice) }, ...bonuses],
  }),
};

/** A hit's damage, with whatever its outcome adds. */
export function rollOfHit(
  { definition: { harm }, formulas }: DefinedGame,
  roll: PlannedRoll,
  { outcome, margin }: Pick<TestResult, 'outcome' | 'margin'>,
  isMain: boolean,
  attacker?: Combatant | null,
): DamageRoll {
  const more = isMain && isSolid(outcome) && harm.solid;
  const extra = more && formulas.worth(more, attacker ?? NOBODY, { margin: Math.max(0, margin) });
  const strong = extra
    ? joined(
        roll,
        planned(typeof extra === 'number' ? { dice: [], flat: extra } : extra, 'For the strong hit'),
      )
    : roll;
  const { dice, bonuses } = outcome === 'critical' ? CRITICALS[harm.critical](strong) : strong;
  return { dice, bonuses, least: isMain && succeeds(outcome) ? harm.least : 0 };
}

export const damageOf =
  (game: DefinedGame): NonNullable<Tests<Sheet>['damage']> =>
  (_state, roll, landing, isMain, _part, attacker) =>
    rollOfHit(game, roll, landing, isMain, attacker);

export function armourOf({
  definition: { harm },
  formulas,
}: DefinedGame): Pick<DamageRules<Sheet>, 'mitigate' | 'soak'> {
  if (harm.armour === '') return {};
  return {
    soak(target) {
      const roll = formulas.roll(harm.armour, target);
      return roll.dice.dice.length > 0 ? roll : undefined;
    },
    mitigate: (_state, target) => [
      {
        label: formulas.labelOf(harm.armour, 'Armour'),
        value: -Math.max(0, totalOf(formulas.roll(harm.armour, target).bonuses)),
      },
    ],
  };
}

/** Deals the roller whatever its outcome costs. Harm that comes from the target meets the roller's armour. */
export function payForOutcome(
  ctx: StepContext<Sheet>,
  game: DefinedGame,
  kind: 'attack' | 'check',
  id: string,
  result: TestResult,
  target?: Combatant,
): void {
  const { hurtOnFumble, hurtOnFailure, hurtOnSuccess, hurtType } = game.definition[kind];
  const costs = {
    fumble: hurtOnFumble || hurtOnFailure,
    failure: hurtOnFailure,
    success: hurtOnSuccess,
    solid: '',
    critical: '',
  };
  const formula = costs[result.outcome];
  if (formula === '') return;
  const roller = ctx.creature(id);
  const isStruck = game.formulas.namesTarget(formula);
  if (isStruck && (!target || target.life !== 'up' || game.isHelpless(target))) return;
  const verdict = verdictOf(result).toLowerCase();
  const roll = game.formulas.roll(formula, roller, { target });
  if (bestRoll(plannedFormula(roll)) <= 0) return;
  const { total, lines } = makeRoll(ctx, roll, {
    purpose: 'cost',
    subject: id,
    label: `${roller.name}’s harm for the ${verdict}`,
  });
  const type = normalized(hurtType) || undefined;
  const armour = isStruck ? game.formulas.roll(game.definition.harm.armour, roller) : undefined;
  const request = { purpose: 'soak', subject: id, label: `${roller.name}’s soak` };
  const taken = armour ? Math.max(0, makeRoll(ctx, armour, request).total) : 0;
  dealDamage(ctx, {
    target: id,
    parts: [{ amount: Math.max(0, total), type, lines }],
    by: isStruck ? (target?.id ?? null) : null,
    mitigate: () => [{ label: 'Armour', value: -taken }],
    entry: (dealt) => ({
      text: `${roller.name} takes ${dealt}${type ? ` ${type}` : ''} for the ${verdict}`,
      about: isStruck && target ? [id, target.id] : [id],
    }),
  });
}

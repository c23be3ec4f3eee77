/** A game's conditions: their words, their harm in each turn, and what the tactics take them to be worth. */

import { compact, sumBy, upperFirst } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import { hasHp } from '../../../model/creature';
import { modifierText, resistanceText, type Modifier } from '../../../model/modifier';
import { makeRoll } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { damageNoun } from '../../../rules/damage-types';
import { dealOngoingDamage } from '../../../rules/ongoing-damage';
import type { CombatRules, Status } from '../../../rules/system/combat';
import { normalized } from '../../../util/text';
import {
  conditionsIn,
  finderOf,
  helplessNamesIn,
  immobileNamesIn,
  hasOnlyReminders,
  type Condition,
} from '../base/conditions';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { ATTACKS_AGAINST, ROLLS } from '../base/terms';
import { healthStatusesOf } from '../health/life';
import { NOBODY } from '../rolls/tests';

const REMINDER = 'A reminder. Your game says what it does.';

function helpOf({ changes, resistances, helpless, immobile, damage, damageType, help }: Condition): string {
  const modifiers = [...changes.map(modifierText), ...resistances.map(resistanceText)].join(', ');
  return compact([
    modifiers && `${upperFirst(modifiers)}.`,
    helpless && 'Cannot act: it takes no reactions and plays no turn by itself. You can still act for it.',
    immobile && 'Cannot move.',
    damage && `Takes ${damage} ${damageNoun(normalized(damageType))} as each of its turns starts.`,
    help,
  ]).join(' ');
}

/** A condition with the name of one that follows from health, such as bloodied, adds its rules to that one. */
export function statusesOf(
  { definition }: DefinedGame,
  derived: readonly Status[] = healthStatusesOf(definition),
): Status[] {
  const conditions = conditionsIn(definition);
  const areReminders = hasOnlyReminders(definition);
  return [
    ...conditions
      .filter(({ name }) => !derived.some((status) => status.name === name))
      .map((each) => ({ name: each.name, help: (!areReminders && helpOf(each)) || REMINDER })),
    ...derived.map((status) => {
      const own = conditions.find(({ name }) => name === status.name);
      return own ? { ...status, help: `${status.help} ${helpOf(own)}`.trim() } : status;
    }),
  ];
}

function takeHarm(
  ctx: StepContext<Sheet>,
  { formulas }: DefinedGame,
  id: string,
  condition: Condition,
): void {
  const { name, label, damage, damageType } = condition;
  const bearer = ctx.creature(id);
  if (bearer.life === 'dead' || !hasHp(bearer)) return;
  const effect = bearer.effects.find(
    (each) => normalized(each.name) === name || each.implies?.includes(name),
  );
  ctx.because(effect, () => {
    const request = { purpose: `condition ${name}`, subject: id, label: `${label} on ${bearer.name}` };
    const { total, lines } = makeRoll(ctx, formulas.roll(damage, bearer), request);
    const cause = { name, source: effect?.source ?? null, ongoingType: normalized(damageType) || undefined };
    if (total > 0) dealOngoingDamage(ctx, id, cause, { total, lines });
  });
}

/** The kernel calls this as any turn begins, so no round machine has to. */
export function conditionHarmOf(game: DefinedGame): Pick<CombatRules<Sheet>, 'takeConditionDamage'> {
  const harmful = conditionsIn(game.definition).filter(({ damage }) => damage !== '');
  if (harmful.length === 0) return {};
  const find = finderOf(harmful);
  return {
    takeConditionDamage(ctx, id) {
      for (const condition of find(ctx.creature(id))) takeHarm(ctx, game, id, condition);
    },
  };
}

/** These are shares of a turn. */
const WEIGHTS = { helpless: 1, immobile: 0.25, point: 0.07, resistance: 0.15 };
const POINTS_OF_AN_EDGE = 3;
const USUAL_HIT = 4;

function harmOfModifier({ what, amount, dice = '', edge, floor }: Modifier, hit: number): number {
  const ofEdge = edge ? POINTS_OF_AN_EDGE * (edge === 'advantage' ? 1 : -1) : 0;
  const points = amount + roughMean(dice) + ofEdge + Number(floor !== undefined);
  if (what === ROLLS.damage) return -points / hit;
  return points * WEIGHTS.point * (what === ATTACKS_AGAINST ? 1 : -1);
}

/** What each condition costs its bearer, for `weights.harm`. A turn is taken to be worth a new sheet's hit. */
export function conditionWeightsOf({ definition, formulas }: DefinedGame): Record<string, number> {
  const hit = Math.max(0, formulas.number(definition.harm.damage, NOBODY)) || USUAL_HIT;
  const weights = new Map([
    ...immobileNamesIn(definition).map((name) => [name, WEIGHTS.immobile] as const),
    ...helplessNamesIn(definition).map((name) => [name, WEIGHTS.helpless] as const),
  ]);
  for (const { name, changes, resistances, damage } of conditionsIn(definition)) {
    if (changes.length + resistances.length === 0 && damage === '') continue;
    const harm =
      sumBy(changes, (modifier) => harmOfModifier(modifier, hit)) +
      sumBy(resistances, ({ weakness }) => WEIGHTS.resistance * (weakness ? 1 : -1)) +
      (damage === '' ? 0 : Math.max(1, formulas.number(damage, NOBODY)) / hit);
    weights.set(name, (weights.get(name) ?? 0) + harm);
  }
  return Object.fromEntries(weights);
}

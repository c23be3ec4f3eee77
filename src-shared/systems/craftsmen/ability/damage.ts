/** The damage roll: solid and critical hits, true damage, damage types and mitigation. */

import { upperFirst } from 'es-toolkit';
import { bestRoll, formulaText } from '../../../dice/notation';
import { parseFormula } from '../../../dice/parser';
import { repeated, type Formula } from '../../../dice/terms';
import type { Values } from '../../../forms/values';
import type { PartOf } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { Outcome } from '../../../model/outcome';
import { totalOf } from '../../../rules/breakdown';
import { bonusesOf, modifiersOf } from '../../../rules/modifiers';
import type { DamagePlan } from '../../../rules/system/activities';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import { onceFor, remembering } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { baseStatBonus, statBonus } from '../stat-bonus';
import type { Defence, Scaling } from '../terms';
import type { AbilityUse } from './ability-use';
import type { Arms } from './arms';
import { OWNERS } from './passives';

type DamagePart = PartOf<'damage'>;

const NOTHING: Formula = { dice: [], flat: 0 };

const canScale = ({ amount, true: isTrue }: DamagePart): boolean =>
  amount.weapons !== undefined || (!isTrue && parseFormula(amount.formula).dice.length > 0);

/** A solid hit takes the dice at their best. A critical one rolls them, and adds a solid hit less its stat. */
export function forOutcome(outcome: Outcome, dice: Formula, flat: Bonus[], stat: Bonus[] = []): PlannedRoll {
  const bonuses = [...stat, ...flat];
  if (outcome === 'critical')
    bonuses.push({ label: 'Critical: a solid hit less its stat', value: bestRoll(dice) + totalOf(flat) });
  return outcome === 'solid' && dice.dice.length > 0
    ? {
        dice: NOTHING,
        bonuses: [
          { label: `${formulaText(dice)} at its maximum (a pair)`, value: bestRoll(dice) },
          ...bonuses,
        ],
      }
    : { dice, bonuses };
}

type DamagingUse = Pick<AbilityUse, 'actor' | 'activity' | 'options' | 'arms' | 'stat' | 'isIncidental'>;

function buildPlan(use: DamagingUse, part: DamagePart, isMain: boolean, outcome: Outcome): DamagePlan {
  const { actor, activity, options, arms, isIncidental } = use;
  const { sheet } = actor;
  const { weapons = 0 } = part.amount;
  const formula = parseFormula(part.amount.formula);

  const isTrue = part.true === true || options.true === true;
  const hitDie = arms?.hitDie ?? NOTHING;
  const extra = isMain && options.extra ? parseFormula(options.extra) : NOTHING;
  const scales = isMain && canScale(part);
  const modifiers = scales ? modifiersOf(OWNERS, actor, 'damage') : [];
  const dice = [
    ...(weapons === 0 ? [] : repeated(hitDie.dice, weapons)),
    ...formula.dice,
    ...modifiers.flatMap((modifier) => parseFormula(modifier.dice ?? '0').dice),
    ...extra.dice,
  ];
  const scaling = (part.amount.stat as Scaling | undefined) ?? (scales && !isIncidental ? use.stat : 'none');
  const flat = [
    { label: 'Weapon', value: hitDie.flat * weapons },
    { label: activity.name, value: formula.flat },
    // The main weapon's level adds to all of its wielder's damage: a spell's, and the other hand's too.
    {
      label: sheet.weapon.heirloom ? 'Heirloom’s companion' : 'Item level',
      value: isMain && !isTrue && !isIncidental ? sheet.weapon.level : 0,
    },
    ...bonusesOf(modifiers),
    { label: 'Extra damage', value: extra.flat },
  ];
  // True damage grows with base stats alone, never with gear.
  const stat = (isTrue ? baseStatBonus : statBonus)(sheet, scaling);
  const type = (isMain && options.type) || part.type || (weapons > 0 && arms?.weapon.damageType);
  return {
    roll: forOutcome(outcome, { dice, flat: 0 }, flat, [stat]),
    type: type ? normalized(type) : 'physical',
    true: isTrue,
  };
}

/** A plan, with the rest of what it was made from. */
interface MadePlan {
  sheet: Sheet;
  name: string;
  stat: Scaling;
  outcome: Outcome;
  plan: DamagePlan;
}

/** The plans made for a part, by the arms that deal it, or by its user's sheet where it needs none. */
const plansOf = onceFor<Arms | Sheet, WeakMap<DamagePart, MadePlan[]>>(() => new WeakMap());

/** Whether nothing but its user's sheet and arms bears on the damage, so that one plan serves every such use. */
const isUsual = ({ actor, options, isIncidental }: DamagingUse): boolean =>
  !isIncidental &&
  !options.true &&
  !options.extra &&
  !options.type &&
  modifiersOf(OWNERS, actor, 'damage').length === 0;

/**
 * The roll, the sheet and the tactics all take damage from here. One part of a line gains the stat, the item level and the
 * DM's extras. A zone's, an enchantment's or a fumble's gains no stat or item level.
 */
export function planDamage(
  use: DamagingUse,
  part: DamagePart,
  line: readonly DamagePart[],
  outcome: Outcome,
): DamagePlan {
  const isMain = part === ((line.length > 1 && line.find(canScale)) || line[0]);
  if (!isMain || !isUsual(use)) return buildPlan(use, part, isMain, outcome);
  const { actor, activity, arms, stat } = use;
  const { sheet } = actor;
  const { name } = activity;
  const byPart = plansOf(arms ?? sheet);
  let made = byPart.get(part);
  if (!made) byPart.set(part, (made = []));
  for (const each of made)
    if (each.outcome === outcome && each.stat === stat && each.name === name && each.sheet === sheet)
      return each.plan;
  const plan = buildPlan(use, part, true, outcome);
  made.push({ sheet, name, stat, outcome, plan });
  return plan;
}

const mitigationLabel = remembering((defence) => `${upperFirst(defence)} mitigation`);

/** Mitigation counts once for the whole attack, and never against true damage. */
export const mitigationOf = (
  target: Creature<Sheet>,
  defence: Defence,
  house: Values,
  reach?: AbilityUse['reach'],
): Bonus[] => [
  {
    label: mitigationLabel(defence),
    value: -guardAgainst(target, defence, house, reach).mitigation,
  },
];

import { bestRoll, diceOnly, formulaText, parseFormula, type Formula } from '../../dice/notation';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { AttackOutcome, TrapAttack } from '../../rules/system/hazards';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import type { Trap } from './form';

/** The parts of a trap's blow that both play and the odds of prep go by. */

export function attackOn(
  { combat: { hazards } }: RuleSystem,
  state: PlayState,
  { bonus, defence }: NonNullable<Trap['attack']>,
  target: Creature,
): TrapAttack {
  const attack = hazards.attack(state, target, defence, bonus);
  const { dice, bonuses } = attack.plan;
  return { ...attack, plan: { dice, bonuses: [{ label: 'Trap', value: bonus }, ...bonuses] } };
}

export function damageDiceOf(
  { combat: { hazards } }: RuleSystem,
  { house }: PlayState,
  { damage, fall }: Trap,
): Formula | null {
  const tabled = fall > 0 && hazards.fallDamage?.(house, fall);
  return damage ?? (tabled ? parseFormula(tabled) : null);
}

export function damageRoll(damage: Formula, { atMost, plusMost, extra }: AttackOutcome): PlannedRoll {
  const most = bestRoll(damage);
  const more = extra ? [extra] : [];
  if (atMost)
    return {
      dice: { dice: [], flat: 0 },
      bonuses: [{ label: `${formulaText(damage)} at its maximum`, value: most }, ...more],
    };
  return {
    dice: diceOnly(damage),
    bonuses: [
      { label: 'Trap', value: damage.flat },
      { label: 'Critical: its maximum again', value: plusMost ? most : 0 },
      ...more,
    ],
  };
}

export const soakOf = (
  { combat: { hazards } }: RuleSystem,
  state: PlayState,
  { attack, fall, type }: Trap,
  target: Creature,
  amount: number,
): Bonus[] =>
  hazards.soak?.(state, target, { amount, type, defence: attack && fall === 0 ? attack.defence : null }) ??
  [];

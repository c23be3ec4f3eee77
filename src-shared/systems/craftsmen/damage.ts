import { bestRoll, diceOnly, formulaText, parseFormula, type Formula } from '../../dice/notation';
import type { Line } from '../../play/facts';
import type { Ruling } from '../../play/ruling';
import type { Values } from '../../play/state';
import { houseValue, type Bonus, type Use } from '../../play/system';
import { bonusLines, makeRoll, totalOf } from '../../play/working';
import { attackStat, type Outcome } from './accuracy';
import { UNARMED_DIE } from './house';
import type { Sheet, Weapon } from './sheet';

export const hitDieOf = (weapon: Weapon, house: Values): Formula =>
  parseFormula(weapon.die || String(houseValue(house, UNARMED_DIE)));

export interface Damage {
  total: number;
  lines: Line[];
}

/** The damage of a hit before mitigation. */
export function rollDamage(ruling: Ruling<Sheet>, use: Use<Sheet>, outcome: Outcome): Damage {
  const { actor, options } = use;
  // True damage grows with base stats alone, never with gear.
  const weapon = options.true ? { ...actor.sheet.weapon, level: 0 } : actor.sheet.weapon;
  const hitDie = hitDieOf(weapon, ruling.state.house);
  const extra = parseFormula(String(options.extra ?? 0));
  const dice = diceOnly({ dice: [...hitDie.dice, ...extra.dice], flat: 0 });
  const flat: Bonus[] = [
    { label: 'Weapon', value: hitDie.flat },
    { label: 'Item level', value: weapon.level },
    { label: 'Extra damage', value: extra.flat },
  ];
  const bonuses = [attackStat({ ...use, actor: { ...actor, sheet: { ...actor.sheet, weapon } } }), ...flat];

  if (outcome === 'solid') {
    const best = { label: `${formulaText(dice)} at its maximum (a pair)`, value: String(bestRoll(dice)) };
    return { total: bestRoll(dice) + totalOf(bonuses), lines: [best, ...bonusLines(bonuses)] };
  }
  if (outcome === 'critical') {
    bonuses.push({ label: 'Critical: a solid hit less its stat', value: bestRoll(dice) + totalOf(flat) });
  }
  const label = `${actor.name}’s damage, for a ${outcome === 'critical' ? 'critical hit' : 'hit'}`;
  return makeRoll(ruling, { dice, bonuses }, { purpose: 'damage', subject: actor.id, label });
}

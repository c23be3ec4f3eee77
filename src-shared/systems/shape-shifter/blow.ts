import { diceOnly } from '../../dice/notation';
import type { Values } from '../../forms/values';
import { totalOf } from '../../rules/breakdown';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import { HOUSE, isOn } from './house';
import { D20 } from './initiative';
import { bonusesTo, dexterityOf, type Combatant } from './sheet';
import { weaponOr } from './weapons';

export const UNARMOURED = 10;

/** An attack's two rolls, before either is made. */
export interface Blow {
  missile: boolean;
  toHit: PlannedRoll;
  damage: PlannedRoll;
}

export function blowOf(actor: Combatant, house: Values, options: Values = {}): Blow {
  const { sheet } = actor;
  const weapon = weaponOr(String(options.weapon ?? sheet.weapon), house);
  const missile = weapon.missile || options.thrown === true;
  const ability = missile ? dexterityOf(actor) : { label: 'Strength', value: sheet.strength };
  return {
    missile,
    toHit: {
      dice: D20,
      bonuses: [
        ability,
        { label: 'Bonus to hit', value: sheet.toHit || 0 },
        ...bonusesTo(actor, 'to hit'),
        { label: 'DM’s modifier', value: Number(options.mod ?? 0) },
      ],
    },
    damage: {
      dice: diceOnly(weapon.damage),
      bonuses: [
        { label: 'Weapon', value: weapon.damage.flat },
        ...(!missile || isOn(house, HOUSE.missileDexterity) ? [ability] : []),
        ...bonusesTo(actor, 'damage'),
        { label: 'Extra damage', value: Number(options.bonus ?? 0) },
      ],
    },
  };
}

export const armourOf = (target: Combatant): Bonus[] => [
  target.sheet.armourClass === '' ? dexterityOf(target) : { label: 'AC', value: target.sheet.armourClass },
  ...bonusesTo(target, 'AC'),
];

export const neededToHit = (target: Combatant): number => UNARMOURED + totalOf(armourOf(target));

export function lands(face: number, { toHit }: Pick<Blow, 'toHit'>, needed: number, house: Values): boolean {
  if (face === 20 && isOn(house, HOUSE.twentyHits)) return true;
  if (face === 1 && isOn(house, HOUSE.oneMisses)) return false;
  return face + totalOf(toHit.bonuses) >= needed;
}

export const hasCriticals = ({ side }: Combatant, house: Values): boolean =>
  side === 'party' || isOn(house, HOUSE.foeCriticals);

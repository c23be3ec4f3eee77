import { diceOnly } from '../../dice/notation';
import { defineFields, type Read } from '../../forms/define';
import { capitalised, choice, int, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { isHero } from '../../model/creature';
import { totalOf } from '../../rules/breakdown';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import { HOUSE } from './house';
import { D20 } from './initiative';
import { bonusesTo, dexterityOf, type Combatant } from './sheet';
import { WEAPON_FIELD, weaponOr } from './weapons';

export const UNARMOURED = 10;

export const ATTACK_OPTIONS = defineFields({
  mod: int('Modifier to hit', -99, 99, { aliases: ['modifier'], blank: 'none' }),
  bonus: int('Extra damage', -99, 99, { blank: 'none' }),
  weapon: { ...WEAPON_FIELD, blank: 'its own' },
  thrown: toggle('Thrown', { aliases: ['missile'], help: 'Makes it a missile attack.' }),
  outcome: choice('Outcome', capitalised(['fumble', 'miss', 'hit', 'critical']), {
    blank: 'by the roll',
    rare: true,
  }),
});
export type AttackOptions = Read<typeof ATTACK_OPTIONS>;

/** An attack's two rolls, before either is made. */
export interface AttackPlan {
  missile: boolean;
  toHit: PlannedRoll;
  damage: PlannedRoll;
}

export function planAttack(actor: Combatant, house: Values, options: AttackOptions = {}): AttackPlan {
  const { sheet } = actor;
  const weapon = weaponOr(options.weapon ?? sheet.weapon, house);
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
        { label: 'DM’s modifier', value: options.mod ?? 0 },
      ],
    },
    damage: {
      dice: diceOnly(weapon.damage),
      bonuses: [
        { label: 'Weapon', value: weapon.damage.flat },
        ...(!missile || houseValue(house, HOUSE.missileDexterity) ? [ability] : []),
        ...bonusesTo(actor, 'damage'),
        { label: 'Extra damage', value: options.bonus ?? 0 },
      ],
    },
  };
}

/** The armor class (AC), which is a bonus that is added to 10. */
export const armourOf = (target: Combatant): Bonus[] => [
  target.sheet.armourClass === '' ? dexterityOf(target) : { label: 'AC', value: target.sheet.armourClass },
  ...bonusesTo(target, 'AC'),
];

export const neededToHit = (target: Combatant): number => UNARMOURED + totalOf(armourOf(target));

export function lands(
  face: number,
  { toHit }: Pick<AttackPlan, 'toHit'>,
  needed: number,
  house: Values,
): boolean {
  if (face === 20 && houseValue(house, HOUSE.twentyHits)) return true;
  if (face === 1 && houseValue(house, HOUSE.oneMisses)) return false;
  return face + totalOf(toHit.bonuses) >= needed;
}

export const hasCriticals = (attacker: Combatant, house: Values): boolean =>
  isHero(attacker) || houseValue(house, HOUSE.foeCriticals);

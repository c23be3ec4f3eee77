/** An attack before it is rolled: its roll to hit against 10 plus AC, and its damage. */

import { diceOnly } from '../../dice/notation';
import type { Values } from '../../forms/values';
import type { Activity } from '../../model/activity';
import { isHero } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import { totalOf } from '../../rules/breakdown';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import type { Test, Tests } from '../../rules/system/tests';
import { arithmeticOf } from '../../rules/test';
import { onceFor } from '../../util/memo';
import { HOUSE } from './house';
import { D20 } from './initiative';
import { bonusesTo, dexterityOf, statOf, type Combatant, type Sheet } from './sheet';
import { weaponOr } from './weapons';

export const UNARMOURED = 10;

/** An attack's two rolls, before either is made. */
interface AttackPlan {
  missile: boolean;
  toHit: PlannedRoll;
  damage: PlannedRoll;
}

/** What a creature's sheet and its weapon give an attack. An ability may name a stat or a bonus to hit of its own. */
export function planWeapon(
  actor: Combatant,
  house: Values,
  options: Values = {},
  { name = '', stat, bonus }: Partial<Activity> = {},
): AttackPlan {
  const { sheet } = actor;
  const weapon = weaponOr(String(options.weapon ?? sheet.weapon), house);
  const missile = weapon.missile || options.thrown === true;
  const ability = statOf(actor, missile ? 'dexterity' : 'strength');
  const own = [stat ? statOf(actor, stat) : ability, { label: 'Bonus to hit', value: sheet.toHit || 0 }];
  return {
    missile,
    toHit: {
      dice: D20,
      bonuses: bonus === undefined ? own : [...(stat ? own : []), { label: name, value: bonus }],
    },
    damage: {
      dice: diceOnly(weapon.damage),
      bonuses: [
        { label: 'Weapon', value: weapon.damage.flat },
        ...(!missile || houseValue(house, HOUSE.missileDexterity) ? [ability] : []),
        { label: 'Extra damage', value: Number(options.bonus ?? 0) },
      ],
    },
  };
}

/** A creature's plain attack as its sheet shows it, with the modifiers that it has just now. */
export function planAttack(actor: Combatant, house: Values, options?: Values): AttackPlan {
  const { missile, toHit, damage } = planWeapon(actor, house, options);
  return {
    missile,
    toHit: { ...toHit, bonuses: [...toHit.bonuses, ...bonusesTo(actor, 'to hit')] },
    damage: { ...damage, bonuses: [...damage.bonuses, ...bonusesTo(actor, 'damage')] },
  };
}

/** The armor class (AC), which is a bonus that is added to 10. */
export const armourOf = (target: Combatant): Bonus[] => [
  target.sheet.armourClass === '' ? dexterityOf(target) : { label: 'AC', value: target.sheet.armourClass },
  ...bonusesTo(target, 'AC'),
];

export const neededToHit = (target: Combatant): number => UNARMOURED + totalOf(armourOf(target));

export const hasCriticals = (attacker: Combatant, house: Values): boolean =>
  isHero(attacker) || houseValue(house, HOUSE.foeCriticals);

const judgeUnder = onceFor((house: Values): NonNullable<Test['judge']> => (over, [face]) => {
  if (face === 20 && houseValue(house, HOUSE.twentyHits)) return 'success';
  return over < 0 || (face === 1 && houseValue(house, HOUSE.oneMisses)) ? 'failure' : 'success';
});

export const TESTS: Tests<Sheet> = {
  attack: ({ house }, target, _defence, bonuses) => ({
    kind: 'attack',
    roll: { dice: D20, bonuses },
    against: { label: `${UNARMOURED} + AC,`, value: neededToHit(target) },
    judge: judgeUnder(house),
    rollsUnderDecree: true,
    verdicts: { critical: 'Critical' },
    explain(result) {
      const { test, dice, outcome, margin } = result;
      const hits = succeeds(outcome);
      const natural = { label: `A natural ${dice?.own.total} always ${hits ? 'hits' : 'misses'}` };
      return [...arithmeticOf(result), ...(test.decree || hits === margin >= 0 ? [] : [natural])];
    },
  }),
  save: (_state, creature, against, dc, bonuses) => ({
    kind: 'save',
    roll: { dice: D20, bonuses: [statOf(creature, against), ...bonuses] },
    against: { label: 'difficulty', value: dc },
  }),
  damage({ house }, { dice, bonuses }, { outcome }, isMain) {
    const least = isMain && succeeds(outcome) ? houseValue(house, HOUSE.leastDamage) : 0;
    if (outcome !== 'critical') return { dice, bonuses, least };
    return {
      dice: { dice: [...dice.dice, ...dice.dice], flat: 0 },
      bonuses: bonuses.map(({ label, value }) => ({ label: `${label}, doubled`, value: value * 2 })),
      least,
    };
  },
};

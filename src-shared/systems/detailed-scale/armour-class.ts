import { sum } from 'es-toolkit';
import type { Values } from '../../forms/values';
import { houseNumber, houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { combatStateOf } from './combat-state';
import { BARE_HANDS, GROUND_BONUS } from './house';
import { boonsOf, orElse, type Fighter } from './sheet';
import { gripsOf, type Grip } from './style';
import { armourOf } from './tables/armour';
import type { Weapon } from './tables/weapons';

const heldBy = ({ sheet }: Fighter): Grip[] => gripsOf(sheet).flatMap((grip) => grip ?? []);

function defenceOf(
  fighter: Fighter,
  { weapon, defence, place }: Grip,
  house: Values,
  against?: Weapon,
): number {
  if (combatStateOf(fighter).option === 'reload') return 0;
  const byTable =
    weapon.key === 'hand' && houseValue(house, BARE_HANDS) === 'text' ? 1 : (weapon.defence[place] ?? 0);
  const isMatched =
    weapon.closeGuard && place === 0 && against && (against.skill === 'dagger' || against.bare);
  return orElse(defence, byTable) + (isMatched ? 1 : 0);
}

const dodgeOf = ({ sheet }: Fighter): number => orElse(sheet.dodge, sheet.dex);

/** Armour class without a parry. `against` is the weapon that is coming, where one is. */
export function normalParts(fighter: Fighter, house: Values, against?: Weapon): Bonus[] {
  const { sheet } = fighter;
  const armour = armourOf(sheet.armour);
  return [
    { label: 'Natural', value: sheet.naturalAc },
    { label: 'Dodge', value: dodgeOf(fighter) },
    ...(armour ? [{ label: armour.name, value: armour.ac + sheet.armourAc }] : []),
    ...heldBy(fighter).map((grip) => ({
      label:
        grip.place === 1 && grip.weapon.key === sheet.primary.weapon
          ? `Other ${grip.weapon.name.toLowerCase()}`
          : grip.weapon.name,
      value: defenceOf(fighter, grip, house, against),
    })),
    { label: 'Weapon magic', value: sum(heldBy(fighter).map(({ magic }) => magic[2])) },
    { label: 'Expertise', value: sheet.expertise[2] },
    ...boonsOf(fighter, 'AC'),
  ].filter(({ value }) => value !== 0);
}

/** What a parry adds: dodge, weapons and expertise over again. It never takes anything off. */
export function parryBonus(fighter: Fighter, house: Values, against?: Weapon): number {
  const { sheet } = fighter;
  const weapons = heldBy(fighter).map((grip) =>
    Math.max(
      0,
      defenceOf(fighter, grip, house, against) - (grip.weapon.needsGauntlet && !sheet.gauntlets ? 1 : 0),
    ),
  );
  return Math.max(1, dodgeOf(fighter)) + sum(weapons) + Math.max(0, sheet.expertise[2]);
}

/** `ground` says whether a parry, if there is one, cannot or will not give way. */
export function armourClassParts(
  fighter: Fighter,
  house: Values,
  ground: boolean,
  against?: Weapon,
): Bonus[] {
  const normal = normalParts(fighter, house, against);
  if (combatStateOf(fighter).arms !== 'parrying' || fighter.life !== 'up') return normal;
  const whole = parryBonus(fighter, house, against);
  const value = ground ? Math.floor((whole * houseNumber(house, GROUND_BONUS)) / 100) : whole;
  return [...normal, ...(value > 0 ? [{ label: 'Parry', value }] : [])];
}

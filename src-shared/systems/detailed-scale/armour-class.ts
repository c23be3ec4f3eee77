/** Armor Class: natural armor class, dodge modifier, body armor, weapons' defensive values, expertise and magic. */
import { sum } from 'es-toolkit';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { combatStateOf } from './combat-state';
import { gripsOf, type Grip } from './fighting-style';
import { HOUSE } from './house';
import { freeTilesAround } from './movement';
import { bonusesOn, orElse, type Fighter, type Sheet } from './sheet';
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
    weapon.key === 'hand' && houseValue(house, HOUSE.bareHands) === 'text' ? 1 : (weapon.defence[place] ?? 0);
  const isMatched =
    weapon.closeGuard && place === 0 && against && (against.skill === 'dagger' || against.bare);
  return orElse(defence, byTable) + (isMatched ? 1 : 0);
}

const dodgeOf = ({ sheet }: Fighter): number => orElse(sheet.dodge, sheet.dex);

/** Armour class without a parry. `against` is the weapon that is coming, where one is. */
export function normalAcParts(fighter: Fighter, house: Values, against?: Weapon): Bonus[] {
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
    ...bonusesOn(fighter, 'AC'),
  ].filter(({ value }) => value !== 0);
}

/** The parry bonus is dodge, weapons and expertise over again. It never takes anything off. */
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

/** Hold their Ground: the damage reduction, in percent, of a parry that cannot or will not displace. */
export function damageReductionOf(state: PlayState<Sheet>, target: Fighter): number | undefined {
  const { arms, ground } = combatStateOf(target);
  if (arms !== 'parrying' || target.life !== 'up') return undefined;
  const isHemmedIn = target.at !== null && freeTilesAround(state, target).length === 0;
  return ground ?? (isHemmedIn ? houseValue(state.house, HOUSE.groundReduction) : undefined);
}

/** `ground` is true for a parry that holds its ground, by choice or for lack of room. */
export function armourClassParts(
  fighter: Fighter,
  house: Values,
  ground: boolean,
  against?: Weapon,
): Bonus[] {
  const normal = normalAcParts(fighter, house, against);
  if (combatStateOf(fighter).arms !== 'parrying' || fighter.life !== 'up') return normal;
  const whole = parryBonus(fighter, house, against);
  const value = ground ? Math.floor((whole * houseValue(house, HOUSE.groundBonus)) / 100) : whole;
  return [...normal, ...(value > 0 ? [{ label: 'Parry', value }] : [])];
}

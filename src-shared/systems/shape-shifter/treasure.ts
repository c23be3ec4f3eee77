import { pick, upperFirst } from 'es-toolkit';
import { roughMean } from '../../dice/mean';
import {
  armourBonusOf,
  bonusArmour,
  filledIn,
  isNextArmour,
  plainGear,
  readyGear,
} from '../../features/inventory/worn-gear';
import { defineFields } from '../../forms/define';
import type { RawFields } from '../../forms/values';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import type { Sheet } from './sheet';
import { BOOK_WEAPONS, readWeapon, WEAPON_FIELD } from './weapons';

const WEAPON_FIGURES = defineFields({ weapon: { ...WEAPON_FIELD, label: 'Damage', default: '' } });

const weaponIn = (raw: RawFields): string => WEAPON_FIGURES.read(pick(raw, ['weapon'])).weapon;

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'The book gives three blades, and 1d6 for a missile weapon.',
  figures: WEAPON_FIGURES,
  ready: readyGear(
    'book',
    BOOK_WEAPONS.flatMap(({ name, dice, missile }) =>
      missile
        ? ['Bow', 'Sling'].map((each) => ({ name: each, weapon: `${dice}, missile` }))
        : { name: upperFirst(name), weapon: dice },
    ),
  ),
  places: [
    {
      key: 'main',
      label: 'Weapon',
      read: ({ weapon }) =>
        weapon ? filledIn({ name: /\d/.test(weapon) ? '' : upperFirst(weapon), weapon }) : null,
      put: (sheet, values) => ({ ...sheet, ...WEAPON_FIGURES.from(values ?? {}) }),
    },
  ],
});

/** An empty AC follows Dexterity, so an AC that comes back to Dexterity is emptied again. */
function armoured(sheet: Sheet, by: number): Sheet {
  const armourClass = (sheet.armourClass === '' ? sheet.dexterity : sheet.armourClass) + by;
  return { ...sheet, armourClass: armourClass === sheet.dexterity ? '' : armourClass };
}

export const DESIGN_TYPES: readonly DesignType<Sheet>[] = [WEAPON, bonusArmour('AC', armoured)];

export const TREASURE: Treasure<Sheet> = {
  help: 'Gear comes from the Workshop. Sheets have no level, so give the one that you mean.',
  modestSum: 100,
  suits(sheet, { kind, raw }) {
    if (kind !== WEAPON.key) return isNextArmour(sheet, raw);
    if (!weaponIn(raw)) return false;
    const found = readWeapon(weaponIn(raw));
    if (sheet.weapon === '') return found.missile === sheet.dexterity > sheet.strength;
    const held = readWeapon(sheet.weapon);
    return found.missile === held.missile && roughMean(found.damage) >= roughMean(held.damage);
  },
  priceOf: ({ kind, raw }) =>
    kind === WEAPON.key
      ? 2 * roughMean(weaponIn(raw) ? readWeapon(weaponIn(raw)).damage : '')
      : 5 * armourBonusOf(raw) ** 2,
};

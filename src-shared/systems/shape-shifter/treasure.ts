import { upperFirst } from 'es-toolkit';
import { roughMean } from '../../dice/mean';
import {
  armourBonusOf,
  bonusArmour,
  filledIn,
  isNextArmour,
  plainGear,
  readyGear,
} from '../../features/inventory/worn-gear';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import type { Sheet } from './sheet';
import { BOOK_WEAPONS, readWeapon, WEAPON_FIELD } from './weapons';

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'The book gives three blades, and 1d6 for a missile weapon.',
  figures: [{ ...WEAPON_FIELD, label: 'Damage' }],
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
      put: (sheet, values) => ({ ...sheet, weapon: String(values?.weapon ?? '') }),
    },
  ],
});

/** An empty AC follows Dexterity, so one that comes back to Dexterity is emptied again. */
function armoured(sheet: Sheet, by: number): Sheet {
  const armourClass = (sheet.armourClass === '' ? sheet.dexterity : sheet.armourClass) + by;
  return { ...sheet, armourClass: armourClass === sheet.dexterity ? '' : armourClass };
}

export const KINDS: readonly DesignType<Sheet>[] = [WEAPON, bonusArmour('AC', armoured)];

export const TREASURE: Treasure<Sheet> = {
  help: 'Gear comes from the Workshop. Sheets have no level, so give the one that you mean.',
  modestSum: 100,
  suits(sheet, { kind, raw }) {
    if (kind !== WEAPON.key) return isNextArmour(sheet, raw);
    if (!raw.weapon) return false;
    const found = readWeapon(raw.weapon);
    if (sheet.weapon === '') return found.missile === sheet.dexterity > sheet.strength;
    const held = readWeapon(sheet.weapon);
    return found.missile === held.missile && roughMean(found.damage) >= roughMean(held.damage);
  },
  priceOf: ({ kind, raw }) =>
    kind === WEAPON.key
      ? 2 * roughMean(raw.weapon ? readWeapon(raw.weapon).damage : '')
      : 5 * armourBonusOf(raw) ** 2,
};

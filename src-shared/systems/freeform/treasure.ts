import { roughMean } from '../../dice/mean';
import {
  armourBonusOf,
  bonusArmour,
  isNextArmour,
  plainGear,
  readyGear,
} from '../../features/inventory/worn-gear';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import type { Sheet } from './sheet';

const WEAPONS = {
  Knife: '1d4',
  Cudgel: '1d6',
  Bow: '1d6',
  Spear: '1d8',
  Sword: '1d8',
  Crossbow: '1d10',
  Greatsword: '2d6',
};

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'The starter list is ours. A weapon’s damage replaces that on the sheet, so write any bonus into it.',
  figures: [{ key: 'damage', label: 'Damage', kind: 'dice', blank: 'by hand' }],
  ready: readyGear(
    'ours',
    Object.entries(WEAPONS).map(([name, damage]) => ({ name, damage })),
  ),
  places: [
    {
      key: 'main',
      label: 'Weapon',
      read: ({ damage }) => (damage ? { damage } : null),
      put: (sheet, values) => ({ ...sheet, damage: String(values?.damage ?? '') }),
    },
  ],
});

export const KINDS: readonly DesignType<Sheet>[] = [
  WEAPON,
  bonusArmour('Defence', (sheet, by) => ({ ...sheet, defence: sheet.defence + by })),
];

export const TREASURE: Treasure<Sheet> = {
  help: 'Gear comes from the Workshop. Sheets have no level, so give the one that you mean.',
  modestSum: 100,
  suits: (sheet, { kind, raw }) =>
    kind === WEAPON.key ? roughMean(raw.damage ?? '') >= roughMean(sheet.damage) : isNextArmour(sheet, raw),
  priceOf: ({ kind, raw }) =>
    kind === WEAPON.key ? 2 * roughMean(raw.damage ?? '') : 5 * armourBonusOf(raw) ** 2,
};

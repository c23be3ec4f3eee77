import { omit } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import {
  armourBonusOf,
  bonusArmour,
  filledIn,
  isNextArmour,
  plainGear,
  readyGear,
} from '../../../features/inventory/worn-gear';
import { defineFields } from '../../../forms/define';
import { dice, int } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import type { DesignType } from '../../../rules/system/designs';
import type { Treasure } from '../../../rules/system/treasure';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';

const WEAPONS = {
  Knife: '1d4',
  Cudgel: '1d6',
  Bow: '1d6',
  Spear: '1d8',
  Sword: '1d8',
  Crossbow: '1d10',
  Greatsword: '2d6',
};

const RANGES: Partial<Record<string, string>> = { Bow: '16', Crossbow: '20' };

const WEAPON_FIELDS = defineFields({
  damage: dice('Damage', { default: '', blank: 'by hand' }),
  range: int('Range in tiles', 1, 999, { sparse: true, unit: 'tiles', blank: '1' }),
});

/** A design's damage is in the same notation as a sheet's. */
const meanDamageOf = ({ damage = '' }: RawFields): number => roughMean(damage);

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'The starter list is ours. A weapon’s damage and range replace those on the sheet, so write any bonus into it.',
  figures: WEAPON_FIELDS,
  ready: readyGear(
    'ours',
    Object.entries(WEAPONS).map(([name, damage]) => filledIn({ name, damage, range: RANGES[name] ?? '' })),
  ),
  places: [
    {
      key: 'main',
      label: 'Weapon',
      read: ({ damage, range }) =>
        damage ? filledIn({ damage: String(damage), range: String(range ?? '') }) : null,
      put: (sheet, values) => ({ ...omit(sheet, ['range']), ...WEAPON_FIELDS.from(values ?? {}) }),
    },
  ],
});

export const designTypesOf = (_game: DefinedGame): readonly DesignType<Sheet>[] => [
  WEAPON,
  bonusArmour('Defence', (sheet, by) => ({ ...sheet, defence: Number(sheet.defence ?? 10) + by })),
];

export const treasureOf = (_game: DefinedGame): Treasure<Sheet> => ({
  help: 'Gear comes from the Workshop. Sheets have no level, so give the one that you mean.',
  modestSum: 100,
  suits: (sheet, { kind, raw }) =>
    kind === WEAPON.key
      ? meanDamageOf(raw) >= roughMean(String(sheet.damage ?? ''))
      : isNextArmour(sheet, raw),
  priceOf: ({ kind, raw }) => (kind === WEAPON.key ? 2 * meanDamageOf(raw) : 5 * armourBonusOf(raw) ** 2),
});

import { filledIn, plainGear, readyGear } from '../../features/inventory/worn-gear';
import { choicesOf, readFields, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import { levelOf } from './career';
import { IN_COPPER } from './coins';
import { ARMOR_KEYS, ARMORS, WEAPON_GROUPS, type WeaponGroup } from './equipment';
import { numberField } from './fields';
import { BLANK_SHEET, type Sheet } from './sheet';

const ours = (name: string, group: WeaponGroup, dv: number): RawFields => ({ name, group, dv: `${dv}` });

const DAMAGE_VALUE = numberField('dv', 'Damage value', 0, 999, `${BLANK_SHEET.damageValue}`);

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'Our copy of the book gives the knife. The other damage values are ours.',
  figures: [
    {
      key: 'group',
      label: 'Weapon group',
      kind: 'choice',
      choices: choicesOf(WEAPON_GROUPS),
      blank: 'small',
    },
    DAMAGE_VALUE,
    numberField('range', 'Range in tiles', 1, 999, 'by its group'),
  ],
  ready: [
    ...readyGear('book', [ours('Knife', 'small', 1)]),
    ...readyGear('ours', [
      ours('Dirk', 'small', 2),
      ours('Short Sword', 'short-blade', 3),
      ours('Long Sword', 'sword', 5),
      ours('Greatsword', 'two-handed-sword', 7),
      ours('Battle Axe', 'axe', 5),
      ours('Greataxe', 'two-handed-axe', 7),
      ours('Mace', 'blunt', 4),
      ours('Maul', 'two-handed-blunt', 6),
      ours('Pike', 'pole', 5),
      ours('Chain Whip', 'whip', 3),
      ours('Javelin', 'thrown', 3),
      ours('Hunting Bow', 'bow', 4),
    ]),
  ],
  places: [
    {
      key: 'main',
      label: 'Weapon',
      read: ({ weapon, group, damageValue, range }) =>
        weapon === '' &&
        damageValue === BLANK_SHEET.damageValue &&
        [BLANK_SHEET.group, 'unarmed'].includes(group)
          ? null
          : filledIn({
              name: weapon,
              group,
              dv: `${damageValue}`,
              range: `${range}`,
            }),
      put: (sheet, values) => ({
        ...sheet,
        weapon: String(values?.name ?? ''),
        group: (values ? (values.group ?? BLANK_SHEET.group) : 'unarmed') as WeaponGroup,
        damageValue: Number(values?.dv ?? BLANK_SHEET.damageValue),
        range: values?.range === undefined ? '' : Number(values.range),
      }),
    },
  ],
});

const SUITS = ARMOR_KEYS.filter((key) => key !== 'none');
const suitOf = (type: Sheet['armor']): RawFields => ({ name: `${ARMORS[type].name} armor`, type });

const TYPE: FormField = {
  key: 'type',
  label: 'Type and rating',
  kind: 'choice',
  choices: SUITS.map((value) => ({ value, label: `${ARMORS[value].name} (${ARMORS[value].rating})` })),
  blank: 'cloth',
};

const typeOf = ({ type = '' }: RawFields): Sheet['armor'] =>
  (readFields([TYPE], { type }).type ?? 'cloth') as Sheet['armor'];

const ARMOR = plainGear<Sheet>({
  key: 'armor',
  noun: 'armor',
  plural: 'armor',
  help: 'The whole suits of the quick play rules.',
  figures: [TYPE],
  lines({ type = 'cloth' }) {
    const { name, rating } = ARMORS[type as Sheet['armor']];
    return [
      { label: 'Armor rating', text: `${rating}` },
      { label: 'Type', text: name },
    ];
  },
  ready: readyGear('book', SUITS.map(suitOf)),
  places: [
    {
      key: 'armor',
      label: 'Armor',
      read: ({ armor }) => (armor === 'none' ? null : suitOf(armor)),
      put: (sheet, values) => ({
        ...sheet,
        armor: (values ? (values.type ?? 'cloth') : 'none') as Sheet['armor'],
      }),
    },
  ],
});

export const KINDS: readonly DesignType<Sheet>[] = [WEAPON, ARMOR];

export const TREASURE: Treasure<Sheet> = {
  help: 'Weapons are of the groups that the party fights with, and armor is a step or two up from what it wears.',
  modestSum: 10 * IN_COPPER.drachma,
  levelOf,
  craftsOf: ({ crafts }) =>
    crafts
      .split(',')
      .map((craft) => craft.trim())
      .filter(Boolean),
  suits: (sheet, { kind, raw }) =>
    kind === WEAPON.key
      ? (raw.group ?? BLANK_SHEET.group) === sheet.group
      : [1, 2].includes(ARMOR_KEYS.indexOf(typeOf(raw)) - ARMOR_KEYS.indexOf(sheet.armor)),
  priceOf: ({ kind, raw }) =>
    10 *
    (kind === WEAPON.key
      ? Number(readFields([DAMAGE_VALUE], { dv: raw.dv ?? '' }).dv ?? 1)
      : ARMORS[typeOf(raw)].rating),
};

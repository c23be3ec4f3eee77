import type { Typed } from '../../../play/commands';
import { readFields, under } from '../../../play/fields';
import type { Card, Kind, KindField, Slot } from '../../../play/kinds';
import { refuse } from '../../../refusal';
import { signed } from '../../../text';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { readLine } from '../ability/phrases';
import type { Rarity, Sheet, Trinket } from '../sheet';
import { LEVEL, RARITY_CHOICES } from '../weapons';
import { cardLines, RARITY_COLOURS, writtenOf } from './written';

const RARITY: KindField = {
  key: 'rarity',
  label: 'Rarity',
  kind: 'choice',
  choices: RARITY_CHOICES,
  blank: 'common',
};

const GUARDING = /evasion|mitigation/;

const JEWEL_FIELDS = [NAME, RARITY, FLAVOUR, ...under('While it is worn', PROPERTIES)];
const COMPANION_FIELDS: readonly KindField[] = [
  NAME,
  RARITY,
  { key: 'level', label: 'Item level', ...LEVEL, blank: '0' },
  FLAVOUR,
  ...under('While the heirloom is wielded', PROPERTIES),
];

function withTrinket(sheet: Sheet, key: string, trinket: Trinket | null): Sheet {
  const others = Object.entries(sheet.trinkets ?? {}).filter(([other]) => other !== key);
  return { ...sheet, trinkets: Object.fromEntries(trinket ? [...others, [key, trinket]] : others) };
}

const slotOf = (key: string, label: string, fields: readonly KindField[]): Slot<Sheet> => ({
  key,
  label,
  fillsFirst: true,
  worn: ({ trinkets }) => trinkets?.[key]?.written ?? null,
  wear: (sheet, written) =>
    withTrinket(sheet, key, written && { written: writtenOf(readFields(fields, written)) }),
  find: {
    of: ({ trinkets }) => trinkets?.[key]?.find,
    with: (sheet, find) => withTrinket(sheet, key, { written: sheet.trinkets?.[key]?.written ?? {}, find }),
  },
});

function cardOf(noun: string, fields: readonly KindField[], written: Typed): Card {
  const { name = '', rarity = 'common', level = 0, flavour, effect } = readFields(fields, written);
  return {
    title: String(name),
    kind: `${fields === COMPANION_FIELDS ? `Level ${level} ` : ''}${rarity} ${noun}`,
    flavour: flavour?.toString(),
    colour: RARITY_COLOURS[rarity as Rarity],
    lines: cardLines({
      'Item level': Number(level) > 0 && `${signed(Number(level))} to the heirloom’s stat and damage`,
      Properties: effect !== undefined && lineText(String(effect)),
    }),
  };
}

const ours = (...names: string[]): Kind['ready'] =>
  names.map((name) => ({ written: { name }, source: 'ours' }));

export const JEWELLERY: Kind<Sheet> = {
  key: 'jewellery',
  noun: 'jewellery',
  plural: 'jewellery',
  help: 'It has no item level, and gives no combat stat, evasion or mitigation. A hero wears two pieces.',
  fields: JEWEL_FIELDS,
  phrases: PROPERTY_PHRASES.filter((phrase) => !GUARDING.test(phrase)),
  ready: ours('Ring', 'Amulet', 'Brooch', 'Bracelet', 'Earring', 'Circlet'),
  card(written) {
    const card = cardOf('jewellery', JEWEL_FIELDS, written);
    if (readLine(written.effect ?? '').some((part) => part.kind === 'modifier' && GUARDING.test(part.what)))
      refuse('Jewellery gives no evasion or mitigation.');
    return card;
  },
  slots: [slotOf('jewel', 'Jewel', JEWEL_FIELDS), slotOf('jewel2', 'Other jewel', JEWEL_FIELDS)],
};

const BESIDE_HEIRLOOM = slotOf('companion', 'Companion', COMPANION_FIELDS);

export const COMPANION: Kind<Sheet> = {
  key: 'companion',
  noun: 'companion item',
  plural: 'companions',
  help: 'An heirloom is never replaced. Its wielder finds these instead, which lend it their item level and enchantments.',
  fields: COMPANION_FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: ours('Whetstone', 'Grip Wrap', 'Tassel', 'Pommel Charm'),
  card: (written) => cardOf('companion item', COMPANION_FIELDS, written),
  slots: [
    {
      ...BESIDE_HEIRLOOM,
      isOpenTo: ({ weapon }) => weapon.heirloom,
      // The builder gives an heirloom a level without naming the item that it comes from.
      worn(sheet) {
        const { heirloom, level } = sheet.weapon;
        const written = BESIDE_HEIRLOOM.worn(sheet);
        return heirloom && (written || level > 0) ? writtenOf({ ...written, level }) : written;
      },
      wear(sheet, written) {
        const level = Number(readFields(COMPANION_FIELDS, written ?? {}).level ?? 0);
        const weapon = sheet.weapon.heirloom ? { ...sheet.weapon, level } : sheet.weapon;
        return { ...BESIDE_HEIRLOOM.wear(sheet, written), weapon };
      },
    },
  ],
};

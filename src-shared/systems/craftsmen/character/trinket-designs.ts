import { readFields, under } from '../../../forms/fields';
import type { RawFields } from '../../../forms/values';
import type { Card, DesignField, DesignType, Slot } from '../../../rules/system/designs';
import { refuse } from '../../../util/refusal';
import { signed } from '../../../util/text';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { readLine } from '../ability/phrases';
import type { Rarity, Sheet, Trinket } from '../sheet';
import { LEVEL, RARITY_CHOICES } from '../weapons';
import { cardLines, RARITY_COLOURS, rawOf } from './raw';

const RARITY: DesignField = {
  key: 'rarity',
  label: 'Rarity',
  kind: 'choice',
  choices: RARITY_CHOICES,
  blank: 'common',
};

const GUARDING = /evasion|mitigation/;

const JEWEL_FIELDS = [NAME, RARITY, FLAVOUR, ...under('While it is worn', PROPERTIES)];
const COMPANION_FIELDS: readonly DesignField[] = [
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

const slotOf = (key: string, label: string, fields: readonly DesignField[]): Slot<Sheet> => ({
  key,
  label,
  fillsFirst: true,
  worn: ({ trinkets }) => trinkets?.[key]?.raw ?? null,
  wear: (sheet, raw) => withTrinket(sheet, key, raw && { raw: rawOf(readFields(fields, raw)) }),
  find: {
    of: ({ trinkets }) => trinkets?.[key]?.find,
    with: (sheet, find) => withTrinket(sheet, key, { raw: sheet.trinkets?.[key]?.raw ?? {}, find }),
  },
});

function cardOf(noun: string, fields: readonly DesignField[], raw: RawFields): Card {
  const { name = '', rarity = 'common', level = 0, flavour, effect } = readFields(fields, raw);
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

const ours = (...names: string[]): DesignType['ready'] =>
  names.map((name) => ({ raw: { name }, source: 'ours' }));

export const JEWELLERY: DesignType<Sheet> = {
  key: 'jewellery',
  noun: 'jewellery',
  plural: 'jewellery',
  help: 'It has no item level, and gives no combat stat, evasion or mitigation. A hero wears two pieces.',
  fields: JEWEL_FIELDS,
  phrases: PROPERTY_PHRASES.filter((phrase) => !GUARDING.test(phrase)),
  ready: ours('Ring', 'Amulet', 'Brooch', 'Bracelet', 'Earring', 'Circlet'),
  card(raw) {
    const card = cardOf('jewellery', JEWEL_FIELDS, raw);
    if (readLine(raw.effect ?? '').some((part) => part.kind === 'modifier' && GUARDING.test(part.what)))
      refuse('Jewellery gives no evasion or mitigation.');
    return card;
  },
  slots: [slotOf('jewel', 'Jewel', JEWEL_FIELDS), slotOf('jewel2', 'Other jewel', JEWEL_FIELDS)],
};

const BESIDE_HEIRLOOM = slotOf('companion', 'Companion', COMPANION_FIELDS);

export const COMPANION: DesignType<Sheet> = {
  key: 'companion',
  noun: 'companion item',
  plural: 'companions',
  help: 'An heirloom is never replaced. Its wielder finds these instead, which lend it their item level and enchantments.',
  fields: COMPANION_FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: ours('Whetstone', 'Grip Wrap', 'Tassel', 'Pommel Charm'),
  card: (raw) => cardOf('companion item', COMPANION_FIELDS, raw),
  slots: [
    {
      ...BESIDE_HEIRLOOM,
      isOpenTo: ({ weapon }) => weapon.heirloom,
      // The builder gives an heirloom a level without naming the item that it comes from.
      worn(sheet) {
        const { heirloom, level } = sheet.weapon;
        const raw = BESIDE_HEIRLOOM.worn(sheet);
        return heirloom && (raw || level > 0) ? rawOf({ ...raw, level }) : raw;
      },
      wear(sheet, raw) {
        const level = Number(readFields(COMPANION_FIELDS, raw ?? {}).level ?? 0);
        const weapon = sheet.weapon.heirloom ? { ...sheet.weapon, level } : sheet.weapon;
        return { ...BESIDE_HEIRLOOM.wear(sheet, raw), weapon };
      },
    },
  ],
};

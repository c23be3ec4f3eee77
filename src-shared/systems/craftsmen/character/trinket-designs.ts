/** Jewellery, and the companion items that give an heirloom weapon its item level. */

import { PRICE } from '../../../features/inventory/prices';
import { defineFields, type Read } from '../../../forms/define';
import { readFields } from '../../../forms/fields';
import { FLAVOUR, NAME } from '../../../rules/activity-text/fields';
import type { Card, DesignField, DesignType, Slot } from '../../../rules/system/designs';
import { refuse } from '../../../util/refusal';
import { signed } from '../../../util/text';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/properties';
import { lineText, readPhrases } from '../ability/vocabulary';
import type { Sheet, Trinket } from '../sheet';
import { cardLines, ITEM_LEVEL, RARITY, RARITY_COLOURS, rawOf } from './raw';

const GUARDING = /evasion|mitigation/;

const JEWEL_FIELDS = defineFields({
  name: NAME,
  rarity: RARITY,
  flavour: FLAVOUR,
  price: PRICE,
  effect: { ...PROPERTIES, group: 'While it is worn' },
});
const COMPANION_FIELDS = defineFields({
  name: NAME,
  rarity: RARITY,
  level: ITEM_LEVEL,
  flavour: FLAVOUR,
  price: PRICE,
  effect: { ...PROPERTIES, group: 'While the heirloom is wielded' },
});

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

function cardOf(noun: string, trinket: Read<typeof JEWEL_FIELDS> & { level?: number }): Card {
  const { name = '', rarity, level, flavour, effect } = trinket;
  return {
    title: name,
    kind: `${level === undefined ? '' : `Level ${level} `}${rarity} ${noun}`,
    flavour,
    colour: RARITY_COLOURS[rarity],
    lines: cardLines({
      'Item level': level ? `${signed(level)} to the heirloom’s stat and damage` : false,
      Properties: effect && lineText(effect),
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
    const jewel = JEWEL_FIELDS.read(raw);
    if (
      readPhrases(jewel.effect ?? '').some(
        (part) => part.kind === 'modifier' && GUARDING.test(part.modifier.what),
      )
    )
      refuse('Jewellery gives no evasion or mitigation.');
    return cardOf('jewellery', jewel);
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
  card: (raw) => cardOf('companion item', COMPANION_FIELDS.read(raw)),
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
        const { level } = COMPANION_FIELDS.read(raw ?? {});
        const weapon = sheet.weapon.heirloom ? { ...sheet.weapon, level } : sheet.weapon;
        return { ...BESIDE_HEIRLOOM.wear(sheet, raw), weapon };
      },
    },
  ],
};

import { upperFirst } from 'es-toolkit';
import { choicesOf, readFields, under } from '../../../forms/fields';
import type { RawFields } from '../../../forms/values';
import type { DesignField, DesignType } from '../../../rules/system/designs';
import { houseValue } from '../../../rules/system/house-rules';
import { signed } from '../../../util/text';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { HEAVY_PLATE } from '../house';
import { BLANK_SHEET, type Rarity, type Sheet } from '../sheet';
import { ARMORS, guardOf } from '../stats';
import { LEVEL, RARITY_CHOICES } from '../weapons';
import { cardLines, RARITY_COLOURS, rawOf } from './raw';

const TYPES = Object.fromEntries(
  Object.entries(ARMORS).map(([type, { name }]) => [type, `${type}, ${name}`]),
);

const FIELDS: readonly DesignField[] = [
  NAME,
  { key: 'rarity', label: 'Rarity', kind: 'choice', choices: RARITY_CHOICES, blank: 'common' },
  { key: 'level', label: 'Item level', ...LEVEL, blank: '0' },
  FLAVOUR,
  { key: 'type', label: 'Type', kind: 'choice', choices: choicesOf(TYPES), blank: 'A, cloth' },
  ...under('While it is worn', PROPERTIES),
];

const OWN_KEYS = ['armorName', 'armorFlavour', 'armorEffect', 'armorFind'];

export function wearArmour(sheet: Sheet, raw: RawFields | null): Sheet {
  const { name, flavour, effect, type = 'A', level = 0, rarity = 'common' } = readFields(FIELDS, raw ?? {});
  return {
    ...(Object.fromEntries(Object.entries(sheet).filter(([key]) => !OWN_KEYS.includes(key))) as Sheet),
    ...rawOf({ armorName: name, armorFlavour: flavour, armorEffect: effect }),
    armor: type as Sheet['armor'],
    armorLevel: Number(level),
    armorRarity: rarity as Rarity,
  };
}

/** Plain cloth is what everyone has on under the rest, and so is no piece of gear. */
function worn({
  armor,
  armorLevel,
  armorRarity,
  armorName,
  armorFlavour,
  armorEffect,
}: Sheet): RawFields | null {
  const raw = rawOf({
    name: armorName,
    rarity: armorRarity !== 'common' && armorRarity,
    level: armorLevel,
    flavour: armorFlavour,
    effect: armorEffect,
  });
  return armor === 'A' && Object.keys(raw).length === 0 ? null : { ...raw, type: armor };
}

export const ARMOUR: DesignType<Sheet> = {
  key: 'armor',
  noun: 'armor',
  plural: 'armor',
  help: 'Every set is one of the rulebook’s four types. Each item level adds 1 to evasion, mitigation and Constitution.',
  fields: FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: Object.entries({ A: 'Cloth', B: 'Leather', C: 'Chain Mail', D: 'Plate Mail' }).map(
    ([type, name]) => ({
      raw: { name, type },
      source: 'book',
    }),
  ),
  card(raw, house) {
    const sheet = wearArmour(BLANK_SHEET, raw);
    const { armor, armorLevel, armorRarity, armorEffect } = sheet;
    const { evasion, mitigation } = guardOf(sheet, 'armor');
    const heavier = armor === 'D' && houseValue(house, HEAVY_PLATE) ? 1 : 0;
    return {
      title: sheet.armorName ?? upperFirst(ARMORS[armor].name),
      kind: `Level ${armorLevel} ${armorRarity} armor`,
      flavour: sheet.armorFlavour,
      colour: RARITY_COLOURS[armorRarity],
      usage: 'Armor',
      keywords: [`Type ${armor}`, upperFirst(ARMORS[armor].name)],
      lines: cardLines({
        Evasion: String(evasion + heavier),
        Mitigation: String(mitigation + heavier),
        Constitution: armorLevel > 0 && signed(armorLevel),
        Properties: armorEffect && lineText(armorEffect),
      }),
    };
  },
  slots: [
    {
      key: 'armor',
      label: 'Armor',
      worn,
      wear: wearArmour,
      find: { of: ({ armorFind }) => armorFind, with: (sheet, armorFind) => ({ ...sheet, armorFind }) },
    },
  ],
};

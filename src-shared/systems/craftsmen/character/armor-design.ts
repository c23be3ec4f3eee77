import { omit, upperFirst } from 'es-toolkit';
import { PRICE } from '../../../features/inventory/prices';
import { defineFields } from '../../../forms/define';
import { choice } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { FLAVOUR, NAME } from '../../../rules/activity-text/fields';
import type { DesignType } from '../../../rules/system/designs';
import { signed } from '../../../util/text';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/properties';
import { lineText } from '../ability/vocabulary';
import { houseRules } from '../house';
import { SHEET, type Sheet } from '../sheet';
import { guardOf } from '../stats';
import { ARMOR_TYPES, ARMORS } from '../terms';
import { cardLines, ITEM_LEVEL, RARITY, RARITY_COLOURS, rawOf } from './raw';

export const ARMOR_FIELDS = defineFields({
  name: NAME,
  rarity: RARITY,
  level: ITEM_LEVEL,
  flavour: FLAVOUR,
  price: PRICE,
  type: choice('Type', ARMOR_TYPES, { default: 'A', blank: 'A, cloth' }),
  effect: { ...PROPERTIES, group: 'While it is worn' },
});

export function wearArmour(sheet: Sheet, raw: RawFields | null): Sheet {
  const { name, flavour, price, effect, type, level, rarity } = ARMOR_FIELDS.read(raw ?? {});
  return {
    ...omit(sheet, ['armorName', 'armorFlavour', 'armorPrice', 'armorEffect', 'armorFind']),
    ...rawOf({ armorName: name, armorFlavour: flavour, armorPrice: price, armorEffect: effect }),
    armor: type,
    armorLevel: level,
    armorRarity: rarity,
  };
}

/** Plain cloth is what everyone has on under the rest, and so is no piece of gear. */
function worn(sheet: Sheet): RawFields | null {
  const { armor, armorLevel, armorRarity, armorName, armorFlavour, armorEffect } = sheet;
  const raw = rawOf({
    name: armorName,
    rarity: armorRarity !== 'common' && armorRarity,
    level: armorLevel,
    flavour: armorFlavour,
    price: sheet.armorPrice,
    effect: armorEffect,
  });
  return armor === 'A' && Object.keys(raw).length === 0 ? null : { ...raw, type: armor };
}

export const ARMOUR: DesignType<Sheet> = {
  key: 'armor',
  noun: 'armor',
  plural: 'armor',
  help: 'Every set is one of the rulebook’s four types. Each item level adds 1 to evasion, mitigation and Constitution.',
  fields: ARMOR_FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: Object.entries({ A: 'Cloth', B: 'Leather', C: 'Chain Mail', D: 'Plate Mail' }).map(
    ([type, name]) => ({ raw: { name, type }, source: 'book' }),
  ),
  card(raw, house) {
    const sheet = wearArmour(SHEET.blank, raw);
    const { armor, armorLevel, armorRarity, armorEffect } = sheet;
    const { evasion, mitigation } = guardOf(sheet, 'armor');
    const heavier = armor === 'D' && houseRules(house).heavyPlate ? 1 : 0;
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

/** The game's coins, and how the loot generator picks and prices its gear. */

import type { DesignCopy } from '../../../model/item';
import type { Purse } from '../../../rules/system/purse';
import type { Treasure } from '../../../rules/system/treasure';
import { attempt } from '../../../util/refusal';
import { acInArmour, armourIn } from '../sheet/armour';
import { COINS, readPrice } from '../sheet/gear-fields';
import { levelOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { POTION } from './design-types';
import { goldForPlus, gradeOf, variantNamed } from './magic';
import { isOnlyOf2024, isRangedWeapon, weaponIn } from './weapons';

export const PURSE: Purse<Sheet> = {
  worth: COINS,
  unusual: ['platinum', 'electrum'],
  of: ({ coins = {} }) => coins,
  with: (sheet, coins) => ({ ...sheet, coins }),
};

function copperFor(design: DesignCopy): number {
  const price = attempt(() => readPrice(design.raw.price ?? '0'));
  return (price.kind === 'value' ? price.value : 0) + goldForPlus(design) * COINS.gold;
}

/** Not from the book: finds grow by half with each level, from a hoard of some 120 gold to one of some 270,000. */
const goldAt = (level: number): number => Math.round(3 * 1.5 ** (Math.min(20, level) - 1));

/** The dearest plain thing that is found, as a multiple of a level's gold. */
const DEAREST = 25;

function suits(sheet: Sheet, { kind, raw }: DesignCopy): boolean {
  const { str, dex, ac, gear } = sheet;
  if (kind === 'shield') return gear?.shield !== undefined;
  if (kind === 'weapon') {
    const weapon = weaponIn(raw);
    return weapon.finesse ?? isRangedWeapon(weapon) === dex > str;
  }
  if (kind !== 'armor') return true;
  const found = armourIn(raw);
  const worn = gear?.armor && armourIn(gear.armor.raw);
  const gain = acInArmour(found, dex) - (worn ? acInArmour(worn, dex) : ac);
  return str >= (found.strength ?? 0) && gain >= 0 && gain <= 2;
}

export const TREASURE: Treasure<Sheet> = {
  help: 'Gear has the book’s prices, and sells for half. Coins, healing potions and magic bonuses grow with the level.',
  modestSum: COINS.gold,
  sumsAt: goldAt,
  resale: 0.5,
  levelOf,
  suits,
  needsOf: () => ({ weapon: 4, armor: 2, shield: 1, potion: 6, gear: 1 }),
  canBeFound(design, level) {
    const gold = copperFor(design) / COINS.gold;
    const isOutgrown = design.kind === POTION.key && gold < goldAt(level) / 2;
    return gold <= DEAREST * goldAt(level) && !isOutgrown && !isOnlyOf2024(design.raw.name);
  },
  readsPrices: true,
  priceOf: (design) => copperFor(design) / COINS.gold,
  variantNamed,
  magic: {
    percentAt: (level) => Math.min(90, 10 + 5 * level),
    isFoundAt(enchantment, level) {
      const grade = gradeOf(enchantment);
      return !grade || (level >= grade.from && level <= grade.to);
    },
    priceOf: (enchantment) => gradeOf(enchantment)?.gold,
  },
};

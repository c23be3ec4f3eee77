import type { Values } from '../../forms/values';
import type { Enchantment } from '../../model/find';
import type { DesignCopy } from '../../model/item';

/** For a game in which the magic that is found goes by the party's level. */
interface MagicByLevel {
  /** How often a piece of gear is enchanted. */
  percentAt(level: number): number;
  isFoundAt(enchantment: Enchantment, level: number): boolean;
  /** What it adds to an item's price, in modest sums. Where this is undefined, its rarity decides. */
  priceOf(enchantment: Enchantment): number | undefined;
}

/** A game's part in the loot generator. Where its rulebook gives no prices, they are our own. */
export interface Treasure<Sheet = unknown> {
  /** How its parcels are rolled, for the DM. */
  help: string;
  /** A modest sum, in the smallest coin. Every find is worth some multiple of it. */
  modestSum: number;
  /** How many modest sums the finds of a level are measured in, where that is not one a level. */
  sumsAt?(level: number): number;
  /** The share of its price that gear sells for, where that is not all of it. */
  resale?: number;
  magic?: MagicByLevel;
  /** Gear that goes by a name which no design has, such as a design's name with a bonus after it. */
  variantNamed?(name: string, named: (name: string) => DesignCopy | undefined): DesignCopy | undefined;
  /** Missing in a game whose sheets have no level. */
  levelOf?(sheet: Sheet, house: Values): number;
  /** The trades in which a hero can work materials, as they were typed. */
  craftsOf?(sheet: Sheet): string[];
  /** Whether this hero would use such a piece of gear. */
  suits(sheet: Sheet, design: DesignCopy): boolean;
  /** A plain design as a party of this level would find it. */
  atLevel?(design: DesignCopy, level: number): DesignCopy;
  /** How often this hero finds each kind of gear, by the kind's key. Without it, every kind is as likely. */
  needsOf?(sheet: Sheet): Readonly<Record<string, number>>;
  /** False for a design that is not found as loot at this level. */
  canBeFound?(design: DesignCopy, level: number): boolean;
  /** Whether `priceOf` builds on the price that is typed on a design. Otherwise a typed price takes its place. */
  readsPrices?: true;
  /** A design's price in modest sums, before any enchantment. */
  priceOf(design: DesignCopy): number;
}

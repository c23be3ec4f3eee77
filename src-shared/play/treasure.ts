import type { DesignCopy, Values } from './state';

/** What the loot generator needs to know of a game. No book gives prices, so all that is said of worth is our own. */
export interface Treasure<Sheet = unknown> {
  /** How its parcels are rolled, for the DM. */
  help: string;
  /** A modest sum, in the smallest coin. Every find is worth some multiple of it. */
  modestSum: number;
  /** Missing in a game whose sheets have no level. */
  levelOf?(sheet: Sheet, house: Values): number;
  /** The trades in which a hero can work materials, as they were typed. */
  craftsOf?(sheet: Sheet): string[];
  /** Whether this hero would use such a piece of gear. */
  suits(sheet: Sheet, design: DesignCopy): boolean;
  /** A plain design as a party of this level would find it. */
  atLevel?(design: DesignCopy, level: number): DesignCopy;
  /** What a hero who will never change her weapon finds in place of one. */
  companionFor?(sheet: Sheet): DesignCopy | undefined;
  /** In modest sums, before any enchantment. */
  priceOf(design: DesignCopy): number;
}

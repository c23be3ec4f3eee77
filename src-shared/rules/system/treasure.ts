import type { Values } from '../../forms/values';
import type { DesignCopy } from '../../model/item';

/** A game's part in the loot generator. No rulebook gives prices, so all of them are our own. */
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
  /** How often this hero finds each kind of gear, by the kind's key. Without it, every kind is as likely. */
  needsOf?(sheet: Sheet): Readonly<Record<string, number>>;
  /** False for a design that is never found as loot. */
  canBeFound?(design: DesignCopy): boolean;
  /** A design's price in modest sums, before any enchantment. */
  priceOf(design: DesignCopy): number;
}

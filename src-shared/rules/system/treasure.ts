import type { Values } from '../../forms/values';
import type { DesignCopy } from '../../model/item';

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
  /** How often this hero finds each kind of gear, by the kind's key. Without it, every kind is as likely. */
  needsOf?(sheet: Sheet): Readonly<Record<string, number>>;
  /** False for a design that never lies about. */
  canBeFound?(design: DesignCopy): boolean;
  /** In modest sums, before any enchantment. */
  priceOf(design: DesignCopy): number;
}

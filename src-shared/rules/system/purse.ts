export type Coins = Readonly<Record<string, number>>;

/** The coins of a game that the DM has named. They are kept beside the sheet, as the usual ones are. */
export interface Coinage {
  /** The worth of each coin in the smallest, the most valuable first. */
  worth: Coins;
  /** The present name of each coin by its former ones, under which it may still be held. */
  renamed: ReadonlyMap<string, string>;
}

/** The coins on a sheet, in a game that has money of its own. */
export interface Purse<Sheet> {
  /** The worth of each coin in the smallest, the most valuable first. */
  worth: Coins;
  /** Coins that are taken, but in which no price is named and no change is given. */
  unusual?: readonly string[];
  of(sheet: Sheet): Coins;
  with(sheet: Sheet, coins: Coins): Sheet;
}

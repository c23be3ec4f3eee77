export type Coins = Readonly<Record<string, number>>;

/** For a game that has money of its own, and keeps it on the sheet. */
export interface Purse<Sheet> {
  /** What each coin is worth in the smallest, the dearest first. */
  worth: Coins;
  of(sheet: Sheet): Coins;
  with(sheet: Sheet, coins: Coins): Sheet;
}

import { z } from 'zod';
import { dieSchema, type Die } from '#shared/dice/die';
import { sameKey } from '#shared/dice/rolls';

const MOST_ROWS = 500;
const spareSchema = z.record(z.string(), z.array(dieSchema));

const keyFor = (campaign: string): string => `spare-dice ${campaign}`;

export const forgetSpareDice = (campaign: string): void => localStorage.removeItem(keyFor(campaign));

export const withDice = (dice: readonly Die[], more: readonly Die[]): Die[] => [
  ...dice.filter((die) => !more.some((other) => sameKey(die, other))),
  ...more,
];

/** Dice given in a preview are kept outside the log, so that neither cancelling nor restarting rolls one again. */
export class SpareDice {
  readonly byRow: Record<string, Die[]>;
  readonly #key: string;

  constructor(campaign: string) {
    this.#key = keyFor(campaign);
    this.byRow = spareSchema.safeParse(JSON.parse(localStorage.getItem(this.#key) ?? '{}')).data ?? {};
  }

  add(row: string, dice: readonly Die[]): void {
    this.byRow[row] = withDice(this.byRow[row] ?? [], dice);
    localStorage.setItem(
      this.#key,
      JSON.stringify(Object.fromEntries(Object.entries(this.byRow).slice(-MOST_ROWS))),
    );
  }
}

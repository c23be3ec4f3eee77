import type { Formula } from '../../dice/notation';

export interface Bonus {
  label: string;
  value: number;
}

/** A roll before it is made: dice, and what is added to them. */
export interface PlannedRoll {
  dice: Formula;
  bonuses: Bonus[];
}

export interface Forecast {
  /** Null where the dice are too unwieldy for exact odds. */
  chance: number | null;
  summary: string;
  bonuses: Bonus[];
  /** A rule that this target would break. */
  objection?: string;
  /** Something for the DM to weigh. */
  hint?: string;
}

import type { z } from 'zod';
import type { BoundField } from '../../forms/define';
import type { RawFields, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { Builder } from './builder';
import type { Coinage, Purse } from './purse';
import type { PlannedRoll } from './rolls';

/** What a game calls health. `healthWords` makes all its wording from this. */
export interface HealthTerms {
  /** Such as "Wounds" and "W". */
  name: string;
  short: string;
  /** What is lost is shown, from 0 up, in place of what is left. */
  countsUp: boolean;
}

/** How experience is given, in a game that counts it. */
interface Experience<Sheet> {
  /** The key of the collective action that gives it. */
  action: string;
  /** That action's options, for each hero to get this much. */
  each(amount: number): RawFields;
  /** The experience that the foes at the table have yet to give, in a game where the action shares that by default. */
  ofFoes?(state: PlayState<Sheet>): number;
}

/** The part of a game that says what a creature’s sheet holds, and what follows from it. Every sheet has `COMMON_SHEET`. */
export interface SheetRules<Sheet> {
  schema: z.ZodType<Sheet>;
  combatStateSchema?: z.ZodType;
  blank: Sheet;
  fields: readonly BoundField<Sheet>[];
  /** Null where the game has no formula, so that the DM must type it. */
  maxHp(sheet: Sheet): number | null;
  /** The dice that a foe rolls in place of its printed hit points, where these house rules have it roll. */
  rolledHp?(sheet: Sheet, house: Values): string | undefined;
  /**
   * For a sheet whose choices call for a ready-made one, as a class and a level do: the sheet to start from in place of `before`.
   * Whatever was typed is then laid over it.
   */
  template?(typed: Sheet, before: Sheet): Sheet | undefined;
  /** The sheet with all that is worked out from the rest of it, such as its tracks. It is the same object if nothing changes. */
  derive?(sheet: Sheet): Sheet;
  /** The icon of a creature that joins with this sheet and is given none. */
  icon?(sheet: Sheet): string | undefined;
  maxHpWhy?(sheet: Sheet): string;
  /** The hit points that gear adds to the maximum, even a typed one. They come and go without healing or hurting. */
  wornHp?(sheet: Sheet): number;
  /** Works out a formula that names a creature's stats, in a game whose `roll` takes those. */
  rollFor?(formula: string, creature: Creature<Sheet>): PlannedRoll;
  purse?: Purse<Sheet>;
  coinage?: Coinage | undefined;
  experience?: Experience<Sheet>;
  builder?: Builder<Sheet>;
}

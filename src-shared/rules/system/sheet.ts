import type { z } from 'zod';
import type { BoundField } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Action } from './actions';
import type { Builder } from './builder';
import type { Experience } from './experience';
import type { Purse } from './purse';

/** For a game in which creatures have abilities of their own, each stored as it was written. */
export interface Abilities<Sheet> {
  /** What the game calls one, where that is not "ability". */
  noun?: string;
  fields: readonly FormField[];
  /** One as the command language gives it: a creature, a name and its keys. */
  example: string;
  /** Examples of what can be written in an ability's lines. */
  phrases: readonly string[];
  of(sheet: Sheet): readonly RawFields[];
  with(sheet: Sheet, abilities: RawFields[]): Sheet;
  /** Those that its gear lends it. With `known`, only those that players know of. */
  lent?(sheet: Sheet, known?: boolean): readonly RawFields[];
  /** Refuses an ability that cannot be read. */
  actionFor(raw: RawFields): Action<Sheet>;
}

/** What a creature’s sheet holds, and what follows from it. */
export interface SheetRules<Sheet> {
  schema: z.ZodType<Sheet>;
  combatStateSchema?: z.ZodType;
  blank: Sheet;
  fields: readonly BoundField<Sheet>[];
  /** Null where the game has no formula, so that the DM must type it. */
  maxHp(sheet: Sheet): number | null;
  maxHpWhy?(sheet: Sheet): string;
  /** What gear adds to the maximum, typed or not. It comes and goes without healing or hurting. */
  wornHp?(sheet: Sheet): number;
  abilities?: Abilities<Sheet>;
  purse?: Purse<Sheet>;
  experience?: Experience<Sheet>;
  builder?: Builder<Sheet>;
}

/** The character builder, as a game describes it: pages of choices and picks that turn one sheet into another. */

import { z } from 'zod';
import type { FormField } from '../../forms/fields';
import { rawFieldsSchema, type Values } from '../../forms/values';
import { designBodySchema, type DesignBody } from '../../model/design';

/** All that is chosen in making a character, or in one level up. Designs are copied into it, under their pick's key. */
export const planSchema = z.object({
  choices: rawFieldsSchema,
  picks: z.record(z.string(), z.array(designBodySchema)),
});
export type Plan = z.infer<typeof planSchema>;

/** A plan whose choices have been read. */
export interface ReadPlan {
  choices: Values;
  picks: Readonly<Record<string, readonly DesignBody[]>>;
}

/** A place in a plan for designs of one kind. */
export interface DesignPick {
  key: string;
  label: string;
  /** The key of a `DesignType`. */
  kind: string;
  single?: boolean;
  /** The game's own settings that every ability in this pick has. */
  implied?: Values;
  /** Which of the workshop's designs are offered. */
  suits?(design: DesignBody): boolean;
}

/** One page of the builder. */
export interface Page {
  title: string;
  help: string;
  /** A field with a `total` is a number with steppers, and `total` is its value with all bonuses. */
  fields: readonly (FormField & { total?: string })[];
  picks: readonly DesignPick[];
  /** How many of each thing have been taken, against how many the guidelines give. */
  counts: { label: string; have: number; of: number }[];
  warnings: string[];
}

/** A way from one sheet to another. Its guidelines warn and never block. */
export interface BuildPath<Sheet> {
  /** Its choices as the command language gives them, after a name. */
  example: string;
  fields: readonly FormField[];
  picks: readonly DesignPick[];
  pages(sheet: Sheet, plan: ReadPlan): Page[];
  /** Refuses only what cannot be read or done. */
  follow(sheet: Sheet, plan: ReadPlan): Sheet;
}

/** How a game makes and advances its characters. */
export interface Builder<Sheet = unknown> {
  /** The plan that a new character starts from. */
  opening: Plan;
  creation: BuildPath<Sheet>;
  levelling: BuildPath<Sheet>;
  levelOf(sheet: Sheet): number;
}

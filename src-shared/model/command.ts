import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { groupSchema } from './groups';

/** `round` is what the round was called, and `count` is which it was. */
const turnStampSchema = z.object({
  round: z.int(),
  count: z.int(),
  creature: z.string(),
  beat: z.string().optional(),
});
export type TurnStamp = z.infer<typeof turnStampSchema>;

/** One ruling on the past. `step` is the one that it is about, and `was` its title. */
const markSchema = z.object({
  /** With `amends` that step was upheld. Only format 1 wrote `corrected`, for a change that it made in the present. */
  how: z.enum(['changed', 'inserted', 'removed', 'amends', 'corrected']),
  step: z.string(),
  was: z.string(),
  /** The record that made the amendment. */
  seq: z.int(),
  why: z.string(),
});

/** Marks the step with which the DM amended the past. */
const amendedSchema = markSchema.extend({
  /** The marks of the steps that it replaced or left out, so that the rulings book still has them. */
  earlier: z.array(markSchema.extend({ tags: z.array(z.string()) })).optional(),
});
export type Amended = z.infer<typeof amendedSchema>;

/** The properties that any command can carry. */
export const commandBaseSchema = z.object({
  /** The turn in which it was given, so that a re-run can tell when it has lost its place. */
  turn: turnStampSchema.optional(),
  /** The group that each list of creatures was given as, so that a re-run can fill the list afresh. */
  groups: z.record(z.string(), groupSchema).optional(),
  overrule: z.object({ note: z.string() }).optional(),
  /** The DM's answers to the rules' questions, by each question's key. */
  answers: rawFieldsSchema.optional(),
  /** The options that an amendment has given for rolls within the step that nobody is asked about. */
  adjustments: rawFieldsSchema.optional(),
  /** Players learn nothing of a secret command. False makes a note public. */
  secret: z.boolean().optional(),
  amended: amendedSchema.optional(),
  /** Marks the steps of a turn that the tactics played, which undo takes back together. */
  offered: z.object({ title: z.string(), first: z.boolean() }).optional(),
  /** The tags under which the rulings book files the step. */
  tags: z.array(z.string()).optional(),
});

export type CommandBase = z.infer<typeof commandBaseSchema>;

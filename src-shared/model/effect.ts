import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { rawFieldsSchema } from '../forms/values';
import { tileSchema } from '../grid/geometry';
import { audienceSchema } from './audience';

const edgeSchema = z.enum(['start', 'end']);
export type Edge = z.infer<typeof edgeSchema>;

/** When a length of time is up: by the clock and, if that falls in a fight, at which turn of the round. */
const expirySchema = z.object({
  clock: z.int(),
  turn: z.object({ creature: z.string(), edge: edgeSchema }).optional(),
});
export type Expiry = z.infer<typeof expirySchema>;

const durationSchema = z.discriminatedUnion('kind', [
  /** The effect outlasts any fight: for good, or until its expiry. */
  z.object({ kind: z.literal('lasting'), expiry: expirySchema.optional() }),
  z.object({ kind: z.literal('fight') }),
  z.object({
    kind: z.literal('turn'),
    edge: edgeSchema,
    creature: z.string(),
    /** Kept so that the creature can be named after it has left the table. */
    creatureName: z.string(),
    /** How many more of that creature's turns must begin. */
    turns: z.int().min(0),
  }),
]);
export type Duration = z.infer<typeof durationSchema>;

/** How far an affliction has run. */
const courseSchema = z.object({
  raw: rawFieldsSchema,
  stage: z.int().min(1),
  /** The clock at its next course roll. */
  due: z.int(),
  /** The bonus that First Aid gives to that roll, or null where none has been given. */
  aid: z.int().nullable(),
  mod: z.int(),
});
export type Course = z.infer<typeof courseSchema>;

export const effectSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.string().nullable(),
  /** Damage at the start of each of the bearer's turns, as a number or dice. */
  ongoing: formulaSchema.nullable(),
  /** Without one, the effect's name may say the type. */
  ongoingType: z.string().optional(),
  duration: durationSchema,
  /** Numbers that it changes, under names that the system reads. */
  modifiers: z.array(z.object({ what: z.string(), amount: z.int() })).optional(),
  /** Shared by effects that belong together, such as the two halves of a grapple. */
  bond: z.string().optional(),
  /** An area that lasts as long as this effect does. `rule` tells the system what it does. */
  zone: z
    .object({ tiles: z.array(tileSchema), rough: z.boolean(), rule: z.record(z.string(), z.string()) })
    .optional(),
  /** Statuses that it brings with it. */
  implies: z.array(z.string()).optional(),
  course: courseSchema.optional(),
  /** The first of the effects that led to it, such as the disease that it was caught from. */
  cause: z.string().optional(),
  ...audienceSchema.shape,
});
export type Effect = z.infer<typeof effectSchema>;

export const chosenDurationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lasting') }),
  z.object({ kind: z.literal('fight') }),
  z.object({ kind: z.literal('this-turn') }),
  z.object({ kind: z.literal('rounds'), count: z.number() }),
  z.object({ kind: z.literal('time'), time: z.string() }),
  /** Without a creature, each bearer counts its own turns. */
  z.object({ kind: z.literal('turn'), edge: edgeSchema, creature: z.string().nullable(), count: z.number() }),
]);
/** How long the DM wants a condition to last. */
export type ChosenDuration = z.infer<typeof chosenDurationSchema>;

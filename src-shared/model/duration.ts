import { z } from 'zod';
import { LONGEST_TIME, ROUND } from './time';

const edgeSchema = z.enum(['start', 'end']);
export type Edge = z.infer<typeof edgeSchema>;

/** When a length of time is up: by the clock and, if that falls in a fight, at which turn of the round. */
const expirySchema = z.object({
  clock: z.int(),
  turn: z.object({ creature: z.string(), edge: edgeSchema }).optional(),
});
export type Expiry = z.infer<typeof expirySchema>;

export const durationSchema = z.discriminatedUnion('kind', [
  /** The effect outlasts any fight: for good, until its expiry, or until its bearer has rested. */
  z.object({
    kind: z.literal('lasting'),
    expiry: expirySchema.optional(),
    untilRest: z.boolean().optional(),
  }),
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

export const chosenDurationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lasting') }),
  z.object({ kind: z.literal('fight') }),
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('this-turn') }),
  z.object({ kind: z.literal('rounds'), count: z.number() }),
  z.object({ kind: z.literal('time'), time: z.string() }),
  /** Without a creature, each bearer counts its own turns. */
  z.object({ kind: z.literal('turn'), edge: edgeSchema, creature: z.string().nullable(), count: z.number() }),
]);
/** How long the DM wants a condition to last. */
export type ChosenDuration = z.infer<typeof chosenDurationSchema>;

/** How long something that an activity gives will last. "Your" turns are its user's, and "its" are the bearer's. */
export const lastsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['lasting', 'fight', 'rest', 'this-turn']) }),
  z.object({ kind: z.literal('rounds'), count: z.int().min(1).max(999) }),
  z.object({ kind: z.literal('time'), seconds: z.int().min(ROUND).max(LONGEST_TIME) }),
  z.object({
    kind: z.literal('turn'),
    edge: edgeSchema,
    whose: z.enum(['your', 'its']),
    /** Which of those turns, where it is not the next. */
    count: z.int().min(2).max(999).optional(),
  }),
]);
export type Lasts = z.infer<typeof lastsSchema>;

/** A save of one of the game's kinds, against a difficulty. */
export const saveSchema = z.object({ against: z.string(), dc: z.int() });
export type Save = z.infer<typeof saveSchema>;

/** The condition that takes an effect's place, and what ends that. */
const worseSchema = z.object({
  name: z.string(),
  lasts: lastsSchema.optional(),
  /** The same save goes on, and now ends this. */
  saveEnds: z.boolean().optional(),
  damageEnds: z.boolean().optional(),
});
export type Worse = z.infer<typeof worseSchema>;

/** A save that is made as each of its bearer's turns ends and, with `onDamage`, whenever its bearer is hurt. */
export const saveToEndSchema = saveSchema.extend({
  onDamage: z.boolean().optional(),
  /** What failing it brings, as a gaze that has slowed a creature then turns it to stone. */
  worse: worseSchema.optional(),
});

/**
 * What cuts an effect short: its bearer takes `damage`, or takes it from its giver's side (`betrayal`), makes an `attack` or
 * forces a save, is `attacked`, or makes a `roll` that the effect modifies.
 */
export const EARLY_ENDS = ['damage', 'betrayal', 'attack', 'attacked', 'roll'] as const;
export type EarlyEnd = (typeof EARLY_ENDS)[number];

export const EARLY_END_TEXTS: Record<EarlyEnd, string> = {
  damage: 'damage ends it',
  betrayal: 'damage from your side ends it',
  attack: 'attacking ends it',
  attacked: 'for one attack',
  roll: 'for one roll',
};

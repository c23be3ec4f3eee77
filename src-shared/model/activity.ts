/** An activity is anything that is played by the rules kernel: an attack, a spell, a reaction, a trap's blow, an enchantment. */

import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { valueSchema } from '../forms/values';
import { shapeSchema } from '../grid/areas';
import { EARLY_ENDS, lastsSchema, saveSchema, saveToEndSchema } from './duration';
import { modifierSchema, resistanceSchema } from './modifier';
import { resourceSchema } from './resource';

const flag = z.boolean().optional();

const amountSchema = z.object({
  /** A number or dice. */
  formula: formulaSchema,
  /** How many times its user's own weapon damage is added. */
  weapons: z.int().min(1).max(20).optional(),
  /** A stat of its user's that is added. */
  stat: z.string().optional(),
});
export type Amount = z.infer<typeof amountSchema>;

const basePart = z.object({
  /** The part applies to the user, and not to the target. */
  self: flag,
  /** A proviso that must hold, such as "if bloodied", or several that are joined by " and ". */
  only: z.string().optional(),
  lasts: lastsSchema.optional(),
  /** The save that ends what the part gives. What this leaves out is as for the activity's own save. */
  saveEnds: saveToEndSchema.partial().optional(),
  endsOn: z.enum(EARLY_ENDS).optional(),
  /** The difficulty of the check with which its bearer can break free. */
  escapeDc: z.int().optional(),
  /** What the part gives ends when its user drops. */
  whileUserStands: flag,
  /** The keyword under which the card prints it. */
  under: z.string().optional(),
});

const part = <const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<typeof basePart.shape & Shape & { kind: z.ZodLiteral<Kind> }> =>
  z.object({ kind: z.literal(kind), ...basePart.shape, ...shape });

const tiles = z.int().min(0).max(99);

/** One thing that an activity does. */
const partSchema = z.discriminatedUnion('kind', [
  /** Armour takes nothing off `true` damage. */
  part('damage', {
    amount: amountSchema,
    type: z.string().optional(),
    true: flag,
    times: z.int().min(2).optional(),
  }),
  /** Half of the damage of the `hit` line. */
  part('half', {}),
  part('heal', { amount: amountSchema }),
  part('temp', { amount: amountSchema }),
  part('condition', {
    name: z.string(),
    /** Damage as each of its bearer's turns starts. */
    ongoing: formulaSchema.optional(),
    ongoingType: z.string().optional(),
    /** Other conditions that its bearer has for as long as it has this one. */
    implies: z.array(z.string()).max(6).optional(),
  }),
  /** Ends a condition. */
  part('clear', { name: z.string() }),
  part('modifier', { modifier: modifierSchema }),
  part('resistance', { resistance: resistanceSchema }),
  part('push', { tiles }),
  part('pull', { tiles }),
  /** The user moves, and provokes nobody. */
  part('shift', { tiles }),
  part('counter', { name: z.string(), by: z.int() }),
  /** Makes a zone difficult ground. */
  part('rough', {}),
  /** Is shown to the DM, and not played. */
  part('note', { text: z.string() }),
  /** One of the parts that only this game has. */
  part('own', { name: z.string(), values: z.array(z.string()).optional() }),
]);
export type Part = z.infer<typeof partSchema>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;

/** The name of the `own` part in which the editor keeps phrases while they are typed. No stored activity has one. */
export const TYPED_PHRASES = 'typed phrases';

export const TRIGGERS = {
  attacked: 'You are attacked',
  'is-hit': 'You are hit',
  struck: 'You are hit in melee',
  'is-missed': 'You are missed',
  damaged: 'You take damage',
  bloodied: 'You become bloodied',
  'ally-hit': 'An ally is hit',
  hits: 'You hit',
  'solid-hit': 'You land a solid or critical hit',
  fells: 'You fell a foe',
  'foe-moves': 'An adjacent foe moves',
  'turn-starts': 'Your turn starts',
  'turn-ends': 'Your turn ends',
  'starts-near': 'A creature starts its turn in range',
  drops: 'You drop',
};
export type Trigger = keyof typeof TRIGGERS;

/** An `action` comes before its trigger and a `reaction` after it. Both are offered, where an `automatic` one just happens. */
export const TIMINGS = ['reaction', 'action', 'automatic'] as const;
export type Timing = (typeof TIMINGS)[number];

export const CATCHES = ['foes', 'allies', 'everyone'] as const;
export type Catches = (typeof CATCHES)[number];

/** A creature comes into a zone, starts or ends a turn in it, or steps on one of its tiles. */
export const ZONE_MOMENTS = ['enter', 'start', 'end', 'step'] as const;
export type ZoneMoment = (typeof ZONE_MOMENTS)[number];

/** Format 1 took 400 characters in a line and as many in its rider, which is room for some 160 phrases. */
export const MOST_PARTS = 200;
export const MOST_IN_A_SEQUENCE = 12;

const line = z.array(partSchema).max(MOST_PARTS).optional();

export const activitySchema = z.object({
  name: z.string(),
  /** The name under which it is chosen and its uses are counted, while it plays under another. */
  key: z.string().optional(),
  flavour: z.string().optional(),
  /** The words that it was read from. They are shown, and no rule reads them. */
  text: z.string().optional(),
  keywords: z.array(z.string()).optional(),

  /** It is always at work, and is never used. */
  passive: flag,
  /** One of the game's kinds of action, where it is not the usual one. */
  cost: z.string().optional(),
  /** It can be used in anyone's turn, for no action. */
  anyTime: flag,
  trigger: z.object({ on: z.enum(Object.keys(TRIGGERS) as Trigger[]), timing: z.enum(TIMINGS) }).optional(),
  uses: resourceSchema.optional(),
  /** A use is spent only where it takes effect. */
  reliable: flag,
  spends: z.object({ counter: z.string(), amount: z.int().min(1) }).optional(),
  /** All that it gives ends when its user stops concentrating. */
  concentration: flag,

  /** Whom it is for, where that does not follow from what it does. */
  target: z.string().optional(),
  /** In tiles. Without one, the game or the DM decides. */
  range: z.int().min(1).optional(),
  area: shapeSchema.optional(),
  catches: z.enum(CATCHES).optional(),
  /** A proviso that a creature must meet to be affected at all. */
  only: z.string().optional(),

  /** Its user rolls an attack or a check, and its targets roll a save. */
  test: z.enum(['attack', 'save', 'check']).optional(),
  /** The defence that it goes against, or the kind of save. */
  against: z.string().optional(),
  /** A stat or a bonus that its user rolls with, in place of its usual attack. */
  stat: z.string().optional(),
  bonus: z.int().optional(),
  dc: z.int().optional(),

  /** Played on the user, before anything is rolled. */
  first: line,
  /** Played on a hit, a failed save or a check that succeeds. */
  hit: line,
  /** Added to `hit` where that is solid or critical. */
  critical: line,
  miss: line,
  /** A save that is then forced on each target that took the `hit` line and meets `only`, as a poisoned bite forces one. */
  thenSave: saveSchema.partial().extend({ only: z.string().optional() }).optional(),
  thenFailed: line,
  /** A `half` here is half of the damage of `thenFailed`. */
  thenSaved: line,
  /** Played whatever is rolled. */
  effect: line,
  /** Played on whoever enters its area or starts a turn there, for as long as that lasts. */
  zone: line,
  zoneLasts: lastsSchema.optional(),
  /** When its zone acts on a creature, where that is not on `enter` and `start`. */
  zoneActs: z.array(z.enum(ZONE_MOMENTS)).optional(),
  /** Its zone goes wherever its user does. */
  zoneFollows: flag,
  /** Other activities of its user's, which it plays one after another. `or` are those that may take a step's place. */
  sequence: z
    .array(
      z.object({
        name: z.string(),
        times: z.int().min(1).max(MOST_IN_A_SEQUENCE),
        or: z.array(z.string()).max(MOST_IN_A_SEQUENCE).optional(),
      }),
    )
    .max(MOST_IN_A_SEQUENCE)
    .optional(),

  /** The settings that only this game has. */
  own: z.record(z.string(), valueSchema).optional(),
});
export type Activity = z.infer<typeof activitySchema>;

/** Whether Retcon plays all of an activity, plays some and shows the rest, or only shows it. */
export type Played = 'whole' | 'part' | 'text';

export const LINES = [
  'first',
  'hit',
  'critical',
  'miss',
  'thenFailed',
  'thenSaved',
  'effect',
  'zone',
] as const;
export type LineName = (typeof LINES)[number];

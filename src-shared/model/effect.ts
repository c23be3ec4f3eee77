import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { rawFieldsSchema, valueSchema } from '../forms/values';
import { tileSchema } from '../grid/geometry';
import { activitySchema } from './activity';
import { audienceSchema } from './audience';
import { durationSchema, EARLY_ENDS, saveToEndSchema } from './duration';
import { modifierSchema, resistanceSchema } from './modifier';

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
  /** The save that its bearer makes to end it, as each of its turns ends. Effects of one `group` share the roll. */
  save: saveToEndSchema
    .extend({
      group: z.string().optional(),
      /** The game's words for what gave it, such as "magical". */
      tags: z.array(z.string()).optional(),
    })
    .optional(),
  endsOn: z.enum(EARLY_ENDS).optional(),
  /** The difficulty of the check with which its bearer can break free, in a game that has one. */
  escapeDc: z.int().optional(),
  /** It ends when this creature drops, or when that effect on it ends, as its concentration may. */
  heldBy: z.object({ creature: z.string(), effect: z.string().optional() }).optional(),
  /** Marks its bearer as concentrating, and names what on. */
  concentration: z.string().optional(),
  /** The concentration goes on although no other effect depends on it. */
  standsAlone: z.boolean().optional(),
  modifiers: z.array(modifierSchema).optional(),
  resistances: z.array(resistanceSchema).optional(),
  /** Is added to its bearer's maximum hit points. The game that gives it calls `refitMaximum` as it comes and goes. */
  maxHp: z.int().optional(),
  /** Shared by effects that belong together, such as the two halves of a grapple. */
  bond: z.string().optional(),
  /** An area that lasts as long as this effect does. It plays its activity's `zone` line. */
  zone: z
    .object({
      tiles: z.array(tileSchema),
      /** Where it was made with no field, those whom the DM named as inside it. */
      named: z.array(z.string()).optional(),
      rough: z.boolean(),
      activity: activitySchema,
    })
    .optional(),
  /** What only this game keeps of where it came from, such as the level of its spell. */
  own: z.record(z.string(), valueSchema).optional(),
  /** Statuses that it brings with it. */
  implies: z.array(z.string()).optional(),
  course: courseSchema.optional(),
  /** The first of the effects that led to it, such as the disease that it was caught from. */
  cause: z.string().optional(),
  ...audienceSchema.shape,
});
export type Effect = z.infer<typeof effectSchema>;

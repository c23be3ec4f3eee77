import { z } from 'zod';
import { doorSchema, GROUNDS, HIGHEST, scenerySchema, type Ground } from '../grid/battlefield';
import { rectSchema, segmentSchema, tileSchema } from '../grid/geometry';
import { creatureSchema } from './creature';
import { levelSchema, placedTrapSchema, underlaySchema } from './dungeon';
import { roomFightSchema } from './encounter';
import { foeSchema } from './foe';
import { parcelSchema } from './parcel';
import { tableCopiesSchema, wanderingRuleSchema } from './roll-table';

/** All that play takes from prep: one level, the foes and parcels that it names, and the fights prepared for its rooms. */
export const levelCopySchema = z.object({
  dungeon: z.object({ id: z.string(), name: z.string() }),
  level: levelSchema,
  foes: z.array(foeSchema),
  parcels: z.array(parcelSchema).optional(),
  fights: z.array(roomFightSchema).optional(),
  wandering: wanderingRuleSchema.extend({ tables: tableCopiesSchema }).optional(),
});
export type LevelCopy = z.infer<typeof levelCopySchema>;

export const copyIn = ({ dungeon, level, foes, parcels, fights, wandering }: LevelCopy): LevelCopy => ({
  dungeon,
  level,
  foes,
  ...(parcels && { parcels }),
  ...(fights && { fights }),
  ...(wandering && { wandering }),
});

/** How a level differs from its copy. Only this is kept, so that it can be laid over an edited level too. */
export const levelChangesSchema = z.object({
  ground: z.array(z.object({ rect: rectSchema, ground: z.enum(Object.keys(GROUNDS) as Ground[]) })),
  heights: z.array(z.object({ rect: rectSchema, height: z.int().min(0).max(HIGHEST) })),
  razed: z.array(segmentSchema),
  built: z.array(segmentSchema),
  doors: z.array(doorSchema),
  scenery: z.array(scenerySchema),
  /** Which of those doors and pieces of scenery were put there in play. */
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type LevelChanges = z.infer<typeof levelChangesSchema>;

export const trapChangesSchema = z.object({ laid: z.array(placedTrapSchema), removed: z.array(z.string()) });
export type TrapChanges = z.infer<typeof trapChangesSchema>;

/** How the explored tiles looked. `rows` has a letter for each, which stands for one of `kinds`. */
export const looksSchema = z.object({
  kinds: z.array(z.string()),
  rows: z.array(z.string()),
  underlay: underlaySchema.nullable(),
});
export type Looks = z.infer<typeof looksSchema>;

/** A foe that the party left standing. Format 1 recorded only its wounds and its place. */
const survivorSchema = z.object({
  wounds: z.int(),
  at: tileSchema.nullable(),
  creature: creatureSchema.optional(),
  /** The clock when it left the table. */
  since: z.int().optional(),
  /** The foe's design at the time, so that a later edit can be noticed. */
  design: foeSchema.pick({ traits: true, abilities: true }).optional(),
  /** The room that the foe now belongs to, where no room lists it, as with a foe of a wave. */
  room: z.string().optional(),
});
export type Survivor = z.infer<typeof survivorSchema>;

/** A foe that was met is gone for good, or waits as it was left. */
export const foeStatusSchema = z.union([z.literal('gone'), survivorSchema]);
export type FoeStatus = z.infer<typeof foeStatusSchema>;

/** A room's foe while it is at the table. An `unseen` foe is hidden only until a hero has it in view. */
export const rousedSchema = z.object({ creature: z.string(), roomFoe: z.string(), unseen: z.boolean() });
export type Roused = z.infer<typeof rousedSchema>;

/** Without a bearer, every hero has such a light. */
export const torchSchema = z.object({ range: z.int().min(0), bearer: z.string().nullable() });
export type Torch = z.infer<typeof torchSchema>;

export const fogModeSchema = z.enum(['sight', 'room', 'hand']);
export type FogMode = z.infer<typeof fogModeSchema>;

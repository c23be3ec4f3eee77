import { z } from 'zod';
import { battlefieldSchema } from '../../field/battlefield';
import { tileSchema } from '../../field/geometry';
import { placedTrapSchema } from '../dungeon/model';
import { parcelSchema } from '../loot/model';
import { typedSchema } from '../state';

/** Foes of one kind who join together, and are numbered together. */
export const bandSchema = z.object({
  name: z.string(),
  /** As `add` takes them. */
  traits: typedSchema,
  abilities: z.array(typedSchema),
  /** The bestiary's foe that they are copies of. */
  origin: z.string().optional(),
  /** Without a tile, one stands wherever there is room. */
  members: z.array(z.object({ at: tileSchema.nullable(), hidden: z.boolean(), surprised: z.boolean() })),
});
export type Band = z.infer<typeof bandSchema>;

export const waveSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** It arrives as this round begins, or with null on the DM's cue. */
  round: z.int().min(1).nullable(),
  bands: z.array(bandSchema),
});
export type Wave = z.infer<typeof waveSchema>;

export const rewardSchema = z.object({
  parcels: z.array(parcelSchema),
  /** For the party to share, in a game that counts it. */
  experience: z.int().min(0),
});
export type Reward = z.infer<typeof rewardSchema>;

/** A prepared fight as play takes it: a copy that needs nothing else. */
export const encounterCopySchema = z.object({
  /** Its id in prep. */
  origin: z.string(),
  name: z.string(),
  /** Null for a fight without one. */
  field: battlefieldSchema.nullable(),
  traps: z.array(placedTrapSchema),
  /** Where the heroes stand, in the party's order. Any more stand near the last. */
  partyAt: z.array(tileSchema),
  /**
   * For one that is set in a dungeon. While the party explores that level, the fight is on the level as it stands, with
   * whoever still waits in the room. Where the level is not given, as in a forecast, `stock` stands in for that.
   */
  room: z
    .object({
      dungeon: z.string(),
      level: z.string(),
      id: z.string(),
      /** The ids of the room's foes in whose place the encounter brings its own. */
      replaces: z.array(z.string()).optional(),
      stock: z.object({ bands: z.array(bandSchema), traps: z.array(placedTrapSchema) }),
    })
    .optional(),
  bands: z.array(bandSchema),
  waves: z.array(waveSchema),
  /** Which heroes are surprised: all but those of these ids, or with null none. */
  partySurprised: z.object({ but: z.array(z.string()) }).nullable(),
  reward: rewardSchema,
});
export type EncounterCopy = z.infer<typeof encounterCopySchema>;

/** What play keeps of a prepared fight while it is on the table. `waves` are those still to come. */
export const runningSchema = encounterCopySchema.pick({
  origin: true,
  name: true,
  waves: true,
  reward: true,
});
export type Running = z.infer<typeof runningSchema>;

import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { activitySchema } from './activity';
import { battlefieldSchema } from '../grid/battlefield';
import { tileSchema } from '../grid/geometry';
import { placedTrapSchema } from './dungeon';
import { parcelSchema } from './parcel';

/** Foes of one kind who join together, and are numbered together. */
export const bandSchema = z.object({
  name: z.string(),
  /** As `add` takes them. */
  traits: rawFieldsSchema,
  abilities: z.array(activitySchema),
  /** The bestiary's foe that they are copies of. */
  origin: z.string().optional(),
  /** A member without a tile stands wherever there is room. */
  members: z.array(z.object({ at: tileSchema.nullable(), hidden: z.boolean(), surprised: z.boolean() })),
});
export type Band = z.infer<typeof bandSchema>;

export const waveSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The wave arrives as this round begins. With null, it arrives on the DM's cue. */
  round: z.int().min(1).nullable(),
  bands: z.array(bandSchema),
});
export type Wave = z.infer<typeof waveSchema>;

export const rewardSchema = z.object({
  parcels: z.array(parcelSchema),
  /** Experience for the party to share, in a game that counts it. */
  experience: z.int().min(0),
});
export type Reward = z.infer<typeof rewardSchema>;

/** A prepared fight as play takes it: a copy that needs nothing else. */
export const encounterCopySchema = z.object({
  /** Its id in prep. */
  origin: z.string(),
  name: z.string(),
  /** Null for a fight without a map. */
  field: battlefieldSchema.nullable(),
  traps: z.array(placedTrapSchema),
  /** Where the heroes stand, in the party's order. Any more stand near the last. */
  partyAt: z.array(tileSchema),
  /**
   * Set for a fight in a dungeon. While the party explores that level, the fight is on the level as it stands, with
   * whoever still waits in the room. Where there is no level, as in a forecast, `stock` stands in for the room's
   * contents.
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
  /** Null where no hero is surprised. Otherwise all are, but for those with these ids. */
  partySurprised: z.object({ but: z.array(z.string()) }).nullable(),
  reward: rewardSchema,
});
export type EncounterCopy = z.infer<typeof encounterCopySchema>;

/** A fight that is prepared for a room, as a copy of the room's level holds it. */
export const roomFightSchema = encounterCopySchema
  .omit({ field: true, partyAt: true, room: true })
  .extend({ room: z.string(), replaces: z.array(z.string()) });
export type RoomFight = z.infer<typeof roomFightSchema>;

export function roomFightOf(copy: EncounterCopy): RoomFight | undefined {
  const { origin, name, traps, bands, waves, partySurprised, reward, room } = copy;
  const fight = { origin, name, traps, bands, waves, partySurprised, reward };
  return room && { ...fight, room: room.id, replaces: room.replaces ?? [] };
}

/** What play keeps of a prepared fight while it is on the table. `waves` are those still to come. */
export const runningSchema = encounterCopySchema
  .pick({ origin: true, name: true, waves: true, reward: true })
  .extend({
    /** The rooms whose fights are part of it. Each has a reward of its own. */
    rooms: z.array(z.string()).optional(),
    /** The fight's own reward was given or dropped before it started. */
    isSettled: z.boolean().optional(),
  });
export type Running = z.infer<typeof runningSchema>;

/** The reward of a fight outside a room, which ended without being won. */
export const heldRewardSchema = encounterCopySchema.pick({ origin: true, name: true, reward: true });
export type HeldReward = z.infer<typeof heldRewardSchema>;

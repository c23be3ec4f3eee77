import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { battlefieldSchema } from '../../grid/battlefield';
import { tileSchema } from '../../grid/geometry';
import { placedTrapSchema } from '../../model/dungeon';
import { bandSchema, encounterCopySchema, waveSchema } from '../../model/encounter';
import { SCENE_KINDS } from '../../model/scene';

export const ENCOUNTER_KINDS = { fight: 'Fight', ...SCENE_KINDS } as const;
export type EncounterKind = keyof typeof ENCOUNTER_KINDS;

/** Foes of one kind, by their id in the bestiary. In a scene they are its NPCs. */
const groupSchema = z.object({
  id: z.string(),
  foe: z.string(),
  /** Still names them once they are gone from the bestiary. */
  name: z.string(),
  /** Laid over the traits of the bestiary's entry, as `add` takes them. */
  traits: rawFieldsSchema,
  /** The id of the wave that brings them, or null where they are there from the start. */
  wave: z.string().nullable(),
  members: bandSchema.shape.members,
});
export type FoeGroup = z.infer<typeof groupSchema>;
export type Member = FoeGroup['members'][number];

/** Lays changes over each member of a group. `changesTo` is given the member's place in the group. */
export function withEachMember(
  group: FoeGroup,
  changesTo: (member: Member, nth: number) => Partial<Member>,
): FoeGroup {
  return {
    ...group,
    members: group.members.map((member, nth) => ({ ...member, ...changesTo(member, nth) })),
  };
}

/** A way through a scene: one of the game's actions or, with null, its own check. */
const approachSchema = z.object({
  id: z.string(),
  label: z.string(),
  action: z.string().nullable(),
  /** The difficulty is one of the options. An approach without one is rolled against the NPCs. */
  options: rawFieldsSchema,
});
export type PlannedApproach = z.infer<typeof approachSchema>;

export const encounterSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(Object.keys(ENCOUNTER_KINDS) as EncounterKind[]),
  /** For the DM alone, in Markdown. */
  notes: z.string(),
  /** A field of its own. With neither this nor a room, it is fought without one. */
  field: battlefieldSchema.nullable(),
  /** The place and the seed that the field was generated from. */
  recipe: z.object({ place: z.string(), seed: z.string() }).nullable(),
  room: z
    .object({
      dungeon: z.string(),
      level: z.string(),
      id: z.string(),
      /** The ids of the room's foes that it has taken over, and that are now among its groups. */
      replaces: z.array(z.string()).optional(),
    })
    .nullable(),
  traps: z.array(placedTrapSchema),
  partyAt: z.array(tileSchema),
  partySurprised: encounterCopySchema.shape.partySurprised,
  groups: z.array(groupSchema),
  waves: z.array(waveSchema.omit({ bands: true })),
  readAloud: z.string(),
  approaches: z.array(approachSchema),
  /** The NPCs of a scene that come from the notebook, by the ids of their notes. */
  people: z.array(z.string()).optional(),
  /** The reward, by ids among the campaign's parcels. */
  parcels: z.array(z.string()),
  experience: z.int().min(0),
});
export type Encounter = z.infer<typeof encounterSchema>;

export const blankEncounter = (id: string, name: string, kind: EncounterKind = 'fight'): Encounter => ({
  id,
  name,
  kind,
  notes: '',
  field: null,
  recipe: null,
  room: null,
  traps: [],
  partyAt: [],
  partySurprised: null,
  groups: [],
  waves: [],
  readAloud: '',
  approaches: [],
  parcels: [],
  experience: 0,
});

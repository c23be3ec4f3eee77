import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { dungeonSchema, type Level, type PlacedTrap } from '../../model/dungeon';
import { foeSchema } from '../../model/foe';
import { designCopySchema } from '../../model/item';
import { parcelIdsOn } from '../dungeon/key';
import { encounterSchema, type Encounter } from '../encounters/model';
import { LONGEST_PROSE } from '../notes';
import { preparedParcelSchema } from '../parcels';

export const SHARE_KINDS = ['dungeon', 'encounter', 'bestiary'] as const;
export type ShareKind = (typeof SHARE_KINDS)[number];

export const MOST_SHARED_FOES = 20_000;
const MOST_OF_THE_REST = 2000;

const noteSchema = z.string().max(LONGEST_PROSE);

/** A thing and all that it needs. Its ids mean something only to one another. */
export const contentsSchema = z.object({
  dungeon: dungeonSchema.extend({ id: z.string() }).nullable(),
  encounters: z.array(encounterSchema).max(MOST_OF_THE_REST),
  foes: z.array(foeSchema.omit({ archived: true }).extend({ note: noteSchema })).max(MOST_SHARED_FOES),
  designs: z.array(designCopySchema.extend({ note: noteSchema })).max(MOST_OF_THE_REST),
  parcels: z.array(preparedParcelSchema.omit({ table: true })).max(MOST_OF_THE_REST),
});
export type Contents = z.infer<typeof contentsSchema>;

export interface Bundle {
  kind: ShareKind;
  name: string;
  /** The id of the game that it was made for. */
  system: string;
  contents: Contents;
}

export const NOTHING: Contents = { dungeon: null, encounters: [], foes: [], designs: [], parcels: [] };

export const levelsIn = ({ dungeon }: Pick<Contents, 'dungeon'>): Level[] => dungeon?.levels ?? [];

/** The hashes of the maps and tokens that it shows. */
export const picturesOf = (contents: Contents): string[] =>
  uniq([
    ...levelsIn(contents).flatMap(({ underlay }) => underlay?.hash ?? []),
    ...[...contents.foes, ...contents.encounters.flatMap(({ groups }) => groups)].flatMap(
      ({ traits }) => traits.picture ?? [],
    ),
  ]);

/** What some levels and encounters hold, or take from the rest of the campaign. */
export interface Needs {
  foes: string[];
  parcels: string[];
  traps: PlacedTrap[];
}

export const needsOf = (levels: readonly Level[], encounters: readonly Encounter[]): Needs => ({
  foes: uniq(
    [
      ...levels.flatMap(({ rooms }) => rooms.flatMap(({ foes }) => foes)),
      ...encounters.flatMap(({ groups }) => groups),
    ].map(({ foe }) => foe),
  ),
  parcels: uniq([
    ...levels.flatMap(parcelIdsOn),
    ...encounters
      .flatMap((each) => [each, ...(each.field?.scenery ?? [])])
      .flatMap(({ parcels = [] }) => parcels),
  ]),
  traps: [...levels, ...encounters].flatMap(({ traps }) => traps),
});

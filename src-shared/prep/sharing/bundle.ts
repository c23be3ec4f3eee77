/**
 * Copying a dungeon, an encounter or foes with all that they need: into a bundle for another campaign, or within this
 * one.
 */

import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { dungeonSchema, type Level, type PlacedTrap } from '../../model/dungeon';
import { foeSchema } from '../../model/foe';
import { designCopySchema } from '../../model/item';
import { parcelIdsOn } from '../dungeon/key';
import { foesIn } from '../dungeon/selection';
import { encounterSchema, type Encounter } from '../encounters/model';
import { rollTableSchema } from '../loot/tables';
import { LONGEST_PROSE, NOTE_LIMITS, noteSchema } from '../notes';
import { preparedParcelSchema } from '../parcels';

export const SHARE_KINDS = ['dungeon', 'encounter', 'bestiary'] as const;
export type ShareKind = (typeof SHARE_KINDS)[number];

export const MOST_SHARED_FOES = 20_000;
const MOST_OF_THE_REST = 2000;

/** The note on a foe or a design. */
const NOTE_KEYS = {
  note: z.string().max(LONGEST_PROSE),
  notePictures: noteSchema.shape.pictures
    .refine((pictures = {}) => Object.keys(pictures).length <= NOTE_LIMITS.pictures)
    .optional(),
};

/** A thing and all that it needs. Its ids mean something only to one another. */
export const contentsSchema = z.object({
  dungeon: dungeonSchema.extend({ id: z.string() }).nullable(),
  encounters: z.array(encounterSchema).max(MOST_OF_THE_REST),
  foes: z.array(foeSchema.omit({ archived: true }).extend(NOTE_KEYS)).max(MOST_SHARED_FOES),
  designs: z.array(designCopySchema.extend(NOTE_KEYS)).max(MOST_OF_THE_REST),
  parcels: z.array(preparedParcelSchema.omit({ table: true })).max(MOST_OF_THE_REST),
  /** The table that the dungeon checks for wandering monsters, and those that it leads to. */
  tables: z.array(rollTableSchema).max(MOST_OF_THE_REST).optional(),
});
export type BundleContents = z.infer<typeof contentsSchema>;

export interface Bundle {
  kind: ShareKind;
  name: string;
  /** The id of the game that it was made for. */
  system: string;
  contents: BundleContents;
}

export const NOTHING: BundleContents = { dungeon: null, encounters: [], foes: [], designs: [], parcels: [] };

export const levelsIn = ({ dungeon }: Pick<BundleContents, 'dungeon'>): Level[] => dungeon?.levels ?? [];

/** The hashes of the pictures of maps, tokens and notes that the contents use. */
export const picturesOf = (contents: BundleContents): string[] =>
  uniq([
    ...levelsIn(contents).flatMap(({ underlay }) => underlay?.hash ?? []),
    ...[...contents.foes, ...contents.encounters.flatMap(({ groups }) => groups)].flatMap(
      ({ traits }) => traits.picture ?? [],
    ),
    ...[...contents.foes, ...contents.designs].flatMap(({ notePictures = {} }) =>
      Object.values(notePictures),
    ),
  ]);

/** The foes, parcels and traps that some levels and encounters use. */
export interface Needs {
  foes: string[];
  parcels: string[];
  traps: PlacedTrap[];
}

export function needsOf(levels: readonly Level[], encounters: readonly Encounter[]): Needs {
  const foes = [
    ...foesIn(levels.flatMap(({ rooms }) => rooms)),
    ...encounters.flatMap(({ groups }) => groups),
  ];
  const holders = encounters.flatMap((each) => [each, ...(each.field?.scenery ?? [])]);
  return {
    foes: uniq(foes.map(({ foe }) => foe)),
    parcels: uniq([...levels.flatMap(parcelIdsOn), ...holders.flatMap(({ parcels = [] }) => parcels)]),
    traps: [...levels, ...encounters].flatMap(({ traps }) => traps),
  };
}

/** The ids of the foes, parcels and dungeons that these levels and encounters name. */
export function idsNeededBy(levels: readonly Level[], encounters: readonly Encounter[]): string[] {
  const { foes, parcels } = needsOf(levels, encounters);
  return [...foes, ...parcels, ...encounters.flatMap(({ room }) => room?.dungeon ?? [])];
}

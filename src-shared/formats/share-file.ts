import { z } from 'zod';
import type { Values } from '../forms/values';
import { bareMapOf } from '../prep/sharing/bare-map';
import { contentsSchema, picturesOf, SHARE_KINDS, type Bundle, type ShareKind } from '../prep/sharing/bundle';
import { checkBundle, lacksIn } from '../prep/sharing/checking';
import type { RuleSystem } from '../rules/system/system';
import { findSystem } from '../systems/registry';
import { upgradeSharedFile } from '../upgrade/format-1';
import { refuse } from '../util/refusal';
import { parseJson, pictureSchema, type StoredPicture } from './campaign-lines';

export const SHARE_EXTENSION = 'retshare';
export const SHARE_FORMAT = 2;
export const MOST_SHARE_BYTES = 200 * 2 ** 20;

const SCREENS: Record<ShareKind, string> = {
  dungeon: 'Dungeons',
  encounter: 'Encounters',
  bestiary: 'Bestiary',
};

/** Every later format must keep these keys, so that an older Retcon can say why it refuses the file. */
const labelSchema = z.object({ retcon: z.string(), format: z.int().catch(0) });

const headerSchema = z.object({
  retcon: z.literal('share'),
  format: z.int().min(1),
  kind: z.enum(SHARE_KINDS),
  name: z.string(),
  system: z.string(),
  /** The count reveals a file that was cut off between two lines. */
  pictures: z.int().min(0),
});

type ShareHeader = z.infer<typeof headerSchema>;

export interface ShareFile extends Bundle {
  /** As data URLs, by hash. */
  pictures: Record<string, string>;
}

export function checkShareSize(bytes: number): void {
  if (bytes > MOST_SHARE_BYTES)
    refuse(`It is larger than ${MOST_SHARE_BYTES / 2 ** 20} MB, the most that a shared file can be.`);
}

/** JSON Lines: a header, the contents, and then a line for each picture. */
export function writeShareFile({ kind, name, system, contents, pictures }: ShareFile): string {
  const lines = Object.entries(pictures).map(([picture, url]): StoredPicture => ({ picture, url }));
  const header: ShareHeader = {
    retcon: 'share',
    format: SHARE_FORMAT,
    kind,
    name,
    system,
    pictures: lines.length,
  };
  return [header, contents, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

function readLine<Value>(schema: z.ZodType<Value>, lines: readonly string[], index: number): Value {
  if (index >= lines.length) refuse(`It is cut short: line ${index + 1} is missing.`);
  const { data, error } = schema.safeParse(parseJson(lines[index] ?? ''));
  const path = error?.issues[0]?.path.join('.');
  return data ?? refuse(`Line ${index + 1} is ${path ? `damaged, at ${path}` : 'damaged or cut short'}.`);
}

const directionsFor = (kind: ShareKind): string =>
  `This is a shared ${kind}: import it on the ${SCREENS[kind]} screen.`;

/** Tells the DM where a shared file belongs, when it was given to another reader. Undefined for any other file. */
export function whereToImport(firstLine: unknown): string | undefined {
  const header = headerSchema.safeParse(firstLine).data;
  return header && directionsFor(header.kind);
}

/** Needs only the start of a file, so that a campaign file of any size is recognised without being read. */
export function readShareHeader(start: string, wanted: ShareKind): ShareHeader {
  const lines = linesOf(start);
  if (/^\{"retcon": ?"campaign"/.test(start))
    refuse('This is a campaign file: use Import a file, on the Campaigns screen.');
  const label = labelSchema.safeParse(parseJson(lines[0] ?? '')).data;
  if (label?.retcon !== 'share')
    refuse('This is not a dungeon, an encounter or a bestiary that was shared from Retcon.');
  if (label.format > SHARE_FORMAT)
    refuse(
      `A newer Retcon wrote it (format ${label.format}; this one reads up to ${SHARE_FORMAT}). Update Retcon to import it.`,
    );
  const header = readLine(headerSchema, lines, 0);
  if (header.kind !== wanted) refuse(directionsFor(header.kind));
  return header;
}

export interface Reader {
  kind: ShareKind;
  system: RuleSystem;
  house: Values;
}

/** Checks a shared file and gives all of it that this campaign can use. A refusal names the first fault. */
export function readShareFile(
  text: string,
  { kind, system, house }: Reader,
): ShareFile & { leftOut: string[] } {
  const { name, system: madeFor, pictures: count, format } = readShareHeader(text, kind);
  const isForeign = madeFor !== system.id;
  const games = `It was made for ${findSystem(madeFor)?.name ?? `“${madeFor}”`}, and this campaign plays ${system.name}.`;
  if (isForeign && kind !== 'dungeon') refuse(`${games} One game’s foes mean nothing in another.`);

  const lines = linesOf(text);
  const schema =
    format === 1
      ? z.preprocess((data) => upgradeSharedFile(findSystem(madeFor) ?? system, data), contentsSchema)
      : contentsSchema;
  const whole = readLine(schema, lines, 1);
  if (lines.length < count + 2) refuse(`It is cut short: line ${lines.length + 1} is missing.`);
  if (lines.length > count + 2) refuse(`It should end with line ${count + 2}, and goes on.`);
  const pictures = lines.slice(2).map((_, place) => readLine(pictureSchema, lines, place + 2));

  const { contents, leftOut } = isForeign ? bareMapOf(whole) : { contents: whole, leftOut: '' };
  const bundle = { kind, name, system: system.id, contents };
  checkBundle(system, house, bundle);
  const shown = new Set(picturesOf(contents));
  const used = pictures.filter(({ picture }) => shown.has(picture));
  return {
    ...bundle,
    pictures: Object.fromEntries(used.map(({ picture, url }) => [picture, url])),
    leftOut: leftOut
      ? [`${games} Its maps and its key came in, without its ${leftOut}.`]
      : lacksIn(system, contents),
  };
}

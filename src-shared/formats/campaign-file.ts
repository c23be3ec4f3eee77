/**
 * The files that Retcon reads and writes: campaigns, shared prep, recaps, spreadsheets, roll tables and maps. This one
 * is the campaign file.
 */

import { uniq } from 'es-toolkit';
import { FORMAT, type LogRecord } from '../log/records';
import type { Header, StoredPicture } from './campaign-lines';
import { CampaignReader } from './campaign-reader';

export const CAMPAIGN_EXTENSION = 'retcon';
export const LONGEST_CAMPAIGN_NAME = 80;

export const isCampaignFile = (name: string): boolean =>
  name.toLowerCase().endsWith(`.${CAMPAIGN_EXTENSION}`);

export interface CampaignFile {
  name: string;
  system: string;
  records: readonly LogRecord[];
  /** Its pictures as data URLs, by hash. */
  pictures?: Record<string, string>;
}

/** The strings in the JSON of some records that could be the hash of a picture. */
export const picturesNamedIn = (json: string): string[] =>
  uniq(Array.from(json.matchAll(/"([0-9a-f]{64})"/g), ([, hash = '']) => hash));

type HeaderFields = Omit<Header, 'retcon' | 'format'>;

export const headerLine = ({ name, system, records, pictures }: HeaderFields): string =>
  JSON.stringify({ retcon: 'campaign', format: FORMAT, name, system, records, pictures } satisfies Header);

export const pictureLine = ({ picture, url }: StoredPicture): string => JSON.stringify({ picture, url });

/** JSON Lines: a header, every record in order, and the pictures. */
export function writeCampaignFile({ name, system, records, pictures = {} }: CampaignFile): string {
  const pictureLines = Object.entries(pictures).map(([picture, url]) => pictureLine({ picture, url }));
  return [
    headerLine({ name, system, records: records.length, pictures: pictureLines.length || undefined }),
    ...records.map((record) => JSON.stringify(record)),
    ...pictureLines,
    '',
  ].join('\n');
}

/** Reads a file that fits in memory. One fault refuses the whole file, and is named. */
export function readCampaignFile(text: string): CampaignFile {
  const reader = new CampaignReader(Infinity);
  const parts = text.split('\n').flatMap((line) => reader.read(line));
  const { name, system } = reader.finish();
  const pictures = parts.flatMap((part) => ('picture' in part ? [[part.picture, part.url] as const] : []));
  return {
    name: name.slice(0, LONGEST_CAMPAIGN_NAME),
    system,
    records: parts.flatMap((part) => ('record' in part ? part.record : [])),
    ...(pictures.length > 0 && { pictures: Object.fromEntries(pictures) }),
  };
}

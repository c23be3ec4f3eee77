import { upperFirst } from 'es-toolkit';
import { LARGEST_SIDE } from '../../grid/geometry';
import type { Dungeon, Level } from '../../model/dungeon';
import { blankLevel } from '../../prep/dungeon/blank';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { asMarkdownText } from '../recap-file';
import type { Picture, Size } from './picture';

export const MAP_FORMATS = {
  uvtt: 'Universal VTT',
  watabou: 'One Page Dungeon',
  donjon: 'donjon',
  image: 'Picture',
} as const;
export type MapFormat = keyof typeof MAP_FORMATS;

/** What a file leaves to the DM. */
export interface MapChoices {
  /** Universal VTT: a portal that is not closed is a window, and not an open door. */
  windows?: boolean;
  /** Universal VTT: the map grows to hold what lies outside the picture. */
  uncropped?: boolean;
  /** How many tiles a plain picture spans. */
  tiles?: Size;
}

export interface Imported {
  /** It has one level, whose underlay has no hash until the picture is stored. */
  dungeon: Dungeon;
  /** How the file was read, where that is not plain from the map. */
  remarks: string[];
  /** What was skipped, or may be wrong. */
  warnings: string[];
}

/** A file that has been recognised and checked. Trying another choice does not read it again. */
export interface MapFile {
  format: MapFormat;
  picture: Picture | null;
  /** The choices that make a difference to this file. */
  asks: (keyof MapChoices)[];
  build(choices: MapChoices): Imported;
}

const LONGEST_TITLE = 60;

/** Solid rock of this size. It refuses one that is too large, before any work is done on it. */
export function levelOf({ width, height }: Size): Level {
  if (!(width <= LARGEST_SIDE && height <= LARGEST_SIDE))
    refuse(
      `The map is ${withCommas(width)}x${withCommas(height)} tiles, and the most is ${LARGEST_SIDE}x${LARGEST_SIDE}.`,
    );
  return blankLevel('first', 'Level 1', width, height);
}

export function atMost(count: number, most: number, plural: string): void {
  if (count > most) refuse(`It has ${withCommas(count)} ${plural}, and the most is ${withCommas(most)}.`);
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A file's words, so that Markdown shows them just as they are. */
export const prose = (text: string): string => asMarkdownText(oneLine(text));

export const paragraphs = (parts: readonly string[]): string => parts.filter(Boolean).join('\n\n');

export const listed = (heading: string, lines: readonly string[]): string =>
  lines.length === 0
    ? ''
    : [...(heading ? [`**${heading}**`] : []), ...lines.map((line) => `- ${prose(line)}`)].join('\n');

/** The map's own title, or else the file's name. */
export const titleOf = (title: string | null | undefined, fileName: string): string =>
  (
    oneLine(title ?? '') ||
    upperFirst(oneLine(fileName.replace(/\.\w+$/, '').replace(/[-_]/g, ' '))) ||
    'Imported map'
  ).slice(0, LONGEST_TITLE);

/** A line that is left out where there are none. In it, # is the count, and {one|many} agrees with that. */
export const tally = (count: number, line: string): string[] =>
  count === 0
    ? []
    : [line.replace('#', withCommas(count)).replace(/\{([^|}]*)\|([^}]*)\}/g, count === 1 ? '$1' : '$2')];

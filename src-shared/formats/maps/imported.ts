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

/** The choices that a map file leaves to the DM. */
export interface MapChoices {
  /** Universal VTT: a portal that is not closed is a window, and not an open door. */
  windows?: boolean;
  /** Universal VTT: the map grows to hold what lies outside the picture. */
  uncropped?: boolean;
  /** How many tiles a plain picture spans. */
  tiles?: Size;
}

export interface Imported {
  /** The dungeon has one level, whose underlay has no hash until the picture is stored. */
  dungeon: Dungeon;
  /** How the file was read, where that is not plain from the map. */
  remarks: string[];
  /** Lines about whatever was skipped, or may be wrong. */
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

/** Makes a level of solid rock. A map that is too large is refused here, before any work is done on it. */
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

/** Gives the line, or nothing for a count of 0. In the line, # is the count, and {one|many} agrees with it. */
export const tally = (count: number, line: string): string[] =>
  count === 0
    ? []
    : [line.replace('#', withCommas(count)).replace(/\{([^|}]*)\|([^}]*)\}/g, count === 1 ? '$1' : '$2')];

/** A `tally` of things that were left out. The line names them, and says what is wrong with them. */
export const skipped = (count: number, line: string): string[] =>
  tally(count, `${line}, and {was|were} skipped.`);

export const lineIf = (isSo: boolean, line: string): string[] => (isSo ? [line] : []);

export const underlayRemark = ({ type, width, height }: Picture): string =>
  `A ${type} of ${width}x${height} pixels lies under the grid.`;

/** Breaks up text that has lost its line breaks, as a spreadsheet's cell or a paste from some PDF viewers has. */

import { SIZES } from '../../../words/kinds';
import { entryStartAt } from './entry-start';
import { blockLabelsIn, isKindLine } from './labels';
import { isTitle, type Line } from './lines';

const pieceOf = (line: Line, text: string, at: number): Line =>
  at === 0
    ? { ...line, text }
    : { ...line, text, lead: '', heading: 0, isItem: false, isApart: false, isAfterFrame: false };

const LONGEST_NAME_AND_OPENING = 200;

/** Starts a new line at each sentence that is the name of an entry. */
function atEntries(line: Line): Line[] {
  const { text } = line;
  const cuts = [...text.matchAll(/(?<=[.)]|\b[a-z]{4,20}) (?:\| )?(?=\p{Lu})/gu)].flatMap(
    ({ 0: gap, index }) => {
      const from = index + gap.length;
      const start = entryStartAt([pieceOf(line, text.slice(from, from + LONGEST_NAME_AND_OPENING), 1)], 0);
      const isName =
        start &&
        (start.isSure ||
          (isTitle(start.name.replace(/ ?\(.*/, '')) && text[from + start.name.length] === '.'));
      // A list of spells has no full stop at its end.
      const isAfterList = /(?:\/day(?: each)?|slots?\)|at will): [^.]*$/i.test(
        text.slice(Math.max(0, index - LONGEST_NAME_AND_OPENING), index),
      );
      return isName && (start.isSure || isAfterList || /[.)]/.test(text.charAt(index - 1)))
        ? { end: index, from }
        : [];
    },
  );
  return [{ from: 0 }, ...cuts].map(({ from }, at) => pieceOf(line, text.slice(from, cuts[at]?.end), at));
}

/** Text that has line breaks of its own is trusted to have one before each entry. */
export const splitAtEntries = (lines: readonly Line[]): Line[] =>
  lines.length === 1 ? lines.flatMap(atEntries) : [...lines];

const FIGURES = /\b(?:Armou?r Class|AC):? \d+\b.{0,80}?\b(?:Hit Points|HP):? \d/;
const BREAKS = new RegExp(
  [
    ' (?=(?:Armou?r Class|AC):? \\d+\\b.{0,80}?\\b(?:Hit Points|HP):? \\d)',
    ' (?=STR\\b|MOD SAVE MOD SAVE MOD)',
    '(?<=\\d\\)?) (?=Saving Throws|Skills|Damage [VRI]|Condition Imm|Senses|Resistances|Immunities|Vulnerabilities|Gear)',
    '(?<=XP\\)|PB \\+\\d\\)|Proficiency Bonus \\+\\d) (?!Proficiency)',
    '(?<=[.)a-z])(?<!Bonus|Legendary|Lair|Mythic) (?=(?:(?:Bonus|Legendary|Lair|Mythic) )?(?:Actions|Reactions) \\p{Lu}|[A-Z ]{0,10}ACTIONS )',
    '(?<=[.)a-z] (?:(?:(?:Bonus|Legendary|Lair|Mythic) )?(?:Actions|Reactions|Traits)|[A-Z ]{0,10}ACTIONS)) (?=\\p{Lu})',
  ].join('|'),
  'u',
);
const SIZE_WORD = new RegExp(` (?=(?:${SIZES.join('|')}) )`, 'gi');

/** Parts "Cave Bat Tiny beast, unaligned" into its name and its kind. */
function atKind(text: string): string[] {
  const at = [...text.slice(0, LONGEST_NAME_AND_OPENING).matchAll(SIZE_WORD)].find(({ index }) =>
    isKindLine(text.slice(index + 1)),
  )?.index;
  return at === undefined || !isTitle(text.slice(0, at))
    ? [text]
    : [text.slice(0, at).replace(/[.,:]$/, ''), text.slice(at + 1)];
}

/** Lays out a stat block that stands on one line, or whose name and kind do. */
export function splitRunOn(line: Line, at: number, lines: readonly Line[]): Line[] {
  const isAboveFigures = /^(?:armou?r class|AC)\b/i.test(lines[at + 1]?.text ?? '');
  if (isAboveFigures && !isKindLine(line.text))
    return atKind(line.text).map((text, nth) => pieceOf(line, text, nth));
  if (line.text.length < 30 || !FIGURES.test(line.text) || blockLabelsIn(line.text).length > 0) return [line];
  const [opening = '', ...rest] = line.text.split(BREAKS);
  const head = atKind(opening);
  if (head.length === 1 && !isKindLine(opening) && !isTitle(opening)) return [line];
  const pieces = [...head.map((text) => text.replace(/[.,:;]$/, '')), ...rest].map((text, at) =>
    pieceOf(line, text, at),
  );
  return pieces.flatMap((piece) => (blockLabelsIn(piece.text).length > 0 ? piece : atEntries(piece)));
}

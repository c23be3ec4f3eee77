/** Reads the table of ability scores, whether it runs in rows, in columns or one word to a line. */

import { chunk } from 'es-toolkit';
import { signed } from '../../../../../util/text';
import { modifierOf, SCORES, type Score } from '../../../words/scores';
import type { Figures } from '../draft/draft';

const NAME =
  '(?:s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?)(?![a-z])';
const TITLE = '(?:mod(?:ifier)?|save|score|stat|abilit(?:y|ies)|attribute)s?(?![a-z])';
const TOKEN = new RegExp(`${NAME}|${TITLE}|[+−–—-] ?\\d+|\\d+|[—–-]`, 'gi');

export const isScoreLine = (text: string): boolean =>
  text.length < 400 && /^[ ()|:,;/.]*$/.test(text.replace(TOKEN, ''));

export const namesAScore = (text: string): boolean => /[a-z]/i.test(text) && isScoreLine(text);

const scoreNamed = (token: string): Score | undefined =>
  SCORES.find((score) => token.replace(' ', '').toLowerCase().startsWith(score));

const isBare = (token: string): boolean => /^(?:\d+|[—–-])$/.test(token);
const numberOf = (token: string): number => Number(token.replace(/[−–—]/, '-').replace(' ', ''));

/** The numbers of each of `count` scores that share a row of headings: its score, and any modifier and save. */
function sharedOut(numbers: readonly string[], count: number): string[][] {
  if (count === 1) return [[...numbers]];
  const isByRows = numbers.length >= count && numbers.slice(0, count).every(isBare);
  if (!isByRows) return numbers.length % count === 0 ? chunk(numbers, numbers.length / count || 1) : [];
  const rows = chunk(numbers, count).filter(({ length }) => length === count);
  return numbers.slice(0, count).map((_score, at) => rows.map((row) => row[at] ?? ''));
}

function tableIn(lines: readonly string[], isChecked: boolean): Figures | undefined {
  const text = lines.join(' ').replace(/\( ?(\d+) ?\)/g, '(+$1)');
  const runs: { scores: Score[]; numbers: string[] }[] = [];
  for (const [token] of text.matchAll(TOKEN)) {
    const score = scoreNamed(token);
    const run = runs.at(-1);
    if (score && run?.numbers.length === 0) run.scores.push(score);
    else if (score) runs.push({ scores: [score], numbers: [] });
    else if (!/[a-z]/i.test(token)) run?.numbers.push(token);
  }

  const figures: Figures = {};
  const saves: string[] = [];
  for (const { scores, numbers } of runs) {
    const shares = sharedOut(numbers, scores.length);
    for (const [at, score] of scores.entries()) {
      const [value = '', modifier = '', save, more] = shares[at] ?? [];
      // Some books print only modifiers.
      if (!isChecked && !modifier && /^[+−–-]\d/.test(value)) {
        figures[score] = value;
        continue;
      }
      if (!isBare(value) || more || /^\d\d/.test(modifier)) return undefined;
      if (isChecked && numberOf(modifier) !== modifierOf(Number(value))) return undefined;
      figures[score] = value;
      // A minus sign is often lost in copying.
      const isUsual = (bonus: string): boolean =>
        [bonus, `-${bonus}`].some((each) => numberOf(each) === modifierOf(Number(value)));
      if (save && /save/i.test(text) && /\d/.test(save) && !isUsual(save))
        saves.push(`${score} ${signed(numberOf(save))}`);
    }
  }
  if (!SCORES.every((score) => score in figures)) return undefined;
  return saves.length > 0 ? { ...figures, saves: saves.join(', ') } : figures;
}

/**
 * Gives the scores and the saves that differ from them, or undefined where the table is not whole. A number on a line of
 * its own may be a page's, and is left out if every score then agrees with its modifier.
 */
export function scoresIn(lines: readonly string[]): Figures | undefined {
  let figures = tableIn(lines, true);
  for (const [at, line] of lines.entries())
    if (/^\d+$/.test(line)) figures ??= tableIn(lines.toSpliced(at, 1), true);
  return figures ?? tableIn(lines, false);
}

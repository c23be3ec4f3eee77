/** Reads the figures at the top of a stat block. */

import type { Figures, Label } from '../draft/draft';
import { entryStartAt } from './entry-start';
import { blockLabelsIn, isKindLine, sectionHeaded, type Labelled } from './labels';
import { endsSentence, unwrapped, type Line } from './lines';
import { isScoreLine, namesAScore, scoresIn } from './scores';

export interface Header {
  figures: Figures;
  notes: string[];
  warnings: string[];
  /** How many of the lines it took. */
  length: number;
}

export const MOST_HEADER_LINES = 150;
const LINES_LOOKED_AHEAD = 3;

const isUnfinished = (value: string): boolean =>
  /^$|[,;+(-]$|\b(?:and|or|from|but|passive|perception|damage|nonmagical)$|\([^)]*$/i.test(value);

export function headerOf(lines: readonly Line[]): Header {
  const read: Labelled<Label | 'other'>[] = [];
  const scoreLines: string[] = [];
  const has = (key: string): boolean => key !== 'other' && read.some((each) => each.key === key);
  let open: Labelled<Label | 'other'> | undefined;

  /** An entry's name may start with a label, as "Speed Burst" does. */
  function labelsAt(at: number): Labelled<Label | 'other'>[] {
    const labels = blockLabelsIn(lines[at]?.text ?? '');
    const [first] = labels;
    if (!first || has(first.key)) return [];
    const start = entryStartAt(lines, at);
    const isEntry = start && start.name.length > first.label.length + 1 && start.rest.split(' ').length > 3;
    return isEntry &&
      labels.length === 1 &&
      /^[^:]*\. /.test(lines[at]?.text ?? '') &&
      !/\d/.test(start.name.replace(/\(.*/, '')) &&
      (has('cr') || first.key === 'other')
      ? []
      : labels;
  }
  const goesOnAfter = (at: number): boolean =>
    lines
      .slice(at + 1, at + 1 + LINES_LOOKED_AHEAD)
      .some(({ text }, ahead) => labelsAt(at + 1 + ahead).length > 0 || namesAScore(text));

  let at = 0;
  for (; at < Math.min(lines.length, MOST_HEADER_LINES); at++) {
    const line = lines[at];
    if (!line || sectionHeaded(line.text)) break;
    const { text } = line;
    const isWanted = open !== undefined && isUnfinished(open.value);
    // "Damage" may be the first half of a label that was wrapped.
    const whole = /^(?:damage|condition|saving|armou?r|hit|proficiency)$/i.test(text)
      ? blockLabelsIn(`${text} ${lines[at + 1]?.text}`)
      : [];
    const isInScores = scoreLines.length > 0 && !open;
    const labels = whole.length > 0 ? whole : isInScores && isScoreLine(text) ? [] : labelsAt(at);
    if (labels.length > 0) {
      read.push(...labels);
      open = labels.at(-1);
      if (whole.length > 0) at++;
    } else if (
      (namesAScore(text) && !(open?.key === 'saves' && (isWanted || scoreLines.length > 0))) ||
      (isInScores && isScoreLine(text))
    ) {
      scoreLines.push(text);
      open = undefined;
    } else if (line.isMargin && !isWanted) continue;
    else if (!has('kind') && isKindLine(text)) read.push((open = { key: 'kind', label: '', value: text }));
    else if (open && isWanted && !line.lead && (open.value === '' || !entryStartAt(lines, at)?.isSure))
      open.value = unwrapped(open.value, text);
    else if (line.lead && !endsSentence(text) && !line.lead.endsWith('.') && goesOnAfter(at))
      read.push((open = { key: 'other', label: '', value: text }));
    else if (entryStartAt(lines, at) && !(open && /^[^.]*ft\./.test(text))) break;
    else if (open && (/^[\p{Ll}(\d+]/u.test(text) || (!line.isApart && goesOnAfter(at))))
      open.value = unwrapped(open.value, text);
    else if (goesOnAfter(at)) read.push((open = { key: 'other', label: '', value: text }));
    else break;
  }

  const figures: Figures = {};
  const notes: string[] = [];
  for (const { key, label, value } of read) {
    if (key === 'other' || key in figures) notes.push(label ? `${label}: ${value}` : value);
    else figures[key] = value;
  }
  const scores = scoresIn(scoreLines);
  const isMisread = !scores && scoreLines.length > 0;
  return {
    figures: { ...scores, ...figures },
    notes: isMisread ? [...notes, scoreLines.join(' ')] : notes,
    warnings: isMisread ? ['Its ability scores could not be read, and are kept in its note.'] : [],
    length: at,
  };
}

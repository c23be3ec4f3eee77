/** Reads the figures at the top of a stat block. */

import { compact } from 'es-toolkit';
import type { Figures } from '../draft/draft';
import { entryStartAt } from './entry-start';
import { blockLabelsIn, isKindLine, sectionHeaded } from './labels';
import { endsSentence, unwrapped, type Line } from './lines';
import { isScoreLine, namesAScore, scoresIn } from './scores';

export interface Header {
  figures: Figures;
  notes: string[];
  warnings: string[];
  /** How many of the lines it took. */
  length: number;
}

type Figure = ReturnType<typeof blockLabelsIn>[number];

export const MOST_HEADER_LINES = 150;
const LINES_LOOKED_AHEAD = 3;
const HALF_A_LABEL = /^(?:damage|condition|saving|armou?r|hit|proficiency)$/i;
const UNFINISHED = /^$|[,;+(-]$|\b(?:and|or|from|but|passive|perception|damage|nonmagical)$|\([^)]*$/i;

class HeaderReader {
  readonly figures: Figure[] = [];
  readonly scoreLines: string[] = [];
  /** The figure that the next line may go on with. */
  #open: Figure | undefined;

  constructor(private readonly lines: readonly Line[]) {}

  /** Gives how many lines it took from here: none where the figures have ended. */
  take(at: number): number {
    const line = this.lines[at];
    if (!line || sectionHeaded(line.text)) return 0;
    const { text } = line;
    const open = this.#open;
    const isEmpty = open?.value === '';
    const isUnfinished = open !== undefined && UNFINISHED.test(open.value);
    if (line.isMargin && /[a-z]/i.test(text) && !isEmpty) return 1;

    const wrapped = HALF_A_LABEL.test(text) ? blockLabelsIn(`${text} ${this.lines[at + 1]?.text}`) : [];
    if (wrapped.length > 0) return this.#add(...wrapped) + 1;
    const isInScores = this.scoreLines.length > 0 && !open && isScoreLine(text);
    const labels = isInScores ? [] : this.#labelsAt(at);
    if (labels.length > 0) return this.#add(...labels);
    const isMoreSaves = open?.key === 'saves' && (isUnfinished || this.scoreLines.length > 0);
    if (isInScores || (namesAScore(text) && !isMoreSaves)) {
      this.scoreLines.push(text);
      this.#open = undefined;
      return 1;
    }
    if (line.isMargin && !isEmpty && !/[(+]$/.test(open?.value ?? '')) return 1;
    if (!this.#has('kind') && isKindLine(text)) return this.#add({ key: 'kind', label: '', value: text });

    const entry = entryStartAt(this.lines, at);
    const goesOn = this.#goesOnAfter(at);
    const other: Figure = { key: 'other', label: '', value: text };
    if (isUnfinished && !line.lead && (isEmpty || !entry?.isSure)) return this.#continue(text);
    if (line.lead && !line.lead.endsWith('.') && !endsSentence(text) && goesOn) return this.#add(other);
    if (entry && !(open && /^[^.]*ft\./.test(text))) return 0;
    const mayWrap = !line.isApart && goesOn && !(open?.key === 'speed' && !/ft\.|feet/.test(text));
    if (open && (mayWrap || /^[\p{Ll}(\d+]/u.test(text))) return this.#continue(text);
    return goesOn ? this.#add(other) : 0;
  }

  #add(...figures: Figure[]): number {
    this.figures.push(...figures);
    this.#open = figures.at(-1);
    return 1;
  }

  #continue(text: string): number {
    if (this.#open) this.#open.value = unwrapped(this.#open.value, text);
    return 1;
  }

  #has(key: Figure['key']): boolean {
    return key !== 'other' && this.figures.some((each) => each.key === key);
  }

  /** An entry's name may start with a label, as "Speed Burst" does. */
  #labelsAt(at: number): Figure[] {
    const text = this.lines[at]?.text ?? '';
    const labels = blockLabelsIn(text);
    const [first] = labels;
    if (!first || this.#has(first.key)) return [];
    const mayBeEntry =
      (this.#has('cr') || first.key === 'other') && /^[^:\d]*(?:\(.*\))?\. \S+ \S+ \S/.test(text);
    return mayBeEntry && entryStartAt(this.lines, at) ? [] : labels;
  }

  #goesOnAfter(at: number): boolean {
    return this.lines
      .slice(at + 1, at + 1 + LINES_LOOKED_AHEAD)
      .some(({ text }, ahead) => this.#labelsAt(at + 1 + ahead).length > 0 || namesAScore(text));
  }
}

/** Some books print the experience after the kind, and some tables part the kind into three rows. */
function withKind({ size, type, alignment, ...figures }: Partial<Record<Figure['key'], string>>): Figures {
  const parted = compact([compact([size, type]).join(' '), alignment]).join(', ');
  const [, kind, xp] = /^(.*?)(?: ([\d,]+) XP)?$/.exec(figures.kind ?? parted) ?? [];
  return { xp, ...figures, kind };
}

export function headerOf(lines: readonly Line[]): Header {
  const reader = new HeaderReader(lines);
  let length = 0;
  for (let taken = 1; taken > 0 && length < MOST_HEADER_LINES; length += taken) taken = reader.take(length);

  const figures: Partial<Record<Figure['key'], string>> = {};
  const notes: string[] = [];
  for (const { key, label, value } of reader.figures) {
    if (key === 'other' || key in figures) notes.push(label ? `${label}: ${value}` : value);
    else figures[key] = value;
  }
  const scores = scoresIn(reader.scoreLines);
  const isMisread = !scores && reader.scoreLines.length > 0;
  return {
    figures: { ...scores, ...withKind(figures) },
    notes: isMisread ? [...notes, reader.scoreLines.join(' ')] : notes,
    warnings: isMisread ? ['Its ability scores could not be read, and are kept in its note.'] : [],
    length,
  };
}

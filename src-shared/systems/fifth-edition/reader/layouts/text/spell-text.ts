/** Reads a spell that is laid out as a book lays it out. */

import type { SpellLabel, SpellLines } from '../draft/spell-draft';
import { isLevelLine, sectionHeaded, spellLabelsIn, type Labelled } from './labels';
import { unwrapped, type Line } from './lines';
import { paragraphsOf } from './paragraphs';

const MOST_HEADER_LINES = 40;
const LINES_LOOKED_AHEAD = 3;

/** The description may start on the line of the duration. */
const RUNS_ON =
  /^(.{0,40}?\b(?:[Ii]nstantaneous|dispelled|rounds?|minutes?|hours?|days?))\.? (\p{Lu}\p{Ll}* .*)$/u;

const isUnfinished = (value: string): boolean => /^$|[,-]$|\([^)]*$|\b(?:up to|up|or|\d+)$/.test(value);

/**
 * `lines` are those after the spell's name, and `level` is that of the heading which the name is, if any. Gives the
 * spell's lines, and those that follow its end.
 */
export function spellLinesOf(lines: readonly Line[], level: number): { spell: SpellLines; after: Line[] } {
  const read: Labelled<SpellLabel | 'other'>[] = [];
  const labelsIn = ({ text }: Line): typeof read =>
    spellLabelsIn(text).filter(({ key }) => key === 'other' || !read.some((each) => each.key === key));
  let at = 0;
  for (const line of lines.slice(0, MOST_HEADER_LINES)) {
    const open = read.at(-1);
    const labels = labelsIn(line);
    const goesOn = lines.slice(at + 1, at + 1 + LINES_LOOKED_AHEAD).some((next) => labelsIn(next).length > 0);
    if (!open && isLevelLine(line.text)) read.push({ key: 'level', label: '', value: line.text });
    else if (labels.length > 0) read.push(...labels);
    else if (!open) break;
    else if (open.value === '') open.value = line.text;
    else if (!line.isMargin) {
      const isOpen = isUnfinished(open.value) && open.key !== 'level' && !line.isApart;
      if (!goesOn && !isOpen && !/^[\p{Ll}(]/u.test(line.text)) break;
      open.value = unwrapped(open.value, line.text);
    }
    at++;
  }

  const rest = lines.slice(at).filter(({ isMargin }) => !isMargin);
  const end = rest.findIndex(
    ({ heading, text }) =>
      heading > 0 && heading <= (level || 6) && !/higher.level/i.test(text) && !sectionHeaded(text),
  );
  const body = end < 0 ? rest : rest.slice(0, end);
  const spell: SpellLines = {};
  for (const { key, value } of read) if (key !== 'other') spell[key] = value;
  const [, duration, runOn] = RUNS_ON.exec(spell.duration ?? '') ?? [];
  const last = lines[at - 1];
  if (runOn && last) {
    spell.duration = duration;
    body.unshift({ ...last, text: runOn });
  }
  const paragraphs = paragraphsOf(body).filter((paragraph) => {
    const [label] = /^[^.]*$/.test(paragraph) ? spellLabelsIn(paragraph) : [];
    const isClasses = label?.key === 'classes' && !spell.classes;
    if (isClasses) spell.classes = label.value;
    return !isClasses;
  });
  const others = read.filter(({ key }) => key === 'other').map(({ label, value }) => `${label}: ${value}`);
  spell.text = paragraphs.join('\n').replace(/^(At Higher Levels)\n/im, '$1. ');
  if (others.length > 0) spell.components = [spell.components, ...others].filter(Boolean).join('; ');
  return { spell, after: end < 0 ? [] : rest.slice(end) };
}

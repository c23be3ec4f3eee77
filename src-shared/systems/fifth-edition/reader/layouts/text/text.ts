/** Reads the stat blocks and spells in plain text or Markdown, whatever else stands between them. */

import { compact, partition } from 'es-toolkit';
import { attempt } from '../../../../../util/refusal';
import { normalized } from '../../../../../util/text';
import type { PrintedEntry } from '../../printed';
import { leftOut, noDrafts, type Draft, type Drafts } from '../draft/draft';
import { spellOf } from '../draft/spell-draft';
import { bodyOf } from './body';
import { STARTS_AN_ATTACK } from './entry-start';
import { headerOf, MOST_HEADER_LINES } from './header';
import { endsSentence, isHeadline, linesOf, type Line } from './lines';
import { markMargins } from './margins';
import { paragraphsOf } from './paragraphs';
import { splitRunOn } from './run-on';
import { spellLinesOf } from './spell-text';
import { startsIn, type Start } from './starts';

export const proseOf = (lines: readonly Line[]): string[] =>
  paragraphsOf(
    lines
      .filter(({ isMargin }) => !isMargin)
      .map((line, at) =>
        isHeadline(line.text) && (line.isApart || at === 0) ? { ...line, heading: 1 } : line,
      ),
  );

/** A block that was jotted down may have no headings, and its attacks are actions all the same. */
function withActions(entries: PrintedEntry[]): PrintedEntry[] {
  if (entries.some(({ section }) => section === 'action')) return entries;
  const isAction = ({ section, name, text }: PrintedEntry): boolean =>
    section === 'trait' &&
    (name === 'Multiattack' || (STARTS_AN_ATTACK.test(text) && !/^\w+ saving/i.test(text)));
  return entries.map((entry) => (isAction(entry) ? { ...entry, section: 'action' } : entry));
}

function draftOf(
  { name, cr, beside }: Start,
  lines: readonly Line[],
  prose: readonly Line[],
): Omit<Draft, 'place' | 'source'> {
  const { figures, notes, warnings, length } = headerOf(lines);
  const body = bodyOf(lines.slice(length), 'trait', true);
  const [unnamed, entries] = partition(body.entries, (entry) => entry.section === 'trait' && !entry.name);
  return {
    name,
    figures: { cr, ...figures },
    entries: withActions(entries),
    notes: compact([
      beside,
      ...notes,
      ...proseOf(prose),
      ...unnamed.map(({ text }) => text),
      ...proseOf(body.lore),
    ]),
    tags: [],
    warnings,
  };
}

/** The block of a creature that a spell summons has figures that depend on the casting, and is part of the spell. */
function isSummoned(lines: readonly Line[], { opening }: Start): boolean {
  const top = lines.slice(opening, opening + MOST_HEADER_LINES);
  return top
    .slice(0, headerOf(top).length)
    .some(({ text }) => /\b(?:your?|spell(?:['’]s)? level|level of the spell)\b/i.test(text));
}

/** What stands before a block is its own from a heading of its name onward. */
function loreStartOf(lines: readonly Line[], { kind, name, from }: Start, before: Start): number {
  for (let at = before.opening + 1; kind === 'block' && at < from; at++) {
    const line = lines[at];
    const isTitle =
      line && (line.heading > 0 || endsSentence(lines[at - 1]?.text ?? '') || lines[at - 1]?.isMargin);
    if (isTitle && [name, `${name}s`].some((each) => normalized(each) === normalized(line.text))) return at;
  }
  return from;
}

function warningsOn(lines: readonly Line[]): string[] {
  const prose = lines.filter(({ heading, isMargin, text }) => !heading && !isMargin && !isHeadline(text));
  if (prose.length === 0) return [];
  return [
    `Line ${prose[0]?.number}: the text from here to line ${prose.at(-1)?.number} is part of no stat block or spell, and is left out.`,
  ];
}

export function draftsInText(raws: readonly string[]): Drafts {
  const lines = linesOf(raws).flatMap(splitRunOn);
  markMargins(lines);
  const starts: Start[] = [];
  for (const start of startsIn(lines)) {
    const title = lines[start.from];
    if (start.kind === 'spell' || starts.at(-1)?.kind !== 'spell' || !isSummoned(lines, start))
      starts.push(start);
    else if (title) lines[start.from] = { ...title, heading: 0, isItem: true, isMargin: false };
  }

  const drafts = noDrafts();
  let top = 0;
  for (const [nth, start] of starts.entries()) {
    const next = starts[nth + 1];
    const end = next ? loreStartOf(lines, next, start) : lines.length;
    const above = lines
      .slice(top, start.from)
      .filter(({ text }) => normalized(text) !== normalized(start.name));
    const prose = [...above, ...lines.slice(start.afterName, start.opening)];
    const own = lines.slice(start.opening, end);
    const first = lines[start.from]?.number ?? 1;
    const place = `Line ${first}`;
    const source = raws.slice(first - 1, lines[end - 1]?.number).join('\n');
    top = end;
    if (start.kind === 'block') {
      drafts.blocks.push({ ...draftOf(start, own, prose), place, source });
      continue;
    }
    const { spell, after } = spellLinesOf(own, lines[start.from]?.heading ?? 0);
    const read = attempt(() => spellOf({ ...spell, name: start.name }, source));
    drafts.warnings.push(...warningsOn(prose));
    if (read.kind === 'value') drafts.spells.push({ ...read.value, place });
    else drafts.warnings.push(leftOut(place, start.name, read.reason));
    drafts.warnings.push(...warningsOn(after));
  }
  return drafts;
}

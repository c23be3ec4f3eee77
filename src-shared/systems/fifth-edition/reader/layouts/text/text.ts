/** Reads the stat blocks and spells in plain text or Markdown, whatever else stands between them. */

import { attempt } from '../../../../../util/refusal';
import { normalized } from '../../../../../util/text';
import { leftOut, noDrafts, type Draft, type Drafts } from '../draft/draft';
import { spellOf } from '../draft/spell-draft';
import { bodyOf } from './body';
import { headerOf, MOST_HEADER_LINES } from './header';
import { blockLabelsIn } from './labels';
import { isHeadline, linesOf, type Line } from './lines';
import { markMargins } from './margins';
import { paragraphsOf } from './paragraphs';
import { splitRunOn } from './run-on';
import { spellLinesOf } from './spell-text';
import { startsIn, type Start } from './starts';

export const proseOf = (lines: readonly Line[]): string[] =>
  paragraphsOf(
    lines
      .filter(({ isMargin }) => !isMargin)
      .map((line) => (isHeadline(line.text) && line.isApart ? { ...line, heading: 1 } : line)),
  );

function draftOf(
  { name, beside }: Start,
  lines: readonly Line[],
  place: string,
): { draft: Draft; lore: Line[] } {
  const { figures, notes, warnings, length } = headerOf(lines);
  const { entries, lore } = bodyOf(lines.slice(length), 'trait', true);
  const cr = blockLabelsIn(beside)[0]?.value;
  const isProse = ({ section, name }: (typeof entries)[number]): boolean => section === 'trait' && !name;
  const draft = {
    name,
    place,
    figures: { cr, ...figures },
    entries: entries.filter((entry) => !isProse(entry)),
    notes: [...notes, ...entries.filter(isProse).map(({ text }) => text)],
    tags: [],
    source: '',
    warnings,
  };
  return { draft, lore };
}

/** The block of a creature that a spell summons has figures that depend on the casting, and is part of the spell. */
const isSummoned = (lines: readonly Line[], { afterName }: Start): boolean =>
  lines
    .slice(afterName, afterName + headerOf(lines.slice(afterName, afterName + MOST_HEADER_LINES)).length)
    .some(({ text }) => /\b(?:your?|spell(?:['’]s)? level|level of the spell)\b/i.test(text));

export function draftsInText(raws: readonly string[]): Drafts {
  const lines = linesOf(raws).flatMap(splitRunOn);
  markMargins(lines);
  const starts: Start[] = [];
  for (const start of startsIn(lines)) {
    const title = lines[start.from];
    if (start.kind === 'spell' || starts.at(-1)?.kind !== 'spell' || !isSummoned(lines, start))
      starts.push(start);
    else if (title) lines[start.from] = { ...title, heading: 0, isItem: true };
  }

  const drafts = noDrafts();
  let loose = lines.slice(0, starts[0]?.from ?? 0);
  let lastBlock: Draft | undefined;

  /** Prose goes to the block before it, or from a heading of its name onward to the block after it. */
  function placeLoose(next: Draft | undefined): void {
    const titled = next ? loose.findIndex(({ text }) => normalized(text) === normalized(next.name)) : -1;
    const split = !next ? loose.length : lastBlock ? (titled < 0 ? loose.length : titled) : 0;
    if (next)
      next.notes = [
        ...next.notes,
        ...proseOf(loose.slice(split).filter((_line, at) => at + split !== titled)),
      ];
    if (lastBlock) lastBlock.notes = [...lastBlock.notes, ...proseOf(loose.slice(0, split))];
    const prose = loose.filter(({ heading, isMargin, text }) => !heading && !isMargin && !isHeadline(text));
    if (!next && !lastBlock && prose.length > 0)
      drafts.warnings.push(
        `Line ${prose[0]?.number}: the text from here to line ${prose.at(-1)?.number} is part of no stat block or spell, and is left out.`,
      );
  }

  for (const [nth, start] of starts.entries()) {
    const end = starts[nth + 1]?.from ?? lines.length;
    const own = lines.slice(start.afterName, end);
    const first = lines[start.from]?.number ?? 1;
    const place = `Line ${first}`;
    const source = raws.slice(first - 1, lines[end - 1]?.number).join('\n');
    if (start.kind === 'block') {
      const { draft, lore } = draftOf(start, own, place);
      placeLoose(draft);
      drafts.blocks.push((lastBlock = { ...draft, source }));
      loose = lore;
    } else {
      placeLoose(undefined);
      const { spell, after } = spellLinesOf(own, lines[start.from]?.heading ?? 0);
      const read = attempt(() => spellOf({ ...spell, name: start.name }, source));
      if (read.kind === 'value') drafts.spells.push({ ...read.value, place });
      else drafts.warnings.push(leftOut(place, start.name, read.reason));
      lastBlock = undefined;
      loose = after;
    }
  }
  placeLoose(undefined);
  return drafts;
}

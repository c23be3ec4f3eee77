/** Reads what follows a stat block's figures: its sections and their entries, and then any lore. */

import type { PrintedEntry, Section } from '../../printed';
import { entryStartAt, ownLineStartAt, SPELL_ROW, STARTS_AN_ATTACK, type EntryStart } from './entry-start';
import { sectionHeaded } from './labels';
import { endsSentence, isHeadline, type Line } from './lines';
import { paragraphsOf, startsParagraph, stopsShort, widthOf } from './paragraphs';

export interface Body {
  entries: PrintedEntry[];
  /** The lines that belong to no entry. */
  lore: Line[];
}

interface OpenEntry {
  section: Section;
  name: string;
  isItem: boolean;
  hasColon?: boolean;
  lines: Line[];
  hasSpellRows: boolean;
}

const RULES_WORDS =
  /\d|^The \w+ can|\b(?:target|sav(?:e|ing throw)|turn|hit points?|damage|actions?|reaction|(?:dis)?advantage|spells?|effects?|attack rolls?|condition|speed|curse|grappled?|statistics|a creature|the creature|check|form|dies|rest)\b/i;
/** What follows a block although it looks like an entry or a section. */
const AFTERWORD =
  /^(?:(?:Habitat|Treasure|Environment|Source|Monster Tags):|(?:Regional Effects|Villain Actions)$)/i;
const LINES_LOOKED_AHEAD = 12;

/** "Fire Breath" is one of the choices of "Breath Weapons", and no entry of its own. */
function isChoiceOf(open: OpenEntry, line: Line, { name, rest, hasColon }: EntryStart): boolean {
  if (!open.name) return false;
  if (line.isItem && !open.isItem) return true;
  if (
    hasColon &&
    !open.hasColon &&
    !line.lead &&
    open.lines.slice(0, 4).some(({ text }) => text.endsWith(':'))
  )
    return true;
  if (name.includes('(') || STARTS_AN_ATTACK.test(rest)) return false;
  const opening = open.lines.slice(0, 4).map(({ text }) => text);
  const isListed = /\bone of the following\b(?! spells)/.test(opening.join(' '));
  if (!isListed && !/^(?:First|Second|Third) /.test(name)) return false;
  const own: string[] = open.name.replace(/\(.*/, '').match(/\p{L}{3,}/gu) ?? [];
  return name.split(' ').some((word) => own.includes(word) || own.includes(`${word}s`));
}

/** `first` is the section in which the lines start. With `mayEnd`, prose that follows the entries is told from them. */
export function bodyOf(all: readonly Line[], first: Section, mayEnd: boolean): Body {
  const lines = all.filter(({ isMargin }) => !isMargin);
  const width = widthOf(lines);
  const isMarked = lines.some(({ lead, text }) => /[.:]$/.test(lead) || (lead && text[lead.length] === '.'));
  const isFramed = lines.some(({ isAfterFrame }) => isAfterFrame);
  const lastHeading = lines.findLastIndex(({ text }) => (sectionHeaded(text) ?? 'lair') !== 'lair');
  const entries: OpenEntry[] = [];
  const lore: Line[] = [];
  let section = first;
  let sectionLevel = 0;
  let open: OpenEntry | undefined;
  let isLore = false;
  let hasOwnLines = false;

  function startsEntry(start: EntryStart, line: Line, before: Line | undefined): boolean {
    if (line.heading) return sectionLevel > 0 && line.heading > sectionLevel;
    if (isLore) return STARTS_AN_ATTACK.test(start.rest);
    if (open && isChoiceOf(open, line, start)) return false;
    if (!open || !before || (line.lead && line.isApart)) return true;
    const hasEnded = endsSentence(before.text);
    if (isMarked && !line.lead && !start.isSure) return false;
    if (hasEnded || line.isApart) return true;
    if (/[,-]$|['’]s$|\b(?:the|an?|of|its|or|and|to|with|uses|casts)$/.test(before.text)) return false;
    return (
      start.isSure ||
      open.hasSpellRows ||
      line.lead !== '' ||
      (!before.text.endsWith(':') && stopsShort(before, line, width))
    );
  }

  function startsLore(at: number, line: Line, before: Line | undefined): boolean {
    if (!mayEnd) return false;
    if (line.heading || (at > lastHeading && (line.isAfterFrame || AFTERWORD.test(line.text)))) return true;
    if (at < lastHeading || !before || !open || line.isItem || SPELL_ROW.test(line.text)) return false;
    if (isFramed || !endsSentence(before.text)) return false;
    const isSure = startsParagraph(before, line, width);
    if (!isSure && !stopsShort(before, line, width, 1)) return false;
    const next = lines[at + 1];
    if (isHeadline(line.text) && !/^\p{Ll}/u.test(next?.text ?? '')) return true;
    const [paragraph = ''] = paragraphsOf(lines.slice(at, at + LINES_LOOKED_AHEAD), width);
    return section !== 'lair' && !RULES_WORDS.test(paragraph) && (isSure || paragraph.length > width * 2);
  }

  for (let at = 0; at < lines.length; at++) {
    const [before, line] = [lines[at - 1], lines[at]];
    if (!line) break;
    const headed = /^[A-Z]/.test(line.text) || line.heading ? sectionHeaded(line.text) : undefined;
    const isMidSentence =
      open && before && !line.isApart && /\b(?:the|an?|of|its|or|take|as|no)$/.test(before.text);
    if (headed && !isMidSentence) {
      section = headed;
      sectionLevel = line.heading;
      open = undefined;
      isLore = false;
      continue;
    }
    const alone = line.heading || isLore ? undefined : ownLineStartAt(lines, at);
    const isFirst: boolean = !open && section !== 'trait' && section !== 'lair';
    const isAlone: boolean | undefined =
      alone && (isFirst || ((hasOwnLines || alone.isSure) && endsSentence(before?.text ?? '')));
    const start: EntryStart | undefined = entryStartAt(lines, at) ?? (isAlone ? alone : undefined);
    hasOwnLines ||= start !== undefined && start === alone && isFirst;
    const isAfterBlock = mayEnd && at > lastHeading && (line.isAfterFrame || AFTERWORD.test(line.text));
    if (start && !isAfterBlock && startsEntry(start, line, before)) {
      const rest = start.rest ? [{ ...line, text: start.rest, heading: 0 }] : [];
      open = {
        section,
        name: start.name,
        isItem: line.isItem,
        hasColon: start.hasColon,
        lines: rest,
        hasSpellRows: false,
      };
      entries.push(open);
      isLore = false;
      at += start.lines - 1;
    } else if (isLore || (startsLore(at, line, before) && !(start && !line.heading && !isAfterBlock))) {
      isLore = true;
      open = undefined;
      lore.push(line);
    } else {
      if (!open) entries.push((open = { section, name: '', isItem: false, lines: [], hasSpellRows: false }));
      open.hasSpellRows ||= SPELL_ROW.test(line.text);
      open.lines.push(start ? { ...line, isItem: line.isItem || endsSentence(before?.text ?? '') } : line);
    }
  }
  return {
    entries: entries.map((entry) => ({
      section: entry.section,
      name: entry.name,
      text: paragraphsOf(entry.lines, width).join('\n'),
    })),
    lore,
  };
}

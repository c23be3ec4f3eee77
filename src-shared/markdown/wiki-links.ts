/**
 * Finds the links and tags in a text: [[Name]], [[Name#Heading|shown as]], ![[Name]] for something that is shown in
 * place, and #tag. Nothing in a code span or a fenced block counts.
 */

import { uniq } from 'es-toolkit';
import { normalized } from '../util/text';

/** What a link can stand for. Where names clash, the earlier kind wins, unless the link names one: [[foe:Ghoul]]. */
export const TARGET_KINDS = [
  'note',
  'hero',
  'encounter',
  'table',
  'foe',
  'room',
  'dungeon',
  'item',
  'ruling',
] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export interface WikiLink {
  /** Where it starts and ends in the text. */
  from: number;
  to: number;
  name: string;
  heading: string;
  /** The words that stand for it, where those are not its name. */
  label: string;
  isEmbedded: boolean;
}

// In a table's cell, the bar of a link is written "\|".
export const LINK = /(!?)(?<!\\)\[\[([^[\]|#\n]*?)(?:#([^[\]|\n]*?))?(?:\\?\|([^[\]\n]*))?\]\]/g;
export const FENCE = /^(?:[ \t>]|[-*+] |\d+[.)] )*(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const CODE_SPAN = /(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?![ \t]*\n))+?(?<!`)\1(?!`)/g;
const HEADING = /^[ \t>]*#{1,6}[ \t].*/gm;
const TAG = /(?<!\S)#([\p{L}\p{M}\p{N}_/-]+)/gu;
const KIND = new RegExp(`^(${TARGET_KINDS.join('|')}):\\s*`, 'i');
const PICTURE = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

/** The text with spaces in place of its code, so that all else stays where it was. */
export function withoutCode(text: string): string {
  if (!text.includes('`') && !text.includes('~~~')) return text;
  let open = '';
  const lines = text.split('\n').map((line) => {
    const [, fence = '', rest = ''] = FENCE.exec(line) ?? [];
    if (open === '' && fence === '') return line;
    if (open === '') open = fence;
    else if (fence.startsWith(open) && rest.trim() === '') open = '';
    return blanked(line);
  });
  return lines.join('\n').replace(CODE_SPAN, blanked);
}

export function linksIn(text: string): WikiLink[] {
  if (!text.includes('[[')) return [];
  return [...withoutCode(text).matchAll(LINK)].flatMap(({ 0: { length }, index: from }) => {
    // It is read again from the text itself, since a label may hold code.
    const [match] = text.slice(from, from + length).matchAll(LINK);
    const [whole = '', mark, name = '', heading = '', label = ''] = match ?? [];
    if (whole.length !== length || (name + heading).trim() === '') return [];
    const parts = { name: name.trim(), heading: heading.trim(), label: label.trim() };
    return { from, to: from + length, ...parts, isEmbedded: mark === '!' };
  });
}

export const isPicture = ({ name, isEmbedded }: WikiLink): boolean => isEmbedded && PICTURE.test(name);

/** A name without the marks that would end a link. */
export const linkable = (name: string): string => name.replace(/[[\]|#`\s]+/g, ' ').trim();

/** The form in which the names of links are compared. */
export const linkKey = (name: string): string => normalized(linkable(name));

/** Splits "foe:Ghoul". */
export function splitKind(name: string): { kind: TargetKind | undefined; rest: string } {
  const [prefix = '', word] = KIND.exec(name) ?? [];
  return { kind: TARGET_KINDS.find((kind) => kind === word?.toLowerCase()), rest: name.slice(prefix.length) };
}

/** The words that are shown for a link. A kind or a folder before its name is left out. */
export function labelOf({ name, heading, label }: Pick<WikiLink, 'name' | 'heading' | 'label'>): string {
  // A slash between digits, as in "Potion 1/2", is part of the name.
  const bare = splitKind(name).rest.replace(/^.*(?:(?<!\d)\/|\/(?!\d+(?![\d.])))(?=.)/, '');
  return label || [bare, heading].filter(Boolean).join(' › ');
}

/** Puts what `replace` gives in the place of each link. */
export function replaceLinks(text: string, replace: (link: WikiLink, source: string) => string): string {
  let result = '';
  let end = 0;
  for (const link of linksIn(text)) {
    result += text.slice(end, link.from) + replace(link, text.slice(link.from, link.to));
    end = link.to;
  }
  return result + text.slice(end);
}

/** The text as it reads: each link by its label, and without its pictures. */
export const withLabels = (text: string): string =>
  replaceLinks(text, (link) => (isPicture(link) ? '' : labelOf(link)));

/** The form in which tags are compared. */
export const tagKey = (tag: string): string => normalized(tag).replace(/^#\s*/, '').replaceAll(' ', '-');

/** The tags in a text. As in Obsidian, a number such as #3 is none. */
export function tagsIn(text: string): string[] {
  if (!text.includes('#')) return [];
  const prose = withoutCode(text).replace(HEADING, '').replace(LINK, '_');
  return uniq([...prose.matchAll(TAG)].flatMap(([, tag = '']) => (/\p{L}/u.test(tag) ? tagKey(tag) : [])));
}

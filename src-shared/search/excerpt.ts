import { searchable } from '../util/text';

const EXCERPT = { before: 30, length: 140 };

/** The part of a text around the first of these words. */
export function excerptOf(body: string, words: readonly string[]): string {
  const flat = body.replace(/\s+/g, ' ').trim();
  const at = Math.min(
    ...words.map((word) => searchable(flat).indexOf(word)).filter((place) => place >= 0),
    flat.length,
  );
  const from = at === flat.length || at <= EXCERPT.before ? 0 : flat.indexOf(' ', at - EXCERPT.before) + 1;
  return (from > 0 ? '…' : '') + flat.slice(from, from + EXCERPT.length);
}

import { searchable, searchWords } from '../util/text';
import { withLabels } from '../markdown/wiki-links';

const LINE_MARKS = /^[ \t]*(?:>[ \t]*)*(?:#{1,6}[ \t]|[-:| \t]{3,}$)?/gm;
const TABLE_ROW = /^\|.*/gm;
const PAIRED = /(\*{1,3}|`|(?<!\w)_{1,3})(?!\s)([^*`_\n]+)(?<!\s)\1/g;
const ESCAPED = /\\([^\w\s]|_)/g;

/** Near enough to what Markdown shows, for a search to read and quote. A mark that marks nothing stays. */
export const withoutMarkdown = (prose: string): string =>
  withLabels(prose)
    .replace(LINE_MARKS, '')
    .replace(TABLE_ROW, (row) => row.replaceAll('|', ' '))
    .replace(PAIRED, '$2')
    .replace(ESCAPED, '$1');

/** Joins the texts that are not empty, as paragraphs. */
export const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

/** Joins the texts that are not empty into one line, for a search to read and quote. */
export const dotted = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' · ');

/** The items whose text holds every word of a search. */
export function matching<Item>(items: Item[], search: string, textOf: (item: Item) => string): Item[] {
  const words = searchWords(search);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const haystack = searchable(textOf(item));
    return words.every((word) => haystack.includes(word));
  });
}

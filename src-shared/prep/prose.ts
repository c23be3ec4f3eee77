const LINE_MARKS = /^[ \t]*(?:>[ \t]*)*(?:#{1,6}[ \t]|[-:| \t]{3,}$)?/gm;
const TABLE_ROW = /^\|.*/gm;
const PAIRED = /(\*{1,3}|`|(?<!\w)_{1,3})(?!\s)([^*`_\n]+)(?<!\s)\1/g;
const ESCAPED = /\\([^\w\s]|_)/g;

/** Near enough to what Markdown shows, for a search to read and quote. A mark that marks nothing stays. */
export const withoutMarkdown = (prose: string): string =>
  prose
    .replace(LINE_MARKS, '')
    .replace(TABLE_ROW, (row) => row.replaceAll('|', ' '))
    .replace(PAIRED, '$2')
    .replace(ESCAPED, '$1');

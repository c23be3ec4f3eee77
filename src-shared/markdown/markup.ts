/** The changes that the editor's toolbar makes to a text in Markdown. */

import { linkable } from './wiki-links';

export interface Span {
  from: number;
  to: number;
}

/** Puts `insert` in the place of a span. `selection` is within the changed text. */
export interface Change extends Span {
  insert: string;
  selection: Span;
}

type Marker = (text: string, selected: Span) => Change;

const caretAt = (at: number): Span => ({ from: at, to: at });

/** Puts marks around the selected words, or takes away those that are there. */
const around =
  (open: string, close: string): Marker =>
  (text, selected) => {
    const chosen = text.slice(selected.from, selected.to);
    // Markdown does not read a mark that has a space on its inner side.
    const words = chosen.trim();
    const from = selected.from + chosen.indexOf(words);
    const to = from + words.length;
    const isMarked = text.endsWith(open, from) && text.startsWith(close, to);
    const shift = isMarked ? -open.length : open.length;
    const selection = { from: from + shift, to: to + shift };
    return isMarked
      ? { from: from - open.length, to: to + close.length, insert: words, selection }
      : { from, to, insert: open + words + close, selection };
  };

function wholeLines(text: string, { from, to }: Span): Span {
  const end = text.indexOf('\n', to > from && text[to - 1] === '\n' ? to - 1 : to);
  return { from: text.slice(0, from).lastIndexOf('\n') + 1, to: end < 0 ? text.length : end };
}

/** A line's indent and quote marks, its mark as a heading or an item, and its words. */
const LINE = /^([ \t>]*)(#{1,6} |(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?(.*)/s;

/** Starts each selected line with a mark in place of any other, or takes it away if they all have it. */
const eachLine =
  (mark: string, same: RegExp): Marker =>
  (text, selected) => {
    const { from, to } = wholeLines(text, selected);
    const lines = text.slice(from, to).split('\n');
    const isGap = (line: string): boolean => lines.length > 1 && line.trim() === '';
    const isMarked = lines.every((line) => isGap(line) || same.test(LINE.exec(line)?.[2] ?? ''));
    const insert = lines
      .map((line) => (isGap(line) ? line : line.replace(LINE, `$1${isMarked ? '' : mark}$3`)))
      .join('\n');
    return { from, to, insert, selection: caretAt(from + insert.length) };
  };

/** Puts a block in the place of a span, with a blank line on each side. `selected` is within the block. */
function block(
  text: string,
  { from, to }: Span,
  body: string,
  selected: Span = caretAt(body.length),
): Change {
  const before = from === 0 || text.endsWith('\n\n', from) ? '' : text[from - 1] === '\n' ? '\n' : '\n\n';
  const after = to === text.length || text.startsWith('\n\n', to) ? '' : text[to] === '\n' ? '\n' : '\n\n';
  const start = from + before.length;
  const selection = { from: start + selected.from, to: start + selected.to };
  return { from, to, insert: before + body + after, selection };
}

const callout =
  (kind: string): Marker =>
  (text, selected) => {
    const lines = wholeLines(text, selected);
    const quoted = text.slice(lines.from, lines.to).replace(/^(> ?)?/gm, '> ');
    return block(text, lines, `> [!${kind}]\n${quoted}`);
  };

const TABLE = '| Name | Detail |\n| --- | --- |\n|  |  |';

export const MARKUP = {
  bold: around('**', '**'),
  heading: eachLine('## ', /^#/),
  list: eachLine('- ', /^[-*+] $/),
  checkbox: eachLine('- [ ] ', /\] $/),
  table: (text, selected) => block(text, caretAt(wholeLines(text, selected).to), TABLE, { from: 2, to: 6 }),
  link: around('[[', ']]'),
  readAloud: callout('read-aloud'),
  secret: callout('secret'),
} satisfies Record<string, Marker>;
export type Markup = keyof typeof MARKUP;

/** The picture stays within the caret's line, so that one which is put in a secret is part of it. */
export function pictureMarkup(text: string, { from, to }: Span, name: string): Change {
  const insert = `${/\S/.test(text[from - 1] ?? '') ? ' ' : ''}![[${name}]]`;
  return { from, to, insert, selection: caretAt(from + insert.length) };
}

const LONGEST_PICTURE_NAME = 80;

/** A name that a link can hold, and that no other picture of the note has. A picture is stored as WebP. */
export function pictureNameFor(fileName: string, hash: string, taken: Record<string, string> = {}): string {
  const bare = linkable(fileName.replace(/\.\w+$/, '').replace(/[\\/:%]/g, ' '));
  const stem = bare.slice(0, LONGEST_PICTURE_NAME).trim() || 'picture';
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? ` ${number}` : ''}.webp`;
    if ((taken[name] ?? hash) === hash) return name;
  }
}

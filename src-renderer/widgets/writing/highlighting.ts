/** How Markdown looks while it is written, in the app's own colours and fonts. */

import { HighlightStyle, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { linksIn, withoutCode } from '#shared/markdown/wiki-links';
import { keyLabel } from '../../ui/keys';

const heading = (size: string): Record<string, string> => ({ font: `500 ${size} / 1.3 var(--title)` });

const markdownStyle = HighlightStyle.define([
  { tag: tags.heading1, ...heading('1.55em') },
  { tag: tags.heading2, ...heading('1.3em') },
  { tag: tags.heading3, ...heading('1.15em') },
  { tag: [tags.heading, tags.strong], fontWeight: '600' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.monospace, fontFamily: 'ui-monospace, Menlo, Consolas, monospace', fontSize: '0.9em' },
  { tag: [tags.processingInstruction, tags.url, tags.contentSeparator, tags.atom], color: 'var(--muted)' },
]);

const LINK = Decoration.mark({
  class: 'link',
  attributes: { title: `${keyLabel('$mod')}+click to follow it` },
});
const MARKS: [RegExp, Decoration][] = [
  [/(?<!\S)#[\p{N}_/-]*\p{L}[\p{L}\p{M}\p{N}_/-]*/gu, Decoration.mark({ class: 'tag' })],
  [/%%.*?%%/g, Decoration.mark({ class: 'comment' })],
];
const QUOTE = Decoration.line({ class: 'quote' });
const SECRET = Decoration.line({ class: 'quote secret' });
const TABLE = Decoration.line({ class: 'table' });

/** Only what is in sight is read, so that a long note costs no more than a short one. */
function decorationsOf({ state, visibleRanges }: EditorView): DecorationSet {
  const { doc } = state;
  const found: Range<Decoration>[] = [];
  for (const { from, to } of visibleRanges) {
    const text = doc.sliceString(from, to);
    for (const link of linksIn(text)) found.push(LINK.range(from + link.from, from + link.to));
    const prose = withoutCode(text);
    for (const [pattern, mark] of MARKS)
      for (const { 0: match, index } of prose.matchAll(pattern))
        found.push(mark.range(from + index, from + index + match.length));
    syntaxTree(state).iterate({
      from,
      to,
      enter(node) {
        if (node.name !== 'Blockquote' && node.name !== 'Table') return;
        const isSecret = /^>\s*\[!secret\]/i.test(doc.sliceString(node.from, node.from + 20));
        const look = node.name === 'Table' ? TABLE : isSecret ? SECRET : QUOTE;
        const last = doc.lineAt(Math.min(node.to, to)).number;
        for (let line = doc.lineAt(Math.max(node.from, from)).number; line <= last; line++)
          found.push(look.range(doc.line(line).from));
      },
    });
  }
  return Decoration.set(found, true);
}

const noteMarks = ViewPlugin.define(
  (view) => ({
    decorations: decorationsOf(view),
    update({ docChanged, viewportChanged, startState, state }: ViewUpdate): void {
      if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state))
        this.decorations = decorationsOf(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const theme = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', lineHeight: '1.5' },
  '.cm-content': {
    minHeight: 'calc(var(--rows) * 1.5em + 12px)',
    padding: '6px 10px',
    caretColor: 'var(--text)',
  },
  '.cm-line': { padding: '0' },
  '.cm-placeholder': { color: 'var(--muted)', fontStyle: 'italic' },
  '.link': { color: 'var(--accent)' },
  '.tag': { color: 'var(--party)' },
  '.comment': { color: 'var(--muted)', fontStyle: 'italic' },
  '.quote': {
    paddingLeft: '8px',
    borderLeft: '3px solid var(--accent)',
    background: tint('--accent-fill', 7),
  },
  '.secret': { borderLeft: '3px dotted var(--foes)', background: tint('--foes', 7) },
  '.table': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', fontSize: '0.88em' },
  '.cm-tooltip.cm-tooltip-autocomplete': {
    padding: '4px',
    border: '1px solid var(--edge)',
    borderRadius: '9px',
    background: 'var(--card)',
    boxShadow: 'var(--shadow)',
    '& > ul': {
      maxWidth: '420px',
      maxHeight: '220px',
      font: '13px / 1.4 var(--body)',
      scrollbarWidth: 'thin',
    },
    '& > ul > li': {
      display: 'flex',
      alignItems: 'baseline',
      gap: '16px',
      padding: '4px 8px',
      borderRadius: '5px',
      lineHeight: '1.4',
    },
    '& > ul > li[aria-selected]': { background: tint('--accent-fill', 18), color: 'var(--text)' },
  },
  '.cm-completionDetail': {
    marginLeft: 'auto',
    color: 'var(--muted)',
    fontSize: '12px',
    fontStyle: 'normal',
  },
});

export const highlighting: Extension = [syntaxHighlighting(markdownStyle), noteMarks, theme];

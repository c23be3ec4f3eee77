/** Parses Markdown as Obsidian writes it, with links, pictures, tags, checkboxes, callouts and comments. */

import MarkdownIt, { type StateCore, type StateInline, type Token } from 'markdown-it';
import { COMMENT_MARK, markComments, withoutMarks } from './comments';
import { IMAGE, imageName, isWebAddress } from './pictures';
import { isPicture, LINK, linkKey, linksIn, withLabels, type WikiLink } from './wiki-links';

/** What each token that is added here has as its `meta`. A callout is a `blockquote_open`. */
export interface Meta {
  wiki_link: { link: WikiLink };
  picture: { name: string; label: string };
  checkbox: { isTicked: boolean; line: number };
  /** A plain quote has the kind ''. */
  callout: { kind: string };
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The second argument only chooses the result's type.
export const metaOf = <Type extends keyof Meta>(token: Token | undefined, _type: Type): Meta[Type] =>
  token?.meta as Meta[Type];

export interface ParsedText {
  /** The lines that the tokens' maps count. A comment is a mark in them, however many lines it has. */
  lines: string[];
  comments: string[];
  tokens: Token[];
}

/** The head of a callout, such as "[!secret]-". */
export const CALLOUT = /\[!([^[\]|\n]+)(?:\|[^[\]\n]*)?\][+-]?[ \t]*/;
const CALLOUT_LINE = new RegExp(`^${CALLOUT.source}(.*)\\n?`);
const CHECKBOX = /^\[([ xX])\](?:\s+|$)/;
const STICKY = {
  link: new RegExp(LINK.source, 'y'),
  image: new RegExp(IMAGE.source, 'y'),
  tag: /(?<!\S)#(?=[\p{M}\p{N}_/-]*\p{L})[\p{L}\p{M}\p{N}_/-]+/uy,
};

export function calloutKind(written: string): string {
  const kind = written.trim().toLowerCase();
  return kind.startsWith('secret') ? 'secret' : /^read[ _-]?aloud$/.test(kind) ? 'read-aloud' : kind;
}

function readInline(state: StateInline, isSilent: boolean): boolean {
  if (!'[!#'.includes(state.src.charAt(state.pos))) return false;
  const matchOf = (pattern: RegExp): string[] => {
    pattern.lastIndex = state.pos;
    return pattern.exec(state.src) ?? [];
  };
  const add = (type: string, content: string, meta: Token['meta'] = null): true => {
    if (!isSilent) Object.assign(state.push(type, '', 0), { content, meta });
    state.pos += content.length;
    return true;
  };

  const [written = ''] = matchOf(STICKY.link);
  const [link] = linksIn(withoutMarks(written));
  if (link && isPicture(link)) return add('picture', written, { name: link.name, label: link.label });
  if (link) return add('wiki_link', written, { link });
  const [image, label = '', target = ''] = matchOf(STICKY.image);
  const name = imageName(withoutMarks(target));
  if (image && !isWebAddress(name)) return add('picture', image, { name, label: withoutMarks(label) });
  const [tag] = matchOf(STICKY.tag);
  return tag !== undefined && add('tag', tag);
}

/** Takes the head of each callout out of its first paragraph, and makes it a title. */
function readCallouts(state: StateCore): void {
  const { tokens } = state;
  state.tokens = tokens.flatMap((token, at) => {
    if (token.type !== 'blockquote_open') return token;
    const first = tokens[at + 2];
    const [head, kind = '', title = ''] =
      (first?.type === 'inline' && CALLOUT_LINE.exec(first.content)) || [];
    token.meta = { kind: calloutKind(withoutMarks(kind)) };
    if (!first || head === undefined) return token;
    first.content = first.content.slice(head.length);
    const inline = Object.assign(new state.Token('inline', '', 0), { content: title, children: [] });
    const open = Object.assign(new state.Token('title_open', 'p', 1), { meta: token.meta });
    return [token, open, inline, new state.Token('title_close', 'p', -1)];
  });
}

function readCheckboxes({ tokens, Token }: StateCore): void {
  for (const [at, token] of tokens.entries()) {
    const isItem = tokens[at - 2]?.type === 'list_item_open' && tokens[at - 1]?.type === 'paragraph_open';
    const [box, mark] = (isItem && CHECKBOX.exec(token.content)) || [];
    if (box === undefined) continue;
    token.content = token.content.slice(box.length);
    const meta = { isTicked: mark !== ' ', line: token.map?.[0] ?? 0 };
    token.children = [Object.assign(new Token('checkbox', '', 0), { meta, info: token.content })];
    tokens[at - 2]?.attrSet('class', 'task');
  }
}

// A web link could go nowhere and a web picture could not be fetched, so both stay the text that was typed.
const markdown = new MarkdownIt({ html: false }).disable(['link', 'image', 'autolink', 'reference']);
markdown.inline.ruler.before('emphasis', 'notes', readInline);
markdown.core.ruler.before('inline', 'callouts', readCallouts);
markdown.core.ruler.before('inline', 'checkboxes', readCheckboxes);

export function parseText(source: string): ParsedText {
  const { text, comments } = markComments(source);
  return { lines: text.split('\n'), comments, tokens: markdown.parse(text, {}) };
}

export const linksOf = (tokens: readonly Token[]): WikiLink[] =>
  tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => (token.type === 'wiki_link' ? metaOf(token, 'wiki_link').link : []));

/** The form in which headings are compared. */
export const headingKey = (heading: string): string =>
  linkKey(withLabels(withoutMarks(heading)).replace(/[*_:]/g, ' '));

/** A heading and all that is under it, or nothing if there is no such heading. */
export function sectionOf({ tokens }: ParsedText, heading: string): Token[] {
  const isHeading = ({ type, level }: Token): boolean => type === 'heading_open' && level === 0;
  const key = headingKey(heading.replace(/^.*#/, ''));
  const start = tokens.findIndex(
    (token, at) => isHeading(token) && headingKey(tokens[at + 1]?.content ?? '') === key,
  );
  const first = tokens[start];
  if (!first) return [];
  const end = tokens.findIndex((token, at) => at > start && isHeading(token) && token.tag <= first.tag);
  return tokens.slice(start, end < 0 ? undefined : end);
}

/** Ticks or clears the checkbox whose token has this `line`, and changes nothing else. */
export function withBoxToggled(source: string, line: number): string {
  const { text, comments } = markComments(source);
  const before = text.split('\n').slice(0, line).join('\n');
  const commented = [...before.matchAll(COMMENT_MARK)].map(([, number]) => comments[Number(number)]).join('');
  const at = line + commented.split('\n').length - 1;
  const lines = source.split(/(?<=\n|\r(?!\n))/);
  lines[at] = (lines[at] ?? '').replace(/\[[ xX]\]/, (box) => (box === '[ ]' ? '[x]' : '[ ]'));
  return lines.join('');
}

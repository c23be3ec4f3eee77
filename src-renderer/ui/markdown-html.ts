/** Writes parsed Markdown as HTML. All that was typed is escaped, and no address in it is ever used. */

import { upperFirst } from 'es-toolkit';
import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { COMMENT_MARK, withoutMarks } from '#shared/markdown/comments';
import { headingKey, metaOf, type Meta, type ParsedText } from '#shared/markdown/parse';
import { labelOf, withLabels, type WikiLink } from '#shared/markdown/wiki-links';

const { renderer, options, utils } = new MarkdownIt({ breaks: true });
export const { escapeHtml } = utils;

/** The HTML of the parts that a screen can bring to life. Each function must escape what it is given. */
export interface Parts {
  text(text: string): string;
  link(link: WikiLink): string;
  picture(picture: Meta['picture']): string;
  /** The attributes of a checkbox. */
  checkbox(line: number): string;
  /** What comes first in a read-aloud quote, unless that is inside a secret or another such quote. */
  readAloud(quote: Token): string;
  /** What stands above the table that starts at this line. */
  aboveTable(line: number): string;
}

export const PLAIN_PARTS: Parts = {
  text: escapeHtml,
  link: (link) => escapeHtml(labelOf(link)),
  picture: ({ name }) =>
    `<span class="missing" title="This picture is not in the note">${escapeHtml(name)}</span>`,
  checkbox: () => 'disabled',
  readAloud: () => '',
  aboveTable: () => '',
};

/** `Markdown.svelte` gives the picture its address. A label such as "300" is a width, as in Obsidian. */
export function pictureHtml(hash: string, label: string): string {
  const [, width] = /(?:^|\|)(\d{1,4})(?:x\d+)?$/.exec(label) ?? [];
  const alt = escapeHtml(width ? label.replace(/\|?[\dx]+$/, '') : label);
  return `<img data-picture="${escapeHtml(hash)}" alt="${alt}" draggable="false"${width ? ` width="${width}"` : ''}>`;
}

interface Drawing extends Env {
  parts: Parts;
  comments: readonly string[];
  /** The class of each quote that is open. */
  quotes: string[];
}

function rule(type: string, html: (token: Token, drawing: Drawing, next?: Token) => string): void {
  renderer.rules[type] = (tokens, at, _options, env) =>
    html(tokens[at] as Token, env as Drawing, tokens[at + 1]);
}

const commentHtml = (comment: string = ''): string =>
  `<span class="comment" title="A comment, which players never see">${escapeHtml(comment.replace(/^%%|%%$/g, '').trim())}</span>`;

const withComments = (text: string, { comments }: Drawing, html: Parts['text']): string =>
  text
    .split(COMMENT_MARK)
    .map((part, at) => (at % 2 === 0 ? html(part) : commentHtml(comments[Number(part)])))
    .join('');

rule('text', ({ content }, drawing) => withComments(content, drawing, drawing.parts.text));
rule('code_inline', ({ content }, drawing) => `<code>${withComments(content, drawing, escapeHtml)}</code>`);
for (const type of ['fence', 'code_block'])
  rule(
    type,
    ({ content }, drawing) => `<pre><code>${withComments(content, drawing, escapeHtml)}</code></pre>`,
  );

rule('wiki_link', (token, { parts }) => parts.link(metaOf(token, 'wiki_link').link));
rule('picture', (token, { parts }) => parts.picture(metaOf(token, 'picture')));
rule('tag', ({ content }) => `<span class="tag">${escapeHtml(content)}</span>`);
rule('checkbox', (token, { parts }) => {
  const { isTicked, line } = metaOf(token, 'checkbox');
  const label = escapeHtml(withLabels(withoutMarks(token.info)) || 'To do');
  return `<input type="checkbox" aria-label="${label}" ${parts.checkbox(line)}${isTicked ? ' checked' : ''}>`;
});
rule(
  'heading_open',
  ({ tag }, _drawing, inline) => `<${tag} data-heading="${escapeHtml(headingKey(inline?.content ?? ''))}">`,
);

rule('table_open', ({ map }, { parts }) => `${parts.aboveTable(map?.[0] ?? -1)}<table>`);
// The content policy blocks the style attribute in which markdown-it gives a column's alignment.
for (const type of ['th_open', 'td_open'])
  rule(type, (token) => {
    const [side] = /center|right/.exec(String(token.attrGet('style'))) ?? [];
    return side ? `<${token.tag} class="align-${side}">` : `<${token.tag}>`;
  });

rule('blockquote_open', (token, { parts, quotes }) => {
  const { kind } = metaOf(token, 'callout');
  const look = kind === '' || kind === 'read-aloud' ? 'read-aloud' : kind === 'secret' ? 'secret' : 'boxed';
  const isShowable = look === 'read-aloud' && quotes.every((outer) => outer === 'boxed');
  quotes.push(look);
  return `<blockquote class="${look}">${isShowable ? parts.readAloud(token) : ''}`;
});
rule('blockquote_close', (_token, { quotes }) => (quotes.pop(), '</blockquote>'));
rule('title_open', (token, _drawing, inline) => {
  const { kind } = metaOf(token, 'callout');
  const name = escapeHtml(upperFirst(kind.replaceAll('-', ' ')));
  return `<p class="callout-title">${!inline?.content ? name : kind === 'secret' ? `${name}: ` : ''}`;
});

export function htmlOf(
  { tokens, comments }: Pick<ParsedText, 'tokens' | 'comments'>,
  parts: Partial<Parts> = {},
): string {
  const drawing: Drawing = { parts: { ...PLAIN_PARTS, ...parts }, comments, quotes: [] };
  return renderer.render(tokens, options, drawing);
}

/** Writes a note as HTML in which each live part has a number, and lists what a click on each of them means. */

import { rollTableAt } from '#shared/formats/notebook/dice-tables';
import { linksOf, parseText, sectionOf, type ParsedText } from '#shared/markdown/parse';
import { pictureHash } from '#shared/markdown/pictures';
import { playersPassage, type PlayersText } from '#shared/markdown/players-text';
import { labelOf, type WikiLink } from '#shared/markdown/wiki-links';
import { withMentions, type LivePiece } from '#shared/prep/mentions';
import { cluesIn, type Clue } from '#shared/nights/clues';
import { notesOf, type Note } from '#shared/prep/notes';
import type { Holdings } from '#shared/search/hit';
import { presentNote, resolveLink, type LinkSource } from '#shared/search/links';
import { targetKey } from '#shared/search/targets';
import { escapeHtml, htmlOf, pictureHtml, PLAIN_PARTS, type Parts } from '../ui/markdown-html';
import { clickFor, type Reach } from './link-clicks';
import { helpFor } from './live-pieces';

/** Where a text is written, which decides what its links and pictures stand for. A note is one. */
export type TextSource = LinkSource & Pick<Note, 'pictures'>;

export type Action =
  | { kind: 'piece'; piece: LivePiece }
  | { kind: 'link'; link: WikiLink; from: TextSource; isOnlyRead: boolean }
  | { kind: 'show'; shown: PlayersText }
  | { kind: 'clue'; clue: Clue }
  | { kind: 'tick'; line: number };

/** Any more are drawn as links, so that a note of nothing but embeds stays quick. */
const MOST_EMBEDDED_CHARACTERS = 200_000;

/** A text that changes whenever one of the links comes to stand for something else. */
export const targetsKey = (holdings: Holdings, { tokens }: ParsedText, from: TextSource): string =>
  [...new Set(linksOf(tokens).map(({ name }) => name))]
    .map((name) => resolveLink(holdings, name, from))
    .map((named) => named && targetKey(named))
    .join('\n');

export class NoteHtml {
  readonly actions: Action[] = [];
  readonly html: string;
  readonly #holdings: Holdings;
  #embedded = 0;

  constructor(
    private readonly reach: Reach,
    parsed: ParsedText,
    from: TextSource,
    canTick: boolean,
  ) {
    this.#holdings = reach.table.session.holdings;
    this.html = htmlOf(parsed, {
      ...this.#parts(parsed, from),
      link: (link) => (link.isEmbedded && this.#embed(link, from)) || this.#link(link, from),
      checkbox: (line) => {
        const clue = cluesIn(parsed).find((each) => each.line === line);
        if (clue)
          return `class="clue${clue.isSecret ? ' is-secret' : ''}" ${this.#numbered({ kind: 'clue', clue })}`;
        return canTick ? this.#numbered({ kind: 'tick', line }) : PLAIN_PARTS.checkbox(line);
      },
    });
  }

  #numbered(action: Action): string {
    return `data-action="${this.actions.push(action) - 1}"`;
  }

  #button(action: Action, look: string, help: string, html: string): string {
    return `<button type="button" class="${look}" title="${escapeHtml(help)}" ${this.#numbered(action)}>${html}</button>`;
  }

  #parts(parsed: ParsedText, from: TextSource): Partial<Parts> {
    const { pictures = {} } = from;
    return {
      text: (run) =>
        withMentions(this.#holdings.campaign, run)
          .map((piece) => this.#piece(piece))
          .join(''),
      link: (link) => this.#link(link, from),
      picture: (picture) => {
        const hash = pictureHash(pictures, picture.name);
        if (!hash) return PLAIN_PARTS.picture(picture);
        const shown = { text: `![](${hash})`, pictures: [hash] };
        const help = 'Show this picture to the players';
        return this.#button({ kind: 'show', shown }, 'picture', help, pictureHtml(hash, picture.label));
      },
      aboveTable: (line) => this.#rollButton(from, parsed, line),
      readAloud: (quote) => {
        const shown = playersPassage(parsed, quote, pictures);
        return (
          shown.text && this.#button({ kind: 'show', shown }, 'show', 'Show this text to the players', 'Show')
        );
      },
    };
  }

  #rollButton(from: TextSource, { lines }: ParsedText, line: number): string {
    const { campaign } = this.#holdings;
    const note = notesOf(campaign).get(from.id ?? '');
    const table = note && rollTableAt(campaign, note, lines, line);
    if (!table) return '';
    const link = { name: `table:${table.name}`, heading: '', label: `Roll ${table.name}` };
    return `<p>${this.#link({ ...link, from: 0, to: 0, isEmbedded: false }, from)}</p>`;
  }

  #piece(piece: LivePiece): string {
    const html = escapeHtml(piece.text);
    const isLive = piece.dice ?? piece.condition ?? piece.mention;
    return isLive ? this.#button({ kind: 'piece', piece }, 'text-link', helpFor(piece, true), html) : html;
  }

  #link(link: WikiLink, from: TextSource, isOnlyRead: boolean = false): string {
    const named = resolveLink(this.#holdings, link.name, from);
    const action: Action = { kind: 'link', link, from, isOnlyRead };
    const html = escapeHtml(labelOf(link));
    if (!named) return this.#button(action, 'text-link dead', 'Nothing has this name yet', html);
    if (isOnlyRead) return this.#button(action, 'text-link', 'Open this note', html);
    const { help, plays } = clickFor(this.reach, named);
    return plays
      ? this.#button(action, 'plays', `${help}. Shift and click only opens it.`, html)
      : this.#button(action, 'text-link', help, html);
  }

  /** The note in a box, under a link to it. What it embeds in turn is only a link. */
  #embed(link: WikiLink, from: TextSource): string | undefined {
    const named = resolveLink(this.#holdings, link.name, from);
    const stored = named?.kind === 'note' ? notesOf(this.#holdings.campaign).get(named.id) : undefined;
    if (!stored || this.#embedded + stored.text.length > MOST_EMBEDDED_CHARACTERS) return undefined;
    this.#embedded += stored.text.length;
    const note = presentNote(this.#holdings, stored);
    const parsed = parseText(note.text);
    const tokens = link.heading ? sectionOf(parsed, link.heading) : parsed.tokens;
    const body = htmlOf({ ...parsed, tokens }, this.#parts(parsed, note));
    return `<div class="embedded stack"><p>${this.#link(link, from, true)}</p>${body}</div>`;
  }
}

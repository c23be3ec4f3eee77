/** Cuts an adventure into its headings, paragraphs, quotes and other blocks, each with its text as written. */

import type { Token } from 'markdown-it';
import { metaOf, type ParsedText } from '../../markdown/parse';
import { wordsOf } from './labels';

export interface Block {
  kind: 'heading' | 'paragraph' | 'quote' | 'other';
  /** A comment is a mark in it. */
  source: string;
  /** The words of a heading, or the bold words that start a paragraph. */
  title: string;
  /** 1 to 6 for a heading, and `RUN_IN` for anything else. */
  rank: number;
  /** What follows the title. */
  body: string;
  /** The kind of a callout. */
  callout?: string;
}

export const RUN_IN = 7;

const BOLD_START =
  /^ {0,3}(\*\*\*|\*\*_|_\*\*|\*\*|__)(?=\S)(.{1,300}?)(?:\*\*\*|_\*\*|\*\*_|\*\*|__)[.:]?[ \t]*(?:[-–—] )?/;
const BEFORE_TITLED_LINE = /\n(?=[*_]{2,3}(?:(?:Area |Room )?[A-Z]?\d+[a-z]?[.:)]|Treasure|Loot))/;
/** Markdown would take a title that is underlined with dashes for a list item and a rule. */
const NUMBERED_SETEXT = /^(\d+[.)] .*)\n(?:(=+)|-{3,})[ \t]*$/gm;

/** Markdown would take a new sentence straight under a quote for part of it, and it would be read aloud. */
const UNDER_QUOTE = /^>.*[.!?"”*_] *\n(?=[\p{Lu}\d*_])/gmu;

export const withBlocksApart = (text: string): string =>
  text
    .replace(UNDER_QUOTE, '$&\n')
    .replace(NUMBERED_SETEXT, (written, title: string, isFirst: string | undefined, at: number) =>
      at === 0 || /\n[ \t]*\n$/.test(text.slice(Math.max(0, at - 20), at))
        ? `${isFirst ? '#' : '##'} ${title}`
        : written,
    );

function paragraph(source: string): Block {
  const [lead = '', , title = ''] = BOLD_START.exec(source) ?? [];
  return { kind: 'paragraph', source, title: wordsOf(title), rank: RUN_IN, body: source.slice(lead.length) };
}

function blocksAt(token: Token, next: Token | undefined, source: string): Block[] {
  const plain = { source, title: '', rank: RUN_IN, body: source };
  switch (token.type) {
    case 'heading_open':
      return [
        {
          kind: 'heading',
          source,
          title: wordsOf(next?.content ?? ''),
          rank: Number(token.tag[1]),
          body: '',
        },
      ];
    case 'paragraph_open':
      return source.split(BEFORE_TITLED_LINE).map(paragraph);
    case 'blockquote_open':
      return [{ ...plain, kind: 'quote', callout: metaOf(token, 'callout').kind }];
    default:
      return [{ ...plain, kind: 'other' }];
  }
}

export function blocksOf({ tokens, lines }: ParsedText): Block[] {
  const starts = tokens.flatMap((token, at) =>
    token.level === 0 && token.map ? { token, next: tokens[at + 1], line: token.map[0] } : [],
  );
  // A block runs to the start of the next, so that no line can fall between two.
  return starts.flatMap(({ token, next, line }, at) =>
    blocksAt(
      token,
      next,
      lines
        .slice(line, starts[at + 1]?.line)
        .join('\n')
        .trimEnd(),
    ),
  );
}

/** What players may read of the DM's Markdown. All such text passes through here on its way to them. */

import { uniq } from 'es-toolkit';
import type { Token } from 'markdown-it';
import { onceFor } from '../util/memo';
import { withoutMarks } from './comments';
import { CALLOUT, calloutKind, metaOf, parseText, type ParsedText } from './parse';
import { IMAGE, imageName, isWebAddress, pictureHash, type Pictures } from './pictures';
import { labelOf, LINK } from './wiki-links';

export interface PlayersText {
  /** In Markdown. A picture is named by its hash, since the name of its file could give something away. */
  text: string;
  /** The hashes of the pictures that the text shows. */
  pictures: string[];
}

const SECRET = /(?<!\\)\[!\s*secret/i;
const FRONT_MATTER =
  /^\s*---[ \t]*\n(?=(?:(?:#.*|[ \t]*)\n)*[^\n:]+:(?:\s|\[))[^]*?\n(?:---|\.\.\.)[ \t]*(?=\n|$)/;
const CALLOUT_LINE = new RegExp(`^([^[\\n]*>[ \\t]*)${CALLOUT.source}(.*)`, 'gm');
const LINK_TO_FILE = /\[([^[\]\n]*)\]\((?![ <]*https?:)[^()\n]*?(?:\.md|#|obsidian:)[^()\n]{0,300}\)/gi;
const LINK_OR_IMAGE = new RegExp(`${LINK.source}|${IMAGE.source}`, 'g');
const TAG = /^#(?=.*\p{L})[\p{L}\p{M}\p{N}_/-]+$/u;

/**
 * Says for each line whether it is front matter or secret. "[!secret]" hides the rest of the quote that it is in, even
 * where it is misplaced and so draws no box. Outside a quote, it hides all up to the next empty line.
 */
export const hiddenLines = onceFor(({ lines, tokens }: ParsedText): boolean[] => {
  const quoteEnds: (number | undefined)[] = lines.map(() => undefined);
  // An inner quote comes after the one around it, and so wins.
  for (const { type, map } of tokens) if (type === 'blockquote_open' && map) quoteEnds.fill(map[1], ...map);
  let end = FRONT_MATTER.exec(lines.join('\n'))?.[0].split('\n').length ?? 0;
  let isLoose = false;
  return lines.map((line, at) => {
    if (line.trim() === '') isLoose = false;
    if (SECRET.test(withoutMarks(line))) {
      end = Math.max(end, quoteEnds[at] ?? 0);
      isLoose ||= quoteEnds[at] === undefined;
    }
    return at < end || isLoose;
  });
});

/** Tags at the end of a line only file the note. */
function withoutLastTags(line: string): string {
  const words = line.split(/(?<=\s)/);
  const kept = words.findLastIndex((word) => word.trim() !== '' && !TAG.test(word.trim())) + 1;
  return line.includes('#') ? words.slice(0, kept).join('').trimEnd() : line;
}

function cleaned(lines: readonly string[], pictures: Pictures): PlayersText {
  const shown: string[] = [];
  const picture = (name: string): string => {
    const hash = pictureHash(pictures, name);
    if (hash) shown.push(hash);
    return hash ? `![](${hash})` : '';
  };
  const text = lines
    .map((line) => withoutLastTags(withoutMarks(line)))
    .join('\n')
    // The title of read-aloud text tells the DM when to read it.
    .replace(CALLOUT_LINE, (_line, marks: string, kind: string, title: string) =>
      calloutKind(kind) === 'read-aloud' ? marks : marks + title,
    )
    .replace(
      LINK_OR_IMAGE,
      (written, ...[mark, name = '', heading = '', label = '', , target]: (string | undefined)[]) => {
        if (target !== undefined)
          return isWebAddress(imageName(target)) ? written : picture(imageName(target));
        // An embedded note is left out, with its name.
        if (mark === '!') return picture(name.trim());
        return labelOf({
          name: name.trim(),
          heading: name.trim() ? '' : heading.trim(),
          label: label.trim(),
        });
      },
    )
    .replace(LINK_TO_FILE, '$1')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
  return { text, pictures: uniq(shown) };
}

/** A hidden line leaves an empty one, so that the paragraphs on either side of it stay apart. */
const openLines = (parsed: ParsedText, from: number, to: number): string[] =>
  parsed.lines.slice(from, to).map((line, at) => (hiddenLines(parsed)[from + at] ? '' : line));

/** A text without its secret callouts, comments and front matter. Each link is its label, without a heading. */
export function playersText(text: string, pictures: Pictures = {}): PlayersText {
  const parsed = parseText(text);
  return cleaned(openLines(parsed, 0, parsed.lines.length), pictures);
}

/** The same for something that is read at every step, such as a scene. */
export const playersTextOf = onceFor(({ text }: { text: string }): string => playersText(text).text.trim());

/** The same for what is inside one quote of a text, which is given by its opening token. */
export function playersPassage(parsed: ParsedText, quote: Token, pictures: Pictures = {}): PlayersText {
  const [from = 0, to = 0] = quote.map ?? [];
  const lines = openLines(parsed, from, to);
  const [marks = ''] = /^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*>/.exec(parsed.lines[from] ?? '') ?? [];
  const depth = new RegExp(`^(?:[^>\\p{L}]*?> ?){1,${Math.max(1, marks.split('>').length - 1)}}`, 'u');
  const hasHead = metaOf(quote, 'callout').kind !== '';
  return cleaned(
    lines.slice(hasHead ? 1 : 0).map((line) => line.replace(depth, '')),
    pictures,
  );
}

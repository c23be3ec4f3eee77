/** A clue is an empty checkbox under a heading such as "Clues", or one tagged #clue. Ticking it is a step of play. */

import type { Token } from 'markdown-it';
import { COMMENT_MARK } from '../markdown/comments';
import { metaOf, type ParsedText } from '../markdown/parse';
import { hiddenLines, playersText } from '../markdown/players-text';
import { linkKey, replaceLinks, tagsIn } from '../markdown/wiki-links';
import type { PlayState } from '../model/state';
import { marksOnNote, type StoryMark } from '../model/story';
import { withoutMarkdown } from '../prep/prose';
import type { CommandOf } from '../rules/registered';
import type { Holdings } from '../search/hit';
import { resolveLink, type LinkSource } from '../search/links';
import { targetKey } from '../search/targets';
import { onceFor } from '../util/memo';

export interface Clue {
  /** That of its checkbox's token. */
  line: number;
  /** What follows its checkbox. */
  source: string;
  /** Whether it is found in secret, so that players read nothing of it. */
  isSecret: boolean;
  /** It is plain text, as players may read it. */
  words: string;
}

const OWN_TAGS = /(?<!\S)#(?:clue|secret)\b/gi;

const wordsOf = (source: string): string =>
  withoutMarkdown(playersText(source.replace(OWN_TAGS, '')).text)
    .replace(/\s+/g, ' ')
    .trim();

const withoutCommentSigns = (source: string): string => source.replaceAll('%%', '');

function clueIn(parsed: ParsedText, { map, children }: Token, isUnderHeading: boolean): Clue | undefined {
  const [box] = children ?? [];
  if (box?.type !== 'checkbox') return undefined;
  const { isTicked, line } = metaOf(box, 'checkbox');
  const commentAt = (_mark: string, number: string): string =>
    `%%${withoutCommentSigns(parsed.comments[Number(number)] ?? '')}%%`;
  const source = box.info.replace(COMMENT_MARK, commentAt).replace(/\s+/g, ' ').trim();
  const tags = tagsIn(source.replaceAll('%%', ' '));
  if (isTicked || !(isUnderHeading || tags.includes('clue'))) return undefined;
  const forPlayers = wordsOf(source);
  const words = forPlayers || wordsOf(withoutCommentSigns(source).replace(/\[!.*?\]/g, ''));
  const isSecret =
    !forPlayers ||
    tags.some((tag) => tag.startsWith('secret')) ||
    hiddenLines(parsed).slice(line, map?.[1]).includes(true);
  return words ? { line, source, words, isSecret } : undefined;
}

export const cluesIn = onceFor((parsed: ParsedText): readonly Clue[] => {
  /** The tag, such as "h2", of the heading of clues that the text has come under. */
  let under: string | null = null;
  return parsed.tokens.flatMap((token, at) => {
    if (token.type === 'heading_open' && (under === null || token.tag <= under))
      under = /\bclues?\b/i.test(parsed.tokens[at + 1]?.content ?? '') ? token.tag : null;
    return clueIn(parsed, token, under !== null) ?? [];
  });
});

/** A clue is known by its words, so that it stays found on another page and when what it links to is renamed. */
export function clueId(holdings: Holdings, { source }: Clue, from: LinkSource): string {
  const linked = replaceLinks(source, ({ name }) => {
    const target = resolveLink(holdings, name, from);
    return target ? targetKey(target) : name;
  });
  return `clue ${linkKey(wordsOf(linked) || linked.replace(OWN_TAGS, ''))}`;
}

/** The step in which a clue was found, if it has been. */
export const findingOf = (state: PlayState, id: string): StoryMark | undefined =>
  marksOnNote(state, id).at(-1);

export const findClue = (holdings: Holdings, clue: Clue, from: LinkSource): CommandOf<'story'> => ({
  type: 'story',
  kind: 'found',
  title: clue.words,
  note: clueId(holdings, clue, from),
  ...(clue.isSecret && { secret: true }),
});

/** A clue is an empty checkbox under a heading such as "Clues", or one tagged #clue. Ticking it is a step of play. */

import type { PlayState } from '../model/state';
import { marksOnNote, type StoryMark } from '../model/story';
import { withoutMarkdown } from '../prep/prose';
import { linkKey, replaceLinks, tagsIn, withoutCode } from '../markdown/wiki-links';
import type { CommandOf } from '../rules/registered';
import type { Holdings } from '../search/hit';
import { resolveLink, type LinkSource } from '../search/links';
import { targetKey } from '../search/targets';

export interface Clue {
  /** Counted from 0. */
  line: number;
  /** What follows its checkbox. */
  source: string;
  /** Whether it is found in secret, so that players read nothing of it. */
  isSecret: boolean;
  /** It is plain text, without its comments, its tags and the targets of its links. */
  words: string;
}

const HEADING = /^[ \t>]*(#{1,6})[ \t]+(.*)/;
const EMPTY_BOX = /^[ \t>]*(?:[-*+]|\d+[.)])[ \t]+\[ \][ \t]+(?=\S)/;
const TAG = /(?<!\S)#(?=\S*\p{L})[\p{L}\p{M}\p{N}_/-]+/gu;
const COMMENT = /%%[^]*?(?:%%|$)/g;

const wordsOf = (source: string): string =>
  withoutMarkdown(source.replace(TAG, '')).replace(/\s+/g, ' ').trim();

export function cluesIn(text: string): Clue[] {
  if (!/clue/i.test(text)) return [];
  const lines = text.split('\n');
  const open = text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, '')).split('\n');
  const clues: Clue[] = [];
  /** The level of the heading of clues that the line is under. */
  let under: number | null = null;
  let inSecret = false;
  for (const [line, prose] of withoutCode(text).split('\n').entries()) {
    const [, hashes, heading = ''] = HEADING.exec(prose) ?? [];
    if (hashes && (under === null || hashes.length <= under))
      under = /\bclues?\b/i.test(heading) ? hashes.length : null;
    inSecret = /\[!secret\]/i.test(prose) || (inSecret && prose.trim() !== '');
    const written = lines[line] ?? '';
    const tags = tagsIn(prose);
    if (prose.trim() === '' || !EMPTY_BOX.test(written) || (under === null && !tags.includes('clue')))
      continue;
    const source = written.replace(EMPTY_BOX, '').trim();
    const [, uncommented = ''] = open[line]?.split(EMPTY_BOX) ?? [];
    const forPlayers = wordsOf(uncommented);
    const words = forPlayers || wordsOf(source.replaceAll('%%', ''));
    if (words)
      clues.push({ line, source, words, isSecret: inSecret || tags.includes('secret') || !forPlayers });
  }
  return clues;
}

/** A clue is known by its words, so that it stays found on another page and when what it links to is renamed. */
export function clueId(holdings: Holdings, { source }: Clue, from: LinkSource): string {
  const linked = replaceLinks(source, ({ name }) => {
    const target = resolveLink(holdings, name, from);
    return target ? targetKey(target) : name;
  });
  return `clue ${linkKey(wordsOf(linked.replace(COMMENT, '')) || linked)}`;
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

/** Words that a line would otherwise read as a part of something else. */
import type { PlayState } from '../model/state';
import { normalized } from '../util/text';
import { requireNothing } from './options';
import type { Word } from './words';

const LINKING_WORDS = ['and', 'at', 'by', 'for', 'from', 'in', 'of', 'on', 'to', 'with'];

/** Any start of a name will do for it, but the "to" of "heal Maren to 20" does not mean Tobbin. */
export function requireNoLinkingWord({ creatures }: PlayState, names: readonly Word[]): void {
  const isStray = ({ text, quoted }: Word): boolean =>
    !quoted &&
    LINKING_WORDS.includes(text) &&
    !creatures.some(({ name }) => normalized(name).split(' ').includes(text));
  if (names.length > 1) requireNothing(names.filter(isStray).slice(0, 1));
}

/** A name or a title is typed in one piece, so a word that an option parts from it is a stray one. */
export function requireOnePiece(name: readonly Word[], line: readonly Word[]): void {
  const start = name[0]?.from ?? Infinity;
  const option = line.find(({ from }) => from > start && !name.some((word) => word.from === from));
  requireNothing(name.filter(({ from }) => option && from > option.from));
}

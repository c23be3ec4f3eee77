import type { PlayState } from '../model/state';
import { reasonAgainst, Refusal, refuse } from '../util/refusal';
import { readTargets } from './creatures';
import { requireNoLinkingWord } from './stray-words';
import { Ambiguity, Suggestion } from './suggest';
import { joined, type Word } from './words';

/** This limit keeps a refusal quick on a very long line. */
const MOST_WORDS_TRIED = 30;

/** Reads targets and then one word, such as a condition or an item. `hint` says what to do about several words. */
export function targetsAndWord(
  state: PlayState,
  words: readonly Word[],
  noun: string,
  hint: string = 'Put a name of several words in quotes.',
): [string[], string] {
  const targetsBefore = (end: number): string[] => {
    requireNoLinkingWord(state, words.slice(0, end));
    return readTargets(state, words.slice(0, end));
  };
  try {
    return [targetsBefore(words.length - 1), joined(words.slice(-1))];
  } catch (error) {
    // A refusal that already suggests a creature is the more likely to be right.
    if (!(error instanceof Refusal) || error instanceof Suggestion || error instanceof Ambiguity) throw error;
    const named = words
      .slice(0, MOST_WORDS_TRIED)
      .findLastIndex((_word, at) => !reasonAgainst(() => targetsBefore(at)));
    if (named < 1) throw error;
    return refuse(`“${joined(words.slice(named))}” is neither a creature nor one ${noun}. ${hint}`);
  }
}

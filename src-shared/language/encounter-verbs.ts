import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import type { OwnVerb } from './verb';
import { butNot, isKeyword, joined, type Word } from './words';

/** The id of the thing that the words name, or with no words of the first. If there are none, the rule gives the refusal. */
function idCalled(things: readonly { id: string; name: string }[], words: Word[]): string {
  const text = normalized(joined(words));
  const [first, second] = things.filter(({ name }) => normalized(name).startsWith(text));
  if (things.length === 0 || text === '' || (first && !second)) return first?.id ?? '';
  return (
    things.find(({ name }) => normalized(name) === text)?.id ??
    refuse(`Say which: ${oneOf(things.map(({ name }) => `“${name}”`))}${first ? '' : butNot(...words)}.`)
  );
}

export const ENCOUNTER_VERBS = [
  {
    example: 'wave Archers',
    help: 'Brings on a wave of the encounter, or without a name the next. End with “off” to call it off.',
    keywords: ({ state }) => [...(state.encounter?.waves ?? []).map(({ name }) => name), 'off'],
    read(words, { state }) {
      const calledOff = isKeyword(words.at(-1), 'off');
      const named = calledOff ? words.slice(0, -1) : words;
      return {
        type: 'wave',
        wave: idCalled(state.encounter?.waves ?? [], named),
        ...(calledOff && { calledOff }),
      };
    },
  },
  {
    example: 'unpause Ambush',
    help: 'Goes on with a paused fight, or without a name the latest.',
    keywords: ({ state }) => state.elsewhere.map(({ name }) => name),
    read: (words, { state }) => ({
      type: 'resume',
      paused: idCalled(state.elsewhere.toReversed(), words),
    }),
  },
] satisfies OwnVerb[];

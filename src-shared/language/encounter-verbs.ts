import { refuse } from '../refusal';
import { folded, oneOf } from '../text';
import { requireNothing } from './options';
import type { Verb } from './verb';
import { isKeyword, joined, type Word } from './words';

/** With no words, the first. */
function oneCalled<Thing extends { name: string }>(
  things: readonly Thing[],
  words: Word[],
  none: string,
): Thing {
  const text = folded(joined(words));
  const [first, second] = things.filter(({ name }) => folded(name).startsWith(text));
  if (things.length === 0) refuse(none);
  if (first && (!second || text === '')) return first;
  return (
    things.find(({ name }) => folded(name) === text) ??
    refuse(`Say which: ${oneOf(things.map(({ name }) => `“${name}”`))}.`)
  );
}

export const ENCOUNTER_VERBS: readonly Verb[] = [
  {
    word: 'wave',
    example: 'wave Archers',
    help: 'Brings on a wave of the encounter, or without a name the next. End with “off” to call it off.',
    keywords: ({ state }) => [...(state.encounter?.waves ?? []).map(({ name }) => name), 'off'],
    read(words, { state }) {
      const calledOff = isKeyword(words.at(-1), 'off');
      const named = calledOff ? words.slice(0, -1) : words;
      const { id } = oneCalled(state.encounter?.waves ?? [], named, 'No wave is waiting.');
      return { type: 'wave', wave: id, ...(calledOff && { calledOff }) };
    },
  },
  {
    word: 'pause',
    example: 'pause',
    help: 'Sets this fight aside as it stands, so that another can be run.',
    read(words) {
      requireNothing(words);
      return { type: 'pause' };
    },
  },
  {
    word: 'resume',
    example: 'resume Ambush',
    help: 'Goes on with a paused fight, or without a name the latest.',
    keywords: ({ state }) => (state.paused ?? []).map(({ name }) => name),
    read: (words, { state }) => ({
      type: 'resume',
      paused: oneCalled((state.paused ?? []).toReversed(), words, 'No fight is paused.').id,
    }),
  },
];

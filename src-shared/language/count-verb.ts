import { uniq } from 'es-toolkit';
import { COUNTER_OPTIONS } from '../features/roster/counting';
import { repertoireOf } from '../rules/repertoire';
import { countersOf } from '../rules/resources';
import { refuse } from '../util/refusal';
import { withAbsent } from './creatures';
import { targetsAndWord } from './last-word';
import { takeOptions } from './options';
import type { OwnVerb } from './verb';
import { butNot, isKeyword } from './words';

const EXAMPLE = 'count Ogre legendary 3';

export const COUNT_VERB = {
  example: EXAMPLE,
  help: 'Sets a counter, making it if need be, or an ability’s uses left. +1 and -1 change it, and “remove” takes it away.',
  names: true,
  keywords: ({ system, state }) =>
    uniq([
      ...state.creatures
        .flatMap((creature) => [
          ...countersOf(creature),
          ...repertoireOf(system, creature.sheet).limited.map(({ activity }) => activity),
        ])
        .map(({ name }) => name),
      'remove',
    ]),
  fields: () => COUNTER_OPTIONS,
  read(all, { state }) {
    // No option stands by itself here, since a counter may be called "round" or "day".
    const [words, options] = takeOptions(COUNTER_OPTIONS, all, Infinity);
    const hasOptions = Object.keys(options).length > 0;
    const last = words.at(-1);
    const remove = isKeyword(last, 'remove');
    const amount = last && !last.quoted && /^[+−–-]?[\d.]+$/.test(last.text) ? last.text : undefined;
    const named = remove || amount ? words.slice(0, -1) : words;
    if (named.length < 2) refuse(`Give a creature, a counter and a number, as in: ${EXAMPLE}.`);
    if (!remove && !amount && !hasOptions)
      refuse(`End with a number, +1, -1 or “remove”${butNot(last)}, as in: ${EXAMPLE}.`);
    if (remove && hasOptions) refuse('A counter that is removed takes no options.');
    const [targets, name] = targetsAndWord(withAbsent(state), named, 'counter');
    return { type: 'count', targets, name, options, ...(amount && { amount }), ...(remove && { remove }) };
  },
} satisfies OwnVerb;

import { readNumber } from '../forms/fields';
import { titleOf } from '../rules/facts';
import { refuse } from '../util/refusal';
import { targetsAndWord } from './last-word';
import type { OwnVerb } from './verb';
import { isKeyword, joined } from './words';

export const LAST_STEP = 999_999_999;

const veiling = (word: string, hidden: boolean, help: string): OwnVerb<'hideStep' | 'hideCondition'> => ({
  example: `${word} Ogre dazed`,
  help: `${help} “${word} step 10” does so for a roll, a note or any other step.`,
  names: true,
  keywords: ({ state }) => [
    'step',
    ...new Set(state.creatures.flatMap(({ effects }) => effects.map(({ name }) => name))),
  ],
  read(words, { state, stepNumbered, stepOfLine }) {
    if (isKeyword(words[0], 'step')) {
      const number = readNumber('The step', joined(words.slice(1)), 1, LAST_STEP);
      const step =
        (stepOfLine ?? stepNumbered)?.(number) ??
        refuse('A step is hidden or revealed in the present, not by an amendment.');
      return { type: 'hideStep', step: step.id, title: titleOf(step.facts), hidden };
    }
    if (words.length < 2) refuse(`Give a name and a condition, or a step, as in: ${word} step 10.`);
    const [targets, name] = targetsAndWord(state, words, 'condition');
    return { type: 'hideCondition', targets, name, hidden };
  },
});

export const SECRET_VERBS = [
  veiling('conceal', true, 'Hides a condition from the players.'),
  veiling('disclose', false, 'Lets the players know of a condition.'),
] satisfies OwnVerb[];

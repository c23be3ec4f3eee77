import { readNumber } from '../play/fields';
import { kindOf, modelFor } from '../play/names';
import { MOST_CREATURES } from '../play/roster';
import { SIDES } from '../play/state';
import { CREATURE_FIELDS, JOINING_FIELDS } from '../play/traits';
import type { Field } from '../play/fields';
import type { RuleSystem } from '../play/system';
import { refuse } from '../refusal';
import { folded } from '../text';
import { readTargets, sideNamed } from './creatures';
import { requireNothing, takeOptions } from './options';
import { takeTiles } from './tiles';
import type { Verb } from './verb';
import { joined } from './words';

const joiningFields = (system: RuleSystem): Field[] => [...JOINING_FIELDS, ...system.sheetFields];
const creatureFields = (system: RuleSystem): Field[] => [...CREATURE_FIELDS, ...system.sheetFields];

const add: Verb = {
  word: 'add',
  example: 'add 2 Goblin foes hp=9',
  help: 'Brings creatures to the table. “add 4 gob” copies a kind that is already there.',
  keywords: () => SIDES,
  fields: joiningFields,
  read(all, { system, state }) {
    const [words, [tile]] = takeTiles(all);
    const near = tile && { near: tile };
    const numbered = words.length > 1 && !words[0]?.quoted && /^[+-]?\d+$/.test(words[0]?.text ?? '');
    const count = numbered ? readNumber('The number to add', words[0]?.text ?? '', 1, MOST_CREATURES) : 1;
    const named = words.slice(numbered ? 1 : 0);
    // Every word before the side is the name, even one such as "Shield" that is also an option.
    const sideAt = named.findIndex((word, at) => at > 0 && sideNamed(word));
    const [rest, traits] = takeOptions(joiningFields(system), named, Math.max(1, sideAt));
    const restSideAt = rest.findIndex((word, at) => at > 0 && sideNamed(word));
    const side = sideNamed(rest[restSideAt]);
    const name = joined(side ? rest.slice(0, restSideAt) : rest);
    if (side) requireNothing(rest.slice(restSideAt + 1));
    if (name === '') refuse('Give a name, as in: add 2 Goblin foes hp=9.');

    const model = modelFor(state, name);
    const copies = model && (!side || (side === model.side && folded(kindOf(model.name)) === folded(name)));
    if (copies)
      return {
        type: 'add',
        name: kindOf(model.name),
        count,
        side: model.side,
        like: model.id,
        traits,
        ...near,
      };
    return {
      type: 'add',
      name,
      count,
      side: side ?? refuse(`Say which side ${name} is on: party or foes.`),
      traits,
      ...near,
    };
  },
};

const set: Verb = {
  word: 'set',
  example: 'set Maren hp=12',
  help: 'Sets anything about a creature.',
  names: true,
  fields: creatureFields,
  read(words, { system, state }) {
    const [names, traits] = takeOptions(creatureFields(system), words, 1);
    return { type: 'set', targets: readTargets(state, names), traits };
  },
};

const visibility = (word: string, hidden: string, help: string): Verb => ({
  word,
  example: `${word} Lurker`,
  help,
  names: true,
  read: (words, { state }) => ({ type: 'set', targets: readTargets(state, words), traits: { hidden } }),
});

export const ROSTER_VERBS: readonly Verb[] = [
  add,
  set,
  visibility('hide', 'on', 'Hides creatures from the players.'),
  visibility('reveal', 'off', 'Lets the players know of them.'),
  {
    word: 'remove',
    example: 'remove "Goblin 2"',
    help: 'Takes creatures off the table.',
    names: true,
    read: (words, { state }) => ({ type: 'remove', targets: readTargets(state, words) }),
  },
];

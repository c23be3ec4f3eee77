import { uniq } from 'es-toolkit';
import { AFFLICT_FIELDS } from '../features/afflictions/course';
import { AFFLICTION } from '../features/afflictions/design-type';
import { REST_FIELDS } from '../features/clock/clock';
import { COUNT, ITEM_FIELDS, itemsOf, slotsOf } from '../features/inventory/kit';
import type { RawFields } from '../forms/values';
import { bodyOf, type DesignBody } from '../model/design';
import type { DesignCopy } from '../model/item';
import type { PlayState } from '../model/state';
import { copiesIn, gainCommand, gearIn } from '../prep/gear';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { readCreature, takeCreature, withAbsent } from './creatures';
import { targetsAndWord } from './last-word';
import { requireNothing, takeOptions } from './options';
import { pick } from './suggest';
import { TIME_UNITS, timeIn } from './time-words';
import type { OwnVerb, Table } from './verb';
import { butNot, isKeyword, joined, splitAt, type Word } from './words';

const nameOf = ({ raw }: DesignCopy): string => raw.name ?? '';

export function designCalled(table: Table, kind: string, text: string): DesignBody {
  const designs = copiesIn(table, kind);
  const name = pick(designs.map(nameOf), text, `The workshop has no ${kind} called`);
  return bodyOf(designs.find((each) => nameOf(each) === name) ?? { raw: {} });
}

const designNamed = (table: Table, kind: string, text: string): RawFields =>
  designCalled(table, kind, text).raw;

const carriedNames = ({ state }: Table): string[] =>
  uniq(state.creatures.flatMap(itemsOf).map(({ name }) => name));

/** The last word is a thing, and the words before it are who it is for. */
function forWhom(state: PlayState, words: readonly Word[], example: string): [string[], string] {
  if (words.length < 2)
    refuse(`Give a name and then the thing, in quotes if it has a space, as in: ${example}.`);
  return targetsAndWord(state, words, 'thing');
}

const timeVerb = (how: 'wait' | 'rest' | 'day', example: string, help: string): OwnVerb<'time'> => ({
  example,
  help,
  keywords: () => (how === 'day' ? [] : TIME_UNITS),
  fields: () => (how === 'wait' ? [] : REST_FIELDS),
  read(words) {
    const [time, options] = takeOptions(how === 'wait' ? [] : REST_FIELDS, words);
    if (how === 'day') requireNothing(time);
    return { type: 'time', how, time: timeIn(time), options };
  },
});

const parting = (word: string, example: string, help: string): OwnVerb<'lose'> => ({
  example,
  help,
  names: true,
  keywords: carriedNames,
  fields: () => [COUNT],
  read(all, { state }) {
    const [words, { count = '' }] = takeOptions([COUNT], all);
    const [owner, rest] = takeCreature(withAbsent(state), words);
    const [item, taker] = word === 'hand' ? splitAt(rest, 'to') : [rest];
    if (word === 'hand' && !taker) refuse(`Say to whom “${joined(item)}” goes, as in: ${example}.`);
    const to = taker && { to: readCreature(withAbsent(state), taker).id };
    return { type: 'lose', creature: owner.id, item: joined(item), count, ...to };
  },
});

const slotKeys = ({ system }: Table): string[] => slotsOf(system).map(({ slot }) => slot.key);

export const PARTY_VERBS = [
  {
    example: 'night start',
    help: 'Starts or ends a game night.',
    keywords: () => ['start', 'end'],
    read([word, ...rest]) {
      if (!isKeyword(word, 'start', 'end')) refuse(`Say “night start” or “night end”${butNot(word)}.`);
      requireNothing(rest);
      return { type: 'night', open: isKeyword(word, 'start') };
    },
  },
  timeVerb('wait', 'wait 3 hours', 'Lets time pass: rounds, minutes, hours, days or weeks.'),
  timeVerb('rest', 'camp 8 hours heal=1d6', 'The party rests for that long.'),
  timeVerb('day', 'day heal=full', 'The party rests until the next dawn.'),
  {
    example: 'afflict Maren "Marsh Fever" resist',
    help: 'Gives an affliction from the workshop. “clear” cures it.',
    names: true,
    keywords: (table) => copiesIn(table, AFFLICTION).map(nameOf),
    fields: () => AFFLICT_FIELDS,
    read(all, table) {
      const [words, options] = takeOptions(AFFLICT_FIELDS, all, 2);
      const [targets, text] = forWhom(table.state, words, this.example);
      return {
        type: 'afflict',
        targets,
        affliction: designNamed(table, AFFLICTION, text),
        options,
      };
    },
  },
  {
    example: 'gain Maren Torch count=3',
    help: 'Puts a thing in the pack. One that is named as gear in the workshop can be equipped.',
    names: true,
    keywords: (table) => gearIn(table).map(nameOf),
    fields: () => ITEM_FIELDS.slice(1),
    read(all, table) {
      const [words, options] = takeOptions(ITEM_FIELDS.slice(1), all);
      const [targets, name] = forWhom(withAbsent(table.state), words, this.example);
      return gainCommand(table, targets, { name, ...options });
    },
  },
  parting(
    'lose',
    'lose Maren Torch count=1',
    'Takes a thing out of the pack: all of it, unless a count is given.',
  ),
  parting('hand', 'hand Maren Torch to Tobbin', 'Moves it to another’s pack.'),
  {
    example: 'equip Maren Longsword',
    help: 'Swaps gear from the pack with what is in use. A slot may follow.',
    names: true,
    keywords: (table) => [...carriedNames(table), ...slotKeys(table)],
    read(words, table) {
      const [owner, rest] = takeCreature(withAbsent(table.state), words);
      const slot = rest.length > 1 &&
        isKeyword(rest.at(-1), ...slotKeys(table)) && { slot: joined(rest.splice(-1)) };
      return { type: 'equip', creature: owner.id, item: joined(rest), ...slot };
    },
  },
  {
    example: 'stow Maren armor',
    help: 'Puts what is in a slot into the pack.',
    names: true,
    keywords: slotKeys,
    read(words, table) {
      const [owner, slot] = takeCreature(withAbsent(table.state), words);
      const slots = slotKeys(table);
      if (slots.length > 0 && !slots.includes(normalized(joined(slot))))
        refuse(`Say where: ${oneOf(slots)}${butNot(...slot)}.`);
      return { type: 'equip', creature: owner.id, slot: joined(slot) };
    },
  },
] satisfies OwnVerb[];

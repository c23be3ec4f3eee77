import { uniq } from 'es-toolkit';
import { saveDifficultyField, saveKindField } from '../features/actions/saving';
import { LONGEST_MODIFIERS } from '../features/conditions/endings';
import { readNumber, type FormField } from '../forms/fields';
import type { PlayState } from '../model/state';
import { givenStatusesOf } from '../rules/conditions';
import { damageTypeField } from '../rules/damage-types';
import { MOST_TURNS } from '../rules/durations';
import type { CommandOf } from '../rules/registered';
import { readSave } from '../rules/saves';
import type { RuleSystem } from '../rules/system/system';
import { reasonAgainst, refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { readTypeWord } from './amount-verbs';
import { CLAUSE_WORDS, readClauses, splitClauses } from './condition-clauses';
import { readCreature, readTargets } from './creatures';
import { targetsAndWord } from './last-word';
import { closedUp, takeOptions } from './options';
import { refuseSuggesting } from './suggest';
import { TIME_UNITS } from './time-words';
import type { OwnVerb, Table } from './verb';
import { isKeyword, splitWords, type Word } from './words';

const conditionFields = (system: RuleSystem): FormField[] => [
  { key: 'ongoing', label: 'Ongoing damage', kind: 'dice' },
  damageTypeField(system),
  { key: 'by', label: 'Caused by', kind: 'text', longest: 60 },
  { key: 'turns', label: 'Turns', kind: 'number', min: 1, max: MOST_TURNS },
  saveKindField(system),
  saveDifficultyField(system),
  { key: 'gives', label: 'Modifiers', kind: 'text', longest: LONGEST_MODIFIERS },
];

/** The last word is the condition, and the words before it are who has it. */
function bearersAndName(
  state: PlayState,
  words: readonly Word[],
  example: string,
): { targets: string[]; name: string } {
  if (words.length < 2) refuse(`Give a name and a condition, as in: ${example}.`);
  const hint = 'Put a name of several words in quotes, and “for” or “until” before how long it lasts.';
  const [targets, name] = targetsAndWord(state, words, 'condition', hint);
  return { targets, name };
}

/** Takes the type out of `ongoing=1d6 fire`. Where only creatures come before, that word is the condition's name. */
function takeOngoingType(table: Table, all: readonly Word[]): [Word[], string | undefined] {
  const words = closedUp(all).flatMap((word) => {
    const [, amount, type] = /^(ongoing=.*\d)[ ,]+(\p{L}+)$/iu.exec(word.text) ?? [];
    return amount && type && !word.quoted ? [{ ...word, text: amount }, ...splitWords(type)] : word;
  });
  const at = words.findIndex(({ text, quoted }) => !quoted && /^ongoing=/i.test(text));
  const next = words[at + 1];
  if (at < 0 || !next || next.quoted || next.text.includes('=') || isKeyword(next, ...CLAUSE_WORDS))
    return [words, undefined];
  const before = words.slice(0, at).filter(({ text }) => !text.includes('='));
  const isNamed = before.length > 1 && reasonAgainst(() => readTargets(table.state, before));
  return isNamed ? [words.toSpliced(at + 1, 1), readTypeWord(table, next)] : [words, undefined];
}

function readCondition(all: readonly Word[], table: Table): CommandOf<'condition'> {
  const { system, state } = table;
  const [words, typeWord] = takeOngoingType(table, all);
  const [rest, options] = takeOptions(conditionFields(system), words, Infinity);
  const { ongoing, type: damageType = typeWord, by, turns, gives, dc } = options;
  if (typeWord && damageType !== typeWord)
    refuse(`Damage has one type, not “${typeWord}” and “${damageType}”.`);
  const [head, clauses] = splitClauses(table, rest);
  const count = readNumber('The number of turns', turns ?? '1', 1, MOST_TURNS);
  const { span = { kind: 'lasting' }, hold, save: named } = readClauses(state, clauses, count);
  if (named && options.save) refuse(`Name the save once, not as “${named}” and “${options.save}”.`);
  const against = options.save ?? named;
  const difficulty = dc === undefined ? undefined : readNumber('The difficulty', dc, -999, 999);
  const save = (against ?? dc) !== undefined && readSave(system.combat.activities.terms, against, difficulty);
  if (turns !== undefined && span.kind !== 'turn')
    refuse(`“turns” counts the turns of an “until”, as in: until Maren end turns=${turns}.`);
  const { targets, name } = bearersAndName(state, head, 'condition Ogre dazed');
  const meant =
    !head.at(-1)?.quoted &&
    mistypedWord(
      name,
      system.combat.statuses.map((status) => status.name),
    );
  if (meant)
    refuseSuggesting(
      `${system.name} has no condition “${name}”. Quotes make it one of your own.`,
      ` Or did you mean ${meant}?`,
    );
  return {
    type: 'condition',
    targets,
    name,
    span,
    ...(ongoing !== undefined && { ongoing }),
    ...(damageType && { damageType }),
    ...(by !== undefined && { source: readCreature(state, [{ text: by, quoted: true, from: 0 }]).id }),
    ...(save && { saveDc: save.dc, ...(against && { saveAgainst: save.against }) }),
    ...hold,
    ...(gives && { gives }),
  };
}

export const EFFECT_VERBS = [
  {
    example: 'condition Ogre dazed until Maren end',
    help: 'Gives a condition: for good, “for 3 rounds”, “for 1 minute”, until a turn’s start or end, “until a rest”, “save ends dc=13”, “while Maren concentrates” or “until Maren drops”. “ongoing=2 fire” hurts each turn.',
    names: true,
    keywords: ({ system }) => [
      ...givenStatusesOf(system),
      ...CLAUSE_WORDS,
      'start',
      'end',
      'ends',
      'fight',
      'rest',
      'concentrates',
      'drops',
      ...TIME_UNITS,
    ],
    fields: conditionFields,
    read: readCondition,
  },
  {
    example: 'clear Ogre dazed',
    help: 'Ends a condition.',
    names: true,
    keywords: ({ state }) => uniq(state.creatures.flatMap(({ effects }) => effects.map(({ name }) => name))),
    read: (words, { state }) => ({ type: 'clear', ...bearersAndName(state, words, 'clear Ogre dazed') }),
  },
] satisfies OwnVerb[];

import { findChoice } from '../forms/fields';
import { squareAt } from '../grid/geometry';
import { sceneryAt } from '../grid/lookup';
import type { Creature, Side } from '../model/creature';
import { isOpen, membersOf, type Group } from '../model/groups';
import { everyoneIn, type PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import { fieldOf, occupantsOf } from '../rules/space';
import { SIDE_CHOICES } from '../rules/traits';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { Ambiguity, didYouMean, refuseSuggesting } from './suggest';
import { isTile, readTile } from './tiles';
import { isKeyword, joined, splitAt, type Word } from './words';

const MOST_NAMES_LISTED = 6;
const MOST_WORDS_IN_A_NAME = 8;

export const sideNamed = (word: Word | undefined): Side | undefined =>
  word && !word.quoted ? (findChoice(SIDE_CHOICES, word.text)?.value as Side | undefined) : undefined;

/** A whole name wins over the names that merely start with it, as Goblin 1 does over Goblin 10. */
function creaturesCalled({ creatures }: PlayState, text: string): Creature[] {
  const wanted = normalized(text);
  const exact = creatures.filter(({ name }) => normalized(name) === wanted);
  return exact.length > 0 || wanted === ''
    ? exact
    : creatures.filter(({ name }) => normalized(name).startsWith(wanted));
}

function theOne({ creatures }: PlayState, found: readonly Creature[], text: string): Creature {
  const [first, second] = found;
  if (!first) {
    const everyName = creatures.map(({ name }) => name);
    refuseSuggesting(`Nobody at the table is called “${text}”.`, didYouMean(text, everyName));
  }
  if (!second) return first;
  const names = found.slice(0, MOST_NAMES_LISTED).map(({ name }) => name);
  throw new Ambiguity(
    `“${text}” could be ${oneOf(found.length > names.length ? [...names, 'others'] : names)}.`,
  );
}

/** Reads one creature off the front. A name typed without its quotes is still found, the longest match winning. */
export function takeCreature(state: PlayState, words: readonly Word[]): [Creature, Word[]] {
  const [first] = words;
  if (!first) refuse('Name a creature.');
  for (let length = Math.min(words.length, MOST_WORDS_IN_A_NAME); length > 1; length--) {
    const span = words.slice(0, length);
    const found = span.some(({ quoted }) => quoted) ? [] : creaturesCalled(state, joined(span));
    if (found.length > 0) return [theOne(state, found, joined(span)), words.slice(length)];
  }
  const [, second] = words;
  const found = creaturesCalled(state, first.text);
  // "Goblin 7" is a missing goblin, not a vague one followed by a creature called 7.
  if (found.length > 1 && second && /^\d+$/.test(second.text))
    theOne(state, [], `${first.text} ${second.text}`);
  return [theOne(state, found, first.text), words.slice(1)];
}

export function readCreature(state: PlayState, words: readonly Word[]): Creature {
  const [creature, rest] = takeCreature(state, words);
  return rest.length === 0
    ? creature
    : refuse(`“${joined(rest)}” is one word too many. Name one creature here.`);
}

/** Scenery has no name of its own, so it is named by its tile. So may a creature be. */
function standingOn(state: PlayState, word: Word): string {
  const tile = readTile(word);
  const there = occupantsOf(state, squareAt(tile))[0] ?? sceneryAt(fieldOf(state), tile);
  return there?.id ?? refuse(`Nothing stands on ${word.text}.`);
}

/** Reads a list of creatures into ids. Sides and "everyone" stay as words, so that a group can be filled again. */
function readList(state: PlayState, words: readonly Word[]): string[] {
  const entries: string[] = [];
  let rest = words
    .map((word) => ({ ...word, text: word.text.replace(/,$/, '') }))
    .filter(({ text }) => text !== '');
  while (rest[0]) {
    const [first] = rest;
    const isName = state.creatures.some(({ name }) => normalized(name) === normalized(first.text));
    const side = isName ? undefined : sideNamed(first);
    if (side || (!isName && isKeyword(first, 'everyone'))) {
      entries.push(side ?? 'everyone');
      rest = rest.slice(1);
    } else if (!isName && isTile(first)) {
      entries.push(standingOn(state, first));
      rest = rest.slice(1);
    } else {
      const [creature, after] = takeCreature(state, rest);
      entries.push(creature.id);
      rest = after;
    }
  }
  return entries;
}

/** The group that each list was read from, so that no verb has to carry it into its command. */
const groupOfList = new WeakMap<object, Group>();

export function listOf(state: PlayState, group: Group): string[] {
  const ids = membersOf(state, group);
  if (isOpen(group)) groupOfList.set(ids, group);
  return ids;
}

/** Notes on a command which of its lists were read from groups. `lists` gives any that it does not hold as they were read. */
export function withGroups<C extends Command>(command: C, lists: object = command): C {
  const groups: [string, Group][] = [];
  for (const [key, list] of Object.entries(lists)) {
    const group = Array.isArray(list) && groupOfList.get(list);
    if (group) groups.push([key, group]);
  }
  return groups.length > 0 ? { ...command, groups: Object.fromEntries(groups) } : command;
}

/** The table with the heroes who are away tonight, for the commands that reach them too. */
export const withAbsent = (state: PlayState): PlayState & Pick<Group, 'absent'> => ({
  ...state,
  creatures: everyoneIn(state),
  away: [],
  absent: true,
});

/** Reads names, sides and "everyone", with any exceptions: "party except Tobbin". */
export function readTargets(state: PlayState & Pick<Group, 'absent'>, words: readonly Word[]): string[] {
  const [included, excepted] = splitAt(words, 'except');
  if (included.length === 0) refuse('Name at least one creature.');
  const spares = excepted && readList(state, excepted);
  const ids = listOf(state, {
    covers: readList(state, included),
    ...(spares && { spares }),
    ...(state.absent && { absent: true }),
  });
  return ids.length > 0 ? ids : refuse(`“${joined(words)}” covers nobody at the table.`);
}

/** No names, or just "party", give an empty list, which stands for whoever is in the party. */
export const heroesNamed = (state: PlayState, words: readonly Word[]): string[] =>
  words.length === 0 || (words.length === 1 && isKeyword(words[0], 'party')) ? [] : readTargets(state, words);

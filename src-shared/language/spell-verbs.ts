/** The verbs of a game that has spells. A command carries a copy of any spell that it takes from the workshop. */

import { uniqBy } from 'es-toolkit';
import type { FormField } from '../forms/fields';
import { listed } from '../forms/lists';
import { text } from '../forms/specs';
import type { Activity } from '../model/activity';
import { spellLevelText, spellsKnownOn, spellsOf } from '../prep/spells';
import { actionFor } from '../rules/abilities';
import { abilitiesOn, keyOf } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { attempt, refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { readAct } from './action-verbs';
import { takeCreature } from './creatures';
import { Ambiguity, didYouMean, refuseSuggesting } from './suggest';
import type { OwnVerb, Table } from './verb';
import { isKeyword, joined, type Word } from './words';

const MOST_WORDS_IN_A_NAME = 8;
const MOST_SPELLS_LISTED = 8;

const startingWith = (spells: readonly Activity[], start: string): Activity[] =>
  spells.filter(({ name }) => normalized(name).startsWith(start));

/** Reads a spell off the front. The longest whole name wins, and failing that the start of just one, a known one first. */
function takeSpell(
  known: readonly Activity[],
  others: readonly Activity[],
  words: readonly Word[],
): [Activity, Word[]] {
  const [first] = words;
  if (!first || first.text === '') refuse('Name a spell.');
  const all = uniqBy([...known, ...others], ({ name }) => normalized(name));
  const spans = words
    .slice(0, first.quoted ? 1 : MOST_WORDS_IN_A_NAME)
    .map((_word, at) => ({ start: normalized(joined(words.slice(0, at + 1))), rest: words.slice(at + 1) }))
    .toReversed();
  for (const { start, rest } of spans) {
    const spell = all.find(({ name }) => normalized(name) === start);
    if (spell) return [spell, rest];
  }
  for (const { start, rest } of spans) {
    const own = startingWith(known, start);
    const found = own.length > 0 ? own : startingWith(all, start);
    if (found[0] && found.length === 1) return [found[0], rest];
    const names = found.slice(0, MOST_SPELLS_LISTED).map(({ name }) => name);
    if (found.length > 1)
      throw new Ambiguity(
        `“${start}” could be ${oneOf(found.length > names.length ? [...names, 'others'] : names)}.`,
      );
  }
  const names = all.map(({ name }) => name);
  return refuseSuggesting(`There is no spell called “${first.text}”.`, didYouMean(first.text, names));
}

/** Reads any number of spells, which commas may part. */
function readSpells(table: Table, words: readonly Word[]): Activity[] {
  const end = words.findIndex((word) => word.text.endsWith(','));
  const head = end < 0 ? words : words.slice(0, end + 1);
  const bare = head.map((word) => ({ ...word, text: word.text.replace(/,$/, '') }));
  const [spell, left] = takeSpell([], spellsOf(table), bare);
  const rest = words.slice(head.length - left.length);
  return [spell, ...(rest.length > 0 ? readSpells(table, rest) : [])];
}

/** The key with which `add` gives a creature its spells. */
export const SPELLS_KNOWN: FormField = { key: 'spells', ...text('Spells', 1500) };

export const spellsListedIn = (table: Table, list: string): Activity[] =>
  listed(list).flatMap((name) => readSpells(table, [{ text: name.trim(), quoted: true, from: 0 }]));

/** Offers spells for the word after the creature or, with `isList`, for any after that. */
function offersOf(
  table: Table,
  before: readonly Word[],
  typed: string,
  isList: boolean,
): { word: string; hint: string }[] {
  const taken = attempt(() => takeCreature(table.state, before));
  if (taken.kind !== 'value' || (!isList && taken.value[1].length > 0)) return [];
  const known = isList ? [] : spellsKnownOn(table.system, taken.value[0].sheet);
  return uniqBy(
    startingWith([...known, ...(typed === '' && known[0] ? [] : spellsOf(table))], normalized(typed)),
    keyOf,
  )
    .slice(0, MOST_SPELLS_LISTED)
    .map((spell) => {
      const level = table.system.content.spells?.levelOf(spell);
      return {
        word: spell.name,
        hint: `${spellLevelText(level)}${known.includes(spell) ? ', known' : ''}`,
      };
    });
}

const cast: OwnVerb<'act'> = {
  example: 'cast Maren Fireball "Goblin 1" "Goblin 2" slot=3',
  help: 'Casts any spell of the campaign’s, known or not, on creatures or, as “at 6,4”, at a tile.',
  names: true,
  offers: (table, before, typed) => offersOf(table, before, typed, false),
  read(words, table) {
    const { system, state } = table;
    const [caster, named] = takeCreature(state, words);
    const [found, rest] = takeSpell(spellsKnownOn(system, caster.sheet), spellsOf(table), named);
    // A monster may have a spell as an action of its own, which is then the one that is meant.
    const own = abilitiesOn(caster.sheet).find((ability) => keyOf(ability) === keyOf(found));
    const action = actionFor(system, own ?? found);
    const aimed = rest.slice(isKeyword(rest[0], 'on') ? 1 : 0);
    // A spell that can only be for its caster may name her all the same.
    const self = action.targeted ? undefined : attempt(() => takeCreature(state, aimed));
    const isOnSelf = self?.kind === 'value' && self.value[0].id === caster.id;
    const command = readAct(table, action, caster, isOnSelf ? self.value[1] : aimed);
    return own ? command : { ...command, activity: found };
  },
};

const learn: OwnVerb<'learn'> = {
  example: 'learn Maren Fireball, Magic Missile, Shield',
  help: 'Gives a creature copies of the campaign’s spells. “forget” takes one away.',
  names: true,
  offers: (table, before, typed) => offersOf(table, before, typed, true),
  read(words, table) {
    const [learner, named] = takeCreature(table.state, words);
    const [activity, ...others] = uniqBy(readSpells(table, named), keyOf);
    return {
      type: 'learn',
      targets: [learner.id],
      ability: {},
      activity,
      ...(others.length > 0 && { others }),
    };
  },
};

export const spellVerbs = ({ content }: RuleSystem): OwnVerb<'act' | 'learn'>[] =>
  content.spells ? [cast, learn] : [];

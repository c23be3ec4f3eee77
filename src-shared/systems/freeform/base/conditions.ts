/** Which of a game's conditions a creature has, and what they do to it. `world/conditions.ts` deals their harm. */

import { upperFirst } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import type { Definition, EntryOf } from '../../../model/definition';
import { PLAIN_STATUSES, plainStatusesOf } from '../../../rules/conditions';
import { PLAIN_OWNERS, type HasActivities } from '../../../rules/repertoire';
import type { ConditionModifiers } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { attempt } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { phrasesIn, readModifier } from './condition-modifiers';

export type Condition = EntryOf<'conditions'> & ConditionModifiers;
type Restraint = 'helpless' | 'immobile';

/** The usual words for a creature that cannot act or move. Each holds unless the game has a condition of that name. */
const USUAL_WORDS: Record<Restraint, readonly string[]> = {
  helpless: ['stunned', 'unconscious', 'paralyzed', 'paralysed', 'incapacitated', 'petrified', 'asleep'],
  immobile: ['restrained'],
};

const NONE: readonly never[] = [];

/** The game's conditions, named in lower case. A modifier that cannot be read, as in a draft, is left out. */
export const conditionsIn = onceFor((definition: Definition): Condition[] =>
  definition.conditions.map((entry) => {
    const parts = phrasesIn(entry.modifiers).flatMap((phrase) => {
      const read = attempt(() => readModifier(definition, phrase));
      return read.kind === 'value' ? read.value : [];
    });
    return {
      ...entry,
      name: normalized(entry.name),
      label: upperFirst(entry.name),
      changes: parts.flatMap((part) => (part.kind === 'modifier' ? part.modifier : [])),
      resistances: parts.flatMap((part) => (part.kind === 'resistance' ? part.resistance : [])),
    };
  }),
);

const namesGivenBy = onceFor((effects: Creature['effects']): string[] =>
  effects.flatMap(({ name, implies = [] }) => [name, ...implies].map(normalized)),
);

/** Makes a function that gives those of these conditions that a creature has, each once. */
export function finderOf<Wanted extends { name: string }>(
  wanted: readonly Wanted[],
): (creature: Creature) => readonly Wanted[] {
  const among = (names: readonly string[]): Wanted[] => wanted.filter(({ name }) => names.includes(name));
  if (among(PLAIN_STATUSES.map(({ name }) => name)).length > 0)
    return (creature) => among([...namesGivenBy(creature.effects), ...plainStatusesOf(creature)]);
  const given = onceFor((effects: Creature['effects']) => among(namesGivenBy(effects)));
  return ({ effects }) => (effects.length === 0 ? NONE : given(effects));
}

const namesWith = (definition: Definition, restraint: Restraint): string[] => [
  ...USUAL_WORDS[restraint].filter((word) => !conditionsIn(definition).some(({ name }) => name === word)),
  ...conditionsIn(definition).flatMap((condition) => (condition[restraint] ? condition.name : [])),
];

export const helplessNamesIn = (definition: Definition): string[] => namesWith(definition, 'helpless');
export const immobileNamesIn = (definition: Definition): string[] => namesWith(definition, 'immobile');

const isOnlyAWord = ({ name, modifiers, damage, help, helpless, immobile }: Condition): boolean =>
  modifiers + damage + help === '' &&
  helpless === USUAL_WORDS.helpless.includes(name) &&
  immobile === USUAL_WORDS.immobile.includes(name);

/** Whether the game says no more of its conditions than the usual words do, as the d20 starting point does. */
export const hasOnlyReminders = (definition: Definition): boolean =>
  conditionsIn(definition).every(isOnlyAWord);

export function hasAnyOf(names: readonly string[]): (creature: Creature) => boolean {
  const find = finderOf(names.map((name) => ({ name })));
  return (creature) => find(creature).length > 0;
}

export function ownersOf(definition: Definition): HasActivities<unknown> {
  const modifying = conditionsIn(definition).filter(
    (each) => each.changes.length + each.resistances.length > 0,
  );
  return modifying.length === 0
    ? PLAIN_OWNERS
    : { combat: { activities: { conditionModifiers: finderOf(modifying) } } };
}

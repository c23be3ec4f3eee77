import { readFields } from '../forms/fields';
import type { Values } from '../forms/values';
import { tileText } from '../grid/geometry';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { ownActionsOf } from '../rules/abilities';
import { activityFields } from '../rules/activity-text/fields';
import type { CommandOf } from '../rules/registered';
import type { Action } from '../rules/system/actions';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { readTargets, takeCreature } from './creatures';
import { targetsAndWord } from './last-word';
import { requireNothing, takeOptions } from './options';
import { requireNoLinkingWord } from './stray-words';
import { takeTiles } from './tiles';
import type { OwnVerb, Table } from './verb';
import { butNot, joined, type Word } from './words';

function takesTiles(
  { system, state }: Table,
  action: Action<unknown>,
  actor: Creature,
  options: Values,
): boolean {
  const aim = action.aim?.(state, actor, options, system).kind;
  return aim === 'path' || aim === 'area' || !!action.movesUser?.(state.house, options);
}

export function readAct(
  table: Table,
  action: Action<unknown>,
  actor: Creature,
  all: readonly Word[],
): CommandOf<'act'> {
  const { state } = table;
  const [words, tiles] = takeTiles(all);
  const needsName = action.targeted && !action.needsNoTarget && tiles.length === 0;
  const [names, options] = takeOptions(action.options, words, needsName ? 1 : 0);
  if (!action.targeted) requireNothing(names);
  requireNoLinkingWord(state, names);
  if (tiles[0] && !takesTiles(table, action, actor, readFields(action.options, options)))
    refuse(
      `“${tileText(tiles[0])}” does not belong here: ${action.label} is not aimed at a tile, and moves nobody there.`,
    );
  const targets = names.length > 0 ? readTargets(state, names) : [];
  return {
    type: 'act',
    action: action.key,
    actor: actor.id,
    targets,
    options,
    ...(tiles.length > 0 && { tiles }),
  };
}

function readCollective(
  state: PlayState,
  { key, options: fields }: Action<unknown>,
  words: readonly Word[],
): CommandOf<'act'> {
  const [names, options] = takeOptions(fields, words, 1);
  const targets = readTargets(state, names);
  return { type: 'act', action: key, actor: targets[0] ?? '', targets, options };
}

const actionVerb = (action: Action<unknown>): OwnVerb<'act'> => ({
  example: action.collective
    ? `${action.key} party`
    : `${action.key} Maren${action.targeted ? ' "Goblin 1"' : ''}`,
  help: action.help,
  names: true,
  fields: () => action.options,
  read: (words, table) =>
    action.collective
      ? readCollective(table.state, action, words)
      : readAct(table, action, ...takeCreature(table.state, words)),
});

/** Reads a creature and then one of its abilities, the longest run of words that starts a name winning. */
function takeAbility({ system, state }: Table, words: readonly Word[]): [Creature, Action<unknown>, Word[]] {
  const [actor, rest] = takeCreature(state, words);
  const own = ownActionsOf(system, actor);
  for (let length = Math.min(rest.length, 6); length > 0; length--) {
    const wanted = normalized(joined(rest.slice(0, length)));
    const starting = own.filter(({ label }) => normalized(label).startsWith(wanted));
    const found =
      starting.find(({ label }) => normalized(label) === wanted) ??
      (starting.length === 1 ? starting[0] : undefined);
    if (found) return [actor, found, rest.slice(length)];
  }
  return refuse(
    own.length > 0
      ? `Name one of ${actor.name}’s abilities: ${oneOf(own.map(({ label }) => label))}${butNot(rest[0])}.`
      : `${actor.name} has no abilities of its own.`,
  );
}

const abilityNames = ({ system, state }: Table): string[] => [
  ...new Set(state.creatures.flatMap((creature) => ownActionsOf(system, creature).map(({ label }) => label))),
];

const abilityVerbs = (
  example: string,
  named: string = example.split(' ', 2).join(' '),
): OwnVerb<'act' | 'learn' | 'forget'>[] => [
  {
    example: `use ${named}`,
    help: 'Uses one of a creature’s own abilities, on creatures or, as “at 6,4”, at a tile.',
    names: true,
    keywords: abilityNames,
    read(words, table) {
      const [actor, action, rest] = takeAbility(table, words);
      return readAct(table, action, actor, rest);
    },
  },
  {
    example: `ability ${example}`,
    help: 'Gives creatures an ability, or rewrites the one of that name.',
    names: true,
    fields: (system) => activityFields(system.combat.activities.terms),
    read(words, { system, state }) {
      const [names, ability] = takeOptions(activityFields(system.combat.activities.terms), words, 2);
      if (names.length < 2) refuse(`Give a creature and the ability’s name, as in: ability ${example}.`);
      const [targets, name] = targetsAndWord(state, names, 'ability');
      return { type: 'learn', targets, ability: { name, ...ability } };
    },
  },
  {
    example: `forget ${named}`,
    help: 'Takes an ability away.',
    names: true,
    keywords: abilityNames,
    read(words, table) {
      const [actor, action, rest] = takeAbility(table, words);
      requireNothing(rest);
      return { type: 'forget', targets: [actor.id], name: action.label };
    },
  },
];

export const actionVerbs = (system: RuleSystem): OwnVerb<'act' | 'learn' | 'forget'>[] => [
  ...system.combat.actions.map(actionVerb),
  ...abilityVerbs(system.combat.activities.terms.example),
];

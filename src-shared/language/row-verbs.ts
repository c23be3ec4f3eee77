/** The verbs for foes of a kind, which can be named as "Skeleton" or "Skeletons". */

import { attacksOpenTo } from '../features/actions/all-attack';
import type { Creature } from '../model/creature';
import { kindOf } from '../model/names';
import { kindKeyOf, pluralKindOf } from '../model/order-rows';
import { inTurnOrder, type PlayState } from '../model/state';
import { isOut } from '../rules/rounds/turns';
import { normalized } from '../util/text';
import { readTargets, takeCreature } from './creatures';
import { takeOptions } from './options';
import { pick } from './suggest';
import type { OwnVerb, Table } from './verb';
import { joined, splitAt, type Word } from './words';

/** Reads a kind off the front, as the one of it that has the turn or else comes first. */
function takeKind(state: PlayState, words: readonly Word[]): [Creature, Word[]] | undefined {
  const npcs = inTurnOrder(state).filter(kindKeyOf);
  for (let length = words.length; length > 0; length--) {
    const wanted = normalized(joined(words.slice(0, length)));
    const kin = npcs.filter(({ name }) =>
      [kindOf(name), pluralKindOf(name)].map(normalized).includes(wanted),
    );
    const found =
      kin.find(({ id }) => id === state.fight.active) ?? kin.find((each) => !isOut(each)) ?? kin[0];
    // "Goblin 2" without its quotes is that very goblin.
    if (found && !/^\d+$/.test(words[length]?.text ?? '')) return [found, words.slice(length)];
  }
  return undefined;
}

function readKinds(state: PlayState, words: readonly Word[]): string[] {
  const [creature, rest = []] = takeKind(state, words) ?? [];
  if (!creature) return readTargets(state, words);
  return [creature.id, ...(rest.length > 0 ? readKinds(state, rest) : [])];
}

const kindNames = ({ state }: Table): string[] => [
  ...new Set(state.creatures.filter(kindKeyOf).map(({ name }) => pluralKindOf(name))),
];

export const ROW_VERBS = [
  {
    example: 'together Goblins',
    help: 'Has foes of a kind share one initiative, and any more that come. “together foes” does so for every kind.',
    names: true,
    keywords: kindNames,
    read: (words, { state }) => ({ type: 'together', targets: readKinds(state, words), shared: true }),
  },
  {
    example: 'apart Goblins',
    help: 'Lets each of a kind have an initiative of its own again. The totals stand until they are rolled or typed.',
    names: true,
    keywords: kindNames,
    read: (words, { state }) => ({ type: 'together', targets: readKinds(state, words), shared: false }),
  },
  {
    example: 'all-attack Goblins Maren',
    help: 'A whole row attacks, each in its own turn. Several targets spread them, and with none each takes the nearest in reach. End with “with” and an ability to use that.',
    names: true,
    keywords: (table) => [...kindNames(table), 'with'],
    fields: (system) => attacksOpenTo(system, undefined)[0]?.options ?? [],
    read(words, { system, state }) {
      const [member, rest] = takeKind(state, words) ?? takeCreature(state, words);
      const isOption = ({ text, quoted }: Word): boolean => !quoted && text.includes('=');
      const [aim, means] = splitAt(rest, 'with');
      const attacks = attacksOpenTo(system, member);
      const labels = attacks.map(({ label }) => label);
      const label =
        means &&
        pick(labels, joined(means.filter((word) => !isOption(word))), `${member.name} has no attack called`);
      const action = attacks[label === undefined ? 0 : labels.indexOf(label)];
      const [names, options] = takeOptions(action?.options ?? [], [
        ...aim,
        ...(means ?? []).filter(isOption),
      ]);
      return {
        type: 'allAttack',
        member: member.id,
        ...(means && { action: action?.key }),
        targets: names.length > 0 ? readTargets(state, names) : [],
        options,
      };
    },
  },
] satisfies OwnVerb[];

/** Creatures of a kind, and the rows of the turn order into which they fold. */

import { upperFirst } from 'es-toolkit';
import { remembering } from '../util/memo';
import { hasToken, isNpc, type Creature } from './creature';
import { kindOf } from './names';
import { inTurnOrder, stageOf, type PlayState } from './state';

/** Equal for NPCs of one name and side. A hero or a lair is of no kind. */
export const kindKeyOf = (creature: Creature): string | undefined =>
  isNpc(creature) && hasToken(creature) ? `${creature.side} ${kindOf(creature.name)}` : undefined;

/** Every creature of its kind at the table, the fallen and itself included. */
export function kinOf<Sheet>({ creatures }: PlayState<Sheet>, creature: Creature): Creature<Sheet>[] {
  const kind = kindKeyOf(creature);
  return kind === undefined ? [] : creatures.filter((other) => kindKeyOf(other) === kind);
}

export const sharesInitiative = ({ fight: { sharing } }: PlayState, creature: Creature): boolean =>
  sharing !== undefined && sharing.includes(kindKeyOf(creature) ?? '');

const PLURALS: readonly [RegExp, string][] = [
  [/(?<!\bhu|\bsha|\bcai)man$/i, 'men'],
  [/(?<=[lr]|ie)f$/i, 'ves'],
  [/(?<=[^aeiou])y$/i, 'ies'],
  [/(?<=ss|us|x|z|ch|sh)$/i, 'es'],
  [/(?<!s|dead|folk|\bdeer|\bsheep)$/i, 's'],
];

/** "Wolves" for "Wolf 2", and "Priests of Orm" for "Priest of Orm". */
export const pluralKindOf = remembering((name) => {
  const [noun = '', ...rest] = kindOf(name).split(/(?= of | \(|,)/);
  const [ending, plural] = PLURALS.find(([pattern]) => pattern.test(noun)) ?? [/$/, ''];
  return noun.replace(ending, plural) + rest.join('');
});

const SINGULARS: readonly [RegExp, string][] = [
  [/(?<=wol|el|dwar|thie)ves$/i, 'f'],
  [/(?<=zomb|pix|nix|faer|brown|gen|kelp)ies$/i, 'ie'],
  [/ies$/i, 'y'],
  [/(?<=ss|x|ch|sh)es$/i, ''],
  [/(?<![siu]|cyclop|chao)s$/i, ''],
];

/** "Wolf" for the "wolves" of "4 wolves". A name that does not end like a plural only gets its capital. */
export function singularOf(typed: string): string {
  const name = upperFirst(typed.trim());
  const [ending, singular] = SINGULARS.find(([pattern]) => pattern.test(name)) ?? [/$/, ''];
  return name.includes(' of ') ? name : name.replace(ending, singular);
}

/**
 * The turn order in rows. Neighbours of a kind with equal totals have one row. A kind that shares its initiative also
 * keeps those who have no place of their own: its fallen, who roll no more, and before the fight anyone without a total.
 */
export function orderRowsOf<Sheet>(state: PlayState<Sheet>): Creature<Sheet>[][] {
  const { initiative } = state.fight;
  const isSetup = stageOf(state) === 'setup';
  const order = inTurnOrder(state);
  const leaders = new Map<string | undefined, Creature<Sheet>>();
  for (const each of order.toReversed())
    if (each.life === 'up' && sharesInitiative(state, each)) leaders.set(kindKeyOf(each), each);

  const rows: Creature<Sheet>[][] = [];
  const followers: [follower: Creature<Sheet>, leader: Creature<Sheet>][] = [];
  for (const creature of order) {
    const kind = kindKeyOf(creature);
    const total = initiative[creature.id];
    const leader = leaders.get(kind);
    const last = rows.at(-1);
    const isAlike = (other: Creature): boolean =>
      kind !== undefined && kindKeyOf(other) === kind && initiative[other.id] === total;
    if (last?.[0] && isAlike(last[0]) && (total !== undefined || leader)) last.push(creature);
    else if (
      leader &&
      leader !== creature &&
      (creature.life !== 'up' || (isSetup && (total === undefined || isAlike(leader))))
    )
      followers.push([creature, leader]);
    else rows.push([creature]);
  }
  for (const [follower, leader] of followers) rows.find((row) => row.includes(leader))?.push(follower);
  return rows;
}

export const orderRowOf = <Sheet>(state: PlayState<Sheet>, id: string): Creature<Sheet>[] =>
  orderRowsOf(state).find((row) => row.some((member) => member.id === id)) ?? [];

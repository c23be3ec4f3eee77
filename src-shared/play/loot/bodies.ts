import { dequal } from 'dequal';
import { refuse } from '../../refusal';
import { folded } from '../../text';
import { itemsOf, wornBy } from '../kit';
import { kindOf } from '../names';
import { addCoins, coinsOf, type Coins } from '../purse';
import type { Ruling } from '../ruling';
import type { Creature, Item, PlayState } from '../state';
import type { RuleSystem } from '../system';
import { isBodyPart } from './body-parts';
import { bodiesIn, type Body } from './facts';

/** What fallen foes have on them, both while they are at the table and after they have been cleared away. */

/** Gear without a name is bare numbers. Neither that nor a part of the body can be carried off. */
const strippable = (system: RuleSystem, foe: Creature): ReturnType<typeof wornBy> =>
  wornBy(system, foe).filter(({ item: { design, find } }) => {
    const name = design?.written.name;
    return name && (find || !isBodyPart(name));
  });

const purseOf = (system: RuleSystem, foe: Creature): Coins =>
  Object.fromEntries(Object.entries(coinsOf(system, foe)).filter(([, count]) => count > 0));

export const bodyOf = (system: RuleSystem, foe: Creature): Body => ({
  id: foe.id,
  name: foe.name,
  count: 1,
  items: [...strippable(system, foe).map(({ item }): Item => item), ...itemsOf(foe)],
  coins: purseOf(system, foe),
});

export const hasAnything = ({ items, coins }: Body): boolean => items.length + Object.keys(coins).length > 0;

/** The fallen foes at the table who still have something on them. */
export const fallenIn = (system: RuleSystem, { creatures }: PlayState): Creature[] =>
  creatures.filter((foe) => foe.side === 'foes' && foe.life !== 'up' && hasAnything(bodyOf(system, foe)));

export const bodyText = ({ name, count }: Body): string => (count > 1 ? `${count} × ${name}` : name);

export const requireBody = (state: PlayState, id: string): Body =>
  bodiesIn(state).find((body) => body.id === id) ?? refuse('That body is no longer waiting to be searched.');

/** The ids of the waiting bodies of this name or kind. A name that anyone at the table answers to is theirs. */
export function bodiesCalled(state: PlayState, text: string): string[] {
  const wanted = folded(text);
  if (state.creatures.some(({ name }) => folded(name).startsWith(wanted))) return [];
  const isCalled = ({ name }: Body): boolean => folded(name) === wanted || folded(kindOf(name)) === wanted;
  return bodiesIn(state)
    .filter(isCalled)
    .map(({ id }) => id);
}

export function strip(ruling: Ruling, foe: Creature): void {
  const { system } = ruling;
  const { id } = foe;
  for (const item of itemsOf(foe))
    ruling.emit({ type: 'itemSet', creature: id, item: { ...item, count: 0 } });
  const sheet = strippable(system, foe).reduce((rest, { slot }) => slot.wear(rest, null), foe.sheet);
  if (sheet !== foe.sheet) ruling.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
  const coins = Object.entries(coinsOf(system, foe));
  addCoins(ruling, id, Object.fromEntries(coins.map(([coin, count]) => [coin, -count])));
}

export const dropBody = (ruling: Ruling, body: Body): void =>
  ruling.emit({ type: 'bodySet', body: { ...body, count: 0 } });

/** Bodies that are alike are counted together, so that the state stays small for a DM who never searches any. */
const isAlike = (a: Body, b: Body): boolean =>
  kindOf(a.name) === kindOf(b.name) && dequal(a.items, b.items) && dequal(a.coins, b.coins);

/** The fallen foes that this step has taken off the table wait among the spoils, if they have anything on them. */
export function keepBodies(ruling: Ruling, before: PlayState): void {
  const gone = ruling.facts.flatMap((fact) => (fact.type === 'creatureLeft' ? fact.creature : []));
  if (gone.length === 0) return;
  const changed = new Map<string, Body>();
  for (const foe of fallenIn(ruling.system, before).filter(({ id }) => gone.includes(id))) {
    const body = bodyOf(ruling.system, foe);
    const alike = [...changed.values(), ...bodiesIn(ruling.state)].find((other) => isAlike(other, body));
    if (alike) changed.set(alike.id, { ...alike, name: kindOf(alike.name), count: alike.count + 1 });
    else changed.set(body.id, body);
  }
  for (const body of changed.values()) ruling.emit({ type: 'bodySet', body });
}

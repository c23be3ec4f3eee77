import { dequal } from 'dequal';
import { isFoeWithToken, type Creature } from '../../model/creature';
import type { Item } from '../../model/item';
import { kindOf } from '../../model/names';
import { bodiesIn, type Body } from '../../model/spoils';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { itemsOf, wornBy } from '../inventory/kit';
import { addCoins, coinsOf } from '../inventory/purse';
import { isBodyPart } from './body-parts';

/** The belongings of fallen foes, both while they are at the table and after they have been cleared away. */

/** Gear without a name is bare numbers. Neither that nor a part of the body can be carried off. */
const strippable = (system: RuleSystem, foe: Creature): ReturnType<typeof wornBy> =>
  wornBy(system, foe).filter(({ item: { design, find } }) => {
    const name = design?.raw.name;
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
  creatures.filter((foe) => isFoeWithToken(foe) && foe.life !== 'up' && hasAnything(bodyOf(system, foe)));

export const bodyText = ({ name, count }: Body): string => (count > 1 ? `${count} × ${name}` : name);

export const requireBody = (state: PlayState, id: string): Body =>
  bodiesIn(state).find((body) => body.id === id) ?? refuse('That body is no longer waiting to be searched.');

/** The ids of the waiting bodies of this name or kind. A name that anyone at the table answers to is theirs. */
export function bodiesCalled(state: PlayState, text: string): string[] {
  const wanted = normalized(text);
  if (state.creatures.some(({ name }) => normalized(name).startsWith(wanted))) return [];
  const isCalled = ({ name }: Body): boolean =>
    normalized(name) === wanted || normalized(kindOf(name)) === wanted;
  return bodiesIn(state)
    .filter(isCalled)
    .map(({ id }) => id);
}

export function strip(ctx: StepContext, foe: Creature): void {
  const { system } = ctx;
  const { id } = foe;
  for (const item of itemsOf(foe)) ctx.emit({ type: 'itemSet', creature: id, item: { ...item, count: 0 } });
  const sheet = strippable(system, foe).reduce((rest, { slot }) => slot.wear(rest, null), foe.sheet);
  if (sheet !== foe.sheet) ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
  const coins = Object.entries(coinsOf(system, foe));
  addCoins(ctx, id, Object.fromEntries(coins.map(([coin, count]) => [coin, -count])));
}

export const dropBody = (ctx: StepContext, body: Body): void =>
  ctx.emit({ type: 'bodySet', body: { ...body, count: 0 } });

/** Bodies that are alike are counted together, so that the state stays small for a DM who never searches any. */
const isAlike = (a: Body, b: Body): boolean =>
  kindOf(a.name) === kindOf(b.name) && dequal(a.items, b.items) && dequal(a.coins, b.coins);

/** The fallen foes that this step has taken off the table wait among the spoils, if they have anything on them. */
export function keepBodies(ctx: StepContext, before: PlayState): void {
  if (!ctx.hasEmitted('creatureLeft')) return;
  const gone = ctx.facts.filter((fact) => fact.type === 'creatureLeft').map(({ creature }) => creature);
  const changed = new Map<string, Body>();
  for (const foe of fallenIn(ctx.system, before).filter(({ id }) => gone.includes(id))) {
    const body = bodyOf(ctx.system, foe);
    const alike = [...changed.values(), ...bodiesIn(ctx.state)].find((other) => isAlike(other, body));
    if (alike) changed.set(alike.id, { ...alike, name: kindOf(alike.name), count: alike.count + 1 });
    else changed.set(body.id, body);
  }
  for (const body of changed.values()) ctx.emit({ type: 'bodySet', body });
}

import { uniq } from 'es-toolkit';
import type { Creature } from '../model/creature';
import type { Foe } from '../model/foe';
import { kindOf, modelFor } from '../model/names';
import type { PlayState } from '../model/state';
import { normalized } from '../util/text';
import { foeIndexOf } from './bestiary';
import type { Campaign } from './binder';

/** The foes that a half-typed name may mean, the likeliest first. */
export function foesSuggested(campaign: Campaign, text: string): Foe[] {
  const index = foeIndexOf(campaign);
  const { starting, within } = index.called(text);
  return uniq([index.exactly(text) ?? [], starting, within, index.described(text)].flat());
}

/** "gob" means Goblin even where there is also a Goblin Hexer. */
function theOneOf([first, ...others]: readonly Foe[]): Foe | undefined {
  return first && others.every(({ name }) => normalized(name).startsWith(normalized(first.name)))
    ? first
    : undefined;
}

/**
 * Finds what "4 gob" copies: a kind of creature at the table, or else a foe of the bestiary. A foe's whole name is
 * never taken for the start of another kind's. `loosely` lets "rat" mean Giant Rat.
 */
export function sourceFor(
  campaign: Campaign,
  state: PlayState,
  text: string,
  loosely: boolean,
): { model?: Creature; foe?: Foe } {
  const index = foeIndexOf(campaign);
  const exact = index.exactly(text);
  const ofKind =
    exact && state.creatures.find(({ name }) => normalized(kindOf(name)) === normalized(exact.name));
  const model = exact ? ofKind : modelFor(state, text);
  if (model) return { model };
  const { starting, within } = index.called(text);
  return { foe: exact ?? theOneOf(starting.length === 0 && loosely ? within : starting) };
}

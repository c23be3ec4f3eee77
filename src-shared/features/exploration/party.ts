import type { Tile } from '../../grid/geometry';
import { isHero, isWithParty, type Creature } from '../../model/creature';
import { stageOf, teamIn, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { hindranceAt } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { findRoomFor } from '../roster/placing';
import * as arg from '../../rules/commands/args';

export type Standing<Sheet = unknown> = Creature<Sheet> & { at: Tile };

export const isStanding = <Sheet>(creature: Creature<Sheet>): creature is Standing<Sheet> =>
  creature.at !== null;

export function inMarchingOrder<Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] {
  const { order } = state.exploration;
  const placeOf = ({ id }: Creature): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return teamIn(state).sort((a, b) => placeOf(a) - placeOf(b));
}

/** The heroes and allies who can see and act, in marching order. A hidden ally would give itself away by lifting fog. */
export const explorersOf = <Sheet>(state: PlayState<Sheet>): Standing<Sheet>[] =>
  inMarchingOrder(state)
    .filter(isStanding)
    .filter((each) => each.life === 'up' && (isHero(each) || !each.hidden));

export function requirePeace(state: PlayState, deed: string): void {
  if (stageOf(state) === 'fighting') refuse(`A fight is under way. End it before ${deed}.`);
}

export const setMarchingOrder = defineCommand({
  label: 'The marching order',
  args: { order: arg.creatures('From the front') },
  verb: { example: 'marching Maren Tobbin', help: 'Sets the marching order, from the front.' },
  decide(ctx, command): void {
    const named = ctx.targets(command.order);
    const foe = named.find((each) => !isWithParty(each) || each.tokenless);
    if (foe) refuse(`${foe.name} is not of the party.`);
    const rest = inMarchingOrder(ctx.state).filter((hero) => !named.includes(hero));
    ctx.emit({ type: 'marchingOrderSet', order: [...named, ...rest].map(({ id }) => id) });
    ctx.announce(`Marching order: ${namesOf([...named, ...rest])}`, named);
  },
});

/** Moves aside each of these creatures that stands on another, or where it does not fit. The last gives way first. */
export function makeRoom(ctx: StepContext, ids: readonly string[]): void {
  for (const id of ids.toReversed()) {
    const creature = ctx.creature(id);
    if (creature.at && hindranceAt(ctx.state, creature, creature.at)) findRoomFor(ctx, id, creature.at);
  }
}

export const SOME_HEROES = arg.creatures('Only some heroes', { partyIfEmpty: true, tucked: 'whileEmpty' });

import type { Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import type { CommandOf } from '../commands';
import { findRoomFor } from '../placing';
import type { Ruling } from '../ruling';
import { hindranceAt } from '../space';
import { heroesIn, stageOf, type Creature, type PlayState } from '../state';

export type Standing<Sheet = unknown> = Creature<Sheet> & { at: Tile };

export const isStanding = <Sheet>(creature: Creature<Sheet>): creature is Standing<Sheet> =>
  creature.at !== null;

export function inMarchingOrder<Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] {
  const { order } = state.exploration;
  const placeOf = ({ id }: Creature): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return heroesIn(state).sort((a, b) => placeOf(a) - placeOf(b));
}

/** The heroes who can see and act, in marching order. */
export const explorersOf = <Sheet>(state: PlayState<Sheet>): Standing<Sheet>[] =>
  inMarchingOrder(state)
    .filter(isStanding)
    .filter(({ life }) => life === 'up');

export function requirePeace(state: PlayState, deed: string): void {
  if (stageOf(state) === 'fighting') refuse(`A fight is under way. End it before ${deed}.`);
}

export function setMarchingOrder<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'marchingOrder'>): void {
  const named = ruling.targets(command.order);
  const foe = named.find(({ side }) => side !== 'party');
  if (foe) refuse(`${foe.name} is not of the party.`);
  const rest = inMarchingOrder(ruling.state).filter((hero) => !named.includes(hero));
  ruling.emit({ type: 'marchingOrderSet', order: [...named, ...rest].map(({ id }) => id) });
  ruling.announce(`Marching order: ${namesOf([...named, ...rest])}`, named);
}

/** Moves aside whichever of these has ended where another stands, or where it does not fit. The last gives way first. */
export function makeRoom<Sheet>(ruling: Ruling<Sheet>, ids: readonly string[]): void {
  for (const id of ids.toReversed()) {
    const creature = ruling.creature(id);
    if (creature.at && hindranceAt(ruling.state, creature, creature.at)) findRoomFor(ruling, id, creature.at);
  }
}

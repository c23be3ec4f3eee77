/** Where a fight stands in a machine that may not be the one that it was last played with. */

import type { AnyStateMachine } from 'xstate';
import { findCreature, stageOf, type PlayState } from '../../../model/state';
import { isPosition } from '../../../rules/rounds/procedure';
import { stillToCome } from '../../../rules/rounds/turns';
import { memoize } from '../../../util/memo';
import { lastTurnsIn, phaseKey, phaseOf, type RoundShape } from './shape';

const ANY_POSITION =
  /^(setup|ended|fighting\/(surpriseRound|round)\/(phase\d+|(phase\d+\/)?(turn\/actions|vigil)))$/;

export const isAnyPosition = (position: readonly string[]): boolean =>
  !position.some((name) => name.includes('/')) && ANY_POSITION.test(position.join('/'));

const fits = memoize((position: readonly string[], machine: AnyStateMachine) =>
  isPosition(machine, position),
);

/** The place of the phase that a position is in, or -1. */
export const phaseAt = ({ phases }: RoundShape, position: readonly string[]): number =>
  phases.findIndex((_phase, place) => position[2] === phaseKey(place));

/** The first who is owed a turn this round. One who joined after the last turn is not. */
const firstOwed = (state: PlayState): string | undefined =>
  stillToCome(state).find((id) => !state.fight.newcomers.includes(id));

/**
 * The stored position, if this machine has it and nobody would lose a turn by it. Otherwise it is the same creature's
 * turn in the same round, or from a pause that has gone, the turns that are still to come.
 */
export function positionIn(shape: RoundShape, machine: AnyStateMachine, state: PlayState): readonly string[] {
  const { position, active, round } = state.fight;
  if (stageOf(state) !== 'fighting') return position;
  const skipsTurns = active === null && phaseAt(shape, position) > lastTurnsIn(shape) && !!firstOwed(state);
  if (fits(position, machine) && !skipsTurns) return position;
  const rounds = round === 0 && shape.surprise === 'round' ? 'surpriseRound' : 'round';
  const samePlace = position.with(1, rounds);
  if (isPosition(machine, samePlace) && !skipsTurns) return samePlace;
  const creature = findCreature(state, active ?? firstOwed(state) ?? null);
  const place = creature ? phaseOf(shape, creature) : lastTurnsIn(shape);
  return ['fighting', rounds, ...(place < 0 ? [] : [phaseKey(place)]), 'turn', 'actions'];
}

/** Who stands where around an attack, and who has been caught off guard. */

import { areAllies, areEnemies, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { areAdjacent } from '../../../rules/space';
import { canSee } from '../creature/senses';
import { incapacity } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import type { Blow } from './blow';

const isHelper = (state: PlayState, other: Creature, actor: Creature, target: Creature): boolean =>
  other.id !== actor.id &&
  other.id !== target.id &&
  areAllies(other, actor) &&
  areAdjacent(state, other, target) &&
  !incapacity(other);

/** Whether an ally of the attacker's that can act is within 5 feet of the target. Without a map, the DM says so. */
export const hasAllyBeside = (state: PlayState, { actor, options }: Blow, target: Creature): boolean =>
  options.teamed === true || state.creatures.some((other) => isHelper(state, other, actor, target));

/** Along one axis: −1 before the target, 1 beyond it, and 0 level with it. */
function sideOf({ at, size }: Creature, target: Creature, axis: 'x' | 'y'): number {
  if (!at || !target.at) return 0;
  return at[axis] + size <= target.at[axis] ? -1 : Number(at[axis] >= target.at[axis] + target.size);
}

export const isFlanking = (state: PlayState, actor: Creature, target: Creature): boolean =>
  areAdjacent(state, actor, target) &&
  state.creatures.some(
    (other) =>
      isHelper(state, other, actor, target) &&
      (['x', 'y'] as const).every((axis) => sideOf(other, target, axis) + sideOf(actor, target, axis) === 0),
  );

/** An enemy that spoils a creature's aim by standing beside it. */
export const threatTo = (state: PlayState<Sheet>, actor: Creature<Sheet>): Creature | undefined =>
  state.creatures.find(
    (other) =>
      areEnemies(other, actor) &&
      areAdjacent(state, other, actor) &&
      !incapacity(other) &&
      canSee(other, actor),
  );

const isFirstRound = ({ fight }: PlayState): boolean => fight.active !== null && fight.roundsBegun <= 1;

export const hasHadNoTurn = (state: PlayState, { id }: Creature): boolean =>
  isFirstRound(state) && !state.fight.called.includes(id);

export const wasSurprised = (state: PlayState, { id }: Creature): boolean =>
  isFirstRound(state) && state.fight.surprised.includes(id);

import type { Creature } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import { isSurprised } from '../../rules/rounds/turns';
import { has } from './statuses';

/** Why a creature is unaware of another, who then has combat advantage over it and does not provoke it. */
export function whyUnaware(state: PlayState, creature: Creature, other: Creature): string | undefined {
  if (has(other, 'stealthed')) return `${other.name} is stealthed`;
  if (other.hidden) return `${other.name} is hidden`;
  // A fight that ends in its surprise round still lists the surprised.
  return isSurprised(state, creature.id) && stageOf(state) !== 'ended'
    ? `${creature.name} is surprised`
    : undefined;
}

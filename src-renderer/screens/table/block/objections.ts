import { areEnemies, hasHp, type Creature } from '#shared/model/creature';
import { isOut } from '#shared/rules/rounds/turns';
import { distanceBetween } from '#shared/rules/space';
import type { Action } from '#shared/rules/system/actions';
import type { Session } from '../../../state/session.svelte';
import { actCommand } from '../panels/actions';

/** Only so many of the nearest enemies are tried, so that a crowd does not slow every step. */
const MOST_TRIED = 3;

/** The enemies that a creature could attack, the nearest first. */
export function enemiesByNearness({ system, order }: Session, actor: Creature): Creature[] {
  const distanceTo = (other: Creature): number => distanceBetween(system.combat.movement, actor, other) ?? 0;
  return order
    .filter((other) => areEnemies(other, actor) && hasHp(other) && !isOut(other))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
}

/**
 * Gives the rules' objection to an action of the creature whose turn it is, or null where the action is allowed against
 * one of its nearest enemies.
 */
export function objectionsFor(session: Session, actor: Creature): (action: Action<unknown>) => string | null {
  if (actor.id !== session.active?.id || session.pending || session.isPast) return () => null;
  const nearest = enemiesByNearness(session, actor).slice(0, MOST_TRIED);
  return (action) => {
    if (action.collective) return null;
    let first: string | null = null;
    for (const ids of action.targeted ? nearest.map(({ id }) => [id]) : [[]]) {
      const objection = session.objectionTo(actCommand(action, actor, ids));
      if (objection === null) return null;
      first ??= objection;
    }
    return first;
  };
}

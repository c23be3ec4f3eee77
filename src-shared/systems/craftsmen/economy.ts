/** The turn: a standard, a move and a minor action, free and full actions, and trading down. */

import type { Creature } from '../../model/creature';
import { stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { requireTurn } from '../../rules/rounds/fight';
import type { Sheet } from './sheet';
import { has, incapacityOf, requireAble } from './statuses';
import { TURN_ACTIONS, type Cost } from './terms';

type TurnAction = (typeof TURN_ACTIONS)[number];

/** Trading down: a cost takes the least action that can pay it. */
const PAID_BY: Record<TurnAction, readonly TurnAction[]> = {
  standard: ['standard'],
  move: ['move', 'standard'],
  minor: ['minor', 'move', 'standard'],
};

/** The actions that a cost takes out of those that are left, or none where it cannot be paid. */
function actionsTaken(left: readonly string[], cost: Exclude<Cost, 'free'>): TurnAction[] {
  if (cost === 'full') return left.includes('standard') && left.includes('move') ? ['standard', 'move'] : [];
  const action = PAID_BY[cost].find((each) => left.includes(each));
  return action ? [action] : [];
}

/** A creature that wakes as its turn starts has spent that turn fleeing the light, and acts from the next. */
export function grantActions(creature: Creature<Sheet>, before: Creature<Sheet>): string[] {
  if (before.life !== 'up' || incapacityOf(creature)) return [];
  return TURN_ACTIONS.filter((action) => action !== 'move' || !has(creature, 'dazed'));
}

const NOTHING_LEFT: Record<Exclude<Cost, 'free'>, string> = {
  standard: 'has no standard action left',
  move: 'has no move action left, and no standard action to trade for one',
  minor: 'has no action left to use as a minor action',
  full: 'needs both a standard and a move action for a full action',
};

/**
 * Checks that the creature may act now, and takes the action from it. Says what it traded down, if anything. Outside a
 * fight there are no turns to wait for, and no actions to count.
 */
export function pay(ctx: StepContext<Sheet>, actor: Creature<Sheet>, cost: Cost): string | undefined {
  if (stageOf(ctx.state) === 'fighting') requireTurn(ctx, actor);
  const forced = requireAble(ctx, actor);
  if ((cost === 'move' || cost === 'full') && has(actor, 'grappled')) {
    ctx.forbid(`${actor.name} is grappled, and can take no move actions.`);
  }
  const { active, actionsLeft } = ctx.state.fight;
  if (active !== actor.id || cost === 'free') return undefined;

  const taken = actionsTaken(actionsLeft, cost);
  if (taken.length === 0) {
    if (!forced) ctx.forbid(`${actor.name} ${NOTHING_LEFT[cost]}.`);
    return undefined;
  }
  const left = TURN_ACTIONS.filter((action) => actionsLeft.includes(action) && !taken.includes(action));
  ctx.emit({ type: 'actionsSet', left });
  return cost === 'full' || taken[0] === cost ? undefined : `traded from ${taken[0]}`;
}

/** The turn's part of the game: its actions, and its hooks into the kernel. */

import type { Action } from '../../../rules/system/actions';
import type { ActivityRules } from '../../../rules/system/activities';
import type { Sheet } from '../sheet/sheet';
import { canPay, pay, spendFor } from './economy';
import { falling, pushOrPull } from './falling';
import { GRAPPLING_ACTIONS } from './grappling';
import { HIDING_ACTIONS } from './hiding';
import { move, stand } from './move-actions';
import { shift } from './movement';
import { opportunity } from './opportunity';
import { BY_HAND, STANDARD_ACTIONS } from './standard-actions';
import { stunt } from './stunt';

export const ACTIONS_OF_A_TURN: readonly Action<Sheet>[] = [
  move,
  stand,
  ...STANDARD_ACTIONS,
  ...HIDING_ACTIONS,
  ...GRAPPLING_ACTIONS,
  opportunity,
  falling,
  stunt,
  ...BY_HAND,
];

export const TURN_HOOKS = {
  force: pushOrPull,
  shift,
  pay: (ctx, activity, { actor }) => pay(ctx, actor, activity),
  mayReact: (state, { actor, activity }) => canPay(state, actor, activity),
  payToReact: (ctx, { actor, activity }) => spendFor(ctx, actor.id, activity),
} satisfies Partial<ActivityRules<Sheet>>;

/** The turn's part of the game: its actions, and its hooks into the kernel. */

import { changedUse } from '../../../rules/activity/use';
import { hasEffect } from '../../../rules/conditions';
import { partsOf } from '../../../rules/repertoire';
import type { Action } from '../../../rules/system/actions';
import type { ActivityRules } from '../../../rules/system/activities';
import { HIDING } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';
import { asWielded } from './attacks';
import { canPay, pay, spendFor } from './economy';
import { falling, pushOrPull } from './falling';
import { whyWrongForm } from './forms';
import { GRAPPLING_ACTIONS } from './grappling';
import { HIDING_ACTIONS, stopHiding } from './hiding';
import { limbOf, whyNoLimb } from './holds';
import { move, stand } from './move-actions';
import { opportunity } from './opportunity';
import { applyTurnPart } from './parts';
import { shakeOff } from './shake-off';
import { BY_HAND, STANDARD_ACTIONS } from './standard-actions';
import { stunt } from './stunt';
import { teleport } from './teleport';

export const ACTIONS_OF_A_TURN: readonly Action<Sheet>[] = [
  move,
  stand,
  ...STANDARD_ACTIONS,
  ...HIDING_ACTIONS,
  ...GRAPPLING_ACTIONS,
  shakeOff,
  opportunity,
  falling,
  stunt,
  ...BY_HAND,
];

export const withTurns = (rules: Omit<ActivityRules<Sheet>, 'force' | 'shift'>): ActivityRules<Sheet> => ({
  ...rules,
  force: pushOrPull,
  shift: teleport,
  action(activity, usual) {
    const action = rules.action?.(activity, usual) ?? usual;
    const isTeleport = !activity.area && partsOf(activity).some(({ kind }) => kind === 'shift');
    return isTeleport ? { ...action, movesUser: () => true } : action;
  },
  pay: (ctx, activity, { actor }) => pay(ctx, actor, activity),
  mayReact: (state, use, other, hitsDespite) =>
    canPay(state, use.actor, use.activity) && (rules.mayReact?.(state, use, other, hitsDespite) ?? true),
  whyNotReady: (use) => [whyWrongForm(use.actor, use.activity), ...(rules.whyNotReady?.(use) ?? [])],
  whyNotAimed: (state, use, target) =>
    whyNoLimb(state, use, target) ?? rules.whyNotAimed?.(state, use, target),
  originOf: ({ activity }) => limbOf(activity),
  payToReact: (ctx, { actor, activity }) => spendFor(ctx, actor.id, activity),
  prepare(state, given) {
    const activity = asWielded(state, given.actor, given.activity);
    const use = activity === given.activity ? given : changedUse(given, { activity });
    return rules.prepare?.(state, use) ?? use;
  },
  applyPart: (ctx, use, part, bearer, landing) =>
    applyTurnPart(ctx, use, part, bearer) || !!rules.applyPart?.(ctx, use, part, bearer, landing),
  afterUse(ctx, use) {
    // A spell is taken to be spoken, which gives its caster away.
    if (settingsOf(use.activity).spell !== undefined && hasEffect(use.actor, HIDING))
      stopHiding(ctx, use.actor.id);
    rules.afterUse?.(ctx, use);
  },
});

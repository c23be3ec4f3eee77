/** Shape Shifter's part in playing an attack or an ability. */

import { PLAIN_MOVES } from '../../features/movement/forced';
import type { Activity } from '../../model/activity';
import { stageOf } from '../../model/state';
import { requireAble } from '../../rules/abilities';
import { damageIn } from '../../rules/activity/plans';
import { BASIC_ATTACK, impliesTarget } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { whyNotItselfAlone } from '../../rules/own-target';
import type { Use } from '../../rules/system/actions';
import type { ActivityRules } from '../../rules/system/activities';
import { ATTACKING } from './attack';
import { applyPart } from './effects';
import { statOf, type Sheet } from './sheet';
import { derivedStatuses, isConscious } from './statuses';
import { TERMS } from './terms';
import { openWindow, windowOf } from './timing';
import { isTurnProper, requireAction, requireWindow } from './windows';

function pay(ctx: StepContext<Sheet>, activity: Activity, { actor, targets }: Use<Sheet>): void {
  const timing = windowOf(activity);
  const waitsForTurn = stageOf(ctx.state) === 'fighting' && !activity.anyTime && !activity.trigger;
  if (timing) requireWindow(ctx, actor, targets, activity.name, timing);
  else if (waitsForTurn || activity === BASIC_ATTACK) requireAction(ctx, actor);
  else requireAble(ctx, actor);
}

export const ACTIVITIES: ActivityRules<Sheet> = {
  ...PLAIN_MOVES,
  ...ATTACKING,
  terms: TERMS,
  incapacity: (creature) => (isConscious(creature) ? undefined : derivedStatuses(creature)[0]),
  action(activity, usual) {
    const { passive, trigger, anyTime } = activity;
    if (passive ?? trigger ?? anyTime) return usual;
    const timing = windowOf(activity);
    return {
      ...usual,
      relevant: (_actor, state) => (timing ? openWindow(state) === timing : isTurnProper(state)),
    };
  },
  pay,
  whyNotAimed(_state, { actor, activity, targets, area }, target) {
    const isAimedHarm =
      !area && !impliesTarget(TERMS, activity) && damageIn(activity.effect ?? []).length > 0;
    return isAimedHarm && !target ? whyNotItselfAlone(actor, targets) : undefined;
  },
  statBonus: ({ actor }, stat) => statOf(actor, stat),
  applyPart,
};

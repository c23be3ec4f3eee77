/** One piece of a use that does not land on all its targets at once. */

import type { Activity } from '../../../model/activity';
import { changedUse, isForTheUser } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import type { ActivityUse } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import type { Sheet } from '../sheet/sheet';

type Use = ActivityUse<Sheet>;

/** What is for the user is played with the first piece alone. */
const forLaterPieces = onceFor((activity: Activity): Activity =>
  activity.effect?.some(isForTheUser)
    ? { ...activity, effect: activity.effect.filter((part) => !isForTheUser(part)) }
    : activity,
);

/** Each piece has dice of its own, so that amending one does not move another's. */
export function pieceOf(
  ctx: StepContext<Sheet>,
  use: Use,
  place: number,
  id: string,
  activity: Activity = use.activity,
): Use {
  const targets = [ctx.creature(id)];
  const actor = ctx.creature(use.actor.id);
  if (place === 0) return changedUse(use, { actor, targets, activity });
  return changedUse(use, {
    actor,
    targets,
    scenery: [],
    activity: forLaterPieces(activity),
    requestFor(usual, what) {
      const request = use.requestFor?.(usual, what) ?? usual;
      return {
        ...request,
        purpose: `${request.purpose}, no. ${place + 1}`,
        label: `${request.label} (no. ${place + 1})`,
      };
    },
  });
}

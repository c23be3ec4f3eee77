/** Asks the DM what a spell needs to know of its targets, such as whether one wears metal. */

import type { Value } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import { provisoHolds, provisosIn } from '../../../rules/activity/plans';
import { changedUse } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { partsOf } from '../../../rules/repertoire';
import type { ActivityUse } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { natureKey, NATURES } from '../rolls/natures';
import type { Sheet } from '../sheet/sheet';

const YES = { value: 'yes', label: 'Yes' };
const NO = { value: 'no', label: 'No' };

/** Each nature that a proviso names, with the other provisos that must hold for it to matter. */
const naturesIn = onceFor((activity: Activity): { nature: string; others: string | undefined }[] =>
  [activity, ...partsOf(activity)].flatMap(({ only }) => {
    const provisos = only ? provisosIn(only) : [];
    return Object.keys(NATURES).flatMap((nature) => {
      const others = provisos.filter((each) => !each.endsWith(` ${nature}`));
      return others.length < provisos.length ? { nature, others: others.join(' and ') || undefined } : [];
    });
  }),
);

export function withNaturesKnown(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): ActivityUse<Sheet> {
  const natures = naturesIn(use.activity);
  if (natures.length === 0) return use;
  const options: Record<string, Value> = { ...use.options };
  for (const target of use.targets)
    for (const { nature, others } of natures) {
      const key = natureKey(nature, target);
      const known = NATURES[nature];
      if (key in options || !known?.isInDoubt(target.sheet)) continue;
      if (!provisoHolds(ctx.system, ctx.state, use, others, target)) continue;
      const choices = known.guess(target.sheet) ? [YES, NO] : [NO, YES];
      options[key] =
        ctx.ask({ key, about: target.id, label: known.question(target.name), choices }) === 'yes';
    }
  return changedUse(use, { options });
}

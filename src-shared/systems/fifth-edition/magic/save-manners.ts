/** Plays the parts by which an activity changes its own save for some targets, as daylight does for the undead. */

import type { Activity, Part } from '../../../model/activity';
import { PLAINLY, provisosIn } from '../../../rules/activity/plans';
import type { ActivityUse } from '../../../rules/system/activities';
import type { Tests } from '../../../rules/system/tests';
import { onceFor } from '../../../util/memo';
import { advantage, disadvantage, explainWith } from '../rolls/edges';
import { holds } from '../rolls/provisos';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';

const MANNERS = ['saves with advantage', 'saves with disadvantage', 'fails the save'] as const;

const mannersIn = onceFor(({ effect = [] }: Activity): Part[] =>
  effect.filter((part) => MANNERS.some((name) => valuesOf(part, name))),
);

const fails = (): 'failure' => 'failure';

export const withSaveManners = (tests: Tests<Sheet>): Tests<Sheet> => ({
  ...tests,
  save(state, creature, against, dc, bonuses, cause) {
    let test = tests.save(state, creature, against, dc, bonuses, cause);
    if (!cause.use?.actor) return test;
    const use = cause.use as ActivityUse<Sheet>;
    const { name } = use.activity;
    for (const part of mannersIn(use.activity)) {
      if (part.only && !provisosIn(part.only).every((each) => holds(state, use, each, creature, PLAINLY)))
        continue;
      const edge = valuesOf(part, 'saves with advantage') ? advantage(name) : disadvantage(name);
      test = valuesOf(part, 'fails the save')
        ? { ...test, judge: fails, explain: explainWith(`Fails against ${name}, whatever it rolls`) }
        : { ...test, modifiers: [...(test.modifiers ?? []), edge] };
    }
    return test;
  },
});

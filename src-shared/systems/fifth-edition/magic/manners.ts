/** Plays the parts by which an activity changes its own save or attack for some targets, as daylight does for the undead. */

import type { Activity, Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { PLAINLY, provisosIn } from '../../../rules/activity/plans';
import type { ActivityRules, ActivityUse } from '../../../rules/system/activities';
import type { Tests } from '../../../rules/system/tests';
import { onceFor } from '../../../util/memo';
import { advantage, disadvantage, explainWith } from '../rolls/edges';
import { holds } from '../rolls/provisos';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';

const MANNERS = [
  'saves with advantage',
  'saves with disadvantage',
  'fails the save',
  'makes the save',
] as const;

const mannersIn = onceFor(({ effect = [] }: Activity): Part[] =>
  effect.filter((part) => MANNERS.some((name) => valuesOf(part, name))),
);

const isFor = (
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  { only }: Part,
  target: Creature<Sheet>,
): boolean => !only || provisosIn(only).every((each) => holds(state, use, each, target, PLAINLY));

const fails = (): 'failure' => 'failure';
const succeeds = (): 'success' => 'success';

export const withSaveManners = (tests: Tests<Sheet>): Tests<Sheet> => ({
  ...tests,
  save(state, creature, against, dc, bonuses, cause) {
    let test = tests.save(state, creature, against, dc, bonuses, cause);
    if (!cause.use?.actor) return test;
    const use = cause.use as ActivityUse<Sheet>;
    const { name } = use.activity;
    for (const part of mannersIn(use.activity)) {
      if (!isFor(state, use, part, creature)) continue;
      const edge = valuesOf(part, 'saves with advantage') ? advantage(name) : disadvantage(name);
      if (valuesOf(part, 'fails the save'))
        test = { ...test, judge: fails, explain: explainWith(`Fails against ${name}, whatever it rolls`) };
      else if (valuesOf(part, 'makes the save'))
        test = { ...test, judge: succeeds, explain: explainWith(`Saves against ${name}, whatever it rolls`) };
      else test = { ...test, modifiers: [...(test.modifiers ?? []), edge] };
    }
    return test;
  },
});

type Attack = NonNullable<ActivityRules<Sheet>['attack']>;

const openingIn = onceFor(
  ({ effect = [] }: Activity): Part | null =>
    effect.find((part) => valuesOf(part, 'attacks with advantage')) ?? null,
);

export const withAttackManners =
  (attack: Attack): Attack =>
  (state, use, target) => {
    const test = attack(state, use, target);
    const part = openingIn(use.activity);
    return part && isFor(state, use, part, target)
      ? { ...test, modifiers: [...(test.modifiers ?? []), advantage(use.activity.name)] }
      : test;
  };

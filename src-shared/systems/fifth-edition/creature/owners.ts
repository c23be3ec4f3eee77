import type { HasActivities } from '../../../rules/repertoire';
import { armourDrawbacksOf } from '../sheet/armour';
import type { Sheet } from '../sheet/sheet';
import { incapacity } from './statuses';

/** As much of the game as the kernel needs to find a creature's modifiers. */
export const OWNERS: HasActivities<Sheet> = {
  combat: { activities: { incapacity, countsOncePerName: true, lent: armourDrawbacksOf } },
};

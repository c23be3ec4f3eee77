/** A creature's abilities as the kernel finds them, for the rules of this game that go by its passives. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { repertoireOf, type HasActivities } from '../../../rules/repertoire';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet';
import { incapacityOf } from '../statuses';
import { powersOn } from './gear-powers';
import { settingsOf, valuesIn } from './settings';

export const STANCE = 'stance';

export function isInStanceFor({ effects }: Creature, ability: Activity): boolean {
  const { inStance } = settingsOf(ability);
  return (
    !inStance ||
    effects.some(({ bond, name }) => bond === STANCE && normalized(name) === normalized(inStance))
  );
}

export const OWNERS = {
  combat: { activities: { lent: powersOn, isAtWork: isInStanceFor, incapacity: incapacityOf } },
} satisfies HasActivities<Sheet>;

export const ownAbilities = ({ sheet }: { sheet: Sheet }): readonly Activity[] =>
  repertoireOf(OWNERS, sheet).abilities;

/** What a creature's passives and gear say of one of its lasting traits, such as its unarmed die. */
export const traitsOf = (sheet: Sheet, name: 'unarmed die' | 'added stat'): string[][] =>
  repertoireOf(OWNERS, sheet).passives.flatMap(({ effect }) => valuesIn(effect, name));

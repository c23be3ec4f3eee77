/** The game's hooks into the kernel, gathered from the folders that hold their rules. */

import type { ActivityRules } from '../../rules/system/activities';
import { OWNERS } from './creature/owners';
import { WIELDING } from './gear/wielding';
import { blowsWith } from './harm/blows';
import { withCasting } from './magic/hooks';
import type { Sheet } from './sheet/sheet';
import { withTurns } from './turn';
import { TERMS } from './words/terms';

export const ACTIVITIES: ActivityRules<Sheet> = withCasting(
  withTurns({
    ...OWNERS.combat.activities,
    ...WIELDING,
    ...blowsWith({ combat: { activities: WIELDING } }),
    terms: TERMS,
    helpsAnyone: true,
    halvesTheSum: true,
  }),
);

/** The activities that enchanted gear gives to whoever wears or wields it. */

import { omit } from 'es-toolkit';
import type { Activity } from '../model/activity';
import type { Find } from '../model/find';
import { commonOf } from './common-sheet';
import type { LentActivity } from './system/activities';

/** The slot for gear that is only kept at hand, and so does nothing. */
const SPARE_SLOT = 'spare';

/** A piece of gear that is worn or wielded. */
export interface GearInUse extends Pick<LentActivity, 'weapon'> {
  name: string;
  find?: Find;
}

/** An unknown enchantment plays under its item's name, so that no row of the log, sum or condition can give it away. */
const disguised = (activity: Activity, item: string, place: number): Activity => ({
  ...omit(activity, ['flavour']),
  key: activity.name,
  name: `${item}’s enchantment${place > 0 ? ` ${place + 1}` : ''}`,
});

export function enchantmentsOf({ name, weapon, find }: GearInUse): LentActivity[] {
  const known = Boolean(find?.known);
  return (find?.enchantments ?? []).flatMap(({ activities = [] }, place) =>
    activities.map((activity) => ({
      activity: known ? activity : disguised(activity, name, place),
      weapon,
      known,
    })),
  );
}

/** Those of the slots that `plainGear` makes. A game that keeps its gear elsewhere gives them in its `lent`. */
export const wornEnchantmentsOn = (sheet: unknown): LentActivity[] =>
  Object.entries(commonOf(sheet).gear ?? {}).flatMap(([slot, { raw, find, wielded }]) =>
    slot === SPARE_SLOT ? [] : enchantmentsOf({ name: raw.name ?? 'Gear', find, weapon: wielded && slot }),
  );

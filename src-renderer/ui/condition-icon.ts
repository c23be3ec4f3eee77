import type { Effect } from '#shared/model/effect';
import { normalized } from '#shared/util/text';
import { conditions } from './icons.json';

export const GENERAL_CONDITION_ICON = 'condition-other';

/** A condition that has no icon of its own gets one for what it does, or else the general one. */
export function conditionIconOf(name: string, effect: Effect | null = null): string {
  const own = `condition-${normalized(name)}`;
  if (own in conditions) return own;
  if (effect?.course) return 'affliction';
  return effect?.ongoing ? 'condition-ongoing' : GENERAL_CONDITION_ICON;
}

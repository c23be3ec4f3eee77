import { omit } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { is2024 } from '../house';
import { toHitOf } from '../rolls/attack-test';
import type { Sheet } from '../sheet/sheet';

/** An attack with its whole bonus to hit, and with its mastery only where that is played. */
export function printed(activity: Activity, actor: Creature<Sheet>, house: Values): Activity {
  if (activity.test !== 'attack') return activity;
  const { own = {} } = activity;
  return {
    ...omit(activity, ['stat']),
    bonus: toHitOf(house, { activity, actor, options: {} }),
    own: is2024(house) && actor.sheet.mastery ? own : omit(own, ['mastery']),
  };
}

/** What an effect keeps of the spell that gave it, so that the spell can be dispelled or used again. */

import type { Activity } from '../../../model/activity';
import type { Effect } from '../../../model/effect';
import { partsOf } from '../../../rules/repertoire';
import { onceFor } from '../../../util/memo';
import { valuesOf, type OwnPartName } from '../words/own-parts';
import { settingsOf } from '../words/settings';

export type Origin = {
  spell: string;
  /** The level at which it was cast. */
  level: number;
  /** Its bearer is the caster, who can use the spell again. */
  again?: true;
  /** What the caster chose, which holds when the spell is used again unless another choice is made. */
  choice?: string;
  stopsDarts?: true;
};

export const hasPart = (activity: Activity, name: OwnPartName): boolean =>
  partsOf(activity).some((part) => valuesOf(part, name));

/** Null for an activity that is no spell. */
export const originOf = onceFor((activity: Activity): Origin | null => {
  const { spell, castAt } = settingsOf(activity);
  const stopsDarts = hasPart(activity, 'stops magic missile');
  if (spell === undefined && !stopsDarts) return null;
  return { spell: activity.name, level: castAt ?? spell ?? 0, ...(stopsDarts && { stopsDarts }) };
});

export const originIn = ({ own }: Effect): Origin | undefined =>
  own?.spell === undefined ? undefined : (own as Origin);

/** The headings of a stat block. */

import { range } from 'es-toolkit';
import type { Activity } from '../../../model/activity';
import type { AbilityGroup, Presentation } from '../../../rules/system/presentation';
import { HIGHEST_SPELL_LEVEL, slotCounter } from '../sheet/slots';
import { costOf, settingsOf, type Cost } from '../words/settings';

const TRAITS = { title: 'Traits', isPassive: true };
const ACTIONS = { title: 'Actions' };
const REACTIONS = { title: 'Reactions' };
const BY_COST = {
  bonus: { title: 'Bonus actions' },
  reaction: REACTIONS,
  free: { title: 'No action needed' },
  legendary: { title: 'Legendary actions' },
  lair: { title: 'Lair actions' },
} satisfies Partial<Record<Cost, AbilityGroup>>;

const AT_WILL = { title: 'Spells at will', isBrief: true };
const LIMITED = { title: 'Limited spells', isBrief: true };
const BY_LEVEL: readonly AbilityGroup[] = range(HIGHEST_SPELL_LEVEL + 1).map((level) =>
  level === 0
    ? { title: 'Cantrips', isBrief: true }
    : { title: `Level ${level}`, isBrief: true, counter: slotCounter(level) },
);

function groupOf(activity: Activity): AbilityGroup {
  const { spell, slotless } = settingsOf(activity);
  const cost = costOf(activity);
  if (spell !== undefined && cost !== 'legendary' && cost !== 'lair')
    return slotless ? (activity.uses ? LIMITED : AT_WILL) : (BY_LEVEL[spell] ?? AT_WILL);
  if (activity.passive || activity.trigger?.timing === 'automatic') return TRAITS;
  if (cost in BY_COST) return BY_COST[cost as keyof typeof BY_COST];
  return activity.trigger ? REACTIONS : ACTIONS;
}

export const GROUPS: Presentation<unknown>['groups'] = {
  all: [TRAITS, ACTIONS, ...Object.values(BY_COST), AT_WILL, LIMITED, ...BY_LEVEL],
  of: groupOf,
};

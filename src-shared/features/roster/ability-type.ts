import type { RawFields } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { DesignBody } from '../../model/design';
import { cardOf } from '../../rules/activity-text/card';
import { checkActivity } from '../../rules/activity-text/check';
import { NAME } from '../../rules/activity-text/fields';
import { readActivity } from '../../rules/activity-text/typed';
import type { DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import type { Terms } from '../../rules/system/terms';
import { onceFor } from '../../util/memo';

export const ABILITY_TYPE = 'ability';

/** An ability's design is one activity, under that activity's name. */
export const abilityDesign = (activity: Activity): DesignBody => ({
  raw: { name: activity.name },
  activities: [activity],
});

export const abilityIn = ({ raw: { name = '' }, activities }: DesignBody): Activity => ({
  ...activities?.[0],
  name,
});

export const abilityTypeFor = <Sheet>(
  terms: Terms,
  starters: readonly RawFields[] = [],
): DesignType<Sheet> => ({
  key: ABILITY_TYPE,
  noun: 'ability',
  plural: 'abilities',
  help: 'Only the name is needed. Retcon plays whatever the card says.',
  fields: [{ ...NAME, key: 'name' }],
  activities: { variant: 'ability', least: 1, most: 1 },
  ready: starters.map((raw) => ({ ...abilityDesign(readActivity(terms, raw)), source: 'ours' })),
  card(raw, _house, activities = []) {
    const ability = abilityIn({ raw, activities: [...activities] });
    checkActivity(terms, ability);
    return cardOf(terms, ability);
  },
});

/** A game's abilities as things to design, with any that it has ready. */
export const abilityTypeOf = onceFor(
  ({ content, combat }: RuleSystem): DesignType =>
    content.designTypes?.find(({ key }) => key === ABILITY_TYPE) ?? abilityTypeFor(combat.activities.terms),
);

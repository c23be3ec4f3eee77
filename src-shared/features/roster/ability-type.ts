import type { RawFields } from '../../forms/values';
import { cardOf } from '../../rules/activity-text/card';
import { activityFields, readActivity } from '../../rules/activity-text/fields';
import { examplePhrases } from '../../rules/activity-text/phrases';
import type { DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import type { Terms } from '../../rules/system/terms';
import { onceFor } from '../../util/memo';

export const ABILITY_TYPE = 'ability';

export const abilityTypeFor = <Sheet>(
  terms: Terms,
  starters: readonly RawFields[] = [],
): DesignType<Sheet> => ({
  key: ABILITY_TYPE,
  noun: 'ability',
  plural: 'abilities',
  help: 'Only the name is needed. Retcon plays whatever the card says.',
  fields: activityFields(terms),
  phrases: examplePhrases(terms),
  ready: starters.map((raw) => ({ raw, source: 'ours' })),
  card: (raw) => cardOf(terms, readActivity(terms, raw)),
});

/** A game's abilities as things to design, with any that it has ready. */
export const abilityTypeOf = onceFor(
  ({ content, combat }: RuleSystem): DesignType =>
    content.designTypes?.find(({ key }) => key === ABILITY_TYPE) ?? abilityTypeFor(combat.activities.terms),
);

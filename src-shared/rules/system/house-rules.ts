import { kebabCase, mapValues } from 'es-toolkit';
import type { KindValue } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import type { FieldSpec } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import type { RawDefinition } from '../../model/definition';

export type HouseRule = FormField & {
  default: Value;
  /** A house rule departs from the book. A house default fills a gap in it. A setting belongs to no book. */
  standing: 'house rule' | 'house default' | 'setting';
  /** Whether a new campaign asks about it. */
  offered?: boolean;
  /** The key of the action that the rule is about. The Rules screen shows the rule on that action's card. */
  action?: string;
  /** A name to put before the label in the log, such as that action's. */
  group?: string;
  /** Once a campaign has a definition, the rule is only a way to type some of its fields. This gives the sections that change. */
  defines?(value: Value): RawDefinition;
  /** What the definition says of such a rule, which may have been changed in the Game editor since the rule was set. */
  defined?: Value;
};

type HouseValue<Rule> = KindValue<Rule> | (Rule extends { blank: string } ? '' : never);

/**
 * The campaign's setting of a rule. A rule that is declared with `satisfies HouseRule`, or with a spec such as `toggle`,
 * gives its own type: a boolean, a number or one of its choices. One that is annotated as `HouseRule` gives any `Value`.
 */
export const houseValue = <Rule extends HouseRule>(house: Values, rule: Rule): HouseValue<Rule> =>
  (rule.defined ?? house[rule.key] ?? rule.default) as HouseValue<Rule>;

type HouseSpec = FieldSpec & { default: Value; standing?: HouseRule['standing'] };

/** A game's house rules by name. Unless a rule says otherwise, it is a house default and its key is its name in kebab case. */
export const defineHouseRules = <const Specs extends Record<string, HouseSpec>>(
  specs: Specs,
): { [Name in keyof Specs]: Specs[Name] & Pick<HouseRule, 'key' | 'standing'> } =>
  mapValues(specs, (spec, name) => ({
    key: kebabCase(String(name)),
    standing: 'house default',
    ...spec,
  })) as never;

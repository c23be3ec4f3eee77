import { kebabCase, mapValues } from 'es-toolkit';
import type { FieldSpec } from '../../forms/specs';
import type { Value } from '../../forms/values';
import type { HouseRule } from './house-rules';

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

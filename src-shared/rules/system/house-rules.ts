import type { FormField } from '../../forms/fields';
import type { Value, Values } from '../../forms/values';

export type HouseRule = FormField & {
  default: Value;
  /** A house rule departs from the book. A house default fills a gap in it. A setting belongs to no book. */
  standing: 'house rule' | 'house default' | 'setting';
  /** Whether a new campaign asks about it. */
  offered?: boolean;
  /** Rules of one group share a row on the Rules screen. */
  group?: string;
};

export const houseValue = (house: Values, rule: HouseRule): Value => house[rule.key] ?? rule.default;

export const houseNumber = (house: Values, rule: HouseRule): number => Number(houseValue(house, rule));

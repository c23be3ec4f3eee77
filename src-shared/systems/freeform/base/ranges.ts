/** A game's bands of distance, and the words by which formulas know them. */

import type { Definition } from '../../../model/definition';
import type { RangeBand } from '../../../rules/ranges';
import type { Terms } from '../../../rules/system/terms';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';

const SHORT_UNITS = new Map([
  ['feet', 'ft.'],
  ['yards', 'yd.'],
  ['metres', 'm'],
  ['meters', 'm'],
]);

export const rangesIn = onceFor(({ ranges }: Definition): RangeBand[] =>
  ranges
    .flatMap(({ name, tiles }) => (name === '' ? [] : { name: normalized(name), tiles }))
    .toSorted((a, b) => a.tiles - b.tiles),
);

/** A formula writes "very far" as very_far. */
export const rangeWordOf = ({ name }: RangeBand): string => normalized(name).replaceAll(' ', '_');

export const rangeCalled = (definition: Definition, word: string): RangeBand | undefined =>
  rangesIn(definition).find((band) => rangeWordOf(band) === word);

export function distanceTermsOf(definition: Definition): Pick<Terms, 'unit' | 'ranges'> {
  const { unit: name, perTile } = definition.distances;
  const ranges = rangesIn(definition);
  return {
    ...(name !== '' && { unit: { name, perTile, short: SHORT_UNITS.get(normalized(name)) ?? name } }),
    ...(ranges.length > 0 && { ranges }),
  };
}

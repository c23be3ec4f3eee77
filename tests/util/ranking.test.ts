import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rankedBy } from '#shared/util/ranking';
import { SEED } from '../support/seed';

it('ranks as a stable sort does', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 })), (scores) => {
      const items = scores.map((score, place) => ({ score, place }));
      expect(rankedBy(items, ({ score }) => score)).toEqual(items.toSorted((a, b) => a.score - b.score));
    }),
    { seed: SEED },
  );
});

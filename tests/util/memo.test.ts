import { expect, test } from 'vitest';
import { memoize } from '#shared/util/memo';

test('a value is computed once for each owner and key', () => {
  const copyOf = memoize((_owner: object, path: string[]) => [...path], String);
  const owner = {};
  const first = copyOf(owner, ['a']);
  expect(copyOf(owner, ['a'])).toBe(first);
  expect(copyOf(owner, ['b'])).toEqual(['b']);
  expect(copyOf({}, ['a'])).not.toBe(first);
});

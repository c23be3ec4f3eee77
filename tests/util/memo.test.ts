import { expect, test } from 'vitest';
import { memoize, remembering } from '#shared/util/memo';

test('a value is computed once for each owner and key', () => {
  const copyOf = memoize((_owner: object, path: string[]) => [...path], String);
  const owner = {};
  const first = copyOf(owner, ['a']);
  expect(copyOf(owner, ['a'])).toBe(first);
  expect(copyOf(owner, ['b'])).toEqual(['b']);
  expect(copyOf({}, ['a'])).not.toBe(first);
});

test('a short text is remembered until too many others have come, and a long one never', () => {
  const listOf = remembering((text) => [text]);
  const first = listOf('a');
  expect(listOf('a')).toBe(first);
  for (let other = 0; other < 5000; other++) listOf(`${other}`);
  expect(listOf('a')).toEqual(['a']);
  expect(listOf('a')).not.toBe(first);
  expect(listOf('a'.repeat(500))).not.toBe(listOf('a'.repeat(500)));
});

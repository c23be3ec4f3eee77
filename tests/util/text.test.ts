import { expect, test } from 'vitest';
import { firstFree } from '#shared/util/text';

test.each([
  [[], 'Crypt'],
  [['Crypt 2'], 'Crypt'],
  [['Crypt'], 'Crypt 2'],
  [['Crypt', 'Crypt 2', 'Crypt 4'], 'Crypt 3'],
])('with %j taken, the first free name is %s', (taken: string[], free) => {
  expect(firstFree('Crypt', (name) => taken.includes(name))).toBe(free);
});

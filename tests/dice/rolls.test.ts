import { expect, test } from 'vitest';
import { dieSchema } from '#shared/dice/die';
import { firstOf, noDice, recorded, rolledBy } from '#shared/dice/rolls';
import { parseFaces, typedDie, typedInOrder } from '#shared/dice/typed';

const KEY = { purpose: 'damage', subject: 'maren', sides: 6, nth: 0 };

test('a recorded face is found under its own key and no other', () => {
  const die = typedDie(KEY, 4);
  const source = recorded([typedDie({ ...KEY, nth: 1 }, 2), die]);
  const others = [{ purpose: 'accuracy' }, { subject: 'ogre' }, { subject: null }, { sides: 8 }, { nth: 2 }];
  expect(source(KEY)).toEqual(die);
  expect(others.flatMap((change) => source({ ...KEY, ...change }) ?? [])).toEqual([]);
});

test('typed faces are used in order, and the rest are rolled and marked so', () => {
  const source = firstOf(
    noDice,
    typedInOrder([1, 6]),
    rolledBy((sides) => sides - 1),
  );
  expect([0, 1, 2].map((nth) => source({ ...KEY, nth }))).toEqual([
    { ...KEY, nth: 0, face: 1, typed: true },
    { ...KEY, nth: 1, face: 6, typed: true },
    { ...KEY, nth: 2, face: 5, typed: false },
  ]);
});

test.each([0, 7, -1, 2.5])('a d6 has no %d, whether typed or stored', (face) => {
  expect(() => typedDie(KEY, face)).toThrow(`A d6 has no ${face}: its faces are 1 to 6.`);
  expect(dieSchema.safeParse({ ...KEY, face, typed: true }).success).toBe(false);
});

test.each(['4,4,2', '4 4 2', ' 4, 4; 2, '])('“%s” is three faces', (text) => {
  expect(parseFaces(text)).toEqual([4, 4, 2]);
});

test('a word among the faces is named', () => {
  expect(() => parseFaces('4,four')).toThrow('“four” is not the face of a die.');
});

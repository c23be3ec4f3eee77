import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '#shared/rules/live-text';
import { played } from '../support/script';

const { statuses } = played('campaign craftsmen').game.system.combat;
const live = (text: string) =>
  piecesOf(text, statuses).flatMap(({ dice, condition }) => dice ?? condition ?? []);

test.each([
  ['2d6+3 bludgeoning and 1d6 cold', ['2d6+3', '1d6']],
  ['Hit: 7 (1d8 + 3) damage.', ['1d8+3']],
  ['Accuracy 3D6−2, or d20', ['3d6-2', '1d20']],
  ['4d6kh3, then 1d4+1d6-1', ['4d6kh3', '1d4+1d6-1']],
  ['It takes 2d6 - 10 ft from the edge', ['2d6']],
  ['It deals 1d6! Then it flees', ['1d6']],
  ['Knocked Prone, and dazed', ['prone', 'dazed']],
  ['A 3d model, room A1d6, 900d6, 2d0, proneness, bloodied and down', []],
])('in “%s” the clickable parts are %j', (text, expected) => {
  expect(live(text)).toEqual(expected);
});

test('the pieces of any text join up to that text', () => {
  const unit = fc.constantFrom('d', '2', '6', '+', ' ', '-', 'prone', 'é', '<', 'kh');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(
        piecesOf(text, statuses)
          .map((piece) => piece.text)
          .join(''),
      ).toBe(text);
    }),
    { seed: 1 },
  );
});

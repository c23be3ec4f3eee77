import { expect, test } from 'vitest';
import { placeBeside } from '../../src-renderer/app/tour/placement';

const SCREEN = { width: 1280, height: 720 };
const CARD = { width: 250, height: 100 };
const PANEL = { x: 980, y: 40, width: 300, height: 600 };

test('a card stands beside its element, on the side that has room', () =>
  expect(placeBeside(PANEL, CARD, [], SCREEN)).toEqual({ x: 718, y: 40, ...CARD }));

test('it slides along that side, past what must stay in view', () => {
  const token = { x: 900, y: 60, width: 40, height: 40 };
  expect(placeBeside(PANEL, CARD, [token], SCREEN)).toEqual({ x: 718, y: 103, ...CARD });
});

test('it goes above a button in the corner, and stays on the screen', () => {
  const button = { x: 10, y: 680, width: 100, height: 30 };
  const bar = { x: 110, y: 680, width: 900, height: 30 };
  expect(placeBeside(button, CARD, [bar], SCREEN)).toEqual({ x: 10, y: 568, ...CARD });
});

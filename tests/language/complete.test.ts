import { expect, test } from 'vitest';
import { completionsOf, exampleFor } from '#shared/language/complete';
import { craftsmen } from '../support/table';

const { game } = craftsmen(`
  add Maren party
  add 2 Goblin foes hp=9
  damage "Goblin 2" 4
  condition Maren "on fire"`);

test.each([
  ['att', ['attack ']],
  ['UND', ['undo ']],
  ['damage mar', ['damage Maren ']],
  ['damage g', ['damage "Goblin 1" ', 'damage "Goblin 2" ']],
  ['damage "Goblin 2', ['damage "Goblin 2" ']],
  ['damage fo', ['damage foes ']],
  ['attack Maren "Goblin 1" cov', ['attack Maren "Goblin 1" cover=']],
  ['attack Maren "Goblin 1" vs=r', ['attack Maren "Goblin 1" vs=reflex ']],
  ['add Imp foes hid', ['add Imp foes hidden ']],
  ['condition Maren daz', ['condition Maren dazed ']],
  ['condition Maren blood', []],
  ['clear Maren on', ['clear Maren "on fire" ']],
  ['house cen', ['house centred-rolls ']],
  ['overrule att', ['overrule attack ']],
  ['amend 3 heal mar', ['amend 3 heal Maren ']],
  ['damage Maren 5 # mar', []],
  ['juggle mar', []],
])('“%s” completes to %j', (line, lines) => {
  expect(completionsOf(line, game).map((completion) => completion.line)).toEqual(lines);
});

test('after a space every creature is offered, with its hit points', () => {
  expect(completionsOf('heal ', game).map(({ label, hint }) => `${label}: ${hint}`)).toEqual([
    'Maren: 15 / 15 HP',
    'Goblin 1: 9 / 9 HP',
    'Goblin 2: 5 / 9 HP',
    'party: The whole side',
    'allies: The whole side',
    'neutral: The whole side',
    'foes: The whole side',
  ]);
});

test('a line that is far too long gets no help, and no error', () => {
  const line = 'damage '.repeat(1000);
  expect([completionsOf(line, game), exampleFor(line, game)]).toEqual([[], undefined]);
});

test('the example is that of the innermost command', () => {
  expect(['init M', 'overrule init', 'amend 4 init', 'juggle'].map((line) => exampleFor(line, game))).toEqual(
    [...Array(3).fill('init Maren 12'), undefined],
  );
});

test('completion takes a line of the greatest length', () => {
  expect(completionsOf(`note ${'a'.repeat(1995)}`, craftsmen().game)).toEqual([]);
});

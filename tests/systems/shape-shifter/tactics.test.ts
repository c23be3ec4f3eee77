import { expect, test } from 'vitest';
import { wordOffer } from '#shared/tactics/offer-words';
import { tableOf } from '../../support/table';

const fight = (lines: string) =>
  tableOf(
    'shape-shifter',
    `add Ada party hp=40\nadd Orc foes hp=20\n${lines}\ninit Orc 20\ninit Ada 10\nstart`,
  );

test('the windows before and after its action are part of a foe’s turn, each ability once', () => {
  const table = fight('ability Orc Aim self hit=2\nability Orc Gnaw when=after-action damage=3');
  expect(wordOffer(table.game)).toBe('Use Aim, then attack Ada (65%), then use Gnaw on Ada');
  expect(table.play('auto dice 2').hp('Ada')).toBe(37);
  expect(table.turn).toBe('1 Ada');
});

test('healing waits until someone is bloodied', () => {
  const table = fight('ability Orc Knit self heal=4 uses=1');
  expect(wordOffer(table.game)).toMatch(/^Attack/);
  expect(wordOffer(table.play('damage Orc 10').game)).toMatch(/^Use Knit/);
});

test('a dropped weapon is picked up', () => {
  expect(wordOffer(fight('condition Orc disarmed').game)).toMatch(/^Pick up weapon, then attack Ada/);
});

test('a hero attends a friend who has five rounds left', () => {
  const table = fight('add Bram party hp=5 init=1').play('next\ndamage Bram 9');
  expect(wordOffer(table.game)).toMatch(/^Attack Orc/);
  expect(table.play('damage Bram 1\nauto').conditions('Bram')).toContain('attended');
});

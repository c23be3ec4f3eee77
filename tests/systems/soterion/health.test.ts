import { describe, expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { adaWith, duel } from './scenes';

const standing = (table: Table, name = 'Ada') => [table.hp(name), table.sheet(name).Core];

test.each([
  [19, 1, '10 / 10', ['bloodied']],
  [20, 0, '10 / 10', ['bloodied', 'unconscious']],
  [30, 0, '0 / 10', ['bloodied', 'unconscious']],
  [31, 0, '−1 / 10', ['bloodied', 'unconscious', 'unstable']],
  [39, 0, '−9 / 10', ['bloodied', 'unconscious', 'unstable']],
  [40, 0, '−10 / 10', ['dead']],
])('%i damage to a pool of 20 and Health 10', (damage, pool, core, conditions) => {
  const table = adaWith('health=10').play(`damage Ada ${damage}`);
  expect([...standing(table), table.conditions('Ada')]).toEqual([pool, core, conditions]);
});

test('the house can make a core of 0 unstable', () => {
  expect(adaWith().play('house stable-at-zero off\ndamage Ada 32').conditions('Ada')).toContain('unstable');
});

describe('the unstable', () => {
  test('lose 1 core a round until they die, and a foe takes no turns meanwhile', () => {
    const table = duel('', 'health=3').play('damage Guard 34\nnext');
    expect([table.turn, standing(table, 'Guard')]).toEqual(['2 Ada', [0, '−2 / 3']]);
    expect(table.play('next').conditions('Guard')).toEqual(['dead']);
  });

  test('are made stable by First Aid, until their core is hurt again', () => {
    const table = duel('aid=5').play('damage Guard 44\naid Ada Guard dice 3,3,3');
    expect(table.conditions('Guard')).toContain('unstable');
    table.play('aid Ada Guard dice 3,3,4\nnext\nnext');
    expect([table.conditions('Guard'), standing(table, 'Guard')]).toEqual([
      ['bloodied', 'unconscious'],
      [0, '−2 / 12'],
    ]);
    expect(table.play('damage Guard 1').conditions('Guard')).toContain('unstable');
  });

  test('are the only ones who need it, and cannot rest without it', () => {
    expect(duel().refusal('aid Ada Guard')).toBe('Guard is not unstable.');
    expect(adaWith().play('damage Ada 35').objection('rest Ada')).toBe(
      'Ada is unstable, and needs First Aid first.',
    );
  });
});

test('healing fills the pool and wakes a creature, and the core is changed by itself', () => {
  const table = adaWith().play('damage Ada 25\nheal Ada 15');
  expect([standing(table), table.conditions('Ada')]).toEqual([[15, '7 / 12'], []]);
  expect([standing(table.play('core Ada by=99')), table.play('core Ada by=-24').conditions('Ada')]).toEqual([
    [15, '12 / 12'],
    ['dead'],
  ]);
});

describe('rest', () => {
  test('restores the Health modifier, and at least 1, every 8 hours', () => {
    const rested = (keys: string) => adaWith(keys).play('damage Ada 15\nrest Ada hours=23').hp('Ada');
    expect([rested('health-mod=3'), rested('health-mod=-1')]).toEqual([11, 7]);
  });

  test('restores 1 core every 24 hours, which may be three nights', () => {
    const table = adaWith().play('damage Ada 25\nrest Ada\nrest Ada');
    expect([standing(table), standing(table.play('rest Ada'))]).toEqual([
      [2, '7 / 12'],
      [3, '8 / 12'],
    ]);
  });

  test('waits for the end of the fight', () => {
    expect(duel().objection('rest party')).toBe('Nobody rests in the middle of a fight.');
  });
});

describe('non-lethal damage', () => {
  test('fists knock out, and leave the core alone', () => {
    const table = duel('group=unarmed dv=40').play('attack Ada Guard dice 3,3,3');
    expect([standing(table, 'Guard'), table.combatant('Guard').standing]).toEqual([
      [0, '12 / 12'],
      ['30 non-lethal'],
    ]);
  });

  test('two thirds are back after 8 hours, and the remainder at the usual rate', () => {
    const table = adaWith().play('bruise Ada amount=10\nrest Ada');
    expect([table.hp('Ada'), table.play('rest Ada').hp('Ada')]).toEqual([17, 18]);
    expect(adaWith().play('house non-lethal-rounding up\nbruise Ada amount=10\nrest Ada').hp('Ada')).toBe(18);
  });

  test('once healed, it does not speed the recovery from a later wound', () => {
    expect(adaWith().play('bruise Ada amount=9\nheal Ada 9\ndamage Ada 9\nrest Ada').hp('Ada')).toBe(12);
  });
});

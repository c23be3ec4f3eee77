import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl, lineUp } from '../support/scenes';
import type { Table } from '../support/table';

const hitPoints = (table: Table) => table.report.combatants.map(({ hp }) => hp);

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  test('damage to many is rolled once, and is one undo', () => {
    const table = lineUp(system).play('damage everyone except Bram 2d6+1 dice 3,4');
    expect(hitPoints(table)).toEqual([12, 20, 12, 12]);
    expect(hitPoints(table.play('undo'))).toEqual([20, 20, 20, 20]);
  });

  test('a creature that is named twice is hurt once', () => {
    expect(hitPoints(lineUp(system).play('damage Ada party 3'))).toEqual([17, 17, 20, 20]);
  });

  test('healing stops at the maximum', () => {
    expect(hitPoints(lineUp(system).play('damage Ada 2\ndamage Bram 9\nheal party 5'))).toEqual([
      20, 16, 20, 20,
    ]);
  });

  test('temporary HP are lost first, and healing does not bring them back', () => {
    const table = lineUp(system).play('temp Ada 5');
    const after = ['damage Ada 3', 'damage Ada 6', 'heal Ada 9'].map((line) =>
      table.play(line).combatant('Ada'),
    );
    expect(after.map(({ hp, tempHp }) => `${hp}+${tempHp}`)).toEqual(['20+2', '16+0', '20+0']);
  });

  test('damage never heals', () => {
    const table = lineUp(system).play('damage Ada 5');
    expect(table.refusal('damage Ada -3')).toBe('The amount cannot be negative, as -3 is.');
    expect(table.play('damage Ada 1d4-3 dice 1').hp('Ada')).toBe(15);
  });

  test('setting HP above the maximum needs overruling', () => {
    const table = lineUp(system);
    expect(table.objection('set Ada hp=25')).toBe('Ada has at most 20 HP.');
    expect(table.play('overrule set Ada hp=25').hp('Ada')).toBe(25);
  });
});

test.each(['craftsmen', 'freeform'])('%s: damage does not wake a creature that the DM put down', (system) => {
  const table = brawl(system).play('set Bram state=down\ndamage Bram 1');
  expect(table.told).toEqual(['Bram takes 1']);
});

test.each(['craftsmen', 'freeform'])('%s: damage does not raise the dead', (system) => {
  const table = brawl(system).play('set Drake state=dead\noverrule damage Drake 1');
  expect(table.conditions('Drake')).toContain('dead');
});

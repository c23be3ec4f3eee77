import { describe, expect, test } from 'vitest';
import { brawl, lineUp } from '../../support/scenes';
import { tableOf } from '../../support/table';

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  test('turns go down the order and round again', () => {
    expect(brawl(system).nextTurns(5)).toEqual(['1 Bram', '1 Cultist', '1 Drake', '2 Ada', '2 Bram']);
  });

  describe('ties', () => {
    const tied = () => lineUp(system).play('init Bram Cultist Drake 12\nstart');

    test('a tie skips nobody', () => {
      expect(tied().nextTurns(4)).toEqual(['1 Bram', '1 Cultist', '1 Drake', '2 Ada']);
    });

    test('a tie is not sorted again on reload, in the next round or when someone joins', () => {
      const table = tied().play('order Drake before Bram').reloaded();
      expect(table.nextTurns(5)).toEqual(['1 Drake', '1 Bram', '1 Cultist', '2 Ada', '2 Drake']);
      table.play('add Elf party hp=9 init=12');
      expect(table.report.order).toEqual(['Ada', 'Drake', 'Bram', 'Cultist', 'Elf']);
    });
  });

  describe('leaving', () => {
    test.each([
      ['Ada', 0, '1 Bram'],
      ['Bram', 1, '1 Cultist'],
      ['Drake', 3, '2 Ada'],
      ['Bram Cultist', 1, '1 Drake'],
    ])('removing the active creature starts the right turn: %s', (names, turnsBefore, turn) => {
      const table = brawl(system);
      table.nextTurns(turnsBefore);
      expect(table.play(`remove ${names}`).turn).toBe(turn);
    });

    test('removing anyone else leaves the turn where it is', () => {
      const table = brawl(system).play('next\nremove Ada Cultist');
      expect([table.turn, ...table.nextTurns(2)]).toEqual(['1 Bram', '1 Drake', '2 Bram']);
    });

    test('one who dies on its own turn keeps it until it is ended, and gets no more', () => {
      const table = brawl(system).play('set Ada state=dead');
      expect([table.turn, ...table.nextTurns(4)]).toEqual([
        '1 Ada',
        '1 Bram',
        '1 Cultist',
        '1 Drake',
        '2 Bram',
      ]);
      expect(table.report.order).toEqual(['Bram', 'Cultist', 'Drake']);
    });
  });

  describe('joining', () => {
    test('reinforcements reroll nobody, and the turn does not move', () => {
      const table = tableOf(system, 'add 4 Wolf foes hp=9\nstart\nnext');
      const before = table.report;
      const { active, round, order, combatants } = table.play('add 2 Bat foes hp=3').report;
      expect([active, round]).toEqual([before.active, before.round]);
      expect(combatants.slice(0, 4)).toEqual(before.combatants);
      expect(order.filter((name) => name.startsWith('Wolf'))).toEqual(before.order);
      expect(table.lastStep.rolls).toHaveLength(2);
    });

    test('one whose place is still to come acts this round', () => {
      const table = brawl(system).play('next\nadd Elf party hp=9 init=12');
      expect(table.nextTurns(2)).toEqual(['1 Elf', '1 Cultist']);
    });

    test('one whose place has gone by waits for the next round', () => {
      const table = brawl(system).play('next\nadd Elf party hp=9 init=18');
      expect(table.nextTurns(4)).toEqual(['1 Cultist', '1 Drake', '2 Ada', '2 Elf']);
    });
  });

  describe('reordering', () => {
    test.each(['order Ada after Drake', 'init Ada 1'])(
      '“%s” gives her no second turn in the round',
      (line) => {
        const table = brawl(system).play(line);
        expect(table.nextTurns(4)).toEqual(['1 Bram', '1 Cultist', '1 Drake', '2 Bram']);
      },
    );

    test('one who is moved above the active creature is not skipped', () => {
      const table = brawl(system).play('next\norder Drake before Ada');
      expect(table.nextTurns(4)).toEqual(['1 Drake', '1 Cultist', '2 Drake', '2 Ada']);
    });

    test('one who is named to go next does so instead of at its place, for that round only', () => {
      const table = brawl(system).play('next Drake');
      expect([table.turn, ...table.nextTurns(4)]).toEqual([
        '1 Drake',
        '1 Bram',
        '1 Cultist',
        '2 Ada',
        '2 Bram',
      ]);
    });

    test('the round can be renumbered', () => {
      expect(brawl(system).play('round 7').nextTurns(4)).toEqual(['7 Bram', '7 Cultist', '7 Drake', '8 Ada']);
    });
  });
});

test.each(['order Ada after Drake', 'next Drake'])(
  'a newcomer who was due a turn keeps it after “%s”',
  (line) => {
    const table = brawl('freeform').play(`add Elf party hp=9 init=18\n${line}`);
    expect(table.nextTurns(4)).toContain('1 Elf');
  },
);

import { describe, expect, test } from 'vitest';
import { brawl } from '../support/scenes';
import type { Table } from '../support/table';
import { range } from '../support/values';

/** Plays on, and gives the first turn on which nobody is cursed. */
function turnWhenLifted(table: Table) {
  const isCursed = () => table.report.combatants.some(({ conditions }) => conditions.includes('cursed'));
  for (let turns = 0; isCursed(); turns++) {
    if (turns === 20) return 'never';
    table.play('next');
  }
  return table.turn;
}

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  const onBramsTurn = (lines: string) => brawl(system).play('next').play(lines);

  test.each([
    ['until this turn ends', '1 Cultist'],
    ['until Cultist start', '1 Cultist'],
    ['until Cultist end', '1 Drake'],
    ['until Bram start', '2 Bram'],
    ['until Bram end', '2 Cultist'],
    ['until own start', '1 Drake'],
    ['until Cultist start turns=2', '2 Cultist'],
    ['for 1 round', '2 Bram'],
    ['for 3 rounds', '4 Bram'],
    ['until the fight ends', 'never'],
    ['', 'never'],
  ])('given on Bram’s first turn, “%s” is gone by: %s', (span, turn) => {
    expect(turnWhenLifted(onBramsTurn(`condition Drake cursed ${span}`))).toBe(turn);
  });

  test('an effect until a creature’s turn does not end at the top of the round', () => {
    const table = brawl(system).play('next\nnext\nnext\ncondition Ada cursed until Cultist start');
    expect(turnWhenLifted(table)).toBe('2 Cultist');
  });

  test('an effect does not last a turn too long for whoever is first', () => {
    expect(turnWhenLifted(brawl(system).play('condition Drake cursed until Ada start'))).toBe('2 Ada');
    expect(turnWhenLifted(brawl(system).play('condition Drake cursed until Ada end'))).toBe('2 Bram');
    expect(turnWhenLifted(onBramsTurn('condition Drake cursed until Ada start'))).toBe('2 Ada');
  });

  test.each(['remove Bram', 'set Bram state=dead'])(
    'an effect still ends when the turn would have come, after “%s”',
    (line) => {
      for (const edge of ['start', 'end']) {
        expect(turnWhenLifted(onBramsTurn(`condition Drake cursed until Bram ${edge}\n${line}`))).toBe(
          '2 Cultist',
        );
      }
    },
  );

  test('an effect ends on the turn of a hero who has dropped', () => {
    expect(turnWhenLifted(onBramsTurn('condition Drake cursed until Bram start\ndamage Bram 20'))).toBe(
      '2 Bram',
    );
  });

  test('an effect follows its creature to a new place in the order', () => {
    const table = onBramsTurn('condition Drake cursed until Ada start\norder Ada after Cultist');
    expect([turnWhenLifted(table), ...table.nextTurns(1)]).toEqual(['2 Ada', '2 Drake']);
  });

  test('an effect tied to one who leaves before the fight ends there and then', () => {
    const table = brawl(system).play('undo\ncondition Drake cursed until Bram end\nremove Bram');
    expect(table.conditions('Drake')).toEqual([]);
  });

  test('of two effects with one name, the longer holds', () => {
    const table = onBramsTurn('condition Drake cursed for 2 rounds\ncondition Drake cursed for 1 round');
    expect(turnWhenLifted(table)).toBe('3 Bram');
  });

  test('the end of the fight ends all but the lasting conditions', () => {
    const table = onBramsTurn(`
      condition Ada cursed
      condition Ada blessed until fight
      condition Ada dizzy for 9 rounds
      end`);
    expect(table.conditions('Ada')).toEqual(['cursed']);
  });

  describe('ongoing damage', () => {
    test('it comes at the start of each of the bearer’s turns, until it is cleared', () => {
      const table = onBramsTurn('condition Cultist bleeding ongoing=2');
      expect(range(1, 5).map(() => table.play('next').hp('Cultist'))).toEqual([18, 18, 18, 18, 16]);
      table.play('clear Cultist bleeding').nextTurns(4);
      expect(table.hp('Cultist')).toBe(16);
    });

    test('dice are rolled anew each turn', () => {
      const table = onBramsTurn(
        'condition Cultist burning ongoing=1d6\nnext dice 5\nnext\nnext\nnext\nnext dice 1',
      );
      expect(table.hp('Cultist')).toBe(14);
    });

    test('three rounds of it hurt three times, wherever the bearer is in the order', () => {
      const table = onBramsTurn('condition everyone bleeding ongoing=2 for 3 rounds');
      table.nextTurns(20);
      expect(table.report.combatants.map(({ hp }) => hp)).toEqual([14, 14, 14, 14]);
    });

    test('a foe whom it fells loses the turn', () => {
      expect(onBramsTurn('condition Cultist bleeding ongoing=20\nnext').turn).toBe('1 Drake');
    });
  });
});

import { describe, expect, test } from 'vitest';
import { tableOf, type Table } from '../../support/table';
import { range } from '../../support/values';
import { duel, needFor, soterion } from './scenes';

const VETERAN = 'attack=10 second=8 third=5';

const following = (table: Table, count: number) =>
  range(1, count).map(() => `${table.play('next').turn} ${table.report.beat ?? ''}`.trim());

test('initiative is 3d8 and the bonus, rolled once', () => {
  const table = soterion(
    'add Ada party hp=9 init-bonus=2\nadd Guard foes hp=9\nstart dice 8,1,1,4,4,5\nnext\nnext',
  );
  expect([table.turn, table.combatant('Ada').initiative]).toEqual(['2 Guard', 12]);
});

describe('later attacks', () => {
  test('come 2 and 4 counts after the first, behind any turn on the same count, in every round', () => {
    const table = duel(VETERAN, '', 'init Guard 18\nadd Imp foes hp=5 init=17');
    expect(following(table, 7)).toEqual([
      '1 Guard',
      '1 Ada Second Attack',
      '1 Imp',
      '1 Ada Third Attack',
      '2 Ada',
      '2 Guard',
      '2 Ada Second Attack',
    ]);
  });

  test('come on higher counts where the house counts up', () => {
    const table = duel(VETERAN, '', 'house count-up on\ninit Guard 23');
    expect(following(table, 3)).toEqual(['1 Ada Second Attack', '1 Guard', '1 Ada Third Attack']);
  });

  test('each uses its own skill', () => {
    const table = duel(VETERAN, 'armor=plate');
    const needs = range(1, 3).map(() => {
      const need = needFor(table, 'attack Ada Guard');
      table.play('attack Ada Guard dice 1,1,1\nnext');
      return need;
    });
    expect(needs).toEqual([9, 11, 14]);
  });

  test('are held to 2 ranks below their primary skills', () => {
    expect(duel('attack=6 second=9 third=9').sheet('Ada')).toMatchObject({
      'Second Attack': '4',
      'Third Attack': '2',
    });
  });

  test('are lost by one who has fallen', () => {
    expect(following(duel(VETERAN).play('damage Ada 20'), 2)).toEqual(['1 Guard', '2 Ada']);
  });

  test('do not set off ongoing damage', () => {
    const table = duel(VETERAN).play('condition Ada burning ongoing=2');
    expect([following(table, 4).at(-1), table.hp('Ada')]).toEqual(['2 Ada', 18]);
  });

  test('wait for a turn that the DM hands out', () => {
    expect(following(duel(VETERAN).play('next Guard'), 1)).toEqual(['1 Ada Second Attack']);
  });

  test('are shown on the track', () => {
    const { game, state } = duel(VETERAN, '', 'house third-attack-gap 3').play('next');
    expect(
      game.system.presentation.track!(state)!.cells.map(({ label, help, current }) => [label, help, current]),
    ).toEqual([
      ['20', 'Ada', false],
      ['18 again', 'Ada’s Second Attack', true],
      ['15 again', 'Ada’s Third Attack', false],
      ['10', 'Guard', false],
    ]);
  });

  test('keep their dice through an amendment of the first', () => {
    const table = duel(VETERAN).play('attack Ada Guard dice 7,7,7\nnext\nattack Ada Guard dice 1,1,2');
    table.amend('attack Ada Guard dice 7,7,7', 'attack Ada Guard outcome=miss');
    expect([table.hp('Guard'), table.report.beat, table.remarks]).toEqual([28, 'Second Attack', []]);
  });
});

describe('surprise', () => {
  test('the check is Cognizance against 25, for each by itself', () => {
    const table = soterion(
      'add Ada party hp=9 cg=14\nadd Bram party hp=9 cg=13\nnotice party dice 4,4,3,4,4,3\nstart',
    );
    expect([table.conditions('Ada'), table.conditions('Bram')]).toEqual([[], ['surprised']]);
  });

  test('the surprised act, without attribute bonuses, for one round', () => {
    const table = duel('attack=5 ag-mod=2 defense=4', '', 'surprise Ada');
    const needs = () => ['attack Ada Guard', 'attack Guard Ada'].map((line) => needFor(table, line));
    expect([table.turn, needs()]).toEqual(['1 Ada', [6, 13]]);
    table.play('next\nnext');
    expect([table.conditions('Ada'), needs()]).toEqual([[], [4, 15]]);
  });

  test('a penalty stays', () => {
    expect(needFor(duel('', 'ag-mod=-2', 'surprise Guard'), 'attack Ada Guard')).toBe(7);
  });

  test('it can be sprung in the middle of a fight, and ends with the fight', () => {
    const table = duel().play('notice Ada dice 1,1,1');
    expect([table.conditions('Ada'), table.play('end').conditions('Ada')]).toEqual([['surprised'], []]);
  });
});

test('one who comes round has missed the counts that went by', () => {
  const table = tableOf(
    'soterion',
    'add Wren party hp=10 attack=9 second=5 init=20\nadd Odo party hp=5 init=5\nadd Orc foes hp=14 init=3\nstart',
  );
  expect([table.play('damage Wren 10\nnext\nheal Wren 3\nnext').turn, table.report.beat]).toEqual([
    '1 Orc',
    null,
  ]);
});

import { describe, expect, test } from 'vitest';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { tableOf } from '../../support/table';

const before = (trap: string, traits = '') =>
  tableOf(
    '5e',
    `field 10x10
    add Ada party hp=50 ac=14 level=1 dex=16 con=14 ${traits}
    place Ada 2,2
    trap lay "${trap}" 3,2`,
  );

describe('traps', () => {
  test('a passive Perception that meets the DC notices one without a roll', () => {
    const table = before('Pit trap', 'passive=15').play('move Ada to 3,2');
    expect({ hp: table.hp('Ada'), rolls: table.lastStep.rolls }).toEqual({ hp: 50, rolls: [] });
    expect(table.state.traps[0].status).toBe('noticed');
  });

  test('otherwise it springs, and a fall of 10 feet deals 1d6', () => {
    const table = before('Pit trap', 'passive=14').play('move Ada to 3,2 dice 6');
    expect(table.lastStep.rolls.map(({ sides }) => sides)).toEqual([6]);
    expect({ hp: table.hp('Ada'), conditions: table.conditions('Ada') }).toEqual({
      hp: 44,
      conditions: ['prone'],
    });
  });

  test.each([
    [9, 38],
    [10, 44],
  ])('fire calls for a DC 13 Dexterity save for half: a %i leaves %i', (face, hp) => {
    expect(before('Fire vent').play(`move Ada to 3,2 dice ${face},5,7`).hp('Ada')).toBe(hp);
  });

  test('thieves’ tools disarm one, at a disadvantage while poisoned', () => {
    const table = before('Dart volley', 'skills="thieves tools"').play(
      'trap reveal 3,2\ncondition Ada poisoned\ntrap disarm Ada 3,2 dice 18,10',
    );
    expect({ total: table.total, status: table.state.traps[0].status }).toEqual({
      total: 15,
      status: 'disarmed',
    });
  });

  test('a generated dungeon’s traps grow with the party', () => {
    const ventAt = (level: number) => {
      const { game, state } = tableOf('5e', `add Ada party hp=50 level=${level}`);
      return stockOf(game, state).traps.find(({ raw }) => raw.name === 'Fire vent')?.activities?.[0];
    };
    expect(ventAt(4)).toMatchObject({ dc: 13, hit: [{ amount: { formula: '2d10' } }] });
    expect(ventAt(5)).toMatchObject({ dc: 15, hit: [{ amount: { formula: '4d10' } }] });
    expect(ventAt(17)).toMatchObject({ dc: 19, hit: [{ amount: { formula: '18d10' } }] });
  });
});

test('an affliction is resisted with a Constitution save', () => {
  const exposed = (face: number) =>
    tableOf('5e', `add Ada party hp=50 con=14 saves=con\nafflict Ada "Marsh Fever" resist dice ${face}`);
  expect(exposed(8).conditions('Ada')).toEqual([]);
  expect(exposed(7).told).toEqual(['Ada catches Marsh Fever']);
});

import { describe, expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { duel, meeting } from './scenes';

const dealt = (table: Table, rest: string) => {
  const before = table.hp('Bandit');
  return before - table.play(`attack Lyra Bandit ${rest}`).hp('Bandit');
};

test.each([
  ['', 10],
  ['dex=2', 12],
  ['dex=2 ac=5', 15],
  ['dex=2 ac=0', 10],
  ['ac=-1', 9],
])('H3: a foe with “%s” is hit on %i, and not on one less', (bandit, needed) => {
  const table = duel({ lyra: 'weapon=1d8', bandit });
  expect([dealt(table, `dice ${needed - 1}`), dealt(table, `dice ${needed},4`)]).toEqual([0, 4]);
});

test.each([
  ['dagger', '1d20+2', '1d4+2'],
  ['long-sword', '1d20+2', '1d8+2'],
  ['Longsword', '1d20+2', '1d8+2'],
  ['"two handed sword"', '1d20+2', '1d10+2'],
  ['2d6+1', '1d20+2', '2d6+3'],
  ['missile', '1d20+3', '1d6'],
  ['1d8,missile', '1d20+3', '1d8'],
  ['dagger,thrown', '1d20+3', '1d4'],
])('H4: %s attacks at %s for %s', (weapon, toHit, damage) => {
  const sheet = duel({ lyra: `str=2 dex=3 weapon=${weapon}` }).sheet('Lyra');
  expect([sheet.Melee ?? sheet.Missile, sheet.Damage]).toEqual([toHit, damage]);
});

test('H4: a throw uses Dexterity to hit and nothing on damage, unless the house adds it', () => {
  const table = duel({ lyra: 'str=2 dex=3 weapon=dagger' });
  expect([dealt(table, 'thrown dice 8,4'), table.total]).toEqual([4, 11]);
  expect(dealt(table.play('house missile-dex-damage on'), 'thrown dice 8,4')).toBe(7);
});

test('the sheet’s bonus, the DM’s modifiers and another weapon all count', () => {
  const table = duel({ lyra: 'str=1 hit=2 weapon=1d8' });
  expect([dealt(table, 'mod=3 bonus=2 weapon=1d12 dice 5,12'), table.total]).toEqual([15, 11]);
});

test('with no weapon the house’s die is rolled', () => {
  expect(dealt(duel({ lyra: 'str=1' }).play('house unarmed-damage 1d12'), 'dice 15,12')).toBe(13);
});

test('H9: a hit deals at least 1, which the house can change', () => {
  const table = duel({ lyra: 'str=-3 weapon=1d4' });
  expect([dealt(table, 'dice 19,1'), dealt(table.play('house least-damage 0'), 'dice 19,1')]).toEqual([1, 0]);
});

describe('a natural 20', () => {
  test('H6: confirmed, rolls the dice twice and doubles every bonus', () => {
    const table = duel({ lyra: 'str=2 weapon=1d8+1' });
    expect([dealt(table, 'dice 20,9,3,5'), table.total, table.logEntries[0].verdict]).toEqual([
      14,
      22,
      'Critical',
    ]);
    expect(dealt(table.play('house critical-dice-twice off'), 'dice 20,9,3')).toBe(12);
  });

  test('H5: hits any AC, for normal damage when the second roll misses', () => {
    const table = duel({ bandit: 'ac=30' });
    expect([dealt(table, 'dice 20,19,3'), dealt(table.play('house twenty-hits off'), 'dice 20')]).toEqual([
      4, 0,
    ]);
  });

  test('H7: a second 20 starts no chain, and a second 1 is no fumble', () => {
    const table = duel();
    expect([dealt(table, 'dice 20,20,3,5'), table.lastStep.rolls.length]).toEqual([10, 4]);
    expect([dealt(table, 'dice 20,1,3'), table.lastStep.rolls.length]).toEqual([4, 3]);
  });

  test('is a critical for a foe too, unless the house says not', () => {
    const table = duel().play('next');
    expect(table.play('attack Bandit Lyra dice 20,15,2,2').hp('Lyra')).toBe(16);
    expect(table.play('house foe-criticals off\nattack Bandit Lyra dice 20,2').hp('Lyra')).toBe(14);
  });
});

describe('H8: a natural 1', () => {
  test('misses whatever the bonus, unless the house says not', () => {
    const table = duel({ lyra: 'hit=30 weapon=1d8' });
    expect([dealt(table, 'dice 1,15'), dealt(table.play('house one-misses off'), 'dice 1,6,15')]).toEqual([
      0, 6,
    ]);
  });

  test('is a fumble when a d20 plus Dexterity falls short of the house’s 10', () => {
    const after = (lines: string) => duel({ lyra: 'dex=2' }).play(lines).conditions('Lyra');
    expect(
      [
        'attack Lyra Bandit dice 1,8',
        'attack Lyra Bandit dice 1,7',
        'house fumble-target 11\nattack Lyra Bandit dice 1,8',
      ].map(after),
    ).toEqual([[], ['prone'], ['prone']]);
  });

  test('one who is knocked down can stand', () => {
    const table = duel().play('attack Lyra Bandit dice 1,2');
    expect(table.forecasts('attack Lyra Bandit')[0].hint).toBe('Lyra is prone. Any modifier is your call.');
    expect([table.play('stand Lyra').conditions('Lyra'), table.refusal('stand Lyra')]).toEqual([
      [],
      'Lyra is not prone.',
    ]);
  });

  test('a dropped weapon must be picked up, or another used', () => {
    const table = duel().play('attack Lyra Bandit dice 1,2 answers drop');
    expect(table.objection('attack Lyra Bandit')).toContain('has dropped the weapon');
    expect([dealt(table, 'weapon=dagger dice 15,4'), dealt(table.play('pickup Lyra'), 'dice 15,8')]).toEqual([
      5, 9,
    ]);
  });

  test('neither outcome outlasts the fight', () => {
    expect(duel().play('condition Lyra prone\ncondition Lyra disarmed\nend').conditions('Lyra')).toEqual([]);
  });
});

test.each(['ac=-20', 'ac=1', 'ac=30'])('against %s the forecast is the share of faces that hit', (bandit) => {
  const table = duel({ bandit });
  const hitting = Array.from({ length: 20 }, (_, below) => {
    const { success } = table.play(`attack Lyra Bandit dice ${below + 1}`).report.lastRoll!;
    table.play('undo');
    return success;
  }).filter(Boolean);
  expect(table.forecasts('attack Lyra Bandit')[0].chance).toBe(hitting.length / 20);
});

test('the DM can decree the outcome', () => {
  const table = duel();
  expect([dealt(table, 'outcome=critical dice 2,3,3'), dealt(table, 'outcome=miss dice 20')]).toEqual([8, 0]);
  expect([
    table.play('attack Lyra Bandit outcome=fumble dice 15').conditions('Lyra'),
    table.overruled.length,
  ]).toEqual([['prone'], 1]);
});

test('a rule objects, and nonsense is refused', () => {
  const table = duel();
  expect([
    table.objection('attack Bandit Lyra'),
    table.refusal('attack Lyra everyone'),
    table.refusal('set Lyra weapon=spoon').split('.')[0],
    table.refusal('set Lyra weapon=1d6,sharp').split('.')[0],
    table.play('damage Bandit 60').objection('attack Lyra Bandit'),
    table.play('damage Lyra 20').objection('attack Lyra Bandit'),
  ]).toEqual([
    'It is Lyra’s turn, not Bandit’s.',
    'An attack has one target.',
    '“spoon” is not a weapon',
    '“sharp” does not belong in a weapon',
    'Bandit is already dead.',
    'Lyra is unconscious.',
  ]);
});

test('a check is a d20 plus the skill', () => {
  expect(duel().play('check target=12 skill=3 dice 9').report.lastRoll).toEqual({
    total: 12,
    success: true,
    margin: 0,
  });
});

test('on a field a creature moves up to its speed, and reach is only pointed out', () => {
  const table = meeting().play('field 20x5\nplace Lyra 0,0\nplace Bandit 12,0\nstart');
  expect(table.objection('move Lyra to 7,0')).toContain('6');
  expect(table.play('set Lyra speed=7\nmove Lyra to 7,0').at('Lyra')).toBe('7,0');
  expect(table.forecasts('attack Lyra Bandit')[0].hint).toBe('Bandit is 5 tiles away. Reach is your call.');
});

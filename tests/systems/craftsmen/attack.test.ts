import { describe, expect, test } from 'vitest';
import { duel } from '../../support/scenes';

/** Maren attacks the ogre once. */
function blow(rest: string, sheets = {}) {
  const table = duel(sheets).play(`attack Maren Ogre ${rest}`);
  return [table.logEntries[0].verdict, 100 - table.hp('Ogre')];
}

const accuracy = (rest: string, sheets = {}) =>
  duel(sheets).play(`attack Maren Ogre ${rest} dice 2,3,5`).report.lastRoll!.total;

describe('the three dice', () => {
  test('a hit rolls the weapon’s die, adds the stat and takes off mitigation, line by line', () => {
    const table = duel().play('attack Maren Ogre dice 2,3,5,7');
    expect(table.report.lastRoll).toEqual({ total: 16, success: true, margin: 11 });
    expect(table.told).toEqual(['Maren hits Ogre for 11']);
    expect(table.breakdown).toEqual([
      'Accuracy, typed: 2 3 5',
      'Strength: +6',
      'Against Armor evasion 5: 16',
      '1d10, typed: 7',
      'Strength: +6',
      'Armor mitigation: −2',
      'Ogre: 100 → 89: 11',
    ]);
  });

  test('a total that equals the evasion hits, and one less misses', () => {
    expect(blow('mod=-11 dice 2,3,5,7')).toEqual(['Hit', 11]);
    expect(blow('mod=-12 dice 2,3,5,7')).toEqual(['Miss', 0]);
  });

  test.each(['4,4,2', '4,2,4', '2,4,4', '1,1,2'])(
    '%s is a solid hit, for the most that the die shows',
    (faces) => {
      expect(blow(`dice ${faces}`)).toEqual(['Solid hit', 10 + 6 - 2]);
    },
  );

  test('a solid hit rolls no damage, and takes every die at its maximum', () => {
    const table = duel({ maren: 'str=6 weapon=2d6,strong' }).play('attack Maren Ogre extra=1d4 dice 4,4,2');
    expect([table.hp('Ogre'), table.lastStep.rolls.length]).toEqual([100 - (12 + 4 + 6 - 2), 3]);
  });

  test('a pair does not hit by itself', () => {
    expect(blow('mod=-20 dice 6,6,5')).toEqual(['Miss', 0]);
  });

  test('a critical hit rolls as usual, and adds a solid hit without its stat', () => {
    expect(blow('dice 3,3,3,4')).toEqual(['Critical hit', 4 + 6 + 10 - 2]);
  });

  test('a critical hit lands whatever the total', () => {
    const table = duel().play('attack Maren Ogre mod=-20 dice 2,2,2,1');
    expect([table.report.lastRoll, table.hp('Ogre')]).toEqual([
      { total: -8, success: true, margin: -13 },
      85,
    ]);
  });

  test('three ones miss whatever the total', () => {
    expect(blow('mod=20 dice 1,1,1')).toEqual(['Critical miss', 0]);
  });
});

describe('weapons', () => {
  test('level 2 adds 2 to accuracy and 4 to damage, and its flat 2 again to a critical', () => {
    const sheets = { maren: 'str=3 int=1 weapon=1d8,mighty,level2' };
    expect(accuracy('', sheets)).toBe(10 + 4 + 2);
    expect(blow('dice 2,3,5,5', sheets)).toEqual(['Hit', 5 + 4 + 4 - 2]);
    expect(blow('dice 5,5,5,5', sheets)).toEqual(['Critical hit', 5 + 4 + 4 + (8 + 2) - 2]);
  });

  test.each([
    ['weapon=1d8', 10],
    ['weapon=1d8,strong,two-handed', 16],
    ['weapon=1d8,strong,two-handed,accuracy+2', 18],
    ['weapon=1d8,strong,one-handed', 17],
    ['weapon=1d8,strong,main-handed', 17],
    ['weapon=1d8,strong,one-handed shield', 16],
  ])('with Strength 6 and %s, a 10 comes to %i', (gear, total) => {
    expect(accuracy('', { maren: `str=6 ${gear}` })).toBe(total);
  });

  test('the DM can name another stat, for accuracy and damage both', () => {
    const sheets = { maren: 'str=6 dex=1 weapon=1d10,strong' };
    expect(accuracy('stat=dex', sheets)).toBe(11);
    expect(blow('stat=dex dice 2,3,5,7', sheets)).toEqual(['Hit', 6]);
  });
});

describe('defences', () => {
  const ogre = 'str=9 dex=4 int=1 con=4 armor=B';
  const marginAndDamage = (rest: string, maren = 'str=6 weapon=1d10,strong') => {
    const table = duel({ maren, ogre }).play(`attack Maren Ogre ${rest} dice 2,3,5,7`);
    return [table.report.lastRoll!.margin, 100 - table.hp('Ogre')];
  };

  test.each([
    ['armor', 6, 1],
    ['fortitude', 8, 4],
    ['reflex', 6, 4],
    ['willpower', 4, 4],
  ])('%s evades at %i and mitigates %i', (defence, evasion, mitigation) => {
    expect(marginAndDamage(`vs=${defence}`)).toEqual([16 - evasion, 13 - mitigation]);
  });

  test('a reach of 2 is against Armor, and a range of 3 against Reflex', () => {
    expect(marginAndDamage('', 'str=6 weapon=1d10,strong,range2')).toEqual([10, 12]);
    expect(marginAndDamage('', 'str=6 weapon=1d10,strong,range3')).toEqual([10, 9]);
  });

  test('mitigation can stop a hit but never heals', () => {
    const table = duel({ maren: 'weapon=1d4', ogre: 'armor=D' }).play('damage Ogre 10');
    expect(table.play('attack Maren Ogre dice 2,3,5,1').hp('Ogre')).toBe(90);
  });

  test('true damage is not mitigated, but the attack must hit', () => {
    expect(blow('true dice 2,3,5,7')).toEqual(['Hit', 13]);
    expect(blow('true mod=-12 dice 2,3,5,7')).toEqual(['Miss', 0]);
  });

  test('damage that the DM gives is not mitigated', () => {
    expect(duel({ ogre: 'armor=D con=5' }).play('damage Ogre 5').hp('Ogre')).toBe(95);
  });

  test('several targets share one accuracy roll and one damage roll, and each has its own defence', () => {
    const table = duel().play(`
      add Imp foes hp=30 armor=D init=1
      add Wisp foes hp=30 armor=A init=1
      attack Maren foes mod=-10 dice 2,3,5,7`);
    expect(table.told).toEqual(['Maren hits Ogre for 11', 'Maren hits Imp for 10', 'Maren misses Wisp']);
    expect(table.lastStep.rolls).toHaveLength(4);
  });
});

test.each([
  ['advantage', +2],
  ['cover', -2],
  ['cover=4', -4],
  ['cover=-4', -4],
  ['concealed', -2],
  ['concealment=6', -6],
  ['mod=+3', +3],
  ['advantage cover=3 concealment=4 mod=-1', -6],
])('“%s” changes accuracy by %i, and damage not at all', (options, change) => {
  expect(accuracy(options)).toBe(16 + change);
  expect(blow(`${options} dice 2,3,5,7`)).toEqual(['Hit', 11]);
});

test.each([
  ['miss', 'Miss', 0],
  ['hit', 'Hit', 11],
  ['solid', 'Solid hit', 14],
  ['critical', 'Critical hit', 21],
])('the DM can decree the outcome “%s”, and then only damage is rolled', (outcome, verdict, damage) => {
  expect(blow(`outcome=${outcome} dice 7`)).toEqual([verdict, damage]);
  expect(duel().play(`attack Maren Ogre outcome=${outcome}`).overruled).toEqual([
    'The outcome is decreed, not rolled.',
  ]);
});

test('centred rolls take 8 off accuracy, as a line of the roll', () => {
  const table = duel().play('house centred-rolls on\nattack Maren Ogre dice 1,2,3');
  expect(table.breakdown).toEqual([
    'Accuracy, typed: 1 2 3',
    'Strength: +6',
    'House rule: centred rolls: −8',
    'Against Armor evasion 5: 4',
  ]);
  expect(table.told).toEqual(['Maren misses Ogre']);
});

test('true damage scales with base stats, not with gear', () => {
  const table = duel({ maren: 'str=6 weapon=1d10,strong,level2' }).play(
    'attack Maren Ogre true dice 2,3,5,7',
  );
  expect(table.breakdown.filter((line) => line.includes('Strength'))).toEqual([
    'Strength: +8',
    'Base Strength: +6',
  ]);
});

test('“hit” decrees an outcome as “miss”, “solid” and “critical” do', () => {
  expect(duel().attempt('attack Maren Ogre hit')).toBeNull();
});

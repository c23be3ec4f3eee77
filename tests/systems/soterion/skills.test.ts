import { describe, expect, test } from 'vitest';
import { adaWith, needFor, soterion } from './scenes';

describe('Animal Empathy', () => {
  test('the book’s guard dog: skill 10 and a roll of 15 take it from agitated to friendly', () => {
    const table = adaWith('empathy=10').play('empathy Ada domestic agitated dice 5,3,7');
    expect([table.report.lastRoll, table.told[1]]).toEqual([
      { total: 15, success: true, margin: 10 },
      'Ada learns why the animal is agitated, and it turns friendly',
    ]);
  });

  test('the animal and its reaction set the target number', () => {
    const needs = ['domestic', 'livestock', 'wild'].map((animal) =>
      ['friendly', 'neutral', 'agitated', 'aggressive'].map((mood) =>
        needFor(adaWith(), `empathy Ada ${animal} ${mood}`),
      ),
    );
    expect(needs).toEqual([
      [9, 9, 15, 21],
      [15, 15, 21, 27],
      [27, 27, 36, 48],
    ]);
  });

  test('a margin of 4 changes nothing, no margin goes past loving, and a failure tells nothing', () => {
    expect(adaWith().play('empathy Ada dice 5,4,4').told[1]).toMatch(/stays so$/);
    expect(adaWith('empathy=30').play('empathy Ada dice 7,7,7').told[1]).toMatch(/turns loving$/);
    expect(adaWith().play('empathy Ada dice 1,1,1').told).toEqual(['Ada’s Animal Empathy fails']);
  });
});

describe('Animal Handling', () => {
  test('the book’s monkey: 26 against 11 is a margin of 15, not 19', () => {
    const table = adaWith('handling=10').play('handling Ada difficult dice 8,7,7,4');
    expect([table.report.lastRoll?.margin, table.told[1]]).toEqual([
      15,
      'The animal learns 5 simple actions and 1 complex action',
    ]);
  });

  test.each([
    [0, 'at ease'],
    [4, 'at ease'],
    [5, 'harnessed'],
    [9, 'harnessed'],
    [10, '3 simple'],
    [14, '3 simple'],
    [19, '5 simple'],
    [20, '7 simple actions and 3 complex'],
  ])('a margin of %i: %s', (margin, result) => {
    expect(adaWith(`handling=${margin}`).play('handling Ada difficult dice 7,7,7').told[1]).toContain(result);
  });
});

describe('Appraise and kits', () => {
  const expert = () => adaWith('appraise=30 appraisal-kit=master');

  test('the book’s ruby: 25 against 1 gives 98%', () => {
    const table = expert().play('appraise Ada value=125 dice 4,8,7,6');
    expect([table.report.lastRoll?.margin, table.told[1]]).toEqual([
      24,
      'Ada puts it at 98% of its value: 122 Drachma and 50 copper',
    ]);
  });

  test('it stops at 100%, unless the house lifts that', () => {
    const line = 'appraise Ada dice 8,8,7,4,4';
    expect(expert().play(line).told[1]).toContain('100%');
    expect(expert().play(`house best-appraisal 999\n${line}`).told[1]).toContain('110%');
  });

  test.each(['appraise', 'craft'])('the kit sets the target number of %s', (verb) => {
    const kits = ['master', 'exceptional', 'good', 'average', 'poor', 'none'];
    expect(kits.map((kit) => needFor(adaWith(), `${verb} Ada kit=${kit}`))).toEqual([9, 15, 21, 27, 36, 48]);
  });

  test('Craft uses the kit on the sheet', () => {
    expect(needFor(adaWith('craft=5 crafting-kit=good'), 'craft Ada')).toBe(16);
  });

  test('another area is two categories harder, up to Impossible', () => {
    const table = adaWith('appraisal-area=crafted');
    const needs = ['master crafted', 'master gems', 'poor gems'].map((how) =>
      needFor(table, `appraise Ada ${how}`),
    );
    expect([...needs, needFor(table.play('house past-impossible 12'), 'appraise Ada poor gems')]).toEqual([
      9, 21, 48, 60,
    ]);
  });
});

describe('Balance', () => {
  const climber = () => adaWith('balance=8 ag=17');

  test('the book’s ledge: 12 against 13 slips in the first 10 feet', () => {
    const table = climber().play('balance Ada difficult feet=30 dice 3,2,7');
    expect([table.told, table.report.lastRoll]).toEqual([
      ['Ada’s Balance at 0 feet fails', 'Ada falls'],
      { total: 12, success: false, margin: -1 },
    ]);
  });

  test('then Agility 17 against 21 needs a 4 to catch hold', () => {
    const after = (faces: string) =>
      climber().play(`balance Ada difficult dice 3,2,7,${faces} answers difficult`).told.at(-1);
    expect([after('1,1,2'), after('1,1,1')]).toEqual(['Ada catches hold', 'Ada falls']);
  });

  test('each 10 feet or part of them takes a roll, and the odds are those of making them all', () => {
    const table = climber();
    const [once, thrice] = ['', 'feet=25'].map(
      (feet) => table.forecasts(`balance Ada difficult ${feet}`)[0].chance!,
    );
    expect(thrice).toBeCloseTo(once ** 3, 10);
    table.play('balance Ada difficult feet=25 dice 5,4,4,6,6,6,7,7,7');
    expect([table.lastStep.rolls.length, table.told.at(-1)]).toEqual([9, 'Ada crosses 25 feet']);
  });
});

describe('Bash Door, at the book’s barred door', () => {
  test('Physical Strength 15 would need 42, and may not try', () => {
    expect(adaWith('ps=15').objection('bash Ada hard')).toBe(
      'Ada would need 42, and strength alone cannot try for more than 30.',
    );
  });

  test('Physical Strength 27 needs 30, may try, and fails with 20', () => {
    expect(adaWith('ps=27').play('bash Ada hard dice 7,7,6').report.lastRoll).toEqual({
      total: 20,
      success: false,
      margin: -10,
    });
  });

  test('rank 11 needs 16, and 16 opens it', () => {
    const table = adaWith('bash=11').play('bash Ada hard dice 5,5,6');
    expect([table.report.lastRoll?.margin, table.told[1]]).toEqual([0, 'The door breaks open']);
  });

  test('the skilled have no limit of 30, and may choose strength alone', () => {
    const table = adaWith('bash=1 ps=35');
    expect([table.forecasts('bash Ada impossible')[0].objection, needFor(table, 'bash Ada brute')]).toEqual([
      undefined,
      4,
    ]);
  });
});

describe('Bluff, Intimidate and Disguise', () => {
  const parley = () =>
    adaWith('bluff=6 intimidate=4 disguise=5').play('add Guard foes hp=9 cg-mod=2 level=3');

  test.each([
    ['bluff Ada Guard average', 11],
    ['bluff Ada Guard average informed', 17],
    ['bluff Ada difficulty=average cg-mod=1', 10],
    ['intimidate Ada Guard average', 16],
    ['intimidate Ada difficulty=average cg-mod=0 level=8', 19],
  ])('“%s” needs %i', (line, need) => {
    expect(needFor(parley(), line)).toBe(need);
  });

  test('someone who is not at the table can be bluffed', () => {
    expect(parley().play('bluff Ada cg-mod=0 dice 1,1,1').told).toEqual(['Ada’s Bluff succeeds']);
  });

  test('a disguise is seen through against 9 plus its margin', () => {
    expect(parley().play('disguise Ada average dice 5,6,6').told[1]).toBe(
      'Seeing through it takes a Cognizance check against 16',
    );
  });
});

describe('a skill that the DM defines', () => {
  const tracker = () =>
    adaWith().play(
      'ability Ada Track attribute=kng rank=7 hard="over rock" results="0: a heading; 5: their number, too"',
    );

  test('is on the sheet, and is rolled with its own results', () => {
    const table = tracker().play('use Ada Track average dice 4,4,5');
    expect([table.sheet('Ada').Track, table.told]).toEqual([
      '7',
      ['Ada’s Track succeeds', 'Their number, too'],
    ]);
  });

  test('can go by a kit', () => {
    expect(needFor(adaWith().play('ability Ada Forge rank=4 kit'), 'use Ada Forge good')).toBe(17);
  });

  test('must be readable, and must not take a known skill’s name', () => {
    expect(adaWith().refusal('ability Ada Track results=nonsense')).toContain('needs a margin');
    expect(adaWith().refusal('ability Ada Balance rank=3')).toBe('Balance is on every sheet already.');
  });
});

test('the unconscious use no skills', () => {
  expect(soterion('add Ada party hp=5\ndamage Ada 5').objection('handling Ada')).toBe('Ada is unconscious.');
});

import { describe, expect, test } from 'vitest';
import { craftsmen } from '../../support/table';

const town = (lines = '') =>
  craftsmen(`add Maren party str=4 dex=1 interpersonality=2 trickery=1 survival=5 education=3 weapon=1d8,strong,level2
    add Tobbin party trickery=5 profession=Locksmith profession-rank=4
    add Guard foes str=2 interpersonality=3 education=1
    add Captain foes interpersonality=7
    ${lines}`);

type Town = ReturnType<typeof town>;
const pack = ({ state }: Town, at = 0) =>
  (state.creatures[at].items ?? []).map(({ name, count }) => `${count} ${name}`);

describe('each ability rolls 3d6 − 8 and its stats', () => {
  test.each([
    ['charm Maren Guard', 2, 3],
    ['charm Maren difficulty=5', 2, 5],
    ['customs Maren difficulty=5', 2, 5],
    ['lie Maren Guard', 1, 3],
    ['bluff Maren Guard', 3, 3],
    ['intimidate Maren Guard', 8, 5],
    ['intimidate Maren difficulty=5', 6, 5],
    ['babble Maren Guard', 5, 1],
    ['babble Maren Guard trickery', 4, 1],
    ['babble Tobbin Guard', 5, 1],
    ['swipe Tobbin difficulty=8', 5, 8],
    ['picklock Tobbin difficulty=8', 5, 8],
    ['picklock Tobbin difficulty=8 pick=yes', 7, 8],
    ['recall Maren difficulty=3 mod=-1', 2, 3],
    ['navigate Maren difficulty=11', 8, 11],
    ['navigate Maren difficulty=11 built', 3, 11],
    ['navigate Maren difficulty=11 map landmark', 12, 11],
    ['profession Tobbin difficulty=8', 4, 8],
    ['hunt Maren difficulty=8', 5, 8],
  ])('%s adds %i against %i', (line, bonus, against) => {
    const { total, margin } = town(`${line} dice 3,3,4`).report.lastRoll!;
    expect([total, margin]).toEqual([2 + bonus, 2 + bonus - against]);
  });
});

test('the book’s easy, medium and hard are 84%, 50% and 16% on both scales', () => {
  const table = town();
  const ways = (who: string, difficulties: number[]) =>
    difficulties.map((each) =>
      Math.round(table.forecasts(`swipe ${who} difficulty=${each}`)[0].chance! * 216),
    );
  expect([ways('Tobbin', [5, 8, 11]), ways('Guard', [0, 3, 6])]).toEqual([
    [181, 108, 35],
    [181, 108, 35],
  ]);
});

test('one roll meets each listener, and a tie wins', () => {
  const table = town('lie Tobbin Guard Captain dice 2,2,2');
  expect(table.told).toEqual(['Tobbin’s Lie succeeds on Guard', 'Tobbin’s Lie fails on Captain']);
  expect([table.lastStep.rolls.length, table.report.lastRoll]).toEqual([
    3,
    { total: 3, success: false, margin: -4 },
  ]);
});

test('a lockpick in the pack counts by itself, by the house’s figure', () => {
  const table = town('gain Tobbin Lockpicks\nhouse lockpick-bonus 3');
  const total = (options: string) => table.play(`picklock Tobbin difficulty=8 ${options} dice 3,3,4`).total;
  expect([total(''), total('pick=no')]).toEqual([10, 7]);
});

test('Babble follows its house defaults', () => {
  const table = town(
    'house babble-vs interpersonality\nhouse babble-education off\nbabble Maren Guard dice 3,3,4',
  );
  expect(table.report.lastRoll).toEqual({ total: 4, success: true, margin: 1 });
});

describe('foraging', () => {
  test.each([
    [-1, []],
    [0, ['2 Raw meat']],
    [1, ['2 Raw meat']],
    [2, ['4 Raw meat']],
    [3, ['4 Raw meat']],
    [4, ['12 Raw meat']],
  ])('a hunt with a margin of %i takes an hour and brings %j', (margin, items) => {
    const table = town(`hunt Maren difficulty=${7 - margin} dice 3,3,4`);
    expect([pack(table), table.state.clock - town().state.clock]).toEqual([items, 3600]);
  });

  test('food and wood pile up, and only meat must be cooked', () => {
    const table = town(
      ['scavenge', 'scavenge', 'supplies', 'hunt']
        .map((verb) => `${verb} Maren difficulty=5 dice 3,3,4`)
        .join('\n'),
    );
    expect(pack(table)).toEqual(['8 Foraged food', '1 Bundle of wood', '4 Raw meat']);
    expect(table.state.creatures[0].items!.map(({ note }) => note.includes('Cook'))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a group spends one hour, not one each', () => {
    const table = town('group hunt party difficulty=2 dice 3,3,4,3,3,4');
    expect([pack(table), pack(table, 1), table.state.clock - town().state.clock]).toEqual([
      ['12 Raw meat'],
      ['2 Raw meat'],
      3600,
    ]);
  });

  test('an amendment keeps the dice and changes the yield, and undo takes the hour back', () => {
    const line = 'hunt Maren difficulty=7 dice 3,3,4';
    expect(pack(town(line).amend(line, 'hunt Maren difficulty=3'))).toEqual(['12 Raw meat']);
    expect(town(`${line}\nundo`).state).toEqual(town().state);
  });
});

test('an outcome can be decreed, and the step says so', () => {
  const table = town('lie Maren Captain success dice 1,1,1');
  expect([table.report.lastRoll?.success, table.overruled.length]).toEqual([true, 1]);
  expect(pack(town('hunt Maren difficulty=30 success'))).toEqual(['2 Raw meat']);
});

test('every third point awarded earns an ability, whatever it went into', () => {
  const table = town('award Tobbin survival points=2');
  expect(table.told).toEqual(['Tobbin’s Survival rises']);
  expect(table.play('award Tobbin profession for="the vault"').told).toEqual([
    'Tobbin’s Locksmith rises for the vault',
    'Tobbin earns 1 new non-combat ability',
  ]);
  expect(table.sheet('Tobbin')).toMatchObject({ Survival: '2', Locksmith: '5', 'Points awarded': '3' });
});

test('a creature with no non-combat stats shows and stores none', () => {
  const table = craftsmen('add Goblin foes trickery=2\nset Goblin trickery=0');
  expect(table.sheet('Goblin')).not.toHaveProperty('Trickery');
  expect(table.state.creatures[0].sheet).not.toHaveProperty('trickery');
});

test('what makes no sense is refused, and what a rule forbids can be overruled', () => {
  const table = town('set Captain state=dead');
  expect(
    ['recall Maren', 'lie Maren', 'lie Maren Maren', 'lie Maren Guard difficulty=3', 'award Maren'].map(
      (line) => table.refusal(line),
    ),
  ).toEqual([
    'Give the difficulty of Recall Information.',
    'Choose a target for Maren.',
    'Maren cannot be its own listener.',
    'Give listeners or a difficulty, not both.',
    'Say which stat the points go into.',
  ]);
  expect(table.objection('profession Maren difficulty=3')).toBe('Maren has no profession.');
  expect(table.objection('lie Maren Captain')).toContain('hears nothing');
  expect(table.play('start').objection('hunt Maren difficulty=3')).toContain('takes an hour');
});

import { describe, expect, test } from 'vitest';
import type { DiceSource } from '#shared/dice/die';
import { rolledBy } from '#shared/dice/rolls';
import { parseLine, type Play } from '#shared/language/parse';
import { attackTest } from '#shared/rules/activity/plans';
import { BASIC_ATTACK, declaredOn, useOn } from '#shared/rules/activity/use';
import { outcomesOf } from '#shared/rules/test-odds';
import { freeform, type Table } from '../../support/table';

/** Ada is about to attack an orc, in a game that starts from nothing. */
const duel = (rules: string, ada = '', orc = '') =>
  freeform(
    `game blank
     stat might default=2
     stat guard default=1
     define harm damage=3
     ${rules}
     add Ada party hp=50 init=9 ${ada}
     add Orc foes hp=50 init=1 ${orc}
     start`,
  );

const verdictOf = (table: Table, line: string) => table.play(line).logEntries[0].verdict;

test('the commands of the contract', () => {
  const table = freeform('stat might default=1\nadd Ada party hp=9 might=2\nadd Bo party hp=9');
  expect(table.play('roll Ada 2d6+might dice 3,4').total).toBe(9);
  expect(table.play('roll Bo 2d6 + might dice 3,4').total).toBe(8);
  expect(table.refusal('roll Ada 2d6+migth')).toBe(
    'There is no stat, figure or counter called “migth”. Did you mean might?',
  );
  expect(table.refusal('roll 2d6+might')).toBe('Say whose might it is, as in: roll Ada 2d6+might.');
});

describe('each kind of test', () => {
  test('a stat that a test names itself is not added again', () => {
    const table = duel('define check roll=2d6+might\ndefine attack roll=1d20+might skill=Might');
    expect(table.play('check Ada with=might dice 3,4').total).toBe(9);
    expect(table.play('check Ada with=guard dice 3,4').total).toBe(10);
    expect(table.play('attack Ada Orc dice 5').total).toBe(7);
    table.play('define check goal=under roll=1d20 against=might');
    expect(table.forecasts('check Ada with=might')[0].chance).toBeCloseTo(2 / 20);
  });

  test('a figure can go by the size of a die', () => {
    const table = duel(
      `stat fight kind=dice default=d6
       define figure parry formula=2+sides(fight)/2
       define attack roll="max(explode(fight),1d6!)" against=target.parry`,
      'fight=d8',
      'fight=d8',
    );
    expect(table.sheet('Orc').Parry).toBe('6');
    expect(table.forecasts('attack Ada Orc')[0].chance).toBeCloseTo(1 - (5 / 8) * (5 / 6));
    expect(table.refusal('define attack against=target.parry+fight')).toContain('fight holds dice');
    expect(table.refusal('define harm damage=6/sides(fight)')).toContain('can divide by zero');
  });

  test('a roll under a stat hits on it, and a bonus raises it', () => {
    const table = duel('define attack goal=under skill=might against=skill', 'might=12');
    expect(['12', '13'].map((face) => verdictOf(table, `attack Ada Orc dice ${face}`))).toEqual([
      'Hit',
      'Miss',
    ]);
    expect(verdictOf(table, 'attack Ada Orc mod=1 dice 13')).toBe('Hit');
    expect(verdictOf(table, 'attack Ada Orc advantage dice 19,4')).toBe('Hit');
    expect(verdictOf(table, 'attack Ada Orc disadvantage dice 19,4')).toBe('Miss');
  });

  test('a bonus is one more die in a pool, and harm goes by the margin', () => {
    const table = duel(
      'define attack roll="(skill+bonus)d6>=5" skill=might against=target.guard\ndefine harm damage=1+margin',
    );
    expect(table.play('attack Ada Orc mod=2 dice 5,6,2,5').hp('Orc')).toBe(47);
  });

  test('a pool of no dice fails, and asks for none', () => {
    const table = duel('define attack roll="(skill)d6>=5" skill=might against=1', 'might=0');
    expect([verdictOf(table, 'attack Ada Orc'), table.lastStep.rolls]).toEqual(['Miss', []]);
  });

  const BEST_DIE = `define attack roll="(skill)d6kh1" skill=might against=4
    define band when="top faces" value=2 outcome=critical
    define band when="total at least" value=6 outcome=solid
    define verdicts success=Partial solid=Full`;

  test('the best die of a pool has three bands, and two sixes are a critical', () => {
    const table = duel(BEST_DIE, 'might=3');
    expect(
      ['1,3,2', '1,4,5', '6,1,5', '6,2,6'].map((faces) => verdictOf(table, `attack Ada Orc dice ${faces}`)),
    ).toEqual(['Miss', 'Partial', 'Full', 'Critical hit']);
  });

  test('a called total asks about the faces only where they matter', () => {
    const table = duel(BEST_DIE, 'might=3');
    expect(table.play('attack Ada Orc dice total:5').answers).toEqual([]);
    expect(table.play('attack Ada Orc dice total:6').answers).toEqual(['solid']);
  });

  test('a step die grows with a bonus, explodes, and is thrown with a wild die', () => {
    const table = duel(
      'stat fight kind=dice default=d6\ndefine attack roll="max(explode(step(skill, bonus)), 1d6!)" skill=fight against=4',
    );
    expect(table.play('attack Ada Orc mod=1 dice 8,3,2').total).toBe(11);
  });

  test('Fate dice are set against the target’s, and a tie goes as the game says', () => {
    const rules = 'define attack roll=4dF skill=might opposed=totals defence-roll=4dF+guard';
    const tie = 'attack Ada Orc dice +,-,0,0,+,0,0,0';
    expect(verdictOf(duel(rules), tie)).toBe('Miss');
    expect(verdictOf(duel(`${rules} attacker-wins-ties`), tie)).toBe('Hit');
  });

  test('a dodge stops a hit that is no better, and is not rolled against a miss or by the helpless', () => {
    const table = freeform(
      'game percentile\nadd Ada party fight=60 weapon=1 init=9\nadd Orc foes hp=50 reflexes=80 init=1\nstart',
    );
    const attack = (faces: string) => [
      verdictOf(table, `overrule attack Ada Orc dice ${faces}`),
      table.lastStep.rolls.length,
    ];
    expect(['61', '55,41', '55,40', '30,40', '30,20', '6,5'].map(attack)).toEqual([
      ['Miss', 1],
      ['Hit', 2],
      ['Miss', 2],
      ['Strong hit', 2],
      ['Miss', 2],
      ['Critical hit', 2],
    ]);
    table.play('condition Orc stunned');
    expect(attack('55')).toEqual(['Hit', 1]);
  });

  test('an attack that always hits throws only its damage, whatever its modifiers', () => {
    const table = duel('define attack goal=always\ndefine harm damage=1d6 armour=guard');
    table.play('ability Ada Blessed passive effect="+1d4 to attacks, advantage on attacks"');
    expect([table.play('attack Ada Orc dice 5').hp('Orc'), table.lastStep.rolls.length]).toEqual([46, 1]);
  });

  test('an opposed check goes to the higher total', () => {
    const table = duel('define check roll=2d6');
    expect(
      ['4,4,4,4', '4,4,4,5'].map((faces) =>
        verdictOf(table, `oppose Ada Orc with=might against=guard dice ${faces}`),
      ),
    ).toEqual(['Success', 'Failure']);
  });
});

describe('harm', () => {
  test.each([
    ['nothing', '4', 6],
    ['dice', '4,5', 11],
    ['whole', '4,5', 13],
    ['double', '4', 12],
    ['most', '', 8],
  ])('a critical that does “%s” to 1d6+2', (critical, faces, dealt) => {
    const table = duel(
      `define harm damage=1d6+might critical=${critical}\ndefine band when="natural at least" value=20 outcome=critical`,
    );
    expect(50 - table.play(`attack Ada Orc dice 20${faces && `,${faces}`}`).hp('Orc')).toBe(dealt);
  });

  test('armour that soaks is rolled by the target, and an amendment keeps its dice', () => {
    const table = duel('define harm damage=3 armour="(guard)d6>=5"', '', 'guard=3').play(
      'attack Ada Orc dice 15,5,2,6',
    );
    expect(table.hp('Orc')).toBe(49);
    expect(table.amend('attack Ada Orc dice 15,5,2,6', 'attack Ada Orc damage=5').hp('Orc')).toBe(47);
  });

  test('a miss can cost the attacker the target’s blow, less her armour', () => {
    const table = freeform('game 2d6\nadd Ada party armour=1 init=9\nadd Orc foes blow=3 init=1\nstart');
    expect(table.play('attack Ada Orc dice 1,2').hp('Ada')).toBe(4);
  });
});

/** Plays a line with every face of every die, and gives the chance of each outcome. */
function byPlaying(table: Table, line: string) {
  const { command } = parseLine(line, table.game) as Play;
  const chances: Record<string, number> = {};
  const visit = (faces: number[], chance: number) => {
    let asked = 0;
    let wanted = 0;
    const dice: DiceSource = rolledBy((sides) => faces[asked++] ?? ((wanted ||= sides), 1));
    const decision = table.game.decide(command, dice);
    if (wanted) for (let face = 1; face <= wanted; face++) visit([...faces, face], chance / wanted);
    else if (decision.kind === 'step') {
      const { outcome } = decision.step.facts.flatMap(
        (fact) => (fact.type === 'rolled' && fact.test) || [],
      )[0];
      chances[outcome] = (chances[outcome] ?? 0) + chance;
    }
  };
  visit([], 1);
  return chances;
}

const BANDS = `define band when="natural at most" value=1 outcome=critical
  define band when="total at most" value=needed/2 outcome=solid
  define band when="fails by" value=4 outcome=fumble`;

test.each([
  [
    'under, with advantage',
    `define attack goal=under roll=1d12 skill=might*3 against=skill\n${BANDS}`,
    { edge: 'advantage' },
  ],
  [
    'under, thrown twice',
    `define attack goal=under roll=2d4 against=5\ndefine advantage means=twice\n${BANDS}`,
    { edge: 'disadvantage' },
  ],
  [
    'doubles',
    'define attack roll=2d6 skill=might against=9\ndefine band when="doubles succeed" outcome=critical\ndefine band when="doubles fail" outcome=fumble',
    { edge: 'advantage' },
  ],
  [
    'a pool with ones',
    'define attack roll="(skill+bonus)d6>=5" skill=might against=2\ndefine band when="ones fail" value=2 outcome=fumble',
    { mod: '1' },
  ],
  [
    'two kinds of die',
    'define attack roll=2d4kh1+1d6 against=7\ndefine band when="top faces" value=2 outcome=critical',
    {},
  ],
  [
    'opposed totals',
    'define attack roll=2d4 skill=might opposed=totals defence-roll=1d8+guard\ndefine band when="margin at least" value=3',
    {},
  ],
  [
    'opposed totals, under',
    'define attack goal=under roll=1d10 opposed=totals defence-roll=1d8 attacker-wins-ties',
    {},
  ],
  [
    'opposed outcomes',
    `define attack goal=under roll=1d12 against=8 opposed=outcomes defence-roll=1d10 defence-against=guard+4\n${BANDS}`,
    { mod: '-1' },
  ],
])('the odds of %s are those of playing every face', (_, rules, options: Record<string, string>) => {
  const table = duel(rules);
  const { system, state } = table.game;
  const [ada, orc] = state.creatures;
  const use = useOn(system, state, BASIC_ATTACK, declaredOn(ada, orc, options));
  const odds = outcomesOf(attackTest(system, state, use, orc))!;
  const typed = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  expect(byPlaying(table, `attack Ada Orc ${typed.join(' ')}`)).toEqual(
    Object.fromEntries(odds.map(({ outcome, chance }) => [outcome, expect.closeTo(chance, 10)])),
  );
});

test('a search and a lock go by a check that is rolled under', () => {
  const table = freeform(
    'game roll-under\nfield 9x9\nadd Ada party hp=9 body=12 at 1,1\ntrap lay "Pit" at 2,1 notice=2',
  );
  expect(table.play('search Ada dice 11').told.join()).not.toContain('Pit');
  expect(table.play('search Ada dice 10').told.join()).toContain('Pit');
});

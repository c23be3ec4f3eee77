import { describe, expect, test } from 'vitest';
import { duel, onField } from './turn-scenes';

const alone = (setup = '', edition = '2014') => onField(`place Brute 19,11\n${setup}`.trim(), edition);
const feetOf = (table: ReturnType<typeof alone>) =>
  /has (\d+) feet/.exec(table.objection('move Bram to 19,0 0,0'))?.[1];

describe('speed', () => {
  test('a move is split around an action, and a dash adds the speed again', () => {
    const table = alone().play('move Bram to 7,5\nspend Bram bonus\nmove Bram to 11,5');
    expect(table.objection('move Bram to 12,5')).toBe('That takes 5 feet of movement, and Bram has 0 feet.');
    expect(table.play('dash Bram\nmove Bram to 17,5').at('Bram')).toBe('17,5');
  });

  test.each([
    ['2014', 'count Bram exhaustion 2', '15'],
    ['2024', 'count Bram exhaustion 2', '20'],
    ['2014', 'condition Bram "half speed"', '15'],
    ['2014', 'condition Bram hasted', '60'],
    ['2014', 'ability Bram Fleet passive effect="+10 speed"', '40'],
    ['2014', 'set Bram fly=50', '50'],
    ['2014', 'set Bram speed=0 swim=40', '40'],
  ])('in %s, after %j, it is %s feet', (edition, line, feet) => {
    expect(feetOf(alone(line, edition))).toBe(feet);
  });

  test.each(['grappled', 'restrained', '"no speed"', 'stunned'])('one who is %s cannot move', (name) => {
    expect(alone(`condition Bram ${name}`).objection('move Bram to 4,5')).toMatch(/cannot move/);
  });

  test('without a map, it is counted in feet', () => {
    expect(duel().play('move Bram feet=20').objection('move Bram feet=15')).toMatch(/has 10 feet/);
  });
});

describe('the ground', () => {
  const ROUGH = 'paint difficult 0,0 to 19,11';

  test('difficult terrain costs double, and crawling through it treble', () => {
    expect(alone(ROUGH).objection('move Bram to 9,5')).toMatch(/takes 40 feet/);
    expect(alone(`${ROUGH}\ncondition Bram prone`).objection('move Bram to 8,5')).toMatch(/takes 45 feet/);
  });

  test('a flier crosses rough ground and a chasm', () => {
    const table = alone(`${ROUGH}\npaint chasm 7,0 to 7,11\nset Bram fly=30`);
    expect(table.objection('move Bram by=walk to 8,5')).toMatch(/chasm/);
    expect(table.play('move Bram to 11,5').at('Bram')).toBe('11,5');
  });

  test('standing up takes half of the speed', () => {
    const table = alone('condition Bram prone').play('stand Bram');
    expect(table.conditions('Bram')).toEqual([]);
    expect(feetOf(table)).toBe('15');
  });

  test('long diagonals cost 5 and 10 feet by turns, across the parts of a move', () => {
    const table = alone('house long-diagonals on').play('move Bram to 6,6\nmove Bram to 9,9');
    expect(table.objection('move Bram to 10,9')).toMatch(/has 0 feet/);
    expect(alone('house long-diagonals on').play('move Bram to 6,6 11,6').at('Bram')).toBe('11,6');
  });

  const corridor = (setup: string, edition: string) =>
    onField(`paint rock 0,4 to 19,4\npaint rock 0,6 to 19,6\n${setup}`.trim(), edition).objection(
      'move Bram to 12,5',
    );

  test.each([
    ['2014', '', /Brute is in the way/],
    ['2014', 'set Brute side=allies', /takes 40 feet/],
    ['2024', 'set Brute side=allies', /takes 35 feet/],
    ['2014', 'set Brute category=tiny', /takes 40 feet/],
    ['2024', 'set Brute category=tiny', /takes 35 feet/],
    ['2014', 'condition Brute stunned', /Brute is in the way/],
    ['2024', 'condition Brute stunned', /takes 40 feet/],
  ])('passing through another in %s, after %j', (edition, setup, reason) => {
    expect(corridor(setup, edition)).toMatch(reason);
  });

  test('a frightened creature comes no closer', () => {
    const table = alone('condition Bram frightened by=Brute');
    expect(table.objection('move Bram to 6,5')).toMatch(/cannot move closer to Brute/);
    expect(table.play('move Bram to 4,5').at('Bram')).toBe('4,5');
  });

  test('a zone that restrains stops a move where it is entered', () => {
    const table = alone(
      'ability Bram Snare area="sphere 1 within 12" catches=everyone save=str dc=30 zone=restrained',
    );
    table.play('use Bram Snare at 9,5\nmove Bram to 8,5 11,5');
    expect(table.told).toContain('Bram’s move is cut short');
    expect(table.at('Bram')).toBe('8,5');
  });

  test('the first door of a turn is free, and the second takes the action', () => {
    const table = alone('door 5,5 to 5,6').play('open 5,5');
    expect(table.report.actionsLeft).toContain('action');
    expect(table.play('shut 5,5').report.actionsLeft).not.toContain('action');
  });

  test('a fall deals 1d6 for every 10 feet and leaves prone, as a shove off a ledge does', () => {
    const table = duel().play('fall Bram feet=35 dice 1,2,3');
    expect(table.combatant('Bram')).toMatchObject({ hp: 34, conditions: ['prone'] });
    const ledge = onField('height 4 0,0 to 6,11').play('shove Bram Brute away dice 15,2,3,4');
    expect(ledge.at('Brute')).toBe('7,5');
    expect(ledge.combatant('Brute')).toMatchObject({ hp: 33, conditions: ['prone'] });
  });
});

describe('opportunity attacks', () => {
  const FLEE = 'move Bram to 2,5';

  test('leaving reach provokes, and circling within it does not', () => {
    const table = onField();
    expect(table.play('move Bram to 6,4').answers).toEqual([]);
    expect(table.play('move Bram to 6,2 dice 15,5').hp('Bram')).toBe(33);
  });

  test('the best melee attack is offered first, and takes the reaction', () => {
    const table = onField(
      'ability Brute Maul attack=4 range=1 hit="4d6 damage"\nability Brute Bow attack=4 ranged range=30 hit="9d6 damage"',
    );
    expect(table.play('move Bram to 4,5 dice 2').answers).toEqual(['maul']);
    expect(table.play('move Bram to 5,5 4,5').answers).toEqual([]);
  });

  test('a longer reach is left later', () => {
    const table = onField('ability Brute Axe attack=4 range=2 hit="1d10 damage"');
    expect(table.play('move Bram to 4,5').answers).toEqual([]);
    expect(table.play('move Bram to 3,5 dice 2').answers).toEqual(['axe']);
  });

  test.each([
    ['set Brute damage=1d8', 'attack'],
    ['set Brute damage=1d8 range=80', 'unarmed strike'],
  ])('after %j, a creature with no abilities uses its %s', (line, answer) => {
    expect(onField(`forget Brute Axe\n${line}`).play(FLEE).answers).toEqual([answer]);
  });

  test('one that drops the mover ends the move', () => {
    const table = onField('damage Bram 39').play(`${FLEE} dice 15,5`);
    expect(table.at('Bram')).toBe('5,5');
  });

  test.each([
    'disengage Bram',
    'condition Bram invisible',
    'condition Brute blinded',
    'condition Brute stunned',
    'ability Bram Swoop passive effect=flyby',
  ])('there is none after %j', (line) => {
    expect(onField().play(`${line}\n${FLEE}`).answers).toEqual([]);
  });

  test('a move that an ability grants provokes, and a shift does not', () => {
    const by = (part: string) =>
      onField(`ability Bram Hop target=self effect="${part}"`).play('use Bram Hop answers 2,5');
    expect(by('moves half its speed').answers).toEqual(['2,5', 'axe']);
    expect(by('shift 3').answers).toEqual(['2,5']);
    expect(by('shift 3').at('Bram')).toBe('2,5');
  });

  test('without a map the DM calls for it', () => {
    const table = duel().play('opportunity Brute Bram dice 15,5');
    expect(table.hp('Bram')).toBe(33);
    expect(table.objection('opportunity Brute Bram')).toMatch(/no reaction/);
  });
});

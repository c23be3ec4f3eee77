import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableOf, type Table } from '../../support/table';

/** No roll reaches its level, so it does its damage at once and after every period. */
function sicken(table: Table, name: string, speed: string, does: string): Table {
  const { id } = table.state.creatures.find((each) => each.name === name)!;
  const affliction = { name: 'Rot', level: '99', speed, 'stage-1': '', 'signs-1': 'pale', 'stage-2': does };
  expect(table.send({ type: 'afflict', targets: [id], affliction, options: {} })).toBeNull();
  return table;
}

const stateOf = (table: Table, name: string) => ({
  hp: table.hp(name),
  life: table.state.creatures.find((each) => each.name === name)!.life,
  clock: table.report.clock,
});

describe('in Shape Shifter the fallen bleed as time passes', () => {
  const fallen = () => tableOf('shape-shifter', 'add Balthius party hp=12\ndamage Balthius 20');

  test('a hero at −8 is dead after a wait', () =>
    expect(stateOf(fallen().play('wait 8 hours'), 'Balthius')).toEqual({
      hp: -10,
      life: 'dead',
      clock: 'Day 1, 16:00',
    }));

  test('a point a round, as in the book’s example', () => {
    const table = fallen();
    expect(stateOf(table.play('wait 1 round'), 'Balthius')).toMatchObject({ hp: -9, life: 'down' });
    expect(stateOf(table.play('wait 1 round'), 'Balthius')).toMatchObject({ hp: -10, life: 'dead' });
  });

  test.each(['attend Balthius\nwait 8 hours', 'wait 8 hours answers attend'])('not after “%s”', (lines) =>
    expect(stateOf(fallen().play(lines), 'Balthius')).toMatchObject({ hp: -8, life: 'down' }),
  );

  test('from when care that was given for a time runs out', () => {
    const table = fallen().play('condition Balthius attended for 1 minute');
    expect(table.play('wait 11 rounds').hp('Balthius')).toBe(-9);
  });

  test('the healing of a rest comes too late', () =>
    expect(fallen().play('camp heal=full').hp('Balthius')).toBe(-10));

  test('monsters too, and after a fight that has ended', () => {
    const table = tableOf(
      'shape-shifter',
      'add Lyra party hp=9\nadd Wolf foes hp=5\nstart\ndamage Wolf 5\nend',
    );
    expect(table.play('wait 4 rounds').hp('Wolf')).toBe(-4);
  });

  test('a fight’s own rounds take one point each and no more', () =>
    expect(fallen().play('add Lyra party hp=9\nstart').hp('Balthius')).toBe(-8));

  test('and while a fight is paused', () =>
    expect(
      fallen().play('add Lyra party hp=9\nadd Wolf foes hp=5\nstart\npause\nwait 1 hour').hp('Balthius'),
    ).toBe(-10));

  test('an amendment that attends him first saves him', () => {
    const table = fallen().play('wait 8 hours').play('insert 4 attend Balthius');
    expect(table.hp('Balthius')).toBe(-8);
  });
});

describe('where the DM lets time pass for the dying', () => {
  test('Soterion’s unstable lose Core Health until they die', () => {
    const table = tableOf('soterion', 'add Wren party hp=5 health=4\ndamage Wren 10');
    expect(table.objection('wait 1 hour')).toMatch('Wren is dying');
    expect(table.play('wait 1 round').logEntries[0].aside).toBe('core −1 → −2');
    expect(table.play('overrule rest Wren').conditions('Wren')).toEqual(['dead']);
  });

  test('in Craftsmen she flees the light until she wakes', () => {
    const table = tableOf('craftsmen', 'add Maren party\ndamage Maren 15');
    expect(stateOf(table.play('overrule wait 1 hour dice 1,4,6,6'), 'Maren')).toEqual({
      hp: 1,
      life: 'up',
      clock: 'Day 1, 09:00',
    });
  });
});

describe('time stops when a hero starts dying', () => {
  test.each([
    ['craftsmen', 'Day 1, 11:00', -2, 'dying'],
    ['shape-shifter', 'Day 1, 11:00', -2, 'down'],
    ['detailed-scale', 'Day 1, 11:00', -2, 'down'],
    ['freeform', 'Day 1, 11:00', 0, 'down'],
    // An empty pool is only unconsciousness: she is unstable once the core of 4 is gone too.
    ['soterion health=4', 'Day 1, 12:00', 0, 'dying'],
  ])('in %s', (game, clock, hp, life) => {
    const [system, traits = ''] = game.split(' ');
    const table = sicken(tableOf(system, `add Ada party hp=10 ${traits}`), 'Ada', '1 hour', '4 damage');
    expect(stateOf(table.play('wait 2 days'), 'Ada')).toEqual({ hp, life, clock });
    expect(table.told.at(-2)).toBe('Time stops, as Ada has fallen');
    expect(table.logEntries.at(-1)?.aside).toBe(clock);
  });

  test('but not for a foe, who bleeds from then on', () => {
    const table = sicken(tableOf('shape-shifter', 'add Rat foes hp=3'), 'Rat', '1 hour', '4 damage');
    expect(stateOf(table.play('wait 2 hours'), 'Rat')).toEqual({
      hp: -10,
      life: 'dead',
      clock: 'Day 1, 10:00',
    });
  });

  test('a night that is cut short brings neither its healing nor the dawn', () => {
    const table = tableOf('craftsmen', 'add Ada party hp=10\nadd Bram party hp=20');
    table.play('ability Bram Rally usage=daily effect="you heal 1"\nuse Bram Rally\ndamage Bram 5');
    sicken(table, 'Ada', '1 hour', '4 damage').play('day heal=full');
    expect(table.told.at(-1)).toBe('A rest of 3 hours');
    expect(table.hp('Bram')).toBe(15);
    expect(table.objection('use Bram Rally')).toMatch('spent until a new day');
  });

  test('and players are told nothing of a hidden hero’s fall', () => {
    const table = tableOf('freeform', 'add Spy party hp=3 hidden');
    expect(sicken(table, 'Spy', '1 hour', '4 damage').play('wait 1 day').playersLog.join()).not.toMatch(
      'Spy',
    );
  });
});

describe('a long rest plays healing and sickness in order', () => {
  const wren = (damage: number, speed: string, does: string) =>
    sicken(
      tableOf('soterion', `add Wren party hp=20\nadd Bo party hp=9\ndamage Wren ${damage}`),
      'Wren',
      speed,
      does,
    );

  test.each(['camp 44 hours', 'rest party hours=44', 'rest Wren hours=44'])(
    '“%s” heals what the sickness has taken on the way',
    // She loses 3 at hours 20 and 40, and regains 1 at hours 28, 36 and 44.
    (line) => expect(wren(0, '20 hours', '3 damage').play(line).hp('Wren')).toBe(17),
  );

  test('and does not heal ahead of it', () =>
    expect(stateOf(wren(19, '2 hours', '14 damage').play('camp 20 days'), 'Wren')).toEqual({
      hp: 0,
      life: 'dying',
      clock: 'Day 1, 10:00',
    }));

  test('the DM’s healing comes as the rest ends', () => {
    const table = sicken(tableOf('freeform', 'add Ada party hp=20'), 'Ada', '3 hours', '4 damage');
    expect(table.play('camp 8 hours heal=5').hp('Ada')).toBe(17);
  });

  test('one long rest equals the same hours rested one by one', () =>
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 5, max: 13 }), (damage, every) => {
        const [whole, parted] = [0, 1].map(() => wren(damage, `${every} hours`, '2 damage'));
        whole.play('camp 30 hours');
        for (let hour = 0; hour < 30; hour++) parted.play('camp 1 hour');
        expect(whole.state.creatures).toEqual(parted.state.creatures);
      }),
      { seed: 3, numRuns: 12 },
    ));
});

describe('time that a fall cuts short', () => {
  const failing = () =>
    sicken(
      tableOf('craftsmen', 'add Ada party hp=20\nadd Bo party hp=20'),
      'Ada',
      '2 hours',
      '12 damage',
    ).play('wait 235 minutes');

  test.each(['hunt Bo difficulty=1 success', 'group hunt Bo difficulty=1 success'])(
    'yields nothing of “%s”',
    (line) => {
      expect(failing().play(line).state.creatures[1].items).toBeUndefined();
      expect(failing().play('heal Ada 20').play(line).state.creatures[1].items).toMatchObject([
        { name: 'Raw meat' },
      ]);
    },
  );

  test('is told to the players at its real length', () => {
    expect(failing().play('camp 3 days').playersLog).toContain('Rest 5 minutes');
  });
});

test('seconds are a length of time, to the nearest round', () => {
  const table = tableOf('freeform', 'add Ada party hp=9');
  expect(table.play('wait 30 seconds').told).toEqual(['5 rounds later']);
  expect(table.refusal('wait 2 seconds')).toBe('The shortest time is a round, which is 6 seconds.');
});

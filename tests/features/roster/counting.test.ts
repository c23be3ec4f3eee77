import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { playersViewOf } from '#shared/views/view';
import { freeform, tableOf, type Table } from '../../support/table';

const CAST = 'add Ilse party hp=20 init=20\nadd Vael foes hp=90 init=10';
const counters = (table: Table, name: string) => table.combatant(name).counters;
const seenCounters = (table: Table, name: string) =>
  table.players.combatants.find((each) => each.name === name)?.counters;

test.each(SYSTEMS)('a counter is made, changed and removed in $id', ({ id }) => {
  const table = tableOf(id, 'add Ilse party hp=20\nadd 2 Wolf foes hp=9');
  expect(counters(table, 'Ilse')).toEqual({});
  table.play(
    'count foes legendary 3\ncount Wolf 2 legendary -1\ncount Ilse slot-3 +1\ncount Ilse day 2 max=4',
  );
  expect(table.report.combatants.map((each) => each.counters)).toEqual([
    { day: 2, 'slot-3': 1 },
    { legendary: 3 },
    { legendary: 2 },
  ]);
  table.play('count Ilse day remove\ncount Ilse slot-3 remove');
  expect(counters(table.reloaded(), 'Ilse')).toEqual({});
});

test.each(SYSTEMS)('a sheet of $id shows its resistances once', ({ id }) => {
  const table = tableOf(id, 'add Zik foes hp=9 resists="fire 5" vulnerable="cold 2"');
  expect(Object.entries(table.sheet('Zik')).filter(([, value]) => /fire|cold/.test(value))).toEqual([
    ['Resists', 'fire 5'],
    ['Vulnerable', 'cold 2'],
  ]);
});

test('a counter comes back when its options say, to the number that it was set to', () => {
  const table = freeform(`${CAST}\ncount Vael legendary 3 back=turn\ncount Vael breath 0 max=1 recharge=5`);
  table.play('start\ncount Vael legendary -2\nnext dice 4');
  expect(counters(table, 'Vael')).toEqual({ legendary: 3, breath: 0 });
  expect(counters(table.play('next\nnext dice 5'), 'Vael').breath).toBe(1);
  table.play('count Vael legendary 1 back=never\nnext\nnext');
  expect(counters(table, 'Vael').legendary).toBe(1);
});

test('a gain stops at the maximum, and overspending is objected to', () => {
  const table = freeform(`${CAST}\ncount Ilse ki 2 max=3\ncount Ilse ki +5`);
  expect(counters(table, 'Ilse').ki).toBe(3);
  expect(table.objection('count Ilse ki -4')).toBe('Ilse has only 3 ki left.');
  expect(table.objection('count Ilse ki 4')).toBe('Ilse has at most 3 ki.');
  expect(counters(table.play('overrule count Ilse ki 4'), 'Ilse').ki).toBe(4);
  expect(counters(table.play('count Ilse ki max=2'), 'Ilse').ki).toBe(2);
});

test('an ability’s name sets its uses left', () => {
  const table = freeform(`${CAST}\nability Vael "Fire Breath" uses=2 effect="1 damage"\nstart\nnext`);
  table.play('count Vael "fire breath" 0');
  expect(table.objection('use Vael Fire Breath Ilse')).toContain('is spent');
  table.play('count Vael "Fire Breath" +1\nuse Vael Fire Breath Ilse');
  expect({ hp: table.hp('Ilse'), counters: counters(table, 'Vael') }).toEqual({ hp: 19, counters: {} });
});

test.each([
  ['count Vael legendary', 'End with a number'],
  ['count Vael 3', 'Give a creature, a counter and a number'],
  ['count Vael legendary -1', 'Vael has no counter called “legendary”.'],
  ['count Vael legendary remove', 'Vael has no counter called “legendary”.'],
  ['count Vael legendary 1.5', 'A count'],
  ['count Vael legendary 10000', 'A count'],
  ['count Vael "a, b" 3', 'cannot name a counter'],
  ['count Vael legendary back=turn', 'a maximum to come back to'],
  ['count Vael legendary 3 back=turn recharge=5', 'not both'],
])('“%s” is refused', (line, reason) => expect(freeform(CAST).refusal(line)).toContain(reason));

test('a hero who is away can be counted for', () => {
  const table = freeform(`${CAST}\nabsent Ilse\ncount Ilse luck 2\npresent Ilse`);
  expect(counters(table, 'Ilse')).toEqual({ luck: 2 });
});

describe('players', () => {
  test('learn the counters of heroes, and nothing of anyone else’s', () => {
    const table = freeform(`${CAST}
      add Mule allies hp=5 init=1
      count Ilse luck 2
      count Mule stubborn 7
      count Vael wrath 0 max=1 recharge=2
      ability Vael Brood target=self effect="gains 1 spite"
      start
      next dice 6
      use Vael Brood`);
    expect(counters(table, 'Vael')).toEqual({ wrath: 1, spite: 1 });
    expect(seenCounters(table, 'Ilse')).toEqual({ luck: 2 });
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toMatch(
      /stubborn|wrath|spite|recharge/i,
    );
  });

  test.each(['count Ilse doom 1', 'count Ilse doom max=1', 'set Ilse counters="doom 1"'])(
    'do not learn of a counter from “%s” while that step is secret',
    (line) => {
      const secret = freeform(`${CAST}\nsecretly ${line}\ncount Ilse doom -1`);
      expect(seenCounters(secret, 'Ilse')).toEqual({});
      expect(seenCounters(secret.play('disclose step 4'), 'Ilse')).toEqual({ doom: 0 });
      const concealed = freeform(`${CAST}\n${line}\nconceal step 4`);
      expect(JSON.stringify([concealed.players, playersViewOf(concealed.game, 4)])).not.toContain('doom');
    },
  );
});

describe('max=none', () => {
  const legendary = () => freeform(`${CAST}\ncount Vael legendary max=3 back=turn`);

  test.each([
    ['full', '', 3],
    ['spent', 'count Vael legendary -1', 2],
  ])('takes the maximum from a %s counter, which keeps its count', (_how, line, left) => {
    const table = legendary().play(`${line}\ncount Vael legendary max=none`);
    expect(table.told).toEqual([`Vael has ${left} legendary, with no maximum`]);
    expect(counters(table.reloaded(), 'Vael')).toEqual({ legendary: left });
    expect(counters(table.play('count Vael legendary +5'), 'Vael')).toEqual({ legendary: left + 5 });
  });

  test('takes a count above the old maximum, and the counter no longer comes back', () => {
    const table = legendary().play('count Vael legendary 7 max=none');
    expect(counters(table, 'Vael')).toEqual({ legendary: 7 });
    expect(counters(table.play('count Vael legendary 1\nstart\nnext'), 'Vael')).toEqual({ legendary: 1 });
  });

  test('refuses what makes no sense', () => {
    const table = legendary();
    expect(table.refusal('count Vael legendary max=none back=rest')).toContain('nothing to come back to');
    expect(table.refusal('count Vael rage max=none')).toContain('no counter called “rage”');
    expect(table.refusal('count Vael legendary max=lots')).toBe('Maximum is a number or “none”, not “lots”.');
  });
});

import { describe, expect, test } from 'vitest';
import { waitingText } from '#shared/features/spoils/offering';
import { partyOf } from '#shared/simulation/opening';
import { countersOf } from '#shared/rules/resources';
import { tableOf, type Table } from '../../support/table';

const camp = (edition = '2014', con = 14) =>
  tableOf(
    '5e',
    `house edition ${edition}
    add Ilse party hp=60 level=8 con=${con} hit-dice=d6 slots=4,3 counters="focus 2 a rest"
    damage Ilse 50
    count Ilse slot-1 0
    count Ilse focus 0`,
  );
const counters = (table: Table) => table.combatant('Ilse').counters;

describe('a short rest', () => {
  test('takes an hour', () => {
    expect(counters(camp().play('camp 30 minutes'))).toMatchObject({ focus: 0 });
    expect(counters(camp().play('camp 1 hour'))).toMatchObject({ focus: 2, 'slot-1': 0 });
  });

  test('ends with everyone on their feet', () => {
    const table = camp().play('damage Ilse 10\nheal Ilse 40');
    expect(table.conditions('Ilse')).toEqual(['prone']);
    expect(table.play('camp 1 hour').conditions('Ilse')).toEqual([]);
  });

  test('asks for hit dice, each of which adds Constitution', () => {
    const table = camp().play('camp 1 hour answers 2 dice 3,5');
    expect(table.hp('Ilse')).toBe(22);
    expect(counters(table)['hit-dice']).toBe(6);
  });

  test('spends them one by one until she is healed', () => {
    const table = camp().play('heal Ilse 40\ncamp 1 hour answers all dice 3,6');
    expect({ hp: table.hp('Ilse'), left: counters(table)['hit-dice'] }).toEqual({ hp: 60, left: 6 });
  });

  test('more can be spent as it ends, and none later', () => {
    const table = camp().play('camp 1 hour\nhitdice Ilse count=3 dice total:12');
    expect(table.hp('Ilse')).toBe(28);
    expect(table.objection('hitdice Ilse count=6')).toBe('Ilse has 5 hit dice left.');
    expect(table.play('wait 10 minutes').objection('hitdice Ilse')).toMatch(/has not just had one/);
  });

  test.each([
    ['2014', 14],
    ['2024', 15],
  ])('in %s, a 1 and a 6 with a penalty of 2 leave her at %i', (edition, hp) => {
    expect(camp(edition, 6).play('camp 1 hour answers 2 dice 1,6').hp('Ilse')).toBe(hp);
  });
});

test('a rest follows an amended wound, and survives a restart', () => {
  const table = camp().play('camp 1 hour answers 2 dice 3,5').amend('damage Ilse 50', 'damage Ilse 30');
  expect({ hp: table.hp('Ilse'), left: counters(table)['hit-dice'] }).toEqual({ hp: 42, left: 6 });
  expect(table.reloaded().state).toEqual(table.state);
});

describe('a long rest', () => {
  test.each([
    ['2014', 4],
    ['2024', 8],
  ])('in %s gives back hit points, slots and %i of 8 hit dice', (edition, dice) => {
    const table = camp(edition).play('camp 1 hour\nhitdice Ilse count=8 dice total:8\ncamp 8 hours');
    expect(table.hp('Ilse')).toBe(60);
    expect(counters(table)).toMatchObject({ 'slot-1': 4, 'hit-dice': dice });
  });

  test('ends temporary hit points, and a level of exhaustion a night', () => {
    const table = camp().play('temp Ilse 5\ncount Ilse exhaustion 3\ncamp 8 hours');
    expect(table.state.creatures[0].tempHp).toBe(0);
    expect(counters(table).exhaustion).toBe(2);
    expect(counters(table.play('camp 2 days')).exhaustion ?? 0).toBe(0);
  });

  test('gives back a lowered maximum, and one that exhaustion has halved', () => {
    const table = camp().play(`add Wight foes hp=9
      ability Wight Drain effect="maximum falls by 5"
      use Wight Drain Ilse
      remove Wight
      count Ilse exhaustion 4`);
    expect(table.combatant('Ilse').maxHp).toBe(27);
    expect(table.play('camp 8 hours').combatant('Ilse')).toMatchObject({ hp: 60, maxHp: 60 });
  });

  test('comes once in 24 hours', () => {
    const table = camp().play('camp 8 hours\ndamage Ilse 10\ncount Ilse slot-1 0\ncamp 8 hours');
    expect(table.told).toContain('Ilse gains no long rest');
    expect({ hp: table.hp('Ilse'), slots: counters(table)['slot-1'] }).toEqual({ hp: 50, slots: 0 });
    table.play('wait 8 hours\ncamp 8 hours');
    expect({ hp: table.hp('Ilse'), slots: counters(table)['slot-1'] }).toEqual({ hp: 60, slots: 4 });
  });

  test('a forecast’s rested party has had one, whenever it had the last', () => {
    const { game, state } = camp().play('wait 10 hours\ncamp 8 hours\ncount Ilse slot-1 0');
    const [ilse] = partyOf(game.system, state, true).creatures;
    expect(countersOf(ilse).find(({ name }) => name === 'slot-1')?.left).toBe(4);
  });
});

describe('a stable hero', () => {
  const stable = () => camp().play('damage Ilse 10\nadd Ada party hp=9\nstabilise Ada Ilse kit');

  test('wakes with 1 hit point after 1d4 hours', () => {
    const table = stable().play('wait 40 minutes\nwait 40 minutes dice 2');
    expect(table.hp('Ilse')).toBe(0);
    expect(table.play('wait 40 minutes').hp('Ilse')).toBe(1);
  });

  test('starts her long rest only then', () => {
    expect(stable().play('camp 8 hours dice 3').hp('Ilse')).toBe(1);
    expect(stable().play('camp 11 hours dice 3').hp('Ilse')).toBe(60);
  });
});

describe('experience', () => {
  const won = () =>
    tableOf(
      '5e',
      `add Ada party hp=10 level=1
      add Brom party hp=30 level=3
      add 3 Brute foes hp=20 cr=1
      add Lurker foes hp=20 cr=5 hidden`,
    );

  test('the foes’ worth is shared once, without that of a hidden one', () => {
    const table = won().play('xp party');
    expect(table.told).toEqual([
      'Ada gains 300 experience',
      'Ada reaches level 2',
      'Brom gains 300 experience',
    ]);
    expect(table.logEntries.at(-1)?.aside).toBe('1,200');
    expect(table.refusal('xp party')).toMatch(/no foe at the table has any left/);
  });

  test('the spoils offer it when the fight is over', () => {
    const { game, state } = won().play('start\ndamage foes 20\nend');
    expect(waitingText(game.system, state)).toContain('600 experience');
  });
});

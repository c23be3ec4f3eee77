import { describe, expect, test } from 'vitest';
import { middlingDice } from '#shared/dice/rolls';
import { tableResultsIn } from '#shared/features/tables/table-roll';
import { FIRST_MORNING } from '#shared/model/time';
import type { WanderingRule } from '#shared/model/roll-table';
import { changeDungeon, dungeonLaneOf, dungeonOf } from '#shared/prep/dungeon/dungeons';
import {
  addTables,
  deleteTable,
  tableOf as rollTableOf,
  tablesOf,
  writeTable,
} from '#shared/prep/loot/tables';
import { packDungeon } from '#shared/prep/sharing/packing';
import { laneWithImports } from '#shared/prep/sharing/receipts';
import { unpack } from '#shared/prep/sharing/unpacking';
import { readChance, USUAL_WANDERING, wanderingProblem } from '#shared/prep/wandering';
import { usualAnswers } from '#shared/rules/questions';
import { beforeTheBarrow } from '../../support/barrow';
import { craftsmen, type Table } from '../../support/table';

function haunted(rule: Partial<WanderingRule> = {}, system = 'craftsmen') {
  const { table, id } = beforeTheBarrow(system);
  const [prowlers] = addTables(table.game, [
    { name: 'Prowlers', text: '1d4 ghouls, [[Mood]]', kind: 'text' },
    { name: 'Mood', text: 'sulking', kind: 'text' },
  ]);
  changeDungeon(table.game, id, 'Haunt it', (dungeon) => ({
    ...dungeon,
    wandering: { ...USUAL_WANDERING, ...rule, table: prowlers },
  }));
  return { table: table.play('enter'), id, prowlers };
}
const minutesIn = (table: Table) => (table.state.clock - FIRST_MORNING) / 60;
const results = (table: Table) => tableResultsIn(table.lastStep.facts).map(({ text }) => text);
const checks = (table: Table) =>
  table.lastStep.rolls.filter(({ purpose }) => purpose === 'wandering check').length;

test('a hit stops a wait at its check, and undo and amendment follow', () => {
  const table = haunted().table.play('wait 2 hours dice 4,1,3');
  expect({ at: minutesIn(table), results: results(table) }).toEqual({
    at: 40,
    results: ['3 ghouls, sulking'],
  });
  expect(minutesIn(table.reloaded())).toBe(40);
  expect(minutesIn(table.play('amend 6 wait 30 minutes'))).toBe(30);
  expect(results(table)).toEqual([]);
  expect(minutesIn(table.play('amend 6 wait 3 hours'))).toBe(40);
  expect(minutesIn(table.play('undo\nundo\nundo'))).toBe(0);
});

test('a rest that is cut short gives no healing', () => {
  const table = haunted().table.play('damage Maren 9\ncamp 8 hours heal=full dice 1,2');
  expect({ at: minutesIn(table), hp: table.hp('Maren') }).toEqual({ at: 20, hp: 21 });
});

test('searches add up to a check, which does not cut them short', () => {
  const { table } = haunted({ minutes: 15, chance: 6 });
  expect(checks(table.play('search'))).toBe(0);
  expect(results(table.play('search'))).toHaveLength(1);
  expect(minutesIn(table)).toBe(20);
});

test('a march takes time at the dungeon’s pace', () => {
  const careful = haunted({ minutes: 1, chance: 6, pace: 'careful' }).table.play('march to 11,3');
  expect(checks(careful)).toBe(Math.floor(minutesIn(careful)));
  expect(checks(careful)).toBeGreaterThan(0);
  expect(minutesIn(haunted({ pace: 'none' }).table.play('march to 11,3'))).toBe(0);
});

test('nothing is checked in a fight, while it is paused, or outside', () => {
  const { table } = haunted({ chance: 6 });
  expect(checks(table.play('bring a ghoul\nstart\noverrule wait 1 hour'))).toBe(0);
  expect(checks(table.play('pause\nwait 1 hour'))).toBe(0);
  expect(checks(table.play('unpause\nend\nremove foes\nwait 1 hour'))).toBe(1);
  expect(checks(table.play('leave\nwait 1 hour'))).toBe(0);
});

test('a wait of too many checks is refused', () => {
  const { table } = haunted({ minutes: 1 });
  const wait = { type: 'time', how: 'wait', time: '2 days', options: {} } as const;
  expect(table.game.decide(wait, middlingDice, usualAnswers)).toMatchObject({
    reason: 'That would take over 1,000 checks for wandering monsters. Let less time pass at once.',
  });
});

describe.each(['craftsmen', 'soterion', '5e'])('in %s, players', (system) => {
  const plain = (lines: string) => beforeTheBarrow(system).table.play(`enter\n${lines}`);
  const seen = (table: Table) => [table.players, table.playersLog, table.recap];

  test.each([
    ['wait 1 hour dice 2,3,4', 'wait 1 hour'],
    ['wait 1 hour dice 2,1,4', 'wait 40 minutes'],
    ['camp 2 hours dice 2,2,2,2,2,2', 'camp 2 hours'],
    ['wait 20 minutes dice 1,4\ndisclose step 6', 'wait 20 minutes\ndisclose step 6'],
  ])('cannot tell %j from %j', (lines, twin) => {
    expect(seen(haunted({}, system).table.play(lines))).toEqual(seen(plain(twin)));
  });
});

test('an edit of the table comes into play with “Update the map”', () => {
  const { table, id, prowlers } = haunted({ chance: 6 });
  writeTable(table.game, prowlers, 'Bats');
  expect(results(table.play('wait 1 hour dice 1,2'))).toEqual(['2 ghouls, sulking']);
  expect(results(table.play('refresh\nwait 1 hour'))).toEqual(['Bats']);
  deleteTable(table.game, rollTableOf(table.game, prowlers));
  expect(wanderingProblem(table.game, dungeonOf(table.game, id)!)).toBe('That table has been deleted.');
  expect(checks(table.play('refresh\nwait 1 hour'))).toBe(0);
  dungeonLaneOf(table.game, id)!.undo();
  expect(dungeonOf(table.game, id)).not.toHaveProperty('wandering');
});

test('a shared dungeon brings its tables, which keep apart from namesakes and arrive once', () => {
  const { table, id } = haunted({ chance: 6 });
  const bundle = packDungeon(table.game, id);
  const other = craftsmen('add Ada party hp=9');
  const names = () => tablesOf(other.game).all.map(({ name }) => name);
  addTables(other.game, [{ name: 'Mood', text: 'merry', kind: 'text' }]);
  unpack(other.game, bundle);
  laneWithImports(other.game, 'dungeon').undo();
  expect(names()).toEqual(['Mood']);
  unpack(other.game, bundle);
  expect(results(other.play('enter\nwait 1 hour dice 1,2'))).toEqual(['2 ghouls, sulking']);
  unpack(other.game, bundle);
  expect(names()).toEqual(['Mood', 'Prowlers', 'Mood (2)']);
});

test('a chance is read as books print it', () => {
  expect(readChance('2 in 6')).toEqual({ chance: 2, outOf: 6 });
  expect(readChance('15%')).toEqual({ chance: 15, outOf: 100 });
  expect(() => readChance('7 in 6')).toThrow('The chance is from 1 to 6 in 6.');
});

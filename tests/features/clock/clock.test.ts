import { describe, expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { Chronicle } from '#shared/history/chronicle';
import { Journal } from '#shared/log/journal';
import { readTime, timeText } from '#shared/model/time';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, freeform, Table, tableOf } from '../../support/table';

describe('a length of time', () => {
  test.each([
    ['3 hours', 10_800],
    ['3h', 10_800],
    ['An Hour', 3600],
    ['day', 86_400],
    ['1 day and 6 hours', 108_000],
    ['1 day, 6 hrs', 108_000],
    ['1h30m', 5400],
    ['1.5 hours', 5400],
    ['10 mins', 600],
    ['5 rounds', 30],
    ['2 weeks', 1_209_600],
  ])('%s is %i seconds', (text, seconds) => expect(readTime(text)).toBe(seconds));

  test.each(['', '3', 'soon', '3 fortnights', '-1 hour', '0 days', '1 hour or so', 'constructor'])(
    '“%s” is refused',
    (text) => expect(() => readTime(text)).toThrow('is not a length of time'),
  );

  test('has a limit', () => expect(() => readTime('3651 days')).toThrow('at most 3,650 days'));

  test('is worded in its two largest units', () =>
    expect([12, 5400, 86_400, 108_066].map(timeText)).toEqual([
      '2 rounds',
      '1 hour 30 minutes',
      '1 day',
      '1 day 6 hours',
    ]));
});

describe.each(SYSTEMS)('the clock of $id', ({ id }) => {
  test('a round is six seconds, and undo takes them back', () => {
    const table = tableOf(id, 'add Maren party hp=9\nadd Rat foes hp=9');
    const before = table.state.clock;
    table.play('start\nnext\nnext');
    expect([table.report.round, table.state.clock - before]).toEqual([2, 12]);
    expect(table.play('undo').state.clock - before).toBe(6);
  });

  test('waits, rests, and goes on to the next dawn', () => {
    const table = tableOf(id, 'add Maren party hp=9');
    const clocks = ['wait 90 minutes', 'camp', 'day', 'day'].map((line) => table.play(line).report.clock);
    expect(clocks).toEqual(['Day 1, 09:30', 'Day 1, 17:30', 'Day 2, 06:00', 'Day 3, 06:00']);
  });

  test('objects in the middle of a fight', () =>
    expect(tableOf(id, 'add Maren party hp=9\nstart').objection('wait 1 hour')).toMatch('round by round'));
});

describe('rest', () => {
  test('heals only as the DM says, and only the party', () => {
    const table = freeform('add Maren party hp=20\nadd Rat foes hp=9\ndamage everyone 8');
    expect(table.play('day').hp('Maren')).toBe(12);
    expect(table.play('camp heal=1d6 dice 3').hp('Maren')).toBe(15);
    expect([table.play('day heal=full').hp('Maren'), table.hp('Rat')]).toEqual([20, 1]);
  });

  test('in Craftsmen, dailies come back at dawn and not before', () => {
    const table = craftsmen(
      'add Maren party\nability Maren Rally usage=daily effect="you heal 1"\nuse Maren Rally',
    );
    expect(table.play('camp 8 hours').objection('use Maren Rally')).toMatch('spent until a new day');
    expect(table.play('day').attempt('use Maren Rally')).toBeNull();
    expect(table.play('wait 1 day').attempt('use Maren Rally')).toBeNull();
  });

  test('and also where dawn breaks during a fight', () => {
    const table = craftsmen(
      'add Maren party\nability Maren Rally usage=daily effect="you heal 1"\nuse Maren Rally',
    );
    table.play('wait 21 hours 59 minutes 8 rounds\nstart');
    expect(table.objection('use Maren Rally')).toMatch('spent until a new day');
    expect(table.play('next').attempt('use Maren Rally')).toBeNull();
  });

  test('in Soterion, the pool comes back every eight hours, and a rest of the whole party takes its time', () => {
    const table = tableOf('soterion', 'add Maren party hp=20\nadd Tobbin party hp=20\ndamage party 5');
    expect(table.play('camp 16 hours').hp('Maren')).toBe(17);
    expect(table.play('wait 16 hours').hp('Maren')).toBe(17);
    const { clock } = table.state;
    expect(table.play('rest Maren').state.clock).toBe(clock);
    expect(table.play('rest party').state.clock).toBe(clock + 8 * 3600);
  });

  test('in Shape Shifter, uses come back', () => {
    const table = tableOf('shape-shifter', 'add Maren party hp=9\nability Maren Mend uses=1 per=rest heal=1');
    table.play('overrule use Maren Mend Maren');
    expect(table.sheet('Maren').Mend).not.toBe(table.play('camp').sheet('Maren').Mend);
  });

  test('waits for the dying to be tended', () =>
    expect(craftsmen('add Maren party\ndamage Maren 16').objection('day')).toMatch('Maren is dying'));
});

describe('game nights', () => {
  function campaign() {
    const time = { hours: 0 };
    const game = new Game(SYSTEMS[0], new Journal({ campaign: 'test', now: () => time.hours * 3_600_000 }));
    game.play({ type: 'found', house: {}, diceHabits: { party: 'rolled', foes: 'rolled' } });
    const table = new Table(game);
    return (hours: number, lines: string) => {
      time.hours = hours;
      table.play(lines);
      return new Chronicle(game).entries.at(-1)!.night;
    };
  }

  test('run from start to end however long the pauses, and prep belongs to the night that follows', () => {
    const nightAt = campaign();
    expect(nightAt(0, 'add Maren party')).toBe(1);
    expect(nightAt(48, 'night start')).toBe(1);
    expect(nightAt(60, 'damage Maren 1\nnight end')).toBe(1);
    expect(nightAt(150, 'heal Maren 1')).toBe(2);
    expect(nightAt(220, 'night start')).toBe(2);
    expect(nightAt(221, 'night end\nnight start')).toBe(3);
    expect(nightAt(400, 'night start')).toBe(4);
  });

  test('cannot end before they start', () =>
    expect(freeform().refusal('night end')).toMatch('No game night'));
});

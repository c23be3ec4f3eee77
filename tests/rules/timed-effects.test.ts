import { describe, expect, test } from 'vitest';
import { conditionsOf, conditionText } from '#shared/rules/conditions';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl, lineUp } from '../support/scenes';
import { craftsmen, type Table } from '../support/table';

const isBlessed = (table: Table, name = 'Ada') => table.conditions(name).includes('blessed');

/** Plays on, and gives the first turn on which the blessing is gone. */
function turnWhenLifted(table: Table, name = 'Ada') {
  for (let turns = 0; isBlessed(table, name) && turns < 300; turns++) table.play('next');
  return table.turn;
}

function chipOf({ game: { system }, state }: Table) {
  const [ada] = state.creatures;
  return conditionsOf(system, ada).map((condition) => conditionText(system, state, condition));
}

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  test.each([
    ['3 rounds', '2 rounds'],
    ['1 minute', '9 rounds'],
    ['an hour', '59 minutes 9 rounds'],
    ['1 day 6 hours', '29 hours 59 minutes 9 rounds'],
  ])('outside a fight, “for %s” outlasts %s and not a round more', (time, almost) => {
    const table = lineUp(system).play(`condition Ada blessed for ${time}\nwait ${almost}`);
    expect(isBlessed(table)).toBe(true);
    expect(table.play('wait 1 round').told).toContain('Blessed ends on Ada');
  });

  test('a minute that is given before a fight lasts through its tenth round', () => {
    const table = lineUp(system).play('condition Ada blessed for 1 minute\nstart');
    expect(turnWhenLifted(table)).toMatch(/^11 /);
  });

  test('a minute that is given in a fight ends in round 11', () => {
    expect(turnWhenLifted(brawl(system).play('next\ncondition Ada blessed for 1 minute'))).toMatch(/^11 /);
  });
});

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  const blessed = (time = '1 minute') => brawl(system).play(`next\ncondition Ada Drake blessed for ${time}`);

  test.each(['1 minute', '10 rounds'])(
    '“for %s” ends as the turn in which it was given comes round',
    (time) => {
      expect(turnWhenLifted(blessed(time))).toBe('11 Bram');
    },
  );

  test('a minute runs on by the clock after the fight', () => {
    const table = blessed('1 minute');
    table.nextTurns(12);
    expect(chipOf(table)).toEqual(['Blessed · 7 rounds, to the start of Bram’s turn']);
    expect(chipOf(table.play('end'))).toEqual(['Blessed · 7 rounds left']);
    expect(isBlessed(table.play('wait 6 rounds'))).toBe(true);
    expect(isBlessed(table.play('wait 1 round'))).toBe(false);
  });

  test('what is left of it runs on into a fight', () => {
    const table = lineUp(system).play('condition Ada blessed for 10 minutes\nwait 9 minutes 7 rounds\nstart');
    expect(chipOf(table)).toEqual(['Blessed · 3 rounds left']);
    expect(turnWhenLifted(table)).toBe('4 Ada');
  });

  test('the end of a fight in its last round ends it', () => {
    expect(isBlessed(blessed('1 round').play('next\nnext\nnext\nend'))).toBe(false);
  });

  test('rounds can be given once the fight is over', () => {
    const table = brawl(system).play('end\ncondition Ada blessed for 2 rounds');
    expect(chipOf(table)).toEqual(['Blessed · 2 rounds left']);
  });

  test('a minute of ongoing damage hurts ten times, wherever the bearer is in the order', () => {
    const table = lineUp(system).play('condition everyone bleeding ongoing=1 for 1 minute\nstart');
    table.nextTurns(48);
    expect(table.report.combatants.map(({ hp }) => hp)).toEqual([10, 10, 10, 10]);
  });

  test('time stands still in a paused fight', () => {
    const table = blessed().play('pause\nwait 4 rounds');
    expect(chipOf(table)).toEqual(['Blessed · 6 rounds left']);
    for (const lines of ['unpause', 'wait 1 day\nunpause']) {
      expect(turnWhenLifted(table.reloaded().play(lines), 'Ada')).toBe('11 Bram');
      expect(turnWhenLifted(table.reloaded().play(lines), 'Drake')).toBe('11 Bram');
    }
  });

  test('it runs out for a hero who is away', () => {
    const table = lineUp(system).play(
      'condition Ada blessed for 1 hour\nabsent Ada\nwait 30 minutes\npresent Ada',
    );
    expect(isBlessed(table)).toBe(true);
    expect(isBlessed(table.play('absent Ada\nwait 30 minutes\npresent Ada'))).toBe(false);
  });

  test('an amendment of the time that passed brings it back', () => {
    const table = lineUp(system).play('condition Ada blessed for 1 hour\nwait 2 hours');
    expect(chipOf(table.amend('wait 2 hours', 'wait 20 minutes'))).toEqual(['Blessed · 40 minutes left']);
  });

  test('a secret one ends unknown to the players', () => {
    const table = lineUp(system).play('secretly condition Ada blessed for 1 minute\nwait 1 hour');
    expect(table.told).toContain('Blessed ends on Ada');
    expect(JSON.stringify([table.players, table.recap])).not.toMatch(/blessed/i);
  });
});

test('what a trap gives for some rounds outside a fight wears off by the clock', () => {
  const table = craftsmen(`
    field 9x9
    add Ada party hp=99 at 1,1
    trap lay "Pit trap" 2,1 condition=dazed rounds=2
    trap spring Ada 2,1`);
  expect(table.conditions('Ada')).toContain('dazed');
  expect(table.play('wait 2 rounds').conditions('Ada')).not.toContain('dazed');
});

import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl, lineUp } from '../../support/scenes';
import { tableOf } from '../../support/table';

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  test('a command at the wrong stage says which stage it is', () => {
    expect(tableOf(system).refusal('start')).toBe('There is nobody to fight. Add a combatant first.');
    expect(lineUp(system).refusal('next')).toBe('The fight has not started yet.');
    expect(brawl(system).refusal('start')).toBe('The fight has already started.');
    expect(brawl(system).refusal('new')).toBe('End this fight before you set up the next.');
    expect(brawl(system).play('end').refusal('next')).toBe('The fight is over.');
  });

  test.each(['set everyone state=dead\nnext', 'remove everyone'])(
    'with nobody left the fight ends: %j',
    (lines) => {
      const { stage, active, order } = brawl(system).play(lines).report;
      expect({ stage, active, order }).toEqual({ stage: 'ended', active: null, order: [] });
    },
  );

  test('the next fight keeps the party and its wounds, but not the foes or the initiative', () => {
    const { stage, round, combatants } = brawl(system).play('damage Ada 3\nend\nnew').report;
    expect([stage, round]).toEqual(['setup', null]);
    expect(combatants.map(({ name, hp, initiative }) => [name, hp, initiative])).toEqual([
      ['Ada', 17, null],
      ['Bram', 20, null],
    ]);
  });
});

test('a foe who is named after the fight has ended is told so', () => {
  expect(brawl('craftsmen').play('end').refusal('init Drake 5')).toBe(
    'The fight is over, and Drake will not be in the next one.',
  );
});

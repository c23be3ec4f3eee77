import { describe, expect, test } from 'vitest';
import { brawl, lineUp } from '../../support/scenes';

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  test.each([
    ['surprise foes', ['0 Ada', '0 Bram', '1 Ada', '1 Bram', '1 Cultist']],
    ['surprise party', ['0 Cultist', '0 Drake', '1 Ada']],
    ['surprise Bram', ['0 Ada', '0 Cultist', '0 Drake', '1 Ada', '1 Bram']],
    ['surprise party except Bram', ['0 Bram', '0 Cultist', '0 Drake', '1 Ada']],
    ['surprise party\nsurprise Drake\nsurprise Ada off', ['0 Ada', '0 Cultist', '1 Ada']],
    ['surprise Ada\nsurprise Ada off', ['1 Ada', '1 Bram']],
    ['surprise Ada\nremove Ada', ['1 Bram', '1 Cultist']],
  ])('after %j the turns are %j', (lines, turns) => {
    const table = lineUp(system).play(lines).play('start');
    expect([table.turn, ...table.nextTurns(turns.length - 1)]).toEqual(turns);
  });

  test('when everyone is surprised, play begins with round 1', () => {
    const table = lineUp(system).play('surprise everyone\nstart');
    expect([table.turn, ...table.nextTurns(4)]).toEqual(['1 Ada', '1 Bram', '1 Cultist', '1 Drake', '2 Ada']);
  });

  test('during the surprise round the DM can still overrule who is surprised', () => {
    const table = lineUp(system).play('surprise foes\nstart');
    expect(table.objection('surprise Drake off')).toBe('Surprise is settled before the fight starts.');
    expect(table.play('overrule surprise Drake off').nextTurns(3)).toEqual(['0 Bram', '0 Drake', '1 Ada']);
  });

  test('from round 1 it is too late', () => {
    expect(brawl(system).refusal('surprise foes')).toContain('The time for surprise is past');
  });

  test('surprise does not carry over into the next fight', () => {
    const table = lineUp(system).play('surprise party\nstart\nend\nadd Elk foes hp=5\nstart');
    expect(table.report.round).toBe(1);
  });
});

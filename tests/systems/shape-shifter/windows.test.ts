import { describe, expect, test } from 'vitest';
import { TIMINGS } from '#shared/systems/shape-shifter/timing';
import { finishRound, floorOf, meeting, passes, trackOf } from './scenes';

const withEveryWindow = () =>
  meeting().play(TIMINGS.map((timing) => `ability Lyra "Trick ${timing}" when=${timing}`).join('\n'));

describe('H15: the windows', () => {
  test('all five come in order, and the first comes only once', () => {
    const table = withEveryWindow().play('start');
    expect([floorOf(table), ...passes(table, 7)]).toEqual([
      '1 Lyra, before the encounter',
      '1 Lyra, before initiative',
      '1 Lyra, after initiative',
      '1 Lyra, before action',
      '1 Lyra',
      '1 Lyra, after action',
      '1 Bandit',
      '2 Lyra, before initiative',
    ]);
  });

  test('an ability with no timing is played before action', () => {
    const table = meeting().play('ability Bandit Sneer\nstart');
    expect([floorOf(table), ...passes(table, 1), trackOf(table).onward]).toEqual([
      '1 Lyra',
      '1 Bandit, before action',
      'Take the turn',
    ]);
  });

  test('the house can put the action windows around the whole phase', () => {
    const table = meeting().play(
      'house action-windows phase\nability Bandit Sneer\nability Lyra Bow when=after-action\nstart',
    );
    expect([floorOf(table), ...passes(table, 3)]).toEqual([
      '1 Bandit, before action',
      '1 Lyra',
      '1 Bandit',
      '1 Lyra, after action',
    ]);
  });

  test('each who has something is asked in turn, and may also play while another is being asked', () => {
    const table = meeting().play('ability everyone Dash when=after-initiative uses=1\nstart');
    expect(trackOf(table).cells.find(({ current }) => current)).toMatchObject({
      label: 'After initiative',
      creatures: { length: 2 },
    });
    expect(passes(table, 1)).toEqual(['1 Bandit, after initiative']);
    expect(passes(table.play('undo\nuse Bandit Dash'), 1)).toEqual(['1 Lyra']);
  });

  test('none is offered for a spent ability, or to the unconscious', () => {
    const table = meeting().play(
      'ability everyone Dash when=before-initiative uses=1\nstart\nuse Lyra Dash\ndamage Bandit 50',
    );
    expect(passes(table, 2)).toEqual(['1 Lyra', '2 Lyra']);
  });

  test('out of its window an ability is objected to, as is an attack within one', () => {
    const table = meeting().play('ability everyone Sneer\nability Lyra Bow when=after-action\nstart');
    expect(
      ['use Lyra Bow', 'use Bandit Sneer', 'attack Lyra Bandit'].map((line) => table.objection(line)),
    ).toEqual([
      'Bow is played after action, and that window is not open.',
      'This window is not Bandit’s.',
      'It is nobody’s turn before action. Go on first.',
    ]);
    expect(table.play('overrule use Lyra Bow').told).toEqual(['Lyra uses Bow']);
  });

  test('one for before the encounter can be played while setting up, for this fight and the next', () => {
    const table = meeting().play(
      'ability Lyra Ward when=pre-encounter uses=1 self ac=2\nuse Lyra Ward\nstart',
    );
    expect([floorOf(table), table.sheet('Lyra')['Is hit on']]).toEqual(['1 Lyra', '12']);
    expect([table.play('end').sheet('Lyra')['Is hit on'], table.play('use Lyra Ward').report.stage]).toEqual([
      '10',
      'setup',
    ]);
  });

  test('a total called out before initiative stands for that round', () => {
    const table = finishRound(meeting().play('ability Lyra Dash when=before-initiative\nstart'));
    table.play('init Bandit 18\nnext dice 3');
    expect([table.turn, table.combatant('Bandit').initiative, table.lastStep.rolls.length]).toEqual([
      '2 Bandit',
      18,
      1,
    ]);
  });

  test('one who joins before the first turn acts in that round', () => {
    const table = meeting().play('ability Lyra Dash when=after-initiative\nstart\nadd Imp foes hp=5 init=19');
    expect(passes(table, 1)).toEqual(['1 Imp']);
  });

  test('handing someone the turn goes straight to it', () => {
    expect(floorOf(withEveryWindow().play('start\nnext Bandit'))).toBe('1 Bandit');
  });

  test('no duration counts a window', () => {
    const table = withEveryWindow().play('start\ncondition Lyra burning ongoing=2 until Lyra end');
    passes(table, 4);
    expect([floorOf(table), table.hp('Lyra'), table.conditions('Lyra')]).toEqual(['1 Lyra', 18, ['burning']]);
  });
});

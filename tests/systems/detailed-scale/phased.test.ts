import { describe, expect, test } from 'vitest';
import { duel, field } from './scenes';

const TO_SEGMENT_ZERO = 'next\nnext\nnext';

describe('a move to engage', () => {
  test('is plotted and drawn at once, and is carried out in segment 0 with half the attacks', () => {
    const table = field('11,5', 'class=F1 level=11').play('engage Ada Ogre');
    expect([table.at('Ada'), table.game.system.presentation.figures!(table.state, undefined)]).toMatchObject([
      '2,5',
      [{ kind: 'arrow', label: 'Engage' }],
    ]);
    expect([table.play(TO_SEGMENT_ZERO).turn, table.report.beat]).toEqual(['1 Ada', 'segment 0']);
    table.play('next dice 10,1,1,1,10,2,2,2');
    expect([table.at('Ada'), table.hp('Ogre'), table.report.round]).toEqual(['10,5', 91, 2]);
  });

  test('follows a target that moves, as far as 40 ft goes, and keeps what it could not use', () => {
    const table = field('9,5').play('engage Ada Ogre\nnext\nmove Ogre to 13,5\nnext\nnext\nnext dice 9,2,2');
    expect([table.at('Ada'), table.told[0]]).toEqual(['10,5', 'Ada falls short of Ogre']);
    const slow = field('6,5', '', 'paint difficult 3,0 to 19,11\nhouse rough-ground 7').play(
      `engage Ada Ogre\n${TO_SEGMENT_ZERO}\nnext dice 9,2,2`,
    );
    expect(slow.forecasts('engage Ada Ogre')[0].hint).toContain('Ada has 9');
  });

  test('can go with a parry, which holds all round and gives up the attack, and can be called off', () => {
    const table = field('9,5').play('engage Ada Ogre parry');
    expect(table.sheet('Ada').AC).toBe('14');
    expect([table.play(`${TO_SEGMENT_ZERO}\nnext`).hp('Ogre'), table.at('Ada')]).toEqual([100, '8,5']);
    expect(field('9,5').play(`engage Ada Ogre\nabort Ada\n${TO_SEGMENT_ZERO}`).report.round).toBe(2);
  });

  test('is not for one who is engaged', () => {
    expect(field('3,5').objection('engage Ada Ogre')).toContain('must disengage first');
  });
});

describe('a charge', () => {
  const charging = (options = '', ogre = 'next') =>
    field('21,5', 'class=F1 level=20').play(`charge Ada Ogre ${options}\nnext\n${ogre}\nnext`);

  test('goes 90 ft for a single attack, and neither parries nor can be called off', () => {
    const table = charging();
    expect([table.objection('abort Ada'), table.objection('parry Ada')]).toEqual([
      'A charge cannot be called off once it has begun.',
      'A parry does not go with a full charge.',
    ]);
    expect([table.play('next dice 10,1,2,3').at('Ada'), table.hp('Ogre')]).toEqual(['20,5', 94]);
    expect(field('22,5').forecasts('charge Ada Ogre')[0].hint).toContain('19 points, and Ada has 18');
  });

  test('is interrupted by the DM, by a foe who closes first, or by a fall', () => {
    expect([
      charging().play('interrupt Ada after=3').at('Ada'),
      charging().play('interrupt Ada\nnext').hp('Ogre'),
    ]).toEqual(['5,5', 100]);
    expect(charging().play('add Imp foes hp=3 init=30 at 3,4\nnext').told).toContain(
      'Ada’s charge at Ogre is interrupted',
    );
    expect(charging().play('damage Ada 30').told).toContain('Ada’s charge at Ogre is interrupted');
  });

  test('meets a held attack first, with the house’s bonus', () => {
    const table = charging('', 'hold Ogre\nnext').play('house held-attack 2\nset Ada hp=2\nnext dice 6,3');
    expect([table.breakdown, table.hp('Ada'), table.hp('Ogre')]).toEqual([
      expect.arrayContaining(['Held against a charge: +2']),
      -1,
      100,
    ]);
  });

  test('can be dodged by one with movement left, which does not stop the run', () => {
    const table = charging().play('next answers dodge');
    expect([table.at('Ada'), table.hp('Ogre'), table.at('Ogre') === '21,5']).toEqual(['20,5', 100, false]);
    expect(charging('', 'move Ogre to 17,5\nnext').play('next dice 10,1,1,1').answers).toEqual([]);
  });

  test('to overbear has +1, and knocks down or drives back; a brace hurts both', () => {
    const table = charging('overbear extra=4').play('next dice 10,1,1,1');
    expect([table.breakdown, table.hp('Ogre'), table.conditions('Ogre')]).toEqual([
      expect.arrayContaining(['Overbearing: +1']),
      93,
      ['prone'],
    ]);
    expect(charging('overbear').play('next dice 10,1,1,1 answers no displaced 22,5').at('Ogre')).toBe('22,5');
    const braced = charging('overbear').play('next dice 5,10,1,1,1 answers brace 1d6 both');
    expect([braced.hp('Ada'), braced.hp('Ogre'), braced.conditions('Ada')]).toEqual([25, 92, ['prone']]);
  });

  test('does not strike one who has fallen, and one who is knocked down can stand', () => {
    expect(charging().play('damage Ogre 100\nnext').told).toContain('Ogre has fallen already');
    expect(charging('overbear').play('next dice 10,1,1,1\nstand Ogre').conditions('Ogre')).toEqual([]);
  });

  test('can be resolved with a modifier or a decree', () => {
    expect(charging().play('resolve Ada critical').hp('Ogre')).toBe(88);
  });
});

describe('getting away', () => {
  test('one who disengages stays until segment 0, and a foe follows as far as its movement goes', () => {
    const table = field('1,5').play(`disengage Ada to 10,5\n${TO_SEGMENT_ZERO}`);
    expect(table.at('Ada')).toBe('2,5');
    expect([table.play('next').at('Ada'), table.at('Ogre'), table.told]).toEqual([
      '10,5',
      '5,5',
      expect.arrayContaining(['Ogre follows, and falls behind']),
    ]);
    expect(field('1,5').objection('disengage Ada to 11,5')).toContain('Ada has 8');
  });

  test('it can strike as it goes, and a short way is no escape', () => {
    const table = field('1,5').play(`disengage Ada strike to 5,5\n${TO_SEGMENT_ZERO}\nnext dice 15,1,1,1`);
    expect([table.hp('Ogre'), table.combatant('Ada').standing]).toEqual([
      97,
      expect.arrayContaining(['Engaged: Ogre']),
    ]);
  });

  test('one who turns to flee goes 90 ft, and cannot parry', () => {
    const table = field('1,5').play('flee Ada to 20,5');
    expect(table.objection('parry Ada')).toContain('turning to flee');
    expect([table.play(`${TO_SEGMENT_ZERO}\nnext answers no`).at('Ada'), table.at('Ogre')]).toEqual([
      '20,5',
      '1,5',
    ]);
  });
});

test('phased actions end in initiative order, and a long one in a later round', () => {
  const table = duel().play(
    'task Ada what="picking the lock" rounds=2\nnext\ncast Ogre Ada spell=Doom harm=7 rounds=2\nnext dice 2,8',
  );
  expect([table.turn, table.objection('attack Ogre Ada')]).toEqual([
    '2 Ogre',
    'Ogre’s action this round is a spell.',
  ]);
  expect([table.play('next\nnext').turn, table.play('next').hp('Ada'), table.turn]).toEqual([
    '2 Ogre',
    23,
    '2 Ada',
  ]);
  expect(table.play('next').told[0]).toBe('Ada completes the task, picking the lock');
});

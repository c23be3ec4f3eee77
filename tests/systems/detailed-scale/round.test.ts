import { describe, expect, test } from 'vitest';
import { duel, field, scale } from './scenes';

describe('initiative', () => {
  const rolled = (ada: string, faces: string) =>
    scale(`add Ada party hp=9 ${ada}\nadd Ogre foes hp=9 primary=club\nstart dice ${faces}`);

  test.each([
    ['primary=club dex=2', 7],
    ['primary=club dex=2 initiative=0', 5],
    ['primary=rapier', 6],
    ['primary=rapier secondary=buckler', 6],
    ['primary=rapier secondary=medium-shield', 5],
    ['primary=rapier secondary=tower-shield', 4],
    ['primary=whip secondary=flail', 3],
    ['primary=pike', 3],
    ['primary=heavy-javelin', 4],
  ])('with %s, a 5 is %i', (ada, total) => {
    expect(rolled(ada, '5,2').combatant('Ada').initiative).toBe(total);
  });

  test('it is rolled again every round', () => {
    const table = rolled('primary=club', '8,3');
    expect([table.report.order, table.play('next\nnext dice 2,7').report.order, table.turn]).toEqual([
      ['Ada', 'Ogre'],
      ['Ogre', 'Ada'],
      '2 Ogre',
    ]);
  });

  test('an NPC’s natural 10 beats any total and its natural 1 loses to any, but a hero’s does neither', () => {
    expect(rolled('dex=5', '10,10').report.order).toEqual(['Ogre', 'Ada']);
    expect(rolled('dex=-5', '1,1').report.order).toEqual(['Ada', 'Ogre']);
    expect(rolled('dex=-5', '10,9').report.order).toEqual(['Ogre', 'Ada']);
    expect(rolled('dex=-5 npc', '10,9').report.order).toEqual(['Ada', 'Ogre']);
    expect(rolled('dex=5', '10,10').play('add Imp foes hp=1 init=30').report.order).toEqual([
      'Ogre',
      'Imp',
      'Ada',
    ]);
  });

  test('a tie goes to the higher modifier', () => {
    expect(rolled('primary=club dex=-1', '6,5').report.order).toEqual(['Ogre', 'Ada']);
  });

  test('the track counts down, and a total of 0 or less comes before segment 0', () => {
    const { game, state } = field('9,5').play('init Bram -1\nengage Ada Ogre\nnext');
    const cells = game.system.presentation.track!(state)!.cells.filter(
      ({ creatures }) => creatures.length > 0,
    );
    expect(cells.map(({ label, current }) => `${label}${current ? '!' : ''}`)).toEqual([
      '9',
      '5!',
      'Last',
      '0',
    ]);
  });
});

describe('a hold', () => {
  const holding = () => duel().play('add Imp foes hp=9 init=1\nhold Ada\nnext');

  test('cuts into a later segment, and then gives the floor back', () => {
    const table = holding().play('resume Ada');
    expect([table.turn, table.report.beat]).toEqual(['1 Ada', 'held action']);
    expect([table.play('attack Ada Ogre dice 15,2\nnext').turn, table.report.beat, table.hp('Ogre')]).toEqual(
      ['1 Ogre', null, 98],
    );
    expect(table.play('next\nnext dice 3,5,2').combatant('Ada').initiative).toBe(4);
  });

  test('can be acted on directly, down to segment 2', () => {
    expect(holding().play('init Imp 2\nnext\nattack Ada Ogre dice 15,2').hp('Ogre')).toBe(98);
    expect(holding().play('next').objection('attack Ada Ogre')).toContain(
      'carries into the next round, at 20',
    );
  });

  test('carries over at 20 with no roll, round after round, but behind an NPC’s natural 10', () => {
    const table = holding().play('next\nnext dice 9,9');
    expect([table.turn, table.combatant('Ada').initiative]).toEqual(['2 Ada', 20]);
    expect(table.play('hold Ada\nnext\nnext\nnext dice 10,2').report.order).toEqual(['Ogre', 'Ada', 'Imp']);
    expect(table.combatant('Ada').initiative).toBe(20);
  });

  test('is not for one who has begun to act', () => {
    expect(duel().play('attack Ada Ogre').objection('hold Ada')).toContain('has begun its action');
  });

  test('leads to a disengagement only from an earlier round, and to a charge only if it waited for it', () => {
    const held = (at: string) => field(at).play('hold Ada\nnext');
    expect(held('3,5').objection('disengage Ada to 0,5')).toContain('a hold that began in this round');
    expect(held('3,5').play('next\nnext dice 5,5').attempt('disengage Ada to 0,5')).toBeNull();
    expect([
      held('9,5').objection('charge Ada Ogre'),
      held('9,5').attempt('charge Ada Ogre contingent'),
    ]).toEqual([expect.stringContaining('out of a hold'), null]);
  });
});

describe('observing', () => {
  test('allows a parry and commands, but no attack', () => {
    const table = duel().play('observe Ada\ncommands Ada\nparry Ada');
    expect(duel().play('observe Ada').objection('attack Ada Ogre')).toBe(
      'Ada’s action this round is observing.',
    );
    expect(table.combatant('Ada').standing).toEqual(['Parrying', 'Observing']);
  });

  test('becomes overwatch for one who stays unengaged, who can then react before its turn', () => {
    const table = duel('primary=short-bow').play('observe Ada\nnext\nnext dice 2,8');
    expect([table.turn, table.combatant('Ada').standing]).toEqual(['2 Ogre', ['Overwatch']]);
    expect(table.play('attack Ada Ogre dice 15,6').hp('Ogre')).toBe(94);
    expect(
      duel().play('observe Ada\nnext\nattack Ogre Ada dice 2\nnext dice 2,8').combatant('Ada').standing,
    ).toEqual(['Engaged: Ogre']);
  });
});

describe('commands and movie moments', () => {
  test('commands take the action, and can come before anyone has acted', () => {
    const table = duel().play('commands Ogre says="Take her alive"');
    expect(table.told).toEqual(['Ogre gives commands, ahead of all initiatives: “Take her alive”']);
    expect(table.play('next').objection('attack Ogre Ada')).toBe(
      'Ogre’s action this round is giving commands.',
    );
    expect(duel().play('move Ada').objection('commands Ogre')).toBe('It is Ada’s turn, not Ogre’s.');
  });

  test('declared for the next round, they go ahead even of a natural 10', () => {
    const table = duel().play('next\ncommands Ada early\nnext dice 2,10');
    expect([table.report.order, table.told]).toEqual([
      ['Ada', 'Ogre'],
      expect.arrayContaining(['Ada gives commands, ahead of all initiatives']),
    ]);
  });

  test('a movie moment is free at any time, unless it is tactical', () => {
    expect(duel().play('movie Ogre says="At last"\nnext').attempt('attack Ogre Ada')).toBeNull();
    expect(duel().play('movie Ogre tactical\nnext').objection('attack Ogre Ada')).toContain(
      'giving commands',
    );
  });
});

test('split move and combat: held attacks meet a foe who closes later, and a held move follows one', () => {
  const table = field('10,5').play(
    'move Ada to 6,5\nsplit Ada\nnext\nmove Ogre to 7,5\nattack Ada Ogre dice 15,1,2,3',
  );
  expect([table.hp('Ogre'), table.overruled]).toEqual([94, []]);
  expect(
    field('10,5').play('move Ada to 6,5\nnext\nmove Ogre to 7,5').objection('attack Ada Ogre'),
  ).toContain('Ogre’s turn');
  expect(field('3,5').play('attack Ada Ogre dice 2\nsplit Ada\nnext\nmove Ada to 3,4').at('Ada')).toBe('3,4');
});

test('an amendment of an initiative die moves each turn’s steps with it, holds and segment 0 too', () => {
  const table = scale(`field 20x9
    add Ada party hp=30 at 2,5
    add Ogre foes hp=50 at 9,5
    start dice 8,3
    engage Ada Ogre
    next
    parry Ogre
    next
    next dice 19,3,6,5`);
  expect([table.hp('Ogre'), table.turn]).toEqual([47, '2 Ada']);
  table.play('amend 5 start dice 2,3');
  expect([table.hp('Ogre'), table.at('Ada'), table.turn, table.remarks]).toEqual([47, '8,5', '2 Ada', []]);
});

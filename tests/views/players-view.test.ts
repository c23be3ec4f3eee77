import { describe, expect, test } from 'vitest';
import { brawl } from '../support/scenes';
import { tableOf } from '../support/table';

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  test('players see the party’s hit points, and only how hurt a foe looks', () => {
    const table = tableOf(
      system,
      `add Ada party hp=20 init=9
       add Ogre foes hp=30 init=5
       add Lurker foes hp=9 init=7 hidden
       start
       damage Ada 3
       damage Ogre 15`,
    );
    expect(table.players).toMatchObject({
      round: 1,
      active: 'Ada',
      order: ['Ada', 'Ogre'],
      combatants: [
        { name: 'Ada', side: 'party', health: 'unhurt', conditions: [], hp: 17, maxHp: 20 },
        { name: 'Ogre', side: 'foes', health: 'bloodied', conditions: ['bloodied'] },
      ],
    });
    expect(table.players.combatants[1]).toStrictEqual({
      name: 'Ogre',
      side: 'foes',
      health: 'bloodied',
      conditions: ['bloodied'],
      icon: table.state.creatures[1]!.icon,
      picture: null,
      at: null,
      size: 1,
    });
  });

  test.each(['dying', 'dead'])('a foe that is %s only looks down', (life) => {
    const table = tableOf(system, `add Ogre foes hp=30\nset Ogre state=${life}`);
    expect(table.players.combatants).toMatchObject([{ health: 'down', conditions: ['down'] }]);
  });

  test.each([
    ['first', 25],
    ['in the middle', 12],
    ['last', 1],
  ])('no turn has nobody highlighted: a hidden creature %s looks like no creature at all', (_, total) => {
    const withLurker = brawl(system).play(`undo\nadd Lurker foes hp=9 hidden init=${total}\nstart`);
    const without = brawl(system);
    for (let turn = 0; turn < 11; turn++) {
      expect(withLurker.players, withLurker.turn).toEqual(without.players);
      if (withLurker.report.active !== 'Lurker') without.play('next');
      withLurker.play('next');
    }
  });

  test('a hidden turn is not shown as that of a creature who is surprised', () => {
    const table = brawl(system).play('undo\nadd Lurker foes hp=9 hidden init=25\nsurprise party\nstart');
    expect([table.turn, table.players.round, table.players.active]).toEqual(['0 Lurker', 0, 'Cultist']);
  });

  test.each([
    ['"Goblin 2" "Goblin 3"', ['Goblin']],
    ['"Goblin 1" "Goblin 2"', ['Goblin']],
    ['"Goblin 2"', ['Goblin 1', 'Goblin 2']],
  ])('no number tells of a hidden goblin: hiding %s shows %j', (hidden, names) => {
    const { order, combatants } = tableOf(system, `add 3 Goblin foes hp=9\nhide ${hidden}`).players;
    expect([order, combatants.map(({ name }) => name)]).toEqual([names, names]);
  });

  test('a foe that is revealed takes the next number, and its kin keep theirs', () => {
    const table = tableOf(system, 'add 2 Goblin foes hp=9 hidden\nadd 2 Goblin foes hp=9\nstart');
    const names = (lines: string) => table.play(lines).players.combatants.map(({ name }) => name);
    expect(names('reveal "Goblin 2"')).toEqual(['Goblin 3', 'Goblin 1', 'Goblin 2']);
    expect(names('pause\nunpause\nreveal "Goblin 1"')).toEqual(
      [4, 3, 1, 2].map((number) => `Goblin ${number}`),
    );
  });

  test('surprise is marked for its round alone, and not before the fight', () => {
    const table = brawl(system).play('undo');
    const marked = (lines: string) =>
      table.play(lines).players.combatants.flatMap(({ name, surprise }) => (surprise ? name : []));
    expect(['surprise party except Bram', 'start', 'next\nnext\nnext'].map(marked)).toEqual([
      [],
      ['Ada'],
      [],
    ]);
  });

  test('nothing that is done to a hidden creature, or undone, or noted, changes the view', () => {
    const table = brawl(system);
    const before = table.players;
    for (const line of [
      'add Lurker foes hp=9 hidden',
      'condition Lurker hasted for 2 rounds',
      'damage Lurker 5',
      'check Lurker target=5',
      'note The lurker waits',
      'undo',
      'remove Lurker',
    ]) {
      expect(table.play(line).players, line).toEqual(before);
    }
  });

  test('a rewind leaves no trace', () => {
    const table = brawl(system);
    const before = table.players;
    table.play(`damage Ada 5\nnext\nroll 1d6\nrewind ${table.game.steps.length}`);
    expect(table.players).toEqual(before);
  });

  test('a condition does not name the hidden creature that gave it', () => {
    const given = (rest: string) =>
      brawl(system).play(`add Lurker foes hp=9 hidden\ncondition Ada marked ${rest}`).players;
    expect(given('by=Lurker until Lurker end')).toEqual(given(''));
  });

  test('a creature that is revealed takes its place in the order', () => {
    const table = brawl(system).play('add Lurker foes hp=9 hidden init=12\nreveal Lurker');
    expect(table.players.order).toEqual(['Ada', 'Bram', 'Lurker', 'Cultist', 'Drake']);
  });
});

describe('abilities', () => {
  const CAST = `field 10x10
    add Ada party hp=40 at 1,1
    add Drake foes hp=30 at 2,1`;

  test('a save that is decreed does not show the damage dice in place of its own', () => {
    const table = tableOf('freeform', `${CAST}\nability Drake Spit save=dex dc=15 failed="2d6 damage"`);
    expect(table.play('use Drake Spit Ada dice 3,5,6').players.rolls).toMatchObject([
      { dice: [{ face: 3 }] },
    ]);
    const { rolls, log } = table.play('use Drake Spit Ada outcome=failure dice 5,6').players;
    expect(log.slice(-2)).toEqual(['Ada’s save: Failure', 'Ada takes 11']);
    expect(rolls).toEqual([]);
  });

  test('a zone is named once as it is made', () => {
    const table = tableOf('freeform', `${CAST}\nability Ada Fog area="circle 1 within 9" zone="1 damage"`);
    const { log } = table.play('use Ada Fog at 6,6').players;
    expect(log.filter((line) => line.includes('Fog'))).toEqual(['Ada: Fog']);
  });
});

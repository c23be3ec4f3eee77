import { describe, expect, test } from 'vitest';
import { duel, skirmish } from '../../support/scenes';
import { freeform } from '../../support/table';

const SHOOT = 'attack Maren Ogre dice 2,3,5,4';
const archer = (lines: string) => skirmish(`set Maren weapon=1d8,range20\nplace Ogre 10,5\n${lines}`);

describe('distance and size', () => {
  test('a rectangle of 3 by 5 is 5 tiles', () => {
    expect(skirmish('place Ogre 8,10').objection(SHOOT)).toBe('Ogre is 5 tiles away, and Maren reaches 1.');
  });

  test.each([1, 2, 3, 4, 5])('a creature %i wide is reached at its nearest tile', (size) => {
    const table = skirmish(`place Ogre ${5 - size},${5 - size}\nset Ogre size=${size}`);
    expect(table.play(SHOOT).hp('Ogre')).toBe(92);
    expect(table.play('undo\nplace Maren 6,5').objection(SHOOT)).toContain('2 tiles away');
  });

  test('no creature is 6 wide', () => {
    expect(skirmish().refusal('set Ogre size=6')).toContain('from 1 to 5');
  });

  test('a large creature does not fit through a gap of one tile', () => {
    const table = skirmish('place Ogre 15,15\nwall 8,0 8,5\nwall 8,6 8,20');
    expect(table.play('move Maren to 9,5').at('Maren')).toBe('9,5');
    expect(table.play('undo\nset Maren size=2').objection('move Maren to 9,5')).toBe('A wall is in the way.');
  });
});

describe('walls and doors', () => {
  test('a wall on a border leaves both tiles free, and parts those on them', () => {
    const table = skirmish('wall 6,0 6,20');
    expect(table.objection(SHOOT)).toBe('Maren has no line of sight to Ogre.');
    expect(table.play('move Maren to 4,5').answers).toEqual([]);
    expect(table.objection('move Maren to 6,7')).toBe('A wall is in the way.');
  });

  test.each(['8,0 8,20', '6.2,0 9.7,20', '3,0 20,20', '8,0 7.3,5.5 9,20'])(
    'wall %s stops steps and shots',
    (ends) => {
      const table = archer(`wall ${ends}`);
      expect(table.objection('move Maren to 10,4')).toBe('A wall is in the way.');
      expect(table.objection(SHOOT)).toContain('no line of sight');
    },
  );

  test('a move goes round the end of a wall, and cuts no corner', () => {
    expect(archer('wall 6,5 6,6\nmove Maren to 6,5').told).toEqual(['Maren moves 3 tiles']);
  });

  test('nobody is stood on a tile that a wall cuts in half', () => {
    const table = skirmish('wall 10,10 15,15\nadd Imp foes at 12,12');
    expect(table.at('Imp')).not.toBe('12,12');
    expect(table.objection('place Imp 12,12')).toBe('A wall is in the way at 12,12.');
  });

  test('a door is a wall only while it is shut', () => {
    const table = archer('wall 8,0 8,20\ndoor 8,5 8,6');
    expect(table.objection('move Maren to 8,5')).toBe('A shut door is in the way.');
    expect(table.play(`open 7,5\n${SHOOT}\nmove Maren to 8,5`).at('Maren')).toBe('8,5');
    expect(table.play('shut 8,5').objection('move Maren to 7,5')).toContain('no move action');
    expect(table.state.field?.doors.map(({ open }) => open)).toEqual([false]);
  });

  test('the door along a tile opens before one that only touches its corner', () => {
    const { state } = skirmish('door 8,4 8,5\ndoor 8,5 8,6\nopen 7,5');
    expect(state.field?.doors.map(({ open }) => open)).toEqual([false, true]);
  });

  test('a door or a wall takes the place of a door that was there', () => {
    const table = skirmish('door 8,5 8,6\ndoor 8,6 8,5');
    expect(table.state.field?.doors).toHaveLength(1);
    expect(table.play('wall 8,0 8,20').state.field?.doors).toEqual([]);
  });

  test('erasing opens a gap', () => {
    expect(archer(`wall 8,0 8,20\nerase 7,5\n${SHOOT}`).hp('Ogre')).toBe(96);
  });
});

describe('sight', () => {
  test.each(['paint rock 8,3 to 8,7', 'scenery pillar 8,4 to 8,6\nscenery tree 7,4 to 7,6\npaint rock 9,5'])(
    'is blocked by %j',
    (line) => {
      expect(archer(line).objection(SHOOT)).toContain('no line of sight');
    },
  );

  test.each(['scenery crate 8,3 to 8,7', 'paint chasm 8,0 to 8,19', 'add Imp foes at 8,5'])(
    'passes over %j',
    (line) => {
      expect(archer(`${line}\n${SHOOT}`).hp('Ogre')).toBe(96);
    },
  );

  test('a target half behind a pillar can be shot, and the DM is asked about cover', () => {
    expect(archer('scenery pillar 8,5').forecasts(SHOOT)[0].hint).toBe(
      'Ogre is only partly in sight: cover?',
    );
  });
});

describe('elevation', () => {
  test('a ledge of 5 feet is a step, and one of 10 is not unless the house says so', () => {
    expect(archer('height 1 0,0 to 4,19\nmove Maren to 4,5').at('Maren')).toBe('4,5');
    const table = archer('height 2 0,0 to 4,19');
    expect(table.objection('move Maren to 4,5')).toBe('A ledge is in the way.');
    expect(table.play('house step-height 2\nmove Maren to 4,5').at('Maren')).toBe('4,5');
  });
});

describe('scenery', () => {
  test('blocks its tile until it is destroyed, and leaves difficult ground', () => {
    const table = archer('scenery crate 4,5');
    expect(table.objection('move Maren to 4,5')).toBe('The crate is in the way.');
    expect(table.play('attack Maren 4,5 dice 2,3,5,8').told).toContain(
      'Crate is destroyed, leaving difficult ground',
    );
    expect(table.play('move Maren to 4,5 3,5').logEntries[0].aside).toBe('3 of 6');
  });

  test('has a defence and a hardness', () => {
    const table = skirmish('scenery statue 4,5 defence=16');
    expect(table.play('attack Maren 4,5 dice 2,3,4').told).toEqual(['Maren misses Statue']);
    expect(table.play('undo\nattack Maren 4,5 dice 2,3,5,4').state.field?.scenery[0].hp).toBe(25);
  });
});

describe('laying out', () => {
  test('a smaller field keeps everyone on it', () => {
    const { report } = skirmish('field 3x3');
    expect(report.combatants.map(({ at }) => at && at.x < 3 && at.y < 3)).toEqual([true, true]);
  });

  test.each([
    ['paint lava 1,1', 'not “lava”'],
    ['paint rock 20,1', 'off the field'],
    ['wall 1,1 1,1', 'two different ends'],
    ['field 501x5', 'from 2 to 500'],
    ['move Maren to 20,5', 'off the field'],
    ['open 1,1', 'no shut door'],
    ['scenery crate 5,5', 'stands there already'],
  ])('“%s” is refused', (line, reason) => {
    expect(skirmish().refusal(line)).toContain(reason);
  });

  test('Freeform shares the field, at costs of its own', () => {
    const table = freeform('field 9x9\nadd Ada party hp=9 at 0,0\npaint water 1,0\nstart\nmove Ada to 1,0');
    expect(table.logEntries[0].aside).toMatch(/^2 of/);
  });
});

describe('with no field', () => {
  test('a move spends its action, and range is the DM’s call', () => {
    const table = skirmish(`place Ogre 19,19\nfield off\nmove Maren\n${SHOOT}`);
    expect([table.hp('Ogre'), table.at('Maren'), table.report.actionsLeft]).toEqual([92, null, ['minor']]);
  });

  test('an area catches whom the DM names, and a push is only told', () => {
    const table = duel().play(
      'ability Maren Gust area="blast 3 by 2" hit="push 2"\nuse Maren Gust Ogre dice 2,3,5',
    );
    expect(table.told).toContain('Ogre is pushed 2 tiles');
  });

  test('an attack of opportunity is declared, once between turns', () => {
    const table = duel().play('attack Ogre Maren opportunity dice 2,3,5,4');
    expect(table.hp('Maren')).toBe(23);
    expect(table.objection('attack Ogre Maren opportunity')).toContain('since its last turn');
  });

  test('a charge, a grapple and a disarming all work', () => {
    const table = duel({ ogre: 'weapon=1d6' }).play('charge Maren Ogre then=grapple dice 2,3,5');
    expect(table.conditions('Ogre')).toEqual(['grappled', 'marked']);
    table.play('regain Maren\ndisarm Maren Ogre dice 2,3,5\nnext\nretrieve Ogre');
    expect(table.told).toEqual(['Ogre picks up Ogre’s weapon']);
  });
});

import { expect, test } from 'vitest';
import { brawl, duel } from '../support/scenes';
import { craftsmen, type Table } from '../support/table';

const faces = ({ game }: Table) => game.steps.flatMap(({ rolls }) => rolls.map(({ face }) => face));

test('an amendment replaces one step, keeps the later ones, and is one undo', () => {
  const table = duel().play('damage Ogre 30\nnext\nheal Ogre 4');
  const before = table.state;
  table.amend('damage Ogre 30', 'damage Ogre 10');
  expect([table.hp('Ogre'), table.turn, table.remarks]).toEqual([94, '1 Ogre', []]);
  expect(table.game.undoTitle).toBe('Amend “30 damage to Ogre”');
  expect(table.play('undo').state).toEqual(before);
  expect(table.play('redo').hp('Ogre')).toBe(94);
});

test('dice already on the table do not change, even when the amended step rolls more', () => {
  const table = duel().play('damage Ogre 1d6\nattack Maren Ogre\nroll 5d100');
  const [first, ...later] = faces(table);
  table.amend('damage Ogre 1d6', 'damage Ogre 2d6');
  expect(faces(table)).toEqual([first, expect.any(Number), ...later]);
});

test('an attack keeps its dice when its target changes', () => {
  const table = duel().play('add Imp foes hp=30 init=1\nattack Maren Ogre dice 2,3,5,7');
  table.amend('attack Maren Ogre dice 2,3,5,7', 'attack Maren Imp');
  expect([table.hp('Ogre'), table.hp('Imp')]).toEqual([100, 17]);
});

test('a hit that is amended to a miss and back has its old damage die', () => {
  const line = 'attack Maren Ogre dice 1,2,3,9';
  const table = duel().play(line);
  expect(table.amend(line, 'attack Maren Ogre mod=-9').hp('Ogre')).toBe(100);
  expect(table.amend(line, 'attack Maren Ogre').hp('Ogre')).toBe(87);
});

test('a miss that becomes a hit rolls the die that it never had', () => {
  const line = 'attack Maren Ogre mod=-9 dice 1,2,3';
  const { rolls } = duel().play(line).amend(line, 'attack Maren Ogre').lastStep;
  expect(rolls.map(({ sides, typed }) => `d${sides} ${typed}`)).toEqual([
    ...Array(3).fill('d6 true'),
    'd10 false',
  ]);
});

test('faces given with the amendment replace the recorded ones', () => {
  const table = craftsmen('roll 2d6 dice 1,2').amend('roll 2d6 dice 1,2', 'roll 2d6 dice 6');
  expect(faces(table)).toEqual([6, 2]);
});

test('later steps still find a creature whose arrival was amended', () => {
  const table = craftsmen('add 2 Rat foes hp=9\ndamage "Rat 2" 4').amend(
    'add 2 Rat foes hp=9',
    'add 3 Bat foes hp=12',
  );
  expect(table.report.combatants.map(({ name, hp }) => `${name}: ${hp}`)).toEqual([
    'Bat 1: 12',
    'Bat 2: 8',
    'Bat 3: 12',
  ]);
});

test('the turn of a creature that now dies first is skipped, and reported', () => {
  const table = brawl('craftsmen').play('damage Cultist 5\nnext\nnext\nattack Cultist Ada dice 4,4,2\nnext');
  table.amend('damage Cultist 5', 'damage Cultist 20');
  expect([table.hp('Ada'), table.turn]).toEqual([20, '1 Drake']);
  expect(table.remarks).toEqual([
    expect.stringContaining('Skipped “Cultist attacks Ada”'),
    expect.stringContaining('Skipped “End Cultist’s turn”'),
  ]);
});

test('a creature that now survives passes its turn, so that later steps keep theirs', () => {
  const table = brawl('craftsmen').play('damage Cultist 20\nnext\nnext\nattack Drake Ada dice 4,4,2');
  table.amend('damage Cultist 20', 'damage Cultist 5');
  expect([table.hp('Ada'), table.turn]).toEqual([16, '1 Drake']);
  expect(table.remarks).toEqual(['Cultist now has a turn, and passes.']);
});

test('an amendment that the rules refuse changes nothing', () => {
  const table = duel().play('damage Ogre 5');
  expect(table.objection('amend 5 attack Ogre Maren')).toBe('It is Maren’s turn, not Ogre’s.');
  expect(table.refusal('amend 1 note Hello')).toBe('That step cannot be amended.');
  expect(table.hp('Ogre')).toBe(95);
});

test('an overruled “next” is not forced into another creature’s turn by an amendment', () => {
  const table = brawl('craftsmen').play('damage Cultist 5\nnext\nnext\noverrule next');
  expect(table.amend('damage Cultist 5', 'damage Cultist 20').turn).toBe('1 Drake');
});

test('amending the round number keeps the later turns', () => {
  const table = brawl('craftsmen').play('round 5\nattack Ada Drake dice 4,4,2\nnext');
  expect(table.amend('round 5', 'round 3').turn).toBe('3 Bram');
});

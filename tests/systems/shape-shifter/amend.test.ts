import { expect, test } from 'vitest';
import { duel, finishRound, floorOf, meeting, shapeShifter } from './scenes';

test('a lighter blow takes back the bleeding and the death of later rounds', () => {
  const table = finishRound(finishRound(finishRound(duel().play('damage Bandit 58')))).play(
    'note Round four',
  );
  expect(table.hp('Bandit')).toBe(-10);
  table.amend('damage Bandit 58', 'damage Bandit 8');
  expect([table.hp('Bandit'), table.report.round]).toEqual([42, 4]);
});

test('taking back a bonus played in a window turns the hit that needed it into a miss', () => {
  const table = meeting().play(
    'ability Lyra Aim self hit=2\nstart\nuse Lyra Aim\nnext\nattack Lyra Bandit dice 8,5',
  );
  expect(table.hp('Bandit')).toBe(44);
  expect([table.amend('use Lyra Aim', 'nothing').hp('Bandit'), table.remarks]).toEqual([50, []]);
});

test('a window that an amendment opens before initiative leaves each round its own dice', () => {
  const table = meeting().play(
    `ability Lyra Dash when=before-initiative uses=1
     start
     use Lyra Dash
     next\nnext\nnext dice 3,17
     attack Bandit Lyra dice 15,2
     next\nnext dice 19,2
     note Round three`,
  );
  table.amend('use Lyra Dash', 'nothing');
  expect([floorOf(table), table.initiatives, table.hp('Lyra')]).toEqual(['3 Lyra', [19, 3], 18]);
});

test('a window that an amendment closes before initiative leaves the round its dice', () => {
  const table = meeting().play(
    `ability Lyra Dash when=before-initiative uses=1
     start
     note Saving it
     next\nnext\nnext\nnext dice 3,17
     attack Bandit Lyra dice 15,2`,
  );
  table.amend('note Saving it', 'use Lyra Dash');
  expect([floorOf(table), table.initiatives, table.hp('Lyra')]).toEqual(['2 Bandit', [3, 18], 18]);
});

test('felling the first of a group leaves the group its roll', () => {
  const table = shapeShifter(
    `add Lyra party hp=9 init=20
     add 2 Wolf foes hp=9 group=pack init=5
     start
     damage "Wolf 1" 1
     next\nnext\nnext dice 18,7
     note Round two`,
  );
  table.amend('damage "Wolf 1" 1', 'damage "Wolf 1" 30');
  expect([table.turn, table.combatant('Wolf 2').initiative]).toEqual(['2 Lyra', 7]);
});

test('undo and a reload both land in the window', () => {
  const table = meeting().play('ability Lyra Aim uses=1 self hit=2\nstart');
  const inWindow = table.state;
  expect(table.play('use Lyra Aim\nnext').reloaded().play('undo\nundo').state).toEqual(inWindow);
});

test('undo calls the passing of a window by its name', () => {
  expect(meeting().play('ability Lyra Aim\nstart\nnext').game.undoTitle).toBe(
    'Go on from Lyra: before action',
  );
});

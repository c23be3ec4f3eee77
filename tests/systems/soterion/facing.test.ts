import { expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { duel, needFor } from './scenes';

/** The guard stands at 5,5 and faces Ada, who is north of it. */
const yard = (ada = '') =>
  duel(ada, 'armor=leather defense=4 ag-mod=2', 'field 20x12\nplace Ada 5,4\nplace Guard 5,5');

const zoneFrom = (table: Table, tile: string) =>
  table.play(`place Ada ${tile}`).forecasts('attack Ada Guard')[0].summary.split('at the ')[1];

const AROUND = ['5,4', '6,4', '6,5', '6,6', '5,6', '4,6', '4,5', '4,4'];

test('the eight tiles around a creature fall into four zones', () => {
  const table = yard();
  expect(AROUND.map((tile) => zoneFrom(table, tile))).toEqual([
    'front',
    'front right',
    'front right',
    'rear',
    'rear',
    'rear',
    'front left',
    'front left',
  ]);
});

test('the house can narrow the rear to one tile', () => {
  const table = yard().play('house wide-rear off');
  expect(AROUND.filter((tile) => zoneFrom(table, tile) === 'rear')).toEqual(['5,6']);
});

test('only the rear takes away Defense and Agility', () => {
  const table = yard();
  expect(
    ['5,4', '6,5', '5,6'].map((tile) => needFor(table.play(`place Ada ${tile}`), 'attack Ada Guard')),
  ).toEqual([18, 18, 12]);
});

test('a creature turns as it moves, as it attacks, and as it is told', () => {
  const table = yard();
  const lines = ['move Ada to 6,4', 'move Ada north to 6,5', 'attack Ada Guard', 'face Ada south-east'];
  expect(lines.flatMap((line) => table.play(line).combatant('Ada').standing)).toEqual([
    'Facing east',
    'Facing north',
    'Facing west',
    'Facing south-east',
  ]);
});

test('a backstab is open only from behind', () => {
  const table = yard('backstab=9');
  expect(table.objection('backstab Ada Guard')).toBe('Ada is not behind Guard.');
  expect(table.play('face Guard south\nbackstab Ada Guard dice 1,1,1').told).toEqual([
    'Ada backstabs Guard for 2',
  ]);
});

test('the field shows a wedge for each, and the zones of the one in focus', () => {
  const { game, state } = yard();
  const drawn = game.system.presentation.figures!(state, state.creatures[1]);
  expect(
    drawn.map((figure) => (figure.kind === 'zone' ? `${figure.label} ${figure.tiles.length}` : figure.kind)),
  ).toEqual(['Front 1', 'Left 2', 'Right 2', 'Rear 3', 'facing', 'facing']);
});

test('a weapon is thrown 2 feet for each point of Physical Strength, or 10 if it is made for it', () => {
  const objection = (keys: string, how = '') =>
    yard(`ps=5 ${keys}`).play('place Ada 17,5').forecasts(`attack Ada Guard ${how}`)[0].objection;
  expect([objection(''), objection('', 'thrown'), objection('group=thrown'), objection('group=bow')]).toEqual(
    [...[1, 2, 10].map((tiles) => `Guard is 12 tiles away, and Ada reaches ${tiles}.`), undefined],
  );
});

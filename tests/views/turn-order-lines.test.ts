import { expect, test } from 'vitest';
import { OrderLines } from '../../src-renderer/screens/table/fight/order-lines';
import { fitRow, shorterNames } from '../../src-renderer/screens/table/fight/row-fit';
import { conditionIconOf, GENERAL_CONDITION_ICON } from '../../src-renderer/ui/condition-icon';
import { freeform, tableOf } from '../support/table';

const GAMES = ['craftsmen', 'shape-shifter', 'detailed-scale', 'soterion', 'freeform', '5e'];

test.each(GAMES)('every status of %s has an icon of its own', (game) => {
  const names = tableOf(game).game.system.combat.statuses.map(({ name }) => name);
  expect(names.filter((name) => conditionIconOf(name) === GENERAL_CONDITION_ICON)).toEqual([]);
});

test.each([
  ['craftsmen', 'con=4 dex=6 armor=A', { Ref: '7/4' }],
  ['shape-shifter', 'ac=1 dex=2', { Dex: '+2' }],
  ['detailed-scale', 'int=1 level=6', { HT: '+5' }],
  ['soterion', '', { Rear: '9' }],
  ['freeform', 'defence=15', { Def: '15' }],
])('the party strip of %s', (game, traits, figures) => {
  const { system, state } = tableOf(game, `add Maren party hp=9 ${traits}`).game;
  const columns = system.presentation.glance!(state.creatures[0], state);
  expect(Object.fromEntries(columns.map(({ head, value }) => [head, value]))).toMatchObject(figures);
});

test('a step replaces only the lines that now read differently', () => {
  const table = freeform(`add Maren party hp=9 init=9\nadd 3 Orc foes hp=9 init=5\nadd Ogre foes hp=9 init=1
    start\ncondition Ogre prone for 2 rounds`);
  const lines = new OrderLines(table.game.system);
  const changedBy = (script: string) => {
    const before = lines.of(table.state);
    const changed = lines.of(table.play(script).state).filter((line) => !before.includes(line));
    return changed.map((line) => ('members' in line ? 'the group' : line.creature.name));
  };
  expect(changedBy('damage Maren 1')).toEqual(['Maren']);
  expect(changedBy('damage "Orc 2" 1')).toEqual(['the group', 'Orc 2']);
  expect(changedBy('next')).toEqual([]);
  expect(changedBy('next\nnext\nnext\nnext')).toEqual(['Ogre']);
});

test.each([
  ['Elite Goblin Archer 2', false, ['E. Goblin Archer 2', 'E. G. Archer 2']],
  ['Priest of Orm 3', false, ['Priest 3', 'Priest 3']],
  ['Wick Ødegård', true, ['Wick']],
  ['Goblin 2', false, []],
])('%s is shortened by whole words', (name, isHero, forms) =>
  expect(shorterNames(name, isHero)).toEqual([name, ...forms]),
);

test('the maximum and the icons give way before the name does', () => {
  const fitIn = (room: number) =>
    fitRow(['Goblin Archer', 'G. Archer'], 3, room, 20, ({ length }) => length * 5);
  expect(fitIn(140)).toEqual({ name: 'Goblin Archer', slots: 3, showsExtra: true });
  expect(fitIn(85)).toEqual({ name: 'Goblin Archer', slots: 1, showsExtra: false });
  expect(fitIn(80)).toEqual({ name: 'G. Archer', slots: 2, showsExtra: false });
});

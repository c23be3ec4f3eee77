import { expect, test } from 'vitest';
import { duel } from '../../support/scenes';
import type { Table } from '../../support/table';

const BOW = { maren: 'str=6 weapon=1d10,strong,range10' };

/** What is added to Maren's roll, beyond her Strength. */
const edge = (table: Table, rest = 'Ogre') =>
  table.forecasts(`attack Maren ${rest}`)[0].bonuses.reduce((total, { value }) => total + value, -6);

/** Maren begins her second turn with this condition. */
const suffering = (name: string) => duel().play(`condition Maren ${name}\nnext\nnext`);

test.each([
  ['dazed', 2, 2],
  ['stunned', 2, 2],
  ['helpless', 2, 2],
  ['unconscious', 2, 2],
  ['prone', 2, 0],
  ['slowed', 0, 0],
])('a %s target gives +%i in melee and +%i at range', (name, melee, ranged) => {
  const line = `condition Ogre ${name}`;
  expect([edge(duel().play(line)), edge(duel(BOW).play(line))]).toEqual([melee, ranged]);
});

test('advantage does not add up, and the DM can deny it', () => {
  const table = duel().play('condition Ogre dazed\ncondition Ogre prone');
  expect([edge(table), edge(table, 'Ogre advantage'), edge(table, 'Ogre advantage=off')]).toEqual([2, 2, 0]);
});

test('the dazed get no move action, but may move with the standard one', () => {
  const table = suffering('dazed');
  expect(table.report.actionsLeft).toEqual(['standard', 'minor']);
  expect(table.objection('spend Maren full')).toContain('needs both a standard and a move action');
  expect(table.play('move Maren').report.actionsLeft).toEqual(['minor']);
});

test.each(['stunned', 'helpless', 'unconscious'])('the %s take no actions, not even free ones', (name) => {
  const table = suffering(name);
  expect(table.report.actionsLeft).toEqual([]);
  expect(table.objection('spend Maren free')).toBe(`Maren is ${name}, and can take no actions.`);
});

test('the stunned are not helpless', () => {
  expect(suffering('stunned').conditions('Maren')).toEqual(['stunned']);
});

test('the unconscious are prone and helpless, and wake up prone', () => {
  const table = suffering('unconscious');
  expect(table.conditions('Maren')).toEqual(['helpless', 'prone', 'unconscious']);
  expect(table.play('clear Maren unconscious').conditions('Maren')).toEqual(['prone']);
});

test('standing up takes a move action', () => {
  const table = suffering('prone').play('stand Maren');
  expect([table.conditions('Maren'), table.report.actionsLeft]).toEqual([[], ['standard', 'minor']]);
  expect(table.refusal('stand Maren')).toBe('Maren is not prone.');
});

test('the grappled lose 2 evasion and mitigation from Armor alone, and mitigation stops at 0', () => {
  const guards = (armor: string) => {
    const sheet = duel({ ogre: `con=3 armor=${armor}` })
      .play('condition Ogre grappled')
      .sheet('Ogre');
    return [sheet.Armor, sheet.Reflex];
  };
  expect(guards('D')).toEqual(['2 / 1', '3 / 3']);
  expect(guards('A')).toEqual(['5 / 0', '3 / 3']);
  expect(duel().play('condition Ogre grappled\nattack Maren Ogre dice 2,3,5,7').hp('Ogre')).toBe(87);
});

test('the grappled can neither move nor stand, but can attack', () => {
  const table = suffering('grappled').play('condition Maren prone');
  expect(table.objection('move Maren')).toBe('Maren is grappled, and can take no move actions.');
  expect(table.objection('stand Maren')).toBe('Maren is grappled, and can take no move actions.');
  expect(table.play('attack Maren Ogre dice 4,4,2').hp('Ogre')).toBe(86);
});

test.each(['slowed', 'grappling'])('a speed of 7 is 3 while %s', (name) => {
  expect(duel({ maren: 'speed=7' }).play(`condition Maren ${name}`).sheet('Maren').Speed).toBe('3');
});

test('the marked take −2 unless their marker is a target, and a second mark erases the first', () => {
  const table = duel().play('add Imp foes init=1\ncondition Maren marked by=Ogre');
  const edges = () => ['Ogre', 'Imp', 'Imp Ogre'].map((targets) => edge(table, targets));
  expect(edges()).toEqual([0, -2, 0]);
  table.play('condition Maren marked by=Imp');
  expect(edges()).toEqual([-2, 0, 0]);
});

test('the stealthed have advantage, and cannot be targeted', () => {
  expect(edge(suffering('stealthed'))).toBe(2);
  expect(duel().play('condition Ogre stealthed').objection('attack Maren Ogre')).toBe(
    'Ogre is stealthed, and cannot be targeted.',
  );
});

test.each(['bloodied', 'dead', '"fleeing the light"'])('%s cannot be given by hand', (name) => {
  expect(duel().refusal(`condition Ogre ${name}`)).toContain('follows from hit points');
});

test('ongoing damage is not mitigated', () => {
  expect(duel({ ogre: 'armor=D con=5' }).play('condition Ogre burning ongoing=2\nnext').hp('Ogre')).toBe(98);
});

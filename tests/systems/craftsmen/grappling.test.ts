import { expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';

const held = (lines = '') => skirmish(`grapple Maren Ogre dice 2,3,5\n${lines}`);

test('Trip is Prowess against Reflex, and knocks prone', () => {
  const table = skirmish('set Maren dex=1\nset Ogre dex=8 con=3\ntrip Maren Ogre dice 2,3,5');
  expect([table.report.lastRoll, table.conditions('Ogre'), table.hp('Ogre')]).toEqual([
    { total: 17, success: true, margin: 10 },
    ['prone'],
    100,
  ]);
});

test('a grapple holds and marks its captive, and slows the captor', () => {
  const table = held();
  expect([table.conditions('Ogre'), table.conditions('Maren'), table.sheet('Ogre').Armor]).toEqual([
    ['grappled', 'marked'],
    ['grappling', 'slowed'],
    '3 / 0',
  ]);
  expect(table.play('next').objection('move Ogre to 7,5')).toContain('grappled');
});

test('the captor drags its captive at half speed, and is not struck for it', () => {
  expect(held().objection('move Maren to 1,5')).toContain('has 3');
  const table = held('move Maren to 2,5');
  expect([table.at('Ogre'), table.answers, table.conditions('Ogre')]).toEqual([
    '3,5',
    [],
    ['grappled', 'marked'],
  ]);
});

test('a large captive is dragged too', () => {
  expect(held('set Ogre size=2\nmove Maren to 2,5').at('Ogre')).toMatch(/^3,/);
});

test.each([
  ['2,3,5,3', 24, ['prone']],
  ['4,4,5', 23, []],
  ['4,4,4,1', 22, []],
  ['1,2,3', 27, ['grappled', 'marked']],
])('an escape on %s leaves the captor %i HP, and the captive %j', (dice, hp, conditions) => {
  const table = held(`next\nescape Ogre dice ${dice}`);
  expect([table.hp('Maren'), table.conditions('Ogre')]).toEqual([hp, conditions]);
});

test('Beat Down deals 1[W] against the lessened Armor, and knocks prone', () => {
  const table = held('next\nnext\nbeat Maren dice 2,3,5,4');
  expect([table.hp('Ogre'), table.conditions('Ogre')]).toEqual([90, ['grappled', 'marked', 'prone']]);
});

test.each([
  ['', '10,5'],
  ['push=2', '8,5'],
])('Shove %s lets go and pushes to %s, provoking nobody', (option, at) => {
  const table = held(`next\nnext\nshove Maren ${option}`);
  expect([table.at('Ogre'), table.conditions('Ogre'), table.answers]).toEqual([at, [], []]);
});

test.each([
  'release Maren',
  'condition Maren stunned',
  'place Maren 1,1',
  'remove Maren',
  'clear Maren grappling',
  'end',
])('“%s” ends the hold', (line) => {
  expect(held(line).conditions('Ogre')).toEqual([]);
});

test.each(['beat', 'shove', 'escape'])('%s needs a grapple', (verb) => {
  expect(skirmish().refusal(`${verb} Maren`)).toContain('grappling');
});

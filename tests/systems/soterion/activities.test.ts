import { describe, expect, test } from 'vitest';
import { readActivity, writeActivity } from '#shared/rules/activity-text/typed';
import { TERMS } from '#shared/systems/soterion/terms';
import { adaWith, duel, needFor } from './scenes';

describe('a skill of the DM’s own', () => {
  test.each<Record<string, string>>([
    {},
    { rank: '0' },
    { kit: 'off' },
    { attribute: 'agility', rank: '6', requires: 'rope', easy: 'a tree', results: '0: slowly; 5: fast' },
    { kit: 'on', hit: 'you heal 2' },
  ])('%j is a check, and reads back the same', (typed) => {
    const skill = readActivity(TERMS, { name: 'Climb', ...typed });
    expect(skill.test).toBe('check');
    expect(readActivity(TERMS, writeActivity(TERMS, skill))).toEqual(skill);
  });

  test('is not what an ability with nothing but a name reads back as', () => {
    expect(readActivity(TERMS, writeActivity(TERMS, { name: 'Wait' }))).toEqual({ name: 'Wait' });
  });

  test('can have uses and lines like any ability', () => {
    const table = adaWith().play('damage Ada 9\nability Ada Herbs rank=4 usage=daily hit="heal 3"');
    expect(table.play('use Ada Herbs average dice 4,4,3').hp('Ada')).toBe(14);
    expect(table.objection('use Ada Herbs')).toBe('Ada’s Herbs is spent until a new day.');
  });

  test('has settings that an attack does not', () => {
    expect(adaWith().refusal('ability Ada Bite attack=+3 rank=4')).toContain('Only a skill has “rank”');
  });
});

describe('an ability that is an attack', () => {
  test('adds the margin to its first damage alone, and takes the count', () => {
    const table = duel('attack=2 dv=3', '', 'ability Ada Brand hit="1[W] damage, 2 fire damage"');
    expect(table.play('use Ada Brand Guard dice 5,5,5').hp('Guard')).toBe(30 - (3 + 3) - 2);
    expect(table.objection('attack Ada Guard')).toBe('Ada has already attacked on this count.');
  });

  test('meets the defence that it names, with its own skill, and no guard from the rear', () => {
    const table = duel(
      'attack=1',
      'armor=plate defense=4',
      'ability Ada Bite attack=+5 hit="1 damage"\nability Ada Touch vs=unarmored hit="1 damage"',
    );
    const lines = ['Bite Guard', 'Bite Guard rear', 'Touch Guard'];
    expect(lines.map((line) => needFor(table, `use Ada ${line}`))).toEqual([18, 14, 12]);
  });

  test('can be non-lethal', () => {
    const table = duel('', '', 'ability Ada Sap non-lethal hit="40 damage"').play(
      'use Ada Sap Guard dice 3,3,3',
    );
    expect([table.told[0], table.sheet('Guard').Core]).toEqual([
      'Ada hits Guard with Sap for 40 non-lethal',
      '12 / 12',
    ]);
  });

  test('plays a sequence on one count', () => {
    const table = duel('dv=2', '', 'ability Ada Flurry sequence="Attack x2"');
    expect(table.play('use Ada Flurry Guard dice 3,3,3,4,4,4').hp('Guard')).toBe(30 - 2 - 3);
  });
});

test('a backstab is doubled before resistance, and an overruled objection is recorded once', () => {
  const table = duel('backstab=8 dv=3', 'resist="physical 2"').play(
    'overrule backstab Ada Guard front dice 1,2,1',
  );
  expect([table.hp('Guard'), table.sheet('Guard').Core, table.overruled]).toEqual([
    24,
    '6 / 12',
    ['Ada is not behind Guard.'],
  ]);
});

test('modifiers change each of the figures', () => {
  const boon = '+1 attacks, +2 damage, +3 armor, +4 defense, +5 skills, -1 speed, +6 initiative';
  const table = duel('', '', `ability Ada Boon usage=passive effect="${boon}"`);
  const sheet = table.sheet('Ada');
  expect([sheet['To be hit'], sheet['From the rear'], sheet.Speed]).toEqual(['16', '12', '5']);
  expect([needFor(table, 'attack Ada Guard'), needFor(table, 'balance Ada')]).toEqual([8, 4]);
  expect(table.play('attack Ada Guard dice 3,3,2').hp('Guard')).toBe(27);
  const rolled = adaWith().play(`ability Ada Boon usage=passive effect="${boon}"\nstart dice 1,2,3`);
  expect(rolled.combatant('Ada').initiative).toBe(12);
});

test('a save adds the whole attribute, and later counts bring no further save or recharge', () => {
  const table = duel(
    '',
    'attack=6 second=4 health=10',
    `ability Ada Venom save=health failed="dizzy (save ends)"
     ability Guard Roar recharge=6 any-time effect="1 damage"`,
  ).play('use Ada Venom Guard dice 3,3,4\nuse Guard Roar Ada');
  const purposes = Array.from({ length: 3 }, () => [
    ...new Set(table.play('next dice 1,1,1').lastStep.rolls.map(({ purpose }) => purpose.split(' ')[0])),
  ]);
  expect([purposes, table.turn]).toEqual([[['recharge'], ['save'], []], '2 Ada']);
});

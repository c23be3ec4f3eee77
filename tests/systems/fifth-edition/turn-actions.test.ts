import { describe, expect, test } from 'vitest';
import { verbsOf } from '#shared/language/verbs';
import { duel, onField } from './turn-scenes';

test('no verb of the game’s hides a shared one', () => {
  const words = verbsOf(duel().game.system).map(({ word }) => word);
  expect(words.filter((word, place) => words.indexOf(word) < place)).toEqual([]);
});

describe('Dodge and Help', () => {
  test('a dodge gives attacks disadvantage and Dexterity saves advantage, until the next turn', () => {
    const table = duel().play('dodge Bram\nnext\nuse Brute Axe Bram dice 19,2');
    expect(table.hp('Bram')).toBe(40);
    expect(table.play('save Bram dex dc=10 dice 2,12').total).toBe(13);
    expect(table.play('next').conditions('Bram')).toEqual([]);
  });

  test('a dodge ends with a speed of 0', () => {
    expect(duel().play('dodge Bram\ncondition Bram restrained').conditions('Bram')).toEqual(['restrained']);
  });

  test('help against an enemy gives the next attack on it advantage', () => {
    const table = duel('add Ilse party hp=9 init=12\nability Ilse Staff attack=0 hit="1d6 damage"');
    table.play('help Bram Brute\nnext\nuse Ilse Staff Brute dice 2,15,4');
    expect(table.combatant('Brute')).toMatchObject({ hp: 36, conditions: [] });
    expect(onField('place Brute 9,5').objection('help Bram Brute')).toMatch(/away/);
  });

  test('help is not for the helper, and waits for an ally', () => {
    const table = duel('add Ilse party hp=9 init=12\nability Ilse Staff attack=0 hit="1d6 damage"');
    table.play('ability Bram Jab attack=0 cost=bonus hit="1d6 damage"');
    table.play('help Bram Brute\nuse Bram Jab Brute dice 2');
    expect(table.combatant('Brute')).toMatchObject({ hp: 40, conditions: ['distracted'] });
    expect(table.play('next\nuse Ilse Staff Brute dice 2,15,4').hp('Brute')).toBe(36);
  });

  test('help for a friend gives its next check advantage', () => {
    const table = duel('add Ilse party hp=9 init=12').play('help Bram Ilse\nnext\nseek Ilse dice 3,14');
    expect(table.total).toBe(14);
    expect(table.conditions('Ilse')).toEqual([]);
  });
});

describe('Hide and Search', () => {
  test('2014 goes against passive Perception, and 2024 against 15', () => {
    expect(duel().play('sneak Bram dice 10').conditions('Bram')).toEqual(['hiding']);
    expect(duel('set Brute passive=14').play('sneak Bram dice 10').conditions('Bram')).toEqual([]);
    expect(duel('', '2024').play('sneak Bram dice 13').conditions('Bram')).toEqual([]);
    expect(duel('', '2024').play('sneak Bram dice 14').conditions('Bram')).toEqual(['hiding', 'invisible']);
  });

  test.each(['2014', '2024'])(
    'in %s, an attack from hiding has advantage and gives the hider away',
    (edition) => {
      const table = duel('', edition).play(
        'sneak Bram dice 18\nnext\nnext\nuse Bram Sword Brute dice 2,15,4',
      );
      expect(table.hp('Brute')).toBe(33);
      expect(table.conditions('Bram')).toEqual([]);
    },
  );

  test('a search finds a hider whose total it meets', () => {
    const after = (face: number) =>
      duel().play(`sneak Bram dice 15\nnext\nseek Brute dice ${face}`).conditions('Bram');
    expect(after(15)).toEqual(['hiding']);
    expect(after(16)).toEqual([]);
  });

  test('nobody hides in plain view', () => {
    expect(onField().objection('sneak Bram')).toBe('Brute sees Bram clearly.');
  });
});

describe('grappling and shoving', () => {
  const GRAB = 'grapple Bram Brute dice 15,2';

  test('in 2014 it is a contest, and a tie changes nothing', () => {
    expect(duel().play('grapple Bram Brute dice 10,14').conditions('Brute')).toEqual([]);
    const table = duel().play('grapple Bram Brute dice 10,13');
    expect(table.conditions('Brute')).toEqual(['grappled']);
    expect(table.play('next\nescape Brute dice 14,10').conditions('Brute')).toEqual(['grappled']);
    expect(table.play('next\nnext\nescape Brute dice 15,10').conditions('Brute')).toEqual([]);
  });

  test('in 2024 it is a save against 8 + Strength + proficiency, and so is the DC to escape', () => {
    expect(duel('', '2024').play('grapple Bram Brute dice 12').conditions('Brute')).toEqual([]);
    const table = duel('', '2024').play('grapple Bram Brute dice 11');
    expect(table.play('next\nescape Brute dice 11').conditions('Brute')).toEqual(['grappled']);
    expect(table.play('next\nnext\nescape Brute dice 12').conditions('Brute')).toEqual([]);
  });

  test('a shove takes the place of one attack, and fails on a creature two sizes larger', () => {
    const table = duel('set Bram attacks=2').play('shove Bram Brute dice 15,2');
    expect(table.conditions('Brute')).toEqual(['prone']);
    expect(table.play('use Bram Sword Brute').objection('shove Bram Brute')).toMatch(/no action left/);
    expect(duel('set Brute category=huge').objection('shove Bram Brute')).toMatch(/one size larger/);
  });

  test.each(['2014', '2024'])('in %s a captive is dragged at half speed', (edition) => {
    const table = onField('condition Brute "no reactions"', edition).play(
      `grapple Bram Brute dice ${edition === '2014' ? '15,2' : 2}`,
    );
    expect(table.objection('move Bram to 1,5')).toMatch(/takes 40 feet/);
    expect(table.play('move Bram to 2,5').at('Brute')).toBe('3,5');
    expect(table.conditions('Brute')).toContain('grappled');
  });

  test('dragging a captive gives it no opportunity attack', () => {
    expect(onField().play(`${GRAB}\nmove Bram to 2,5`).answers).toEqual([]);
  });

  test.each([
    'release Bram',
    'release Bram Brute',
    'condition Bram stunned',
    'place Brute 12,5',
    'remove Bram',
  ])('a grapple ends on %j', (line) => {
    expect(onField().play(`${GRAB}\n${line}`).conditions('Brute')).toEqual([]);
  });
});

test('a stunt is a skill check that takes the whole action', () => {
  const table = duel('set Bram attacks=2').play('stunt Bram Brute dc=15 athletics prone dice 9');
  expect(table.conditions('Brute')).toEqual(['prone']);
  expect(table.objection('use Bram Sword Brute')).toMatch(/no action left/);
});

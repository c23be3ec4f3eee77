import { describe, expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';

describe.each([
  ['before a fight', 'undo'],
  ['after a fight', 'end'],
])('%s', (_when, leaving) => {
  const table = (lines = '') => skirmish(`${leaving}\n${lines}`);

  test('anyone attacks, as often as it likes', () => {
    const played = table(
      'attack Maren Ogre dice 2,3,5,4\nattack Ogre Maren dice 2,3,5,4\nattack Maren Ogre dice 2,3,5,4',
    );
    expect({ ogre: played.hp('Ogre'), maren: played.hp('Maren') }).toEqual({ ogre: 84, maren: 23 });
    expect(played.overruled).toEqual([]);
  });

  test('a creature is tripped and stands up, and is grappled and shoved', () => {
    const played = table('trip Maren Ogre dice 2,3,5');
    expect(played.conditions('Ogre')).toEqual(['prone']);
    expect(played.play('stand Ogre').conditions('Ogre')).toEqual([]);
    expect(played.play('grapple Maren Ogre dice 2,3,5\nshove Maren').at('Ogre')).toBe('10,5');
  });

  test('scenery is smashed', () => {
    expect(table('scenery crate 4,5\nattack Maren 4,5 dice 2,3,5,4').state.field?.scenery).toEqual([]);
  });

  test('a shot or a step provokes nobody, and a crossbow must still be reloaded', () => {
    const played = table('set Maren weapon=1d8,range9,load-minor\nattack Maren Ogre dice 2,3,5,4');
    expect(played.answers).toEqual([]);
    expect(played.objection('attack Maren Ogre')).toContain('must be reloaded');
    expect(played.play('reload Maren\nmove Maren to 2,5').answers).toEqual([]);
    expect(played.attempt('attack Maren Ogre')).toBeNull();
  });

  test('a feint serves for the next attack only', () => {
    const played = table('feint Maren Ogre dice 2,3,5');
    expect(played.play('attack Maren Ogre dice 2,3,5,4').total).toBe(18);
    expect(played.play('attack Maren Ogre dice 2,3,5,4').total).toBe(16);
  });

  test.each([
    ['place Ogre 9,5', 'reaches 1'],
    ['condition Maren stunned', 'can take no actions'],
  ])('after “%s” the other rules still hold', (line, reason) => {
    expect(table(line).objection('attack Maren Ogre')).toContain(reason);
  });
});

test('a fight starts with the encounter abilities and First Aid that were used before it, but not the dailies', () => {
  const table = skirmish(
    `undo
     ability Maren Smite usage=encounter hit="1[W] damage"
     ability Maren Sunder usage=daily hit="1[W] damage"
     use Maren Smite Ogre
     use Maren Sunder Ogre
     aid Maren Maren`,
  );
  expect(table.objection('use Maren Smite Ogre')).toContain('spent until the next fight');
  table.play('start');
  expect(table.objection('use Maren Sunder Ogre')).toContain('spent until a new day');
  expect(table.attempt('use Maren Smite Ogre')).toBeNull();
  expect(table.play('next\nnext').attempt('aid Maren Maren')).toBeNull();
});

test('a daze from before a fight lasts into it, unless time passes first', () => {
  const sapped = () => skirmish('undo\nsap Maren Ogre dice 2,3,5');
  expect(sapped().play('start').conditions('Ogre')).toEqual(['dazed']);
  expect(sapped().play('wait 1 hour').conditions('Ogre')).toEqual([]);
});

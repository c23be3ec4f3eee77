import { describe, expect, test } from 'vitest';
import type { Activity } from '#shared/model/activity';
import { readActivity, writeActivity } from '#shared/rules/activity-text/typed';
import { TERMS } from '#shared/systems/craftsmen/ability/vocabulary';
import { activityFrom } from '#shared/upgrade/format-1-activities';
import { duel, skirmish } from '../../support/scenes';

describe('half damage in a Solid line', () => {
  const table = () => duel().play('ability Maren Rend hit="1[W] damage" solid="half damage"');

  test('adds half of an ordinary roll to a solid hit', () => {
    // 10 + 6, and half of 3 + 6, less 2 of mitigation.
    expect(table().play('use Maren Rend Ogre dice 5,5,4,3').hp('Ogre')).toBe(100 - 18);
  });

  test('adds half of the critical damage to a critical hit', () => {
    // 3 + 6 + 10, and half of that, less 2 of mitigation.
    expect(table().play('use Maren Rend Ogre dice 6,6,6,3').hp('Ogre')).toBe(100 - 26);
  });
});

describe('climb in a Hit line', () => {
  test('goes nowhere on an attack, whatever its margin', () => {
    const table = duel().play('ability Maren Vault hit="you climb"\nuse Maren Vault Ogre dice 3,5,6');
    expect(table.told).toContain('Maren climbs up to 0 tiles');
  });

  test('goes by the margin of a check', () => {
    const table = duel().play('ability Maren Vault attack=none vs=difficulty hit=climb');
    // 3d6 − 8 is 6.
    expect(table.play('use Maren Vault difficulty=4 dice 3,5,6').told).toContain(
      'Maren climbs up to 2 tiles',
    );
  });
});

describe('charge in a Zone line', () => {
  const watching = (tile: string, lines = '') =>
    skirmish(
      `place Ogre ${tile}
       ability Maren Watch area="area 1 within 20" zone=charge
       use Maren Watch at ${tile}
       ${lines}`,
    );

  test('runs its maker up to whoever is caught, for an attack', () => {
    const table = watching('9,5').play('next dice 3,5,6,4');
    expect(table.told).toEqual(expect.arrayContaining(['Maren charges 3 tiles', 'Maren hits Ogre for 8']));
  });

  test.each([
    ['too far away', '19,5', ''],
    ['grappled', '9,5', 'condition Maren grappled'],
    ['stunned', '9,5', 'condition Maren stunned'],
  ])('does not hold up the turn where its maker is %s', (_why, tile, lines) => {
    const table = watching(tile, lines).play('next');
    expect(table.told).toContain('Maren cannot charge Ogre');
    expect({ turn: table.turn, at: table.at('Maren') }).toEqual({ turn: '1 Ogre', at: '5,5' });
  });
});

describe('what format 1 stored', () => {
  const learnt = (activity: Activity) => {
    const table = duel();
    expect(
      table.send({ type: 'learn', targets: [table.state.creatures[0].id], ability: {}, activity }),
    ).toBeNull();
    return table;
  };

  test('plays whole with more than 40 phrases in a line', () => {
    const activity = activityFrom(TERMS, { name: 'Flurry', effect: Array(44).fill('1 damage').join() });
    // They are one blow, so mitigation is taken once.
    expect(learnt(activity).play('use Maren Flurry Ogre').hp('Ogre')).toBe(100 - 42);
  });

  test('opens with the longest line and rider that it took, and reads back from a spreadsheet', () => {
    const line = Array(80).fill('leap').join();
    const activity = activityFrom(TERMS, { name: 'Hop', keywords: 'Spring', hit: line, rider: line });
    expect(activity.hit).toHaveLength(160);
    expect(readActivity(TERMS, writeActivity(TERMS, activity))).toEqual(activity);
  });

  test.each<[Record<string, string>, string]>([
    [{ usage: 'passive', hit: '+1 accuracy if strong' }, 'modifier'],
    [{ hit: `${'very '.repeat(9)}long as an attack of opportunity` }, 'own'],
  ])('keeps the part of %j', (raw, kind) => {
    expect(activityFrom(TERMS, { name: 'Odd', ...raw }).hit).toMatchObject([{ kind }]);
  });
});

import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { tableOf } from '../support/table';

const duel = (system: string, ...lines: string[]) =>
  tableOf(system).play(
    [
      'field 9x9',
      'add Ada party hp=900 init=20 at 2,2',
      'add Ogre foes hp=900 init=1 at 3,2',
      ...lines,
      'start',
    ].join('\n'),
  );

describe.each(SYSTEMS)('in $name', ({ id }) => {
  test('automatic sequences of attacks do not set each other off', () => {
    const table = duel(
      id,
      'ability everyone Bite attack=+50 hit="1 damage" any-time',
      'ability everyone Frenzy sequence="Bite x2" trigger=attacked timing=automatic',
    ).play('use Ada Bite Ogre');
    expect(table.told.filter((text) => text.includes('with Bite')).map((text) => text.split(' ')[0])).toEqual(
      ['Ada', 'Ogre', 'Ogre'],
    );
  });

  test.each(['automatic', 'reaction'])(
    'a sequence that lacks an ability does not block the damage that sets it off: %s',
    (timing) => {
      const table = duel(
        id,
        `ability Ogre Frenzy sequence=Bite trigger=damaged timing=${timing}`,
        'ability Ada Zap effect="1 true damage" any-time',
      );
      expect(table.play('use Ada Zap Ogre').told).toContain('Frenzy uses Bite, which Ogre does not have.');
      expect(table.hp('Ogre')).toBe(899);
    },
  );

  test('a sequence whose every step is spent does not block it either', () => {
    const table = duel(
      id,
      'ability everyone Zap effect="1 true damage" any-time',
      'ability Ogre Spit uses=1 effect="1 true damage"',
      'ability Ogre Frenzy sequence=Spit trigger=damaged',
    ).play('use Ada Zap Ogre\nuse Ada Zap Ogre');
    expect([table.hp('Ada'), table.hp('Ogre')]).toEqual([899, 898]);
  });

  test('an automatic ability plays its First line', () => {
    const table = duel(
      id,
      'ability Ogre Rage trigger=damaged timing=automatic first="you condition angry" effect="you heal 1"',
    );
    expect(table.play('damage Ogre 5').conditions('Ogre')).toEqual(['angry']);
  });
});

test('a charge that a hit sets off does not set off another', () => {
  const table = duel('craftsmen', 'ability Ada Onward trigger=hits timing=automatic effect=charge').play(
    'attack Ada Ogre hit',
  );
  expect(table.told.filter((text) => text.startsWith('Ada charges'))).toHaveLength(1);
});

test('a zone can make a creature step out of it', () => {
  const table = duel('craftsmen', 'ability Ada Fumes area="radius 1" zone=vacate').play(
    'use Ada Fumes\nnext',
  );
  expect(table.told).toContain('Ogre shifts clear');
});

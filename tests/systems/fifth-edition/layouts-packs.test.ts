import { describe, expect, test } from 'vitest';
import { specimenOf } from '#shared/features/roster/foe-sheet';
import { foeSchema } from '#shared/model/foe';
import { kindsOf } from '#shared/prep/workshop';
import { systemOf } from '#shared/systems/registry';
import { played } from '../../support/script';

const system = systemOf('5e');
const foeCalled = (name: string) => system.content.foes!.ready.find((foe) => foe.name === name);
const hitPoints = (script: string) =>
  played(`campaign 5e\n${script}`).report.combatants.map(({ maxHp }) => maxHp);

describe('the packs', () => {
  test('hold the monsters of the SRD, and each can come to the table', () => {
    const { ready } = system.content.foes!;
    expect(ready).toHaveLength(322);
    for (const foe of ready) expect(specimenOf(system, foeSchema.parse(foe)).maxHp).toBeGreaterThan(0);
    expect(foeCalled('Goblin')).toMatchObject({
      id: 'srd goblin',
      ours: false,
      tags: ['humanoid', 'small', 'goblinoid'],
      traits: { ac: '15', hp: '7', 'hit-dice': '2d6', cr: '1/4' },
    });
  });

  test('hold its spells, each with a card', () => {
    const type = kindsOf(system).find(({ key }) => key === 'spell')!;
    expect(type.ready.map(({ raw, activities }) => type.card(raw, {}, activities))).toHaveLength(319);
  });

  test('leave out what is not in the SRD, and correct its slips', () => {
    const names = (foe: string) =>
      foeCalled(foe)!
        .abilities.map(({ name }) => name)
        .join();
    expect(foeCalled('Carrion Crawler')).toBeUndefined();
    expect(names('Adult Red Dragon')).not.toContain('Lair Actions');
    expect(names('Adult Brass Dragon')).toContain('Wing Attack');
    expect(foeCalled('Skeleton')!.traits.immune).toBe('poison; exhaustion, poisoned');
    expect(foeCalled('Horned Devil')!.traits).toMatchObject({ hp: '178', 'hit-dice': '17d10+85' });
    expect(foeCalled('Pit Fiend')!.abilities.find(({ name }) => name === 'Tail')!.text).toContain('3d10');
  });
});

describe('adding a built-in monster', () => {
  test('gives its average hit points, or those that are typed', () => {
    expect(hitPoints('add 2 Goblin foes\nadd Ogre foes hp=40')).toEqual([7, 7, 40]);
    expect(played('campaign 5e\nadd Ogre foes hp=40').game.state.creatures[0]).toMatchObject({
      size: 2,
      sheet: { ac: 11 },
    });
  });

  test('rolls them under the house rule, unless they are typed', () => {
    expect(hitPoints('house rolled-hp on\nadd 2 Goblin foes dice 6,5,1,2\nadd Ogre foes hp=59')).toEqual([
      11, 3, 59,
    ]);
  });
});

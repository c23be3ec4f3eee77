import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { Journal } from '#shared/log/journal';
import { HERO_COLOURS, isHero } from '#shared/model/creature';
import { CREATURE_ICONS } from '#shared/model/icons';
import { shortNamesOf } from '#shared/model/names';
import { everyoneIn, type PlayState } from '#shared/model/state';
import { systemOf } from '#shared/systems/registry';
import { heroColourOf, iconOf } from '../../../src-renderer/ui/creature-icon';
import { creatures as bundled } from '../../../src-renderer/ui/icons.json';
import { freeform } from '../../support/table';

const looksOf = (state: PlayState) =>
  Object.fromEntries(
    everyoneIn(state)
      .filter(isHero)
      .map((hero) => [hero.name, [iconOf(hero), heroColourOf(hero)]]),
  );

function expectDistinct(state: PlayState) {
  const looks = Object.values(looksOf(state));
  expect(new Set(looks.flat().filter(Boolean)).size).toBe(2 * looks.length);
}

describe('heroes’ looks', () => {
  // These names have the same letters, and so suggest the same icon.
  const party = () => freeform('add Ardo party hp=9\nadd Adro party hp=9\nadd Aord party hp=9');

  test('differ in a party of ten', () => {
    const { state } = party().play('add 7 Guard party hp=9');
    expect(state.creatures).toHaveLength(HERO_COLOURS.length);
    expectDistinct(state);
  });

  test('stay as others leave, are away and join, and are the same for the players', () => {
    const table = party();
    const { Adro, Aord } = looksOf(table.state);
    table.play('remove Ardo\nabsent Adro\nadd 2 Arod party hp=9\npresent Adro\nset Aord hp=3');
    expect(looksOf(table.state)).toMatchObject({ Adro, Aord });
    expectDistinct(table.state);
    expect(
      Object.fromEntries(
        table.players.combatants.map((each) => [each.name, [iconOf(each), heroColourOf(each)]]),
      ),
    ).toEqual(looksOf(table.state));
  });

  test('keep clear of what the DM has chosen, who may also give two the same', () => {
    const table = freeform(
      'add Ada party hp=9 icon=wolf\nset Ada colour=violet\nadd Wolf party hp=9\nadd Cai party hp=9',
    );
    expect(looksOf(table.state).Ada).toEqual(['wolf', 'var(--hero-violet)']);
    expectDistinct(table.state);
    expect(looksOf(table.play('set Cai colour=violet icon=wolf').state).Cai).toEqual(
      looksOf(table.state).Ada,
    );
  });

  test('come and go with the side', () => {
    const table = party().play('set Ardo side=foes\nadd Arod party hp=9');
    expect(heroColourOf(table.state.creatures[0]!)).toBeUndefined();
    expect(table.refusal('set Ardo colour=pink')).toContain('is not of the party');
    expectDistinct(table.play('set Ardo side=party').state);
  });

  test('are given to the heroes of a format 1 campaign', () => {
    const { records } = readCampaignFile(readFileSync('tests/golden/craftsmen.full.retcon', 'utf8'));
    const { state } = new Game(
      systemOf('craftsmen'),
      new Journal({ campaign: 'golden', stored: records, now: () => 0 }),
    );
    expect(Object.keys(looksOf(state)).length).toBeGreaterThan(1);
    expectDistinct(state);
  });

  test('every icon has a drawing', () => expect(CREATURE_ICONS).toEqual(Object.keys(bundled)));
});

describe('short names', () => {
  const shortened = (side: 'party' | 'foes', ...names: string[]) => [
    ...shortNamesOf(names.map((name) => ({ id: name, name, side }))).values(),
  ];

  test('keep the telling word and the number', () => {
    expect(
      shortened('foes', 'Skeleton 2', 'Goblin 3', 'Abbot Vael', 'Ghoul 1', 'Morg the Cruel', 'The'),
    ).toEqual(['Skel 2', 'Gob 3', 'Vael', 'Ghoul 1', 'Morg', 'The']);
    expect(shortened('party', 'Brann Ironfist', 'Sir Odo of Lea', 'Brann Oak')).toEqual([
      'Brann',
      'Odo',
      'Brann O',
    ]);
  });

  test('differ where the names are alike', () => {
    const names = [
      'Giant Rat 1',
      'Rat 1',
      'Grey Rat 1',
      'Skeleton 1',
      'Skeletal 1',
      'Skelk 1',
      'Skel 1',
      'Skeletons 1',
    ];
    expect(new Set(shortened('foes', ...names)).size).toBe(names.length);
  });
});

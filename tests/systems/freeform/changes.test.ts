import { describe, expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { foesAsCsv } from '#shared/formats/csv-export';
import { importFile } from '#shared/formats/import-file';
import { readShareFile, writeShareFile } from '#shared/formats/share-file';
import { explain, topicsFor } from '#shared/history/why';
import { completionsOf } from '#shared/language/complete';
import { rawOf } from '#shared/model/definition/index';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import { createFoe, duplicateFoe, editFoe } from '#shared/prep/bestiary-edits';
import { packFoes } from '#shared/prep/sharing/packing';
import { designsOf } from '#shared/prep/workshop';
import { houseValue } from '#shared/rules/system/house-rules';
import { reasonAgainst } from '#shared/util/refusal';
import { freeform, type Table } from '../../support/table';

const statsOf = ({ state }: Table) => state.definition!.stats.map((stat) => `${stat.name} ${stat.default}`);

describe('the past', () => {
  test('an old step is read by the rules of its own moment', () => {
    const table = freeform('stat might\nadd Ada party hp=9 might=1\nstat might max=2\nstat luck');
    expect(table.play('amend 3 add Ada party hp=9 might=3').sheet('Ada').Might).toBe('3');
    expect(table.refusal('amend 3 add Ada party hp=9 luck=3')).toContain('luck');
    const { game } = table;
    const keys = inputsFor(game.system, game.stateAfter(2), game.steps[2].command).map(
      ({ field }) => field.key,
    );
    expect(keys.filter((key) => /might|luck/.test(key))).toEqual(['option might']);
  });

  test('amending a stat plays what follows by the new rules, and a later change does not', () => {
    const table = freeform('stat might default=1\nadd Ada party hp=9\nroll Ada 2d6+might dice 3,4');
    expect(table.play('amend 2 stat might default=4').total).toBe(11);
    expect(table.play('stat might default=0').total).toBe(11);
  });

  test('removing a stat puts the steps that need it to the DM', () => {
    const table = freeform('stat might\nadd Ada party hp=9 might=1\nadd Bo party hp=9').play(
      'amend 2 nothing',
    );
    expect(table.names).toEqual(['Bo']);
    expect(table.remarks).toEqual([expect.stringMatching(/^Skipped “Add Ada”\. There is no “might”/)]);
  });

  test('a later save from the editor keeps both its own changes and the amendment', () => {
    const table = freeform('game blank\nstat might default=1\nstat luck default=1\ndefine attack roll=2d6');
    const { stats, attack } = rawOf(table.state.definition!);
    table.send({
      type: 'define',
      changes: {
        stats: [{ ...stats[0], name: 'brawn' }, stats[1], { name: 'grit', default: '5' }],
        attack: { ...attack, against: '7' },
        about: { name: 'Embers' },
      },
    });
    table.play('amend 3 stat might default=2\namend 4 stat wits default=3\namend 5 define attack roll=3d6');
    expect(statsOf(table)).toEqual(['brawn 2', 'wits 3', 'grit 5']);
    expect(table.state.definition).toMatchObject({
      attack: { roll: '3d6', against: '7' },
      about: { name: 'Embers' },
    });
  });

  test('a later starting point still replaces the whole game', () => {
    expect(statsOf(freeform('stat might\ngame blank\namend 2 stat luck'))).toEqual([]);
  });

  test('“why” finds the change of the rules behind a figure', () => {
    const { game, state } = freeform(
      'stat might default=1\nadd Ada party hp=9\nnote Later\nstat might default=2',
    );
    const [ada] = state.creatures;
    const topic = topicsFor(game.system, state, ada).find(({ label }) => label.endsWith('Might'))!;
    const { causes } = explain(game, game.steps.length, ada.id, topic);
    expect(causes.map(({ index, reading }) => ({ step: index + 1, reading }))).toEqual([
      { step: 5, reading: '2' },
      { step: 3, reading: '1' },
    ]);
  });

  test('players learn nothing of a change, or of its amendment', () => {
    const table = freeform(
      'add Ada party hp=9\nadd Rat foes hp=3\nstart\nstat zebra\namend 5 stat zebra default=2',
    );
    table.send({ type: 'define', changes: { reference: [{ title: 'Zebra', text: 'A zebra did it.' }] } });
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toMatch(/zebra|The game/i);
  });
});

test('the four settings work before and after a definition exists, and show what it says', () => {
  const table = freeform('house check-dice 3d6\nstat might\nhouse negative-hp on\ndefine round roll=1d8');
  const { game, state } = table;
  expect(state.definition).toMatchObject({ save: { roll: '3d6' }, health: { belowZero: true } });
  expect(game.system.houseRules.map((rule) => houseValue(state.house, rule))).toEqual([
    '1d8',
    '3d6',
    false,
    true,
  ]);
  expect(table.play('amend 2 house check-dice 2d10').state.definition!.save.roll).toBe('2d10');
});

test('a removed stat is no longer offered', () => {
  const offered = ({ game }: Table) => completionsOf('add Ada party mig', game).map(({ label }) => label);
  const table = freeform('stat might');
  expect(offered(table)).toEqual(['might=']);
  expect(offered(table.play('stat might remove'))).toEqual([]);
});

test('an affliction runs on after a stat that it names has gone', () => {
  const table = freeform('stat might\nadd Ada party hp=30');
  const affliction = {
    name: 'Ague',
    level: '99',
    'stage-1': '-1 might, 1 damage',
    'stage-2': '-2 might, 2 damage',
  };
  expect(
    table.send({ type: 'afflict', targets: [table.state.creatures[0].id], options: {}, affliction }),
  ).toBeNull();
  expect(table.play('stat might remove\nwait 1 day').hp('Ada')).toBe(27);
});

describe('a stored foe', () => {
  function withOgre(changes: string) {
    const table = freeform('stat might default=1\nstat luck default=2');
    createFoe(table.game, {
      name: 'Ogre',
      traits: { hp: '9', might: '5', luck: '2' },
      abilities: [],
      tags: [],
    });
    const ogre = () => foeIndexOf(table.game).named('Ogre')!;
    return { table: table.play(changes), game: table.game, ogre };
  }

  test('keeps a removed stat, and one that equals the default, through an edit', () => {
    const { table, game, ogre } = withOgre('stat might remove');
    editFoe(game, ogre(), { hp: '12' });
    table.play('stat might\nstat luck default=0\nadd Ogre');
    expect(table.sheet('Ogre')).toMatchObject({ Might: '5', Luck: '2' });
  });

  test('is edited by the new name of a renamed stat', () => {
    const { game, ogre } = withOgre('stat might name=brawn');
    editFoe(game, ogre(), { brawn: '4' });
    expect(ogre().traits).toEqual({ hp: '9', brawn: '4', luck: '2' });
  });

  test.each([
    ['stat might max=3', 'Might must be from −9999 to 3, not 5.'],
    ['stat might kind=choice choices="weak, strong" default=weak', 'Might is weak or strong, not “5”.'],
    ['amend 2 nothing', 'The game has no stat called “might”, which is given as 5.'],
  ])('after “%s” keeps its value, is played without it, and can be mended', (change, reason) => {
    const { table, game, ogre } = withOgre(change);
    expect(table.play('add Ogre').told.at(-1)).toBe(
      `Ogre is played without what does not fit the game. ${reason}`,
    );
    expect(table.playersLog).toEqual(['Ogre appears']);
    editFoe(game, ogre(), { hp: '12' });
    expect(bestiaryOf(game).get(duplicateFoe(game, ogre()))!.traits).toEqual({
      hp: '12',
      might: '5',
      luck: '2',
    });
    expect(foesAsCsv(game, [ogre()])).toMatch(/might[^]*,5\b/i);
    editFoe(game, ogre(), { might: '' });
    expect(ogre().traits).toEqual({ hp: '12', luck: '2' });
  });

  test('takes no new value that does not fit', () => {
    const { table, game, ogre } = withOgre('stat might min=0 max=3');
    const reason = 'Might must be from 0 to 3, not 4.';
    expect(reasonAgainst(() => editFoe(game, ogre(), { might: '4' }))).toBe(reason);
    expect(table.refusal('add Ogre might=4')).toBe(reason);
  });

  test('goes through a spreadsheet with the stats of its game', () => {
    const { game, ogre } = withOgre('stat might name=brawn');
    const other = freeform('stat brawn\nstat luck').game;
    const bytes = Buffer.from(foesAsCsv(game, [ogre()]));
    importFile(other, {}, { name: 'foes.csv', bytes, encoding: 'utf-8' }, {});
    expect(foeIndexOf(other).named('Ogre')!.traits).toEqual({ hp: '9', brawn: '5', luck: '2' });
  });

  test('is shared whole, with word of what the other game lacks', () => {
    const { game, ogre } = withOgre('');
    const text = writeShareFile({ ...packFoes(game, [ogre()]), pictures: {} });
    const { system } = freeform('stat luck max=1').game;
    const { contents, leftOut } = readShareFile(text, { kind: 'bestiary', system, house: {} });
    expect(contents.foes[0].traits).toEqual(ogre().traits);
    expect(leftOut).toEqual([
      'This game has no stat for might.',
      'This game takes other values for luck.',
      'Those values of Ogre are kept, and left out of play until you change them or the game.',
    ]);
  });
});

test('the ready-made traps follow the game', () => {
  const table = freeform();
  const traps = () => JSON.stringify(designsOf(table.game, 'trap').all);
  expect(traps()).not.toContain('7d7');
  table.play('define traps heavy=7d7');
  expect(traps()).toContain('7d7');
});

describe('a campaign file', () => {
  const table = freeform(`stat might default=1
    add Ada party hp=9 might=2
    ability Ada Shove save=might dc=12 failed="-1 might"
    define attack skill=might
    stat might name=brawn
    game blank`);
  const text = writeCampaignFile({ name: 'Embers', system: 'freeform', records: table.records });

  test('is taken with sheets and abilities from any of its games', () => {
    expect(readCampaignFile(text).records).toEqual(table.records);
  });

  test.each([
    ['"skill":"might"', '"skill":"(("', /^Record 5 is damaged, in its game\. Attacks, Rolled with: /],
    ['"name":"Freeform"', `"name":"${'x'.repeat(61)}"`, /^Record 2 is damaged, in its game\. Name, /],
    ['"key":"might"', '"key":"abilities"', /^Record 2 is damaged, in its game/],
  ])('is refused where %s has become what no command could make', (sound, damaged, reason) => {
    expect(reasonAgainst(() => readCampaignFile(text.replaceAll(sound, damaged)))).toMatch(reason);
  });
});

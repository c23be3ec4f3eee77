import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { specimenOf } from '#shared/features/roster/foe-sheet';
import { foesAsCsv } from '#shared/formats/csv-export';
import { planImport, readFoeTable } from '#shared/formats/csv-import';
import { matchColumns } from '#shared/formats/csv-matching';
import { importFoes } from '#shared/formats/import-foes';
import { foeIndexOf } from '#shared/prep/bestiary';
import { SYSTEMS } from '#shared/systems/registry';
import { tableOf } from '../support/table';

function imported(id: string, text: string) {
  const { game } = tableOf(id);
  const report = importFoes(game, {}, { name: 'a.csv', bytes: Buffer.from(text), encoding: 'utf-8' }, {});
  const foe = foeIndexOf(game).named(report.foes[0].name)!;
  const sections = game.system.presentation.describe(specimenOf(game.system, foe), {});
  /** The first foe's stat block, as the DM sees it. */
  const shown = Object.fromEntries(
    sections.flatMap(({ figures }) => figures.map(({ label, value }) => [label, value])).reverse(),
  );
  return { ...report, game, foe, shown };
}

describe('a stat block’s totals', () => {
  const HOUND = 'Name,HP,Str,Dex,AC,Speed,Init,To Hit,Damage\nFen Hound,14,3,1,15,50,+1,+5,1d8+1';

  test.each([
    ['freeform', { Defence: '15', Attack: '1d20+5', Initiative: '1d20+1', Damage: '1d8+1' }],
    [
      'shape-shifter',
      { 'Is hit on': '15', Speed: '10 tiles', Melee: '1d20+5', Initiative: '1d20+1', Damage: '1d8+1' },
    ],
    ['detailed-scale', { AC: '15', 'To hit': '+5', Initiative: '+1', Damage: '1d8+1' }],
    ['soterion', { 'To be hit': '15', Speed: '10', 'Weapon skill': '5', 'Damage value': '5' }],
    ['craftsmen', { Speed: '10', Accuracy: '+5', Damage: '1d8+1' }],
  ])('are those on the sheet in %s', (id, figures) =>
    expect(imported(id, HOUND).shown).toMatchObject(figures),
  );

  test.each(SYSTEMS)('come back from the sheet of $id whatever the stats beside them', ({ id }) => {
    const figures = fc.record({
      str: fc.integer({ min: -2, max: 5 }),
      ac: fc.integer({ min: 10, max: 22 }),
      speed: fc.integer({ min: 3, max: 12 }),
      attackBonus: fc.integer({ min: 0, max: 12 }),
      plus: fc.integer({ min: 1, max: 6 }),
    });
    fc.assert(
      fc.property(figures, ({ str, ac, speed, attackBonus, plus }) => {
        // Fifth Edition keeps scores where the others keep bonuses.
        const row = [id === '5e' ? 10 + 2 * str : str, ac, speed * 5, attackBonus, `2d6+${plus}`].join();
        expect(imported(id, `Name,HP,Str,AC,Speed,Attack Bonus,Dmg\nImp,9,${row}`).foes).toMatchObject([
          {
            ac: id === 'craftsmen' ? null : ac,
            speed,
            actions: [{ attackBonus, damage: [id === 'soterion' ? `${7 + plus}` : `2d6+${plus}`] }],
          },
        ]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test.each([
    ['shape-shifter', 'AC\nImp,4,+2\nBat,4,1', [12, 11]],
    ['shape-shifter', 'AC\nImp,4,8\nBat,4,14', [8, 14]],
    ['shape-shifter', 'AC over 10\nImp,4,11', [21]],
    ['detailed-scale', 'Armour Class\nImp,4,13 (hide)\nBat,4,7 [12]', [13, 12]],
    ['soterion', 'Armor\nImp,4,8\nBat,4,14', [8, 14]],
  ])('in %s, %j is hit on %j', (id, text, needed) =>
    expect(imported(id, `Name,HP,${text}`).foes.map(({ ac }) => ac)).toEqual(needed),
  );

  describe.each(SYSTEMS)('speed in $id', ({ id }) => {
    test.each([
      ['Speed', '35', 7, ''],
      ['Speed', '7', 7, ''],
      ['Speed', '35 ft.', 7, ''],
      ['Move', "120' (40')", 8, ''],
      ['Speed', '12 m', 8, ''],
      ['Speed (m)', '12', 8, ''],
      ['Speed (ft)', '10', 2, ''],
      ['Speed in tiles', '20', 20, ''],
      ['Speed', '"0 ft., fly 50 ft."', 10, 'Speed: 0 ft., fly 50 ft.'],
      ['Speed', 'burrow', null, 'Speed: burrow'],
    ])('%s: %s', (heading, cell, speed, notes) =>
      expect(imported(id, `Name,HP,${heading}\nImp,4,${cell}`).foes).toMatchObject([{ speed, notes }]),
    );
  });

  test('a percentage stays one in the game that keeps it so', () =>
    expect(imported('detailed-scale', 'Name,HP,Speed\nImp,4,150').foe.traits.speed).toBe('150'));

  test.each([
    ['7 (2d4 + 2)', '2d4+2', false],
    ['2-8', '2d4', false],
    ['3', '3', false],
    ['1W6+1', '1d6+1', false],
    ['1d6 piercing plus 2d6 fire', '1d6+2d6', true],
    ['1d4/1d4/1d8', '1d4', true],
    ['Bite +0 (1)', '1', true],
    ['Bite +4 (1d10+2)', '1d10+2', true],
  ])('damage of %s is %s', (cell, damage, isNoted) =>
    expect(imported('shape-shifter', `Name,HP,Damage\nImp,4,${cell}`).foes).toMatchObject([
      { actions: [{ damage: [damage] }], notes: isNoted ? `Damage: ${cell}` : '' },
    ]),
  );

  test('are dealt at the table', () => {
    const table = tableOf('shape-shifter', 'add Ada party hp=20');
    importFoes(table.game, {}, { name: 'a.csv', bytes: Buffer.from(HOUND), encoding: 'utf-8' }, {});
    for (const line of ['add Fen Hound', 'overrule attack "Fen Hound" Ada dice 5,6']) table.play(line);
    expect(table.game.state.creatures[0].hp).toBe(13);
  });

  test.each(SYSTEMS)('are not changed by an export and an import in $id', ({ id }) => {
    const { game, foe } = imported(id, 'Name,HP,Str,AC,Speed,Damage\nHare,2,2,21,100 ft,1d4');
    const table = readFoeTable(game.system, foesAsCsv(game, [foe]));
    expect(planImport(game, table, matchColumns(game.system, table), 'replace')).toMatchObject([
      { fate: 'same' },
    ]);
  });
});

test.each([
  ['3d8+3', 16],
  ['15 (3d8+3)', 15],
  ['3d8+3 (17)', 17],
])('%s hit points are %i, and the dice are kept', (cell, hp) =>
  expect(imported('freeform', `Name,HP\nImp,${cell}`).foes).toMatchObject([{ hp, notes: 'Hit dice: 3d8+3' }]),
);

test.each([
  ['Hit Dice\nImp,4d8+11 (29 hp)', 29],
  ['HD\nImp,4+1', 19],
  ['HD\nImp,2**', 9],
  ['HD\nImp,1/2', 2],
  ['HD,Hit Points\nImp,3,20', 20],
  ['HP,HD\nImp,,2', 9],
])('%j gives %i hit points', (text, hp) =>
  expect(imported('freeform', `Name,${text}`).foes).toMatchObject([{ hp }]),
);

describe('columns', () => {
  test.each([
    'Attacks,Damage\nImp,4,1,1d10',
    'Attacks,Dmg\nImp,4,2 claws,1d10',
    'Attacks\nImp,4,Club (1d10)',
  ])('%j deals its dice, and not its number of attacks', (text) =>
    expect(imported('craftsmen', `Name,HP,${text}`).foes).toMatchObject([
      { actions: [{ damage: ['1d10'] }] },
    ]),
  );

  test.each(['craftsmen', 'detailed-scale', 'shape-shifter'])('of scores are no bonuses in %s', (id) => {
    const { foe, warnings } = imported(id, 'Name,HP,Str,Dex\nImp,4,19,8\nBat,4,2,15');
    expect(foe.traits).toEqual(imported(id, 'Name,HP\nImp,4').foe.traits);
    expect(warnings).toEqual([expect.stringContaining('“Str” (it holds another game’s scores)')]);
  });

  test.each(SYSTEMS)('that say one thing twice are all matched in $id', ({ id }) => {
    const { foes, warnings } = imported(
      id,
      'Name,HP,Initiative Bonus,Init,Attack Bonus,To Hit\nImp,4,3,+3,5,+5',
    );
    expect({ foes, warnings }).toMatchObject({
      foes: [{ initiative: 3, actions: [{ attackBonus: 5 }] }],
      warnings: [],
    });
  });

  test.each([
    [
      'freeform',
      'CR,,\nImp,4,2,Shy,',
      'These columns are left out: “CR” and column 4, which has no heading.',
    ],
    [
      'freeform',
      'Damage,Dmg\nImp,4,1d4,1d6',
      'This column is left out: “Dmg” (another column already gives that).',
    ],
    [
      'freeform',
      'Armor\nImp,4,C',
      'This column is left out: “Armor” (this game cannot read “C” as AC (total)).',
    ],
    ['craftsmen', 'AC\nImp,4,12', 'This column is left out: “AC” (this game has no AC).'],
    [
      'detailed-scale',
      'Armor\nImp,4,C',
      'This column is left out: “Armor” (this game cannot read “C” as Armour).',
    ],
    [
      'shape-shifter',
      'Dex,Wis\nImp,4,16,9',
      'These columns are left out: “Dex” (it holds another game’s scores) and “Wis”.',
    ],
  ])('that are left out are named: %s, %j', (id, text, warning) =>
    expect(imported(id, `Name,HP,${text}`).warnings).toEqual([warning]),
  );

  test('are found by their evenness where no heading is known', () => {
    const text = 'wie;hoeveel;wat\nPad;3;springt, kwaakt, zwemt, slaapt\nUil;5;vliegt';
    expect(readFoeTable(SYSTEMS[0], text)).toMatchObject({ separator: ';', headingRow: 1 });
    expect(readFoeTable(SYSTEMS[0], text, ',').rows[1]).toHaveLength(4);
  });
});

describe('the column of abilities', () => {
  const ABILITIES = [
    'Bite | attack: +4 | hit: 2d4+2 piercing damage, condition held (save 11 ends)',
    'Breath | dc: 15 | hit: 6d6 fire damage, note: It lights torches. | miss: half damage',
    'Howl | effect: note: The pack comes.',
  ];

  test.each(SYSTEMS)('is reported from its structure in $id, and comes back from an export', ({ id }) => {
    const { foes, game, foe } = imported(id, `Name,HP,Abilities\nWolf,11,"${ABILITIES.join('\n')}"`);
    expect(foes[0].actions.slice(-3)).toEqual([
      { name: 'Bite', attackBonus: 4, damage: ['2d4+2 piercing'], saveDc: 11, played: 'whole' },
      { name: 'Breath', attackBonus: null, damage: ['6d6 fire'], saveDc: 15, played: 'part' },
      { name: 'Howl', attackBonus: null, damage: [], saveDc: null, played: 'text' },
    ]);
    expect(imported(id, foesAsCsv(game, [foe])).foe.abilities).toEqual(foe.abilities);
  });

  test('is read under the heading that Soterion’s exports once had', () => {
    const { foe, warnings } = imported(
      'soterion',
      'Name,HP,Own skills\nWolf,11,Scent | attribute: cg | rank: 8 | easy: a fresh trail',
    );
    expect({ names: foe.abilities.map(({ name }) => name), warnings }).toEqual({
      names: ['Scent'],
      warnings: [],
    });
  });
});

test('a stat block’s own kind of save, range or resistance does not keep a foe out of Freeform', () => {
  const { foes, warnings } = imported(
    'freeform',
    'Name,HP,Save,Range,Resists\nOrc,8,F2,80/320,nonmagical weapons\nImp,4,14,30 ft.,fire 5\nRat,1,F1,,cold half',
  );
  expect(foes.map(({ name, notes }) => [name, notes])).toEqual([
    ['Orc', 'Resists: nonmagical weapons'],
    ['Imp', ''],
    ['Rat', ''],
  ]);
  expect(warnings).toEqual(['These columns are left out: “Save” and “Range”.']);
});

test('a lair keeps its initiative through an export, and “Init” is still a bonus', () => {
  const { game, foe } = imported('freeform', 'Name,HP,Init\nVolcano,1,+2');
  expect(foe.traits.init).toBeUndefined();
  const lair = { ...foe, traits: { tokenless: 'on', init: '20' } };
  expect(imported('freeform', foesAsCsv(game, [lair])).foe.traits).toEqual(lair.traits);
});

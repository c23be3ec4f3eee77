import { describe, expect, test } from 'vitest';
import { foesAsCsv } from '#shared/formats/csv-export';
import { importFile, openFile, type ImportChoices } from '#shared/formats/import-file';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import type { Campaign } from '#shared/prep/binder';
import { spellsOf } from '#shared/prep/spells';
import { BELCH, BITE, LURKER_CSV, lurkerText, SPARK_TEXT, sparkText } from '../../support/stat-blocks';
import { tableOf } from '../../support/table';
import { workbook } from '../../support/workbook';

async function take(
  campaign: Campaign,
  name: string,
  content: string | Uint8Array,
  choices: ImportChoices = {},
) {
  const opened = await openFile(Buffer.from(content), name, choices);
  if (!('sheet' in opened)) throw new Error('It was taken for a map.');
  return importFile(campaign, {}, opened.sheet, choices);
}

describe('importing stat blocks', () => {
  test.each([
    ['fen.txt', lurkerText()],
    ['fen.csv', LURKER_CSV],
  ])('reports what %s lists', async (name, text) => {
    const report = await take(tableOf('5e').game, name, text);
    expect(report.foes).toMatchObject([
      { name: 'Fen Lurker', hp: 45, ac: 14, speed: 6, traits: [{ name: 'Reed Cloak' }] },
    ]);
    expect(report.foes[0].actions).toEqual([
      {
        name: 'Bite',
        attackBonus: 5,
        damage: ['2d6+3 piercing'],
        saveDc: null,
        played: 'whole',
        section: 'Actions',
      },
      {
        name: 'Foul Belch',
        attackBonus: null,
        damage: ['4d6 poison'],
        saveDc: 12,
        played: 'whole',
        section: 'Actions',
      },
    ]);
    expect(report.figures).toMatchObject({
      monsters: { read: 1, of: 1 },
      attacks: { read: 1, of: 1 },
      saves: { read: 1, of: 1 },
      actions: { whole: 2, part: 0, text: 0 },
    });
  });

  test('counts an attack whose dice do not come to its average against the figures', async () => {
    const { figures } = await take(tableOf('5e').game, 'fen.txt', lurkerText().replace('Hit: 10', 'Hit: 19'));
    expect(figures?.attacks).toEqual({ read: 0, of: 1 });
  });

  test('reads every sheet of a workbook', async () => {
    const bytes = workbook({
      Monsters: [
        ['Monster', 'Armor Class', 'Hit Points', 'Action 1', 'Action 2'],
        ['Fen Lurker', 14, 45, `Bite. ${BITE}`, `Foul Belch. ${BELCH}`],
      ],
      Spells: [
        ['Name', 'Level', 'Casting Time', 'Range', 'Duration', 'Description'],
        ['Marsh Spark', 2, '1 action', 'Self', 'Instantaneous', SPARK_TEXT],
      ],
    });
    expect(await take(tableOf('5e').game, 'fen.xlsx', bytes)).toMatchObject({
      foes: [{ speed: null, actions: [{ name: 'Bite' }, { name: 'Foul Belch' }] }],
      spells: [{ name: 'Marsh Spark', level: 2 }],
      warnings: [],
    });
  });

  test('takes the place of what is built in, as one undo', async () => {
    const { game } = tableOf('5e');
    const standing = () => ({
      goblin: foeIndexOf(game).named('Goblin')?.traits.hp,
      levels: spellsOf(game)
        .filter(({ name }) => name === 'Fireball')
        .map(({ own }) => own?.spell),
    });
    await take(game, 'fen.md', `${lurkerText('Goblin')}\n${sparkText('Fireball')}`);
    expect(standing()).toEqual({ goblin: '45', levels: [2] });
    bestiaryOf(game).undo();
    expect(standing()).toEqual({ goblin: '7', levels: [3] });
  });

  test('takes only the kind that is asked for, and says so', async () => {
    expect(
      await take(tableOf('5e').game, 'fen.md', lurkerText() + sparkText(), { as: 'spells' }),
    ).toMatchObject({
      foes: [],
      spells: [{ name: 'Marsh Spark' }],
      warnings: ['It is read as spells, which leaves out 1 stat block.'],
    });
  });

  test('leaves a plain list to the columns', async () => {
    const { game } = tableOf('5e');
    const { foes } = await take(game, 'list.csv', 'Name,AC,HP,To hit,Damage,STR\nEel,12,9,+4,1d6+2,14');
    expect(foes[0].actions).toMatchObject([{ name: 'Attack', attackBonus: 4, damage: ['1d6+2'] }]);
    expect(foeIndexOf(game).named('Eel')?.traits.str).toBe('14');
  });

  test('says that another game has no reader', async () => {
    await expect(
      take(tableOf('craftsmen').game, 'fen.json', '[{"name":"Eel","ac":12,"hp":9}]'),
    ).rejects.toThrow('Retcon reads no stat blocks for');
  });
});

test('Retcon’s own export is not read as stat blocks, and keeps the paragraphs of an ability', async () => {
  const { game } = tableOf('5e');
  const lich = foeIndexOf(game).named('Lich')!;
  await take(game, 'all.csv', foesAsCsv(game, [{ ...lich, name: 'Old Lich' }]));
  expect(lich.abilities.some(({ text }) => text?.includes('\n'))).toBe(true);
  expect(foeIndexOf(game).named('Old Lich')?.abilities).toEqual(lich.abilities);
});

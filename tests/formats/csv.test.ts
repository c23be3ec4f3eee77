import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { Game } from '#shared/engine/game';
import { plainTraits } from '#shared/features/roster/foe-sheet';
import { MOST_CSV_ROWS, readCsv, writeCsv } from '#shared/formats/csv';
import { foesAsCsv } from '#shared/formats/csv-export';
import { applyImport, planImport, readFoeTable, type Namesakes } from '#shared/formats/csv-import';
import { matchColumns } from '#shared/formats/csv-matching';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import { archiveFoe, createFoe, noteOn } from '#shared/prep/bestiary-edits';
import { notesOf } from '#shared/prep/notes';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, freeform, tableOf } from '../support/table';

function planOf(game: Game, text: string, namesakes: Namesakes = 'keep') {
  const table = readFoeTable(game.system, text);
  return planImport(game, table, matchColumns(game.system, table), namesakes);
}

const contentsOf = (game: Game) =>
  bestiaryOf(game).all.map((foe) => {
    const { name, tags, abilities, archived } = foe;
    return {
      name,
      tags,
      abilities,
      archived,
      traits: plainTraits(game.system, foe.traits),
      note: noteOn(game, foe),
    };
  });

function imported(text: string, { game } = freeform()) {
  applyImport(game, planOf(game, text), false);
  return contentsOf(game);
}

const faultsIn = (text: string, { game } = craftsmen()) =>
  planOf(game, text).flatMap((row) => (row.fate === 'bad' ? `${row.number}: ${row.reason}` : []));

describe('a file as people save it', () => {
  test.each([
    ['clean', 'Name,HP,Defence\nNäcken,1200,-1\nRat,3,12\n'],
    ['semicolons, a mark and CRLF', '\ufeffName;HP;Defence\r\nNäcken;1200,0;-1\r\nRat;3;12'],
    ['wide digits in a code fence', '```csv\nName,HP,Defence\nNäcken,１２００,－１\nRat,3,12\n```\n'],
    ['a sep line', 'sep=|\nName|HP|Defence\nNäcken|1 200|−1\nRat|3|12'],
    ['tabs and CR', 'Name\tHP\tDefence\rNäcken\t1.200E+03\t-1\rRat\t3\t12'],
    ['synonyms', ' MONSTER ,Hit Points (avg),AC,CR\nNäcken,"1,200",-1,9\nRat,3 (1d6),12 (hide),0'],
    [
      'a title and empty rows',
      'My foes, by name; and HP\n\n;Name;HP;Defence;;\n;;;\n;Näcken;1200;-1\n\n;Name;HP;Defence\n;Rat;3 hp;12;;\n;;;',
    ],
  ])('%s', (_, text) => {
    expect(imported(text)).toMatchObject([
      { name: 'Näcken', traits: { hp: '1200', defence: '-1' } },
      { name: 'Rat', traits: { hp: '3', defence: '12' } },
    ]);
  });

  test('a heading that could be two things is settled by its cells', () => {
    const weaponOf = (cell: string) =>
      imported(`Name,Weapon,Size,Type,Habitat\nImp,${cell},Large,Fiend,cave`, craftsmen()).at(-1);
    expect(weaponOf('Fork')).toMatchObject({
      traits: { 'weapon-name': 'Fork', size: '2' },
      tags: ['fiend', 'cave'],
    });
    expect(weaponOf('"1d8, strong"')!.traits['weapon-die']).toBe('1d8');
  });

  test('each bad row is named, by its number in the spreadsheet', () => {
    const text =
      'Foes\nName,HP,Abilities\nA,lots\n\n,4\nB,1.200\nC,4,Bite | hit: tickles\nD,4\nd,5\nUndead,,\nE,4,,5\nTotal,90';
    expect(faultsIn(text)).toEqual(
      [
        /^3: HP must be a whole number/,
        /^5: It has no name/,
        /^6: .*thousands or a fraction/,
        /^7: In its abilities: .*tickles/,
        /^9: Row 8 is also/,
        /^10: .*heading/,
        /^11: It has 4 cells/,
        /^12: .*totals/,
      ].map((fault) => expect.stringMatching(fault)),
    );
  });

  test.each([
    ['Bite | hit: 1d6 damage | HIT: prone', 'Bite has “hit” twice'],
    ['Bite | solid: prone | critical: push 1', 'Bite has “critical” twice'],
    ['Bite | Reliable', '“reliable: on”'],
  ])('no part of an ability is dropped in silence: %s', (cell, cause) =>
    expect(faultsIn(`Name,HP,Abilities\nRat,4,${cell}`)).toEqual([expect.stringContaining(cause)]),
  );

  test.each([
    ['\n\n', 'empty'],
    ['Name,HP\nA,1\n"B,2\nC,3', 'Row 3 has a double quote that is never closed'],
    ['Rat,3\nBat,4', 'which column holds the names'],
    [`Name,HP${'\nA,1'.repeat(MOST_CSV_ROWS + 1)}`, 'the most is 20,000'],
  ])('is refused whole: %#', (text, cause) => expect(() => faultsIn(text)).toThrow(cause));
});

describe('an import', () => {
  const TEXT = 'Name,HP,Notes\nGoblin,99,Tough now\nImp,4,Giggles';

  test('writes nothing while a row is bad, unless told to go without it', () => {
    const { game } = freeform();
    const plan = planOf(game, `${TEXT}\nBat,x`);
    expect(() => applyImport(game, plan, false)).toThrow('Row 4');
    expect(contentsOf(game)).toEqual([]);
    applyImport(game, plan, true);
    expect(contentsOf(game)).toHaveLength(2);
  });

  test.each([
    ['keep', '12', undefined],
    ['update', '99', undefined],
    ['both', '12', '99'],
  ] as const)('with namesakes set to %s is one undo, notes and all', (namesakes, mine, second) => {
    const { game } = craftsmen();
    const before = contentsOf(game);
    applyImport(game, planOf(game, TEXT, namesakes), false);
    const after = contentsOf(game);
    expect(foeIndexOf(game).named('Goblin')).toMatchObject({
      traits: { hp: mine, dex: '4' },
      abilities: [{}],
    });
    expect(foeIndexOf(game).named('Goblin (2)')?.traits.hp).toBe(second);
    bestiaryOf(game).undo();
    expect([contentsOf(game), notesOf(game).all]).toEqual([before, []]);
    bestiaryOf(game).redo();
    expect(contentsOf(game)).toEqual(after);
  });
});

describe('an export', () => {
  test.each(SYSTEMS)('of $id comes back as it was', ({ id }) => {
    const [from, to] = [tableOf(id).game, tableOf(id).game];
    const abilities = [{ name: '=a|b\\ "c"' }];
    createFoe(
      from,
      { name: '=1+1', traits: { hp: '7' }, abilities, tags: ['@home', 'two words'] },
      '- a, "b"\n\n=c; d',
    );
    archiveFoe(from, bestiaryOf(from).all[0], true);
    bestiaryOf(to).remove('Clear', ...bestiaryOf(to).all.map((foe) => foe.id));
    const text = foesAsCsv(from, bestiaryOf(from).all);
    applyImport(to, planOf(to, text), false);
    expect(contentsOf(to)).toEqual(contentsOf(from));
    expect(planOf(from, text, 'both').filter(({ fate }) => fate !== 'same')).toEqual([]);
  });

  test('has no cell that reads as a formula or a date, and loses nothing by that', () => {
    expect(writeCsv([['-3', '-1+A1', '1-1-0']])).toBe("\ufeff-3,'-1+A1,'1-1-0\r\n");
    const cell = fc.string({ unit: fc.constantFrom(...`=+-@'",;\n 1a`) }).map((text) => text.trim());
    fc.assert(
      fc.property(cell, (text) => {
        const file = writeCsv([
          ['Name', 'HP'],
          [text, '1'],
        ]);
        expect(Papa.parse<string[]>(file, { delimiter: ',' }).data[1][0]).not.toMatch(/^(?!-\d+$)\s*[=+\-@]/);
        expect(readCsv(file, (heading) => heading === 'Name').rows[1]).toEqual([text, '1']);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

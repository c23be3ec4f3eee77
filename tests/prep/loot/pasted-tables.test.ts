import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coinWorthIn } from '#shared/features/inventory/purse';
import { tablesIn } from '#shared/formats/table-file';
import { rollParcel } from '#shared/prep/loot/rolling';
import { prizeText } from '#shared/prep/loot/table-prizes';
import { readTable } from '#shared/prep/loot/table-text';
import { startTable } from '#shared/prep/loot/tables';
import { parcelsOf } from '#shared/prep/parcels';
import { systemOf } from '#shared/systems/registry';
import { freeform } from '../../support/table';

const SYSTEM = systemOf('freeform');
const read = (text: string) => readTable(text, coinWorthIn(SYSTEM));

/** What each row gives, with its weight. */
const weightsOf = (text: string) =>
  Object.fromEntries(
    read(text).rows.map(({ prizes, problem, weight }) => [
      problem ?? prizes.map((prize) => prizeText(SYSTEM, prize)).join('; '),
      weight,
    ]),
  );

function rolled(text: string, seed = '') {
  const { game } = freeform();
  const table = startTable(game, 'Finds', text);
  return parcelsOf(game).get(rollParcel(game, game, seed, { table }))!.items;
}

describe('a table as it is printed', () => {
  test.each([
    ['plain ranges', '1-2 Comb\n3 Flute\n4-6 Net'],
    ['spaced ranges', '1 - 2 Comb\n3 Flute\n4 – 6 Net'],
    ['a title and a heading', 'In the attic\nd6 Find\n\n1–2. Comb\n3. Flute\n4 to 6. Net'],
    ['tabs', 'Roll\tItem\r\n1-2\tComb\r\n3\tFlute\r\n4-6\tNet\t\r\n'],
    ['commas', '1-2,Comb\n3,Flute\n4-6,Net'],
    [
      'quoted semicolons and empty columns',
      '\ufeffsep=;\n;"d6";"Find";\n;;;\n;"1-2";"Comb";\n;"3";"Flute";\n;"4-6";"Net";',
    ],
    [
      'Markdown',
      '## Attic\n| **d6** | Find |\n|:-:|---|\n| 1-2 | *Comb* |\n| 3 | [[Music|Flute]] |\n| 4-6 | [Net](net.md) |',
    ],
    ['Markdown without outer bars', 'd6 | Find\n--- | ---\n1-2 | Comb\n3 | Flute\n4-6 | Net'],
    [
      'a wiki',
      '{| class="wikitable"\n! d6 !! Find\n|-\n| 1-2 || Comb\n|-\n| 3\n| Flute\n|-\n| 4-6 || Net\n|}',
    ],
    ['a first and a last face', 'Min,Max,Item\n1,2,Comb\n3,3,Flute\n4,6,Net'],
    ['the faces last', 'Item,d6\nComb,1-2\nFlute,3\nNet,4-6'],
    ['columns side by side', 'd6\tFind\td6\tFind\n1-2\tComb\t4-6\tNet\n3\tFlute'],
    ['ranges that a spreadsheet took for dates', '2-Jan,Comb\n3,Flute\n2026-06-04,Net'],
    ['open ends', 'd6\n2 or less Comb\n3 Flute\n4+ Net'],
    ['a line for each cell', 'd6\n1-2\nComb\n3\nFlute\n4-6\nNet'],
    ['bold type in a code fence', '```\n1-2 **Comb**\n3 **Flute**\n4-6 **Net**\n```'],
    ['wide digits', '１-２ Comb\n３ Flute\n４-６ Net'],
    ['a stray tab', 'd6,Find\n1-2,Comb\n3,\tFlute\n4-6,Net'],
    ['weights', '2: Comb\nFlute\n3: Net'],
    ['a column of weights', 'Weight\tItem\n2\tComb\n1\tFlute\n3\tNet'],
  ])('%s', (_, text) => {
    expect(weightsOf(text)).toEqual({ Comb: 2, Flute: 1, Net: 3 });
    expect(read(text).warnings).toEqual([]);
  });

  test.each(['#\t', '# ', '#. ', '#) ', '# - ', '(#) ', '#,', '1. ', '- ', '• ', ''])(
    'rows that start with %j are equally likely',
    (lead) => {
      const rows = ['Comb', 'Flute', 'Net', 'Oar'].map((name, at) => lead.replace('#', `${at + 1}`) + name);
      expect(weightsOf(rows.join('\n'))).toEqual({ Comb: 1, Flute: 1, Net: 1, Oar: 1 });
    },
  );

  test.each<[string, string, Record<string, number>]>([
    [
      '2d6 by its heading',
      '2d6 Find\n2 Comb\n3-6 Flute\n7 Net\n8-12 Oar',
      { Comb: 1, Flute: 14, Net: 6, Oar: 15 },
    ],
    ['2d6 by its ends', '2-4 Comb\n5-9 Flute\n10-12 Net', { Comb: 6, Flute: 24, Net: 6 }],
    ['3d6', '3 Comb\n4-17 Flute\n18 Net', { Comb: 1, Flute: 214, Net: 1 }],
    ['d66', '11-16 Comb\n21-65 Flute\n66 Net', { Comb: 6, Flute: 29, Net: 1 }],
    ['d100 up to 00', '01-99 Comb\n00 Net', { Comb: 99, Net: 1 }],
    ['d100 from 00', 'd%\n00-09 Comb\n10-99 Net', { Comb: 10, Net: 90 }],
    ['d10 up to 0', '1-8 Comb\n9-0 Net', { Comb: 8, Net: 2 }],
    ['percentages', '12.5% Comb\n87.5% Net', { Comb: 1250, Net: 8750 }],
    ['counts that are no faces', '1 Comb\n5 Nail\n20 Arrow', { Comb: 1, '5 × Nail': 1, '20 × Arrow': 1 }],
    ['sums that count up', '1 gold\n2 gold', { '1 gold coins': 1, '2 gold coins': 1 }],
    ['three weights that count up', '1: Comb\n2: Net\n3: Oar', { Comb: 1, Net: 2, Oar: 3 }],
    ['sums after dashes', '1 - Comb\n2 - 10 gp\n3 - 5 Nail', { Comb: 1, '10 gold coins': 1, '5 × Nail': 1 }],
    [
      'dots that lead the eye',
      '01-60 ...... Comb\n61-99 . . . . 5 gp\n00.....9 gp',
      { Comb: 60, '5 gold coins': 39, '9 gold coins': 1 },
    ],
    ['lists of faces', 'd6 Find\n1,2 Comb\n3, 4, 5 Net\n6 Oar', { Comb: 2, Net: 3, Oar: 1 }],
    ['a face and then a count', '1,2 Comb\n2,Net', { '2 × Comb': 1, Net: 1 }],
    ['two kinds of dice', 'd12 + d8\tFind\n2\tComb\n3-19\tNet\n20\tOar', { Comb: 1, Net: 94, Oar: 1 }],
    [
      'colons under dice',
      'd4 Weather\n1: Fog\n2: Sun\n3: Hail\n4: Rain',
      { Fog: 1, Sun: 1, Hail: 1, Rain: 1 },
    ],
    ['a heading on each page', 'd4 Find\n1-3 Comb\nd4 Find\n4 Net', { Comb: 3, Net: 1 }],
    [
      'dice under Qty',
      'Item,Qty\nComb,1\nNail,1d4\nPin,2d6\nNet,1',
      { Comb: 1, '1d4 × Nail': 1, '2d6 × Pin': 1, Net: 1 },
    ],
    [
      'a workbook’s percentages',
      'Chance\tItem\tQty\tValue (gp)\n0.75\tOpal\t1d4\t2.5\n0.25\tNet\t1',
      { '1d4 × Opal, worth 2 gold and 5 silver': 7500, Net: 2500 },
    ],
    ['a sum after a dash', '1 - Comb\n2 - 50 gold\n3 - Net', { Comb: 1, '50 gold coins': 1, Net: 1 }],
    [
      'a measure after a face',
      '1 Comb\n2 10 ft pole\n3 Foot of a hare',
      { Comb: 1, '10 ft pole': 1, 'Foot of a hare': 1 },
    ],
    ['coins by the column', 'd4,CP,GP\n1-3,5d6 (17),-\n4,-,2', { '5d6 copper coins': 3, '2 gold coins': 1 }],
    [
      'counts and prices by the column',
      'd4,Qty,Item,Value (gp)\n1-4,2,Opal,30',
      { '2 × Opal, worth 30 gold': 4 },
    ],
    [
      'commas within a row',
      '1,2d6 gold, 3 silver\n2,1,000 gold',
      { '2d6 gold coins; 3 silver coins': 1, '1000 gold coins': 1 },
    ],
  ])('%s', (_, text, weights) => {
    expect(weightsOf(text)).toEqual(weights);
    expect(read(text).warnings).toEqual([]);
  });

  test.each([
    ['1-2 Comb\n5-6 Net', [2, 2], 'A gap: no row has 3–4, so that is rolled again.'],
    ['d8\n1-2 Comb\n3-6 Net', [2, 4], 'A gap: no row has 7–8, so that is rolled again.'],
    ['1-3 Comb\n3-6 Net', [3, 3], 'An overlap: line 2 has 3, which line 1 has first and keeps.'],
    ['d6\n1 Comb\n2 Net\n3 Oar\n5 Cup', [1, 1, 1, 1], 'A gap: no row has 4 and 6, so that is rolled again.'],
    [
      '1 Comb\n2 Net\n3 Oar\n5 Cup',
      [1, 1, 1, 1],
      'The numbers that start the rows are read as counts. If they are faces, put “d5” on a line above them.',
    ],
    [
      '1: A\n2: B\n3: C\n4: D\n5: E\n6: F',
      [1, 2, 3, 4, 5, 6],
      'The numbers that start the rows are read as weights. If they are faces, put “d6” on a line above them.',
    ],
    ['1-3 A comb that is\nmissing a tooth\n4 Net', [3, 1], 'Line 2 is read as the rest of the row above.'],
    ['Oar\n1-3 Comb\n4 Net', [3, 1], 'Line 1 is taken for a heading, and not rolled.'],
    [
      'Comb\nNet\n2-5 Nail\nOar',
      [1, 1, 4, 1],
      'Line 3 starts with a range, so each leading number is a face, and a row with none counts as one face. For a count, write dice such as 1d4.',
    ],
    [
      'Minor\tMajor\tItem\n1-3\t1-2\tComb\n4\t3-4\tNet',
      [3, 1],
      'Only the faces under “Minor” are used. For “Major”, make another table with that column first.',
    ],
    [
      'd4 Find\n1-3 Comb\n4 Net\nd6 Find\n1-6 Oar',
      [3, 1],
      'Another table starts at line 4, and is left out. Give it a table of its own.',
    ],
    [
      'd4\tGem\td4\tArt\n1-3\tOpal\t1\tRug\n4\tJet\t2-4\tUrn',
      [3, 1],
      'Another table starts at column 3, and is left out. Give it a table of its own.',
    ],
    ['1. Comb 2. Net', [1], 'This is read as one row. Start each row on a line of its own.'],
    ['d4\n1-4 Comb\n5 Net', [4, 0], 'Line 3 cannot come up on d4.'],
    ['d4\n1-2 Comb\n3-6 Net', [2, 2], 'Line 3 goes up to 6, but d4 stops at 4.'],
    ['1-2 Comb\n3-4 Net\nSee page 9', [2, 2], 'Line 3 is left out: it has no faces, and the other rows do.'],
    ['50% Comb\n40% Net', [5000, 4000], 'The percentages add up to 90, so they are taken as weights.'],
  ])('%j is flagged', (text, weights, warning) => {
    const { rows, warnings } = read(text);
    expect({ weights: rows.map(({ weight }) => weight), warnings }).toEqual({ weights, warnings: [warning] });
  });

  test('however two dice are cut into rows, each row weighs as many throws as land on it', () => {
    const throws = [1, 2, 3, 4, 5, 6].flatMap((one) => [1, 2, 3, 4, 5, 6].map((other) => one + other));
    fc.assert(
      fc.property(
        fc.subarray([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
        fc.constantFrom(' ', '\t', ',', ': '),
        (cuts, mark) => {
          const spans = [2, ...cuts].map((from, at) => ({ from, to: (cuts[at] ?? 13) - 1 }));
          const text = spans
            .map(({ from, to }) => `${from === to ? from : `${from}-${to}`}${mark}Comb`)
            .join('\n');
          expect(read(mark === ': ' ? `2d6\n${text}` : text).rows.map(({ weight }) => weight)).toEqual(
            spans.map(({ from, to }) => throws.filter((total) => total >= from && total <= to).length),
          );
        },
      ),
      { seed: 1, numRuns: 200, examples: [[[3, 4, 5, 6, 7, 8, 9, 10, 11, 12], ': ']] },
    );
  });
});

describe('a table as it is typed', () => {
  test.each<[string, Record<string, number>]>([
    ['1: Opal\n2: Comb\n3: Net\n4: nothing', { Opal: 1, Comb: 2, Net: 3, '': 4 }],
    ['1d4 Nail\n1: Comb\n5: Net\n3: Oar', { '1d4 × Nail': 1, Comb: 1, Net: 5, Oar: 3 }],
    ['1d4 Nail\n1: Comb\n4: Net', { '1d4 × Nail': 1, Comb: 1, Net: 4 }],
    ['# d4\n#\n1: Comb\n4: Net', { Comb: 1, Net: 4 }],
    ['1 Comb\n2 Net\n10 Nail', { Comb: 1, '2 × Net': 1, '10 × Nail': 1 }],
    ['1 Comb\n2 Net\n3 Nail\nOar', { Comb: 1, '2 × Net': 1, '3 × Nail': 1, Oar: 1 }],
    ['Comb\nTrinket\nNet', { Comb: 1, Trinket: 1, Net: 1 }],
    ['1-3 Comb\n4-5 Net\nnothing', { Comb: 3, Net: 2, '': 1 }],
    ['# 2d6 gold is a lot\n1-3 Comb\n4-12 2x gold', { Comb: 3, '2 gold coins': 9 }],
  ])('%j keeps its weights and counts', (text, weights) => expect(weightsOf(text)).toEqual(weights));
});

test('a page with two tables gives two, under their own headings', () => {
  const page =
    '# Attic\n\nRoll once.\n\n| d4 | Find |\n|-|-|\n| 1-4 | Comb |\n\n## Gems\n\n| d6 | Gem |\n|-|-|\n| 1 | Jet |\n| 2-6 | Opal |';
  const tables = tablesIn({ name: 'a.md', bytes: Buffer.from(page), encoding: 'utf-8' }, coinWorthIn(SYSTEM));
  expect(
    tables.map(({ name, text }) => ({ name, weights: weightsOf(text), warnings: read(text).warnings })),
  ).toEqual([
    { name: 'Attic', weights: { Comb: 4 }, warnings: [] },
    { name: 'Gems', weights: { Jet: 1, Opal: 5 }, warnings: [] },
  ]);
});

describe('what a row gives', () => {
  test('a price in dice is rolled, and is the thing’s worth', () => {
    const [opal, ...others] = rolled('Opal (1d4 x 100 gp)');
    expect({ opal, others }).toMatchObject({
      opal: { name: 'Opal', kind: 'precious', count: 1 },
      others: [],
    });
    expect([100, 200, 300, 400]).toContain(opal.worth / coinWorthIn(SYSTEM).gold);
  });

  test.each([
    ['2d6 (7) 50 gp gems', '2d6 × Gems, worth 50 gold'],
    ['Opal worth 2d4 x 10 gp', 'Opal, worth 2d4*10 gold'],
    ['Two copper pieces', '2 copper coins'],
    ['Twenty-five gold and a key', '25 gold coins; a key'],
    ['A gold ring', 'A gold ring'],
    ['4d6 gp', '4d6 gold coins'],
    ['25sp', '25 silver coins'],
    ['2,500 Gold Pieces.', '2500 gold coins'],
    ['1d8 gold, 2d8 silver and 9 cp', '1d8 gold coins; 2d8 silver coins; 9 copper coins'],
    ['1d4 + 1 gold', '1d4+1 gold coins'],
    ['3 pp and 2 ep', '30 gold coins; 10 silver coins'],
    ['1d6 gold and a key, bent', '1d6 gold coins; a key, bent'],
    ['A key and 5 silver', 'A key; 5 silver coins'],
    ['Brooch (40 gp)', 'Brooch, worth 40 gold'],
    ['Brooch (jade, worth 1,200 gp each)', 'Brooch (jade), worth 1,200 gold'],
    ['Brooch, 40 gp', 'Brooch, worth 40 gold'],
    ['1d4 10 gp gems', '1d4 × Gems, worth 10 gold'],
    ['A purse with 2d6 gp and 3 sp', 'A purse; 2d6 gold coins; 3 silver coins'],
    ['Purse (2d6 gp)', 'Purse; 2d6 gold coins'],
    ['2d6 gold in a sock', '2d6 gold coins; a sock'],
    ['A fly in a jar', 'A fly in a jar'],
    ['3 gold rings', '3 × gold rings'],
    ['Salt and pepper, in a box', 'Salt and pepper, in a box'],
    ['A comb; it sings', 'A comb; it sings'],
    ['30 feet of chain', '30 feet of chain'],
    ['5 lb. of wax', '5 lb. of wax'],
    ['10 x 10 ft tarp', '10 x 10 ft tarp'],
    ['3 x Nail', '3 × Nail'],
    ['Table leg (equipment)', 'Table leg'],
  ])('%s', (row, gives) => expect(weightsOf(row)).toEqual({ [gives]: 1 }));

  test.each(['3d4 x 100 gp', '3d4×100 gold', '3d4*100 gold pieces', '3d4 gp x 100'])(
    '%s is multiplied',
    (row) => {
      const [pile, ...others] = rolled(row);
      expect(others).toEqual([]);
      expect(pile).toMatchObject({ kind: 'currency', name: 'gold' });
      expect([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]).toContain(pile.count / 100);
    },
  );

  test('a long description is kept whole, under its first words', () => {
    const row =
      'A brass compass whose needle points to the last place where its bearer slept soundly, and trembles';
    expect(rolled(row)).toMatchObject([
      { name: expect.stringMatching(/^A brass compass .*\w…$/), note: row },
    ]);
  });

  test.each([
    ['1-4,Opal,1.200', '“1.200” cannot be read'],
    ['1-4,,30', 'Say what this row gives'],
  ])('the cells %s are not guessed at', (row, cause) =>
    expect(() => rolled(`d4,Item,Value (gp)\n${row}`)).toThrow(cause),
  );

  test('a row that the dice cannot reach is never rolled', () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => `${seed}`);
    expect(new Set(seeds.map((seed) => rolled('d4\n1-4 Comb\n5-99 Net', seed)[0].name))).toEqual(
      new Set(['Comb']),
    );
  });
});

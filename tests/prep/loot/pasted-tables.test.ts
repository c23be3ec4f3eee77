import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coinWorthIn } from '../../../src-shared/play/purse';
import { parcelsOf } from '../../../src-shared/prep/loot/parcels';
import { rollParcel } from '../../../src-shared/prep/loot/rolling';
import { prizeText } from '../../../src-shared/prep/loot/table-prizes';
import { readTable } from '../../../src-shared/prep/loot/table-text';
import { startTable } from '../../../src-shared/prep/loot/tables';
import { systemOf } from '../../../src-shared/systems/registry';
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

  test.each(['#\t', '# ', '#. ', '#) ', '#: ', '# - ', '(#) ', '#,', '1. ', '- ', '• ', ''])(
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
    [
      'one ranged count in a list',
      'Comb\nNet\n2-5 Nail\nOar',
      { Comb: 1, Net: 1, '1d4+1 × Nail': 1, Oar: 1 },
    ],
    ['sums that count up', '1 gold\n2 gold', { '1 gold coins': 1, '2 gold coins': 1 }],
    ['three weights that count up', '1: Comb\n2: Net\n3: Oar', { Comb: 1, Net: 2, Oar: 3 }],
    [
      'a wrapped row',
      '1-3 A comb that is\nmissing a tooth\n4 Net',
      { 'A comb that is missing a tooth': 3, Net: 1 },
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
    ['1 Comb\n2 Net\n3 Oar\n5 Cup', [1, 1, 1, 1], 'A gap: no row has 4, so that is rolled again.'],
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
          expect(read(text).rows.map(({ weight }) => weight)).toEqual(
            spans.map(({ from, to }) => throws.filter((total) => total >= from && total <= to).length),
          );
        },
      ),
      { seed: 1, numRuns: 200, examples: [[[3, 4, 5, 6, 7, 8, 9, 10, 11, 12], ': ']] },
    );
  });
});

describe('what a row gives', () => {
  test.each([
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

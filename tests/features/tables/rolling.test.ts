import { describe, expect, test } from 'vitest';
import { tableResultsIn } from '#shared/features/tables/table-roll';
import { coinWorthIn } from '#shared/features/inventory/purse';
import { completionsOf } from '#shared/language/complete';
import { bestiaryOf } from '#shared/prep/bestiary';
import { rollParcel } from '#shared/prep/loot/rolling';
import { guessKind, readRows } from '#shared/prep/loot/table-kind';
import { addTables, renameTable, tablesOf } from '#shared/prep/loot/tables';
import { rollIntoText } from '#shared/prep/tables/copying';
import { startFromExample, TABLE_EXAMPLES } from '#shared/prep/tables/examples';
import { foesCalledFor } from '#shared/prep/tables/foes';
import { inTheBarrow } from '../../support/barrow';
import { seededRoller } from '../../support/seeded';
import { craftsmen, tableOf, type Table } from '../../support/table';
import { range } from '../../support/values';

function withTables(texts: Record<string, string>, table = craftsmen()) {
  addTables(
    table.game,
    Object.entries(texts).map(([name, text]) => ({ name, text, kind: 'text' })),
  );
  return table;
}
const resultOf = (table: Table) => tableResultsIn(table.lastStep.facts)[0]?.text;
const rolled = (text: string, dice = '') =>
  resultOf(withTables({ T: text }).play(`table T ${dice && `dice ${dice}`}`));

describe('a row', () => {
  test.each([
    ['2d4 wolves', '2,3', '5 wolves'],
    ['d6 bats and 1d4+1 rats.', '6,2', '6 bats and 3 rats.'],
    ['A reward of 2d6 × 10 gold', '1,2', 'A reward of 30 gold'],
    ['It takes 1d4 hours, and everyone takes 2d6.', '3', 'It takes 3 hours, and everyone takes 2d6.'],
    ['1d4 imps, each good for 2d6 fire damage', '2', '2 imps, each good for 2d6 fire damage'],
    ['Roll 1d20. Then `1d8` more, and {1d6} damage.', '4', 'Roll 1d20. Then 1d8 more, and 4 damage.'],
    ['See [[Room 1d4|the 1d4 room]] %%1d6%%', '', 'See [[Room 1d4|the 1d4 room]] %%1d6%%'],
    ['12:30 and the bell has not rung', '', '12:30 and the bell has not rung'],
    ['3 golf clubs; random strangers; table manners', '', '3 golf clubs; random strangers; table manners'],
  ])('%s', (text, dice, result) => expect(rolled(text, dice)).toBe(result));

  test('may be 10,000 characters long, and no more', () => {
    const prose = 'The road goes on, and on; so does the rain. '.repeat(300);
    expect(rolled(`${prose.slice(0, 9999)}!`)).toHaveLength(10_000);
    expect(withTables({ T: prose }).refusal('table T')).toBe(
      'T, line 1: A row has at most 10,000 characters.',
    );
  });
});

describe('a typed face', () => {
  test.each([
    ['Ash\nBeech\nCedar', '2', 'Beech'],
    ['3: Ash\n1: Beech', '4', 'Beech'],
    ['25% Ash\n75% Beech', '2', 'Beech'],
    ['2d6\n2-6 Ash\n7 Beech\n8-12 Cedar', 'total:7', 'Beech'],
    ['d10\n0 Ash\n1-9 Beech', '0', 'Ash'],
    ['d66\n11-33 Ash\n34 Beech\n35-66 Cedar', '3,4', 'Beech'],
    ['d6\n1-2 Ash\n5-6 Beech', '3,5', 'Beech'],
    [
      '| d4 | Who |\n|---|---|\n| 1-3 | Nobody |\n| 4 | [[Ada\\|her]] and [[Bo]] |',
      '4',
      '[[Ada|her]] and [[Bo]]',
    ],
    ['1. Ash\nWhich burns well.\n2. Beech', '1', 'Ash Which burns well.'],
  ])('finds its row in %j', (text, dice, result) => expect(rolled(text, dice)).toBe(result));

  test('may be on a die of heavy weights', () => {
    expect(rolled('1500: Ash\n1: Beech', '2,500')).toBe('Ash');
    expect(rolled('1500: Ash\n1: Beech', '2,502,2,501')).toBe('Beech');
    expect(rolled('999999: Ash\n1000000: Beech', '1,1')).toBe('Ash');
  });
});

describe('a link to a table', () => {
  const SKY = { Day: 'It is [[sky]], see [[Sky|the table]].', Sky: 'wet\ndry for 1d4 days' };

  test('is rolled in place, and follows a rename', () => {
    const table = withTables(SKY);
    expect(resultOf(table.play('table Day dice 2,3'))).toBe('It is dry for 3 days, see [[Sky|the table]].');
    renameTable(table.game, tablesOf(table.game).all[1].id, 'Weather');
    expect(resultOf(table.play('table Day dice 1'))).toBe('It is wet, see [[Weather|the table]].');
  });

  test('is refused in a circle or an explosion, however the dice would fall', () => {
    expect(withTables({ A: 'x\n[[B]]', B: '[[A]]' }).refusal('table A dice 1')).toBe(
      'These tables go round in a circle: A → B → A.',
    );
    const many = (name: string) => `[[${name}]] `.repeat(20);
    expect(withTables({ A: many('B'), B: many('C'), C: 'x' }).refusal('table A')).toBe(
      'One roll leads to at most 200 others, and A could lead to 420.',
    );
  });

  test('works from a table of loot, which gives no parcel from a table of text', () => {
    const table = withTables({ Mood: 'glum' });
    const [id] = addTables(table.game, [{ name: 'Purse', text: '2d6 gold; 2 table Mood' }]);
    expect(resultOf(table.play('table Purse dice 1,2'))).toBe('3 gold; glum; glum');
    expect(() => rollParcel(table.game, table.game, 'seed', { table: id })).toThrow(
      'Mood is a table of text',
    );
  });
});

describe('the step', () => {
  const RUMOURS = { Rumours: 'Rain\n[[The Lich|A stranger]] pays well. %%A lie.%%' };

  test('is secret until it is revealed, and then keeps its comments and targets', () => {
    const table = withTables(RUMOURS);
    const before = table.players;
    expect(table.play('table rum dice 2').players).toEqual(before);
    expect(table.play('disclose step 2').players.log).toEqual(['A stranger pays well']);
    expect(table.play('publicly table Rumours dice 1').players.log.at(-1)).toBe('Rain');
    expect(JSON.stringify([table.players, table.recap])).not.toMatch(/Lich|lie\b/);
  });

  test('stays secret when it is amended, and survives a restart', () => {
    const table = withTables(RUMOURS).play('table Rumours dice 2\namend 2 table Rumours dice 1');
    expect(resultOf(table.reloaded())).toBe('Rain');
    expect(table.players.log).toEqual([]);
  });

  test('of 1,000 rows stores one, is played again after an amendment, and can be given another face', () => {
    const rows = range(1, 1000).map((nth) => `Rumour number ${nth} is a fairly long sentence.`);
    const table = withTables({ Big: rows.join('\n') }).play('add Ada party hp=9\ntable Big dice 700');
    expect(JSON.stringify(table.lastStep).length).toBeLessThan(1200);
    expect(resultOf(table.play('amend 2 add Ada party hp=8'))).toContain('number 700 ');
    expect(resultOf(table.play('amend 3 table Big dice 12'))).toContain('number 12 ');
  });

  test('completes a name, and suggests one', () => {
    const table = withTables({ 'Road weather': 'Rain' });
    expect(completionsOf('publicly table wea', table.game).map(({ line }) => line)).toEqual([
      'publicly table "Road weather" ',
    ]);
    expect(table.refusal('table Raod weather')).toContain('Did you mean Road weather?');
  });
});

test.each([
  ['Rumours', '1d6 gold is owed', 'text'],
  ['List', 'The miller has bought new locks.\nA bell was heard under the lake.', 'text'],
  ['List', '3 [[Ghoul]]s\nRats', 'text'],
  ['List', '2d6 gold\nRope', 'loot'],
  ['Trinkets', 'A key that opens nothing at all.', 'loot'],
])('%s, with %j, is guessed to be %s', (name, text, kind) => {
  expect(guessKind({ name, text }, coinWorthIn(craftsmen().game.system), 'loot')).toBe(kind);
});

test('the example of wandering monsters takes common foes from a large bestiary, and not its first', () => {
  const rows = TABLE_EXAMPLES[3].rows(tableOf('5e').game).join('\n');
  expect(rows.match(/(?<=\[\[)[^\]]+/g)).toEqual(['Goblin', 'Wolf', 'Bugbear', 'Goblin']);
});

describe.each(['craftsmen', 'soterion', '5e'])('in %s', (system) => {
  test('the examples read without a warning, and the monsters can be brought in', () => {
    const { game } = tableOf(system);
    const ids = TABLE_EXAMPLES.map((example) => startFromExample(game, example));
    const read = tablesOf(game).all.map((table) => readRows(table, {}));
    expect(read.map(({ rows, warnings }) => [rows.length, ...warnings])).toEqual([[6], [6], [10], [5]]);
    for (const id of ids) expect(rollIntoText(game, id, seededRoller(1)).text).not.toBe('');
    expect(foesCalledFor(game, rollIntoText(game, ids[3], () => 1).text).map(({ count }) => count)).toEqual([
      2,
    ]);
  });

  test.each([
    ['5 wolves', '5 Wolf'],
    ['3 [[Ghoul]]s and a [[Ghast]]', '3 Ghoul, 1 Ghast'],
    ['Two hungry grey wolves, then another 2 × Wolf', '4 Wolf'],
    ['[[foe:Ghast|Something pale]] waits', '1 Ghast'],
    ['Ghouls (4)', '4 Ghoul'],
    ['They say that wolves howl at the [[Wolf Inn]], 3 miles from ghouls', ''],
  ])('“%s” calls for “%s”', (text, foes) => {
    const { game } = tableOf(system);
    const own = ['Wolf', 'Ghoul', 'Ghast'].map((name) => ({
      ...{ id: name, name, traits: { hp: '9' } },
      ...{ abilities: [], tags: [], archived: false, ours: false },
    }));
    bestiaryOf(game).put('Add foes', ...own);
    expect(
      foesCalledFor(game, text)
        .map(({ foe, count }) => `${count} ${foe.name}`)
        .join(', '),
    ).toBe(foes);
  });
});

test('foes are brought in hidden and near the party, as one step', () => {
  const table = inTheBarrow('craftsmen');
  const before = table.players;
  const foes = table.play('bring 3 ghouls').state.creatures.filter(({ side }) => side === 'foes');
  const { x, y } = table.state.creatures[0].at!;
  expect(foes.map(({ hidden }) => hidden)).toEqual([true, true, true]);
  for (const { at } of foes) expect(Math.hypot(at!.x - x, at!.y - y)).toBeLessThan(9);
  expect(table.players).toEqual(before);
  expect(table.play('undo').names).toEqual(['Maren', 'Tobbin', 'Ysolde']);
  expect(table.refusal('bring a ghoul and 3 teapots')).toBe('“3 teapots” names no foe of the bestiary.');
});

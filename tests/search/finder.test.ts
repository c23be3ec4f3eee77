import { expect, test } from 'vitest';
import { finderFor, notesAndRulesFinder } from '#shared/search/finder';
import { narrowedTo } from '#shared/search/rule-hits';
import { rulesInBrief } from '#shared/search/rules-in-brief';
import { SYSTEMS } from '#shared/systems/registry';
import { importFoes } from '#shared/formats/import-foes';
import { holdingsOf } from '../support/holdings';
import { freeform, tableOf, type Table } from '../support/table';

const find = (table: Table, text: string) =>
  finderFor(holdingsOf(table))(text, 5).flatMap(({ hits }) => hits);

function withFoes(csv: string, lines = '') {
  const table = freeform(lines);
  importFoes(table.game, {}, { name: 'a.csv', bytes: Buffer.from(csv), encoding: 'utf-8' }, {});
  return table;
}

test.each([
  ['Ødegård', 'odegard'],
  ['Ødegård', 'ødegård'],
  ['Łucja Groß', 'lucja gross'],
  ['Æthelred', 'aethel'],
  ['Жёлудь', 'желудь'],
])('%s is found by “%s”', (name, typed) =>
  expect(find(freeform(`add "${name}" party hp=9`), typed)).toMatchObject([{ title: name }]),
);

test('a foe is found by its ability, after one that has the word in its name', () => {
  const table = withFoes('Name,HP,Abilities\nEttercap,9,Web | effect: restrained\nOld Webster,9,\nRat,1,');
  expect(find(table, 'web')).toMatchObject([{ title: 'Old Webster' }, { title: 'Ettercap', body: 'Web' }]);
});

test('a thing with the name comes before one of another kind that only mentions it', () => {
  const table = withFoes('Name,HP\nWeb Spinner,9', 'add Ada party hp=9\nability Ada Web effect=restrained');
  expect(find(table, 'web').map(({ title }) => title)).toEqual(['Web Spinner', 'Ada']);
});

test.each(SYSTEMS)(
  'the rules of $id mention disease, a nurse and levelling up, under titles of their own',
  (system) => {
    const entries = rulesInBrief(system);
    for (const word of [/disease/i, /nurse/i, /level up/i])
      expect(entries.some(({ title, text }) => word.test(`${title} ${text}`))).toBe(true);
    expect(new Set(entries.map(({ title }) => title)).size).toBe(entries.length);
  },
);

test.each(SYSTEMS)('every condition, table and house rule of $id is found by its name', (system) => {
  const search = notesAndRulesFinder(holdingsOf(tableOf(system.id)));
  const pagesFor = (text: string) => search(text, 100).flatMap(({ hits }) => hits.map(({ page }) => page));
  for (const { name, help } of system.combat.statuses)
    expect(pagesFor(name)).toContainEqual({ kind: 'rule', text: help });
  for (const table of system.presentation.tables ?? [])
    expect(pagesFor(table.title)).toContainEqual({ kind: 'table', table });
  for (const rule of system.houseRules)
    expect(pagesFor(rule.label)).toContainEqual({ kind: 'house rule', rule });
  expect(pagesFor(' ')).toEqual([]);
});

test('a table is narrowed to the rows that a search finds, and is whole under its own title', () => {
  const rows = [
    ['Gold', '100'],
    ['Silver', '10'],
  ];
  const table = { title: 'Coins', head: ['Coin', 'In copper'], rows };
  expect(narrowedTo(table, 'coins silver').rows).toEqual([['Silver', '10']]);
  expect(narrowedTo(table, 'coins').rows).toEqual(rows);
});

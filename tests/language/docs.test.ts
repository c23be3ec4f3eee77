import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOG_WORDS, verbsOf } from '#shared/language/verbs';
import { ABILITY_FIELDS } from '#shared/systems/craftsmen/ability/fields';
import { SYSTEMS } from '#shared/systems/registry';
import { played } from '../support/script';
import { craftsmen } from '../support/table';

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8');
const examplesIn = (name: string) =>
  page(name)
    .split('```')
    .filter((_, at) => at % 2 === 1);
const missingFrom = (name: string, words: string[]) =>
  words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(page(name)));

test.each(SYSTEMS)('every verb of $id is on the commands page, or on the game’s own', (system) => {
  const missing = missingFrom(
    'commands',
    [...verbsOf(system), ...LOG_WORDS].map(({ word }) => word),
  );
  expect(missing.filter((word) => missingFrom(system.id, [word]).length > 0)).toEqual([]);
});

test('the example of the commands page plays', () => {
  expect(played(examplesIn('commands')[0]).report.combatants[1].conditions).toContain('dead');
});

test('the abilities page has every field, and its examples can be written', () => {
  expect(
    missingFrom(
      'abilities',
      ABILITY_FIELDS.map(({ key }) => key),
    ),
  ).toEqual([]);
  const table = craftsmen('add Maren party\nadd Tobbin party\nadd Ysolde party');
  expect(table.play(examplesIn('abilities')[1]).told).toEqual(['Cinders for Ysolde']);
});

test.each(SYSTEMS.filter(({ content }) => content.sample))(
  'each test that the page of $id names is there',
  ({ id }) => {
    const files = page(id)
      .match(/[\w/-]+\.test\.ts/g)!
      .map((file) => (file.includes('/') ? file : `tests/systems/${id}/${file}`));
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  },
);

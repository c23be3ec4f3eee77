import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOG_WORDS, verbsOf } from '../../src-shared/language/verbs';
import { ABILITY_FIELDS } from '../../src-shared/systems/craftsmen/ability/form';
import { SYSTEMS } from '../../src-shared/systems/registry';
import { played } from '../support/script';
import { craftsmen } from '../support/table';

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8');
const examplesIn = (name: string) =>
  page(name)
    .split('```')
    .filter((_, at) => at % 2 === 1);
const missingFrom = (name: string, words: string[]) =>
  words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(page(name)));

test('the commands page has every verb, and its example plays', () => {
  expect(
    missingFrom(
      'commands',
      [...SYSTEMS.flatMap(verbsOf), ...LOG_WORDS].map(({ word }) => word),
    ),
  ).toEqual([]);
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

test('each test that the Craftsmen page names is there', () => {
  const files = page('craftsmen')
    .match(/[\w/]+\.test\.ts/g)!
    .map((file) => (file.includes('/') ? file : `tests/systems/craftsmen/${file}`));
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

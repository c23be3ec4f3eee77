import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { LOG_WORDS, verbsOf } from '#shared/language/verbs';
import { activityFields } from '#shared/rules/activity-text/fields';
import { SYSTEMS } from '#shared/systems/registry';
import { generatedPart, STALE } from '../support/generated';
import { played } from '../support/script';
import { craftsmen, freeform } from '../support/table';
import { commandReference, folderOf } from './command-reference';

const page = (name: string) => readFileSync(`docs/manual/${name}.md`, 'utf8');
const examplesIn = (name: string) =>
  page(name)
    .split('```')
    .filter((_, at) => at % 2 === 1);
const missingFrom = (name: string, words: string[]) =>
  words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(page(name)));

test('the command reference is up to date', () => {
  const fresh = commandReference();
  expect(generatedPart('docs/manual/commands.md', fresh), STALE).toBe(fresh);
});

test.each(SYSTEMS)('every verb of $id is on the commands page, or on the game’s own', (system) => {
  const missing = missingFrom(
    'commands',
    [...verbsOf(system), ...LOG_WORDS].map(({ word }) => word),
  );
  const pages = readdirSync('docs/manual/games')
    .filter((file) => file.startsWith(folderOf(system.id)))
    .map((file) => `games/${file.replace('.md', '')}`);
  expect(missing.filter((word) => pages.every((name) => missingFrom(name, [word]).length > 0))).toEqual([]);
});

test('the example of the commands page plays', () => {
  expect(played(examplesIn('commands')[0]).report.combatants[1].conditions).toContain('dead');
});

test('the abilities pages have every key of Freeform’s abilities, and of Craftsmen’s', () => {
  const missingIn = (game: string) => {
    const { terms } = SYSTEMS.find(({ id }) => id === game)!.combat.activities;
    return missingFrom(
      'abilities',
      activityFields(terms).map(({ key }) => key),
    );
  };
  expect(missingIn('freeform')).toEqual([]);
  expect(missingFrom('games/craftsmen-abilities', missingIn('craftsmen'))).toEqual([]);
});

test('the examples of the abilities pages can be written', () => {
  const vael = freeform('add Vael foes hp=90');
  expect(vael.play(examplesIn('abilities')[0]).told).toEqual(['Take Spines from Vael']);
  const table = craftsmen('add Maren party\nadd Tobbin party\nadd Ysolde party');
  expect(table.play(examplesIn('games/craftsmen-abilities')[0]).told).toEqual(['Cinders for Ysolde']);
});

test.each(SYSTEMS.filter(({ id }) => id !== 'freeform'))(
  'each test that is listed for the rulebook of $id is there',
  ({ id, name }) => {
    const files = readFileSync('docs/dev/rulebook-tests.md', 'utf8')
      .split('\n## ')
      .find((section) => section.startsWith(name))!
      .match(/[\w/-]+\.test\.ts/g)!
      .map((file) => (file.includes('/') ? file : `tests/systems/${folderOf(id)}/${file}`));
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  },
);

const pagesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file));
const tokensOf = (file: string) => new MarkdownIt().parse(readFileSync(file, 'utf8'), {});

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: string) =>
  tokensOf(file)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );

test.each(['README.md', 'CHANGELOG.md', ...pagesIn('docs')])('every relative link in %s resolves', (file) => {
  const broken = tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !/^\w+:/.test(link))
    .filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test('the manual names no source file', () => {
  const source = /\b(src-\w+|tests)\/|\.(ts|svelte)\b/;
  expect(pagesIn('docs/manual').filter((file) => source.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test.each(pagesIn('docs/dev'))('every file and folder that %s names is there', (file) => {
  const fifth = 'src-shared/systems/fifth-edition';
  const roots = ['.', 'src-shared', 'src-renderer', 'tests/golden', fifth, `${fifth}/reader`];
  const missing = tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .flatMap(({ type, content }) => (type === 'code_inline' ? content : []))
    .filter((text) => /^[a-z][\w/.-]*\/([\w.-]+\.(ts|js|svelte))?$/.test(text) && !/GAME|^dist\//.test(text))
    .filter((path) => !roots.some((root) => existsSync(join(root, path))));
  expect(missing).toEqual([]);
});

import { mapKeys, mapValues } from 'es-toolkit';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { failure, folderWith } from '../support/cli';
import { SMALL_VAULT } from '../support/vaults';

const FILES = {
  ...mapKeys({ ...SMALL_VAULT, '.obsidian/app.json': '{}' }, (_content, path) => `vault/${path}`),
  'vault.zip': zipSync(
    mapValues({ ...SMALL_VAULT, '.obsidian/app.json': '{}' }, (each) => Buffer.from(each)),
  ),
};

test.each(['vault', 'vault.zip'])('%s is reported with its links, foes and tables', (path) => {
  expect(JSON.parse(folderWith(FILES).retcon('import', path, '--json').stdout)).toMatchObject({
    notes: [
      { title: 'Mire Eel', links: [] },
      { title: 'Brother Hask', links: ['Flooded Nave'] },
      { title: 'Flooded Nave', links: ['Brother Hask', 'Mire Eel'] },
    ],
    foes: [{ name: 'Mire Eel', hp: 19, ac: 12 }],
    tables: [{ name: 'Whispers', rows: [{ chance: 0.75 }, { chance: 0.25 }] }],
    warnings: ['“.obsidian” is left out. It is hidden.'],
  });
});

test('a single file is a note where that is said', () => {
  const { stdout } = folderWith({ 'Inn.md': 'See [[Tom|him]].' }).retcon('import', 'Inn.md', '--as', 'notes');
  expect(stdout).toBe('Inn, linking to Tom\n');
});

test('a folder without notes is refused', () => {
  expect(folderWith({ 'art/a.txt': '' }).retcon('import', 'art')).toEqual(
    failure('art: It has no Markdown files, whose names end in .md.'),
  );
});

test('a script that loads a vault twice can use its foe and its table', () => {
  const script =
    'campaign 5e\nload "vault" as=notes\nload "vault"\nadd "Mire Eel" foes\ntable Whispers dice 2';
  const { status, stdout } = folderWith({ ...FILES, 'night.txt': script }).retcon('play', 'night.txt');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Mire Eel +19 \/ 19/);
});

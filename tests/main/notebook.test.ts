import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderExport } from '../../src-main/notebook/folder-export';
import { listFolder } from '../../src-main/notebook/list-folder';

/** A folder, beside another that must stay as it is. */
function folders() {
  const top = mkdtempSync(join(tmpdir(), 'retcon-notebook-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const [root, outside] = [join(top, 'Vault'), join(top, 'Outside')];
  for (const folder of [root, outside]) mkdirSync(folder);
  writeFileSync(join(outside, 'Diary.md'), 'Private');
  return { root, outside, read: (path: string) => readFileSync(join(root, path), 'utf8') };
}

async function exported(
  root: string,
  files: Record<string, string>,
  campaign = 'one',
  replaceable?: string[],
) {
  const target = await FolderExport.open(root, campaign, replaceable);
  await target.write(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));
  return target.end(true);
}

test('a listing skips what is hidden, follows no link, and reads only what it listed', async () => {
  const { root, outside } = folders();
  for (const folder of ['.obsidian', 'People']) mkdirSync(join(root, folder));
  writeFileSync(join(root, 'People/Tom.md'), 'Tall');
  symlinkSync(root, join(root, 'Loop'), 'junction');
  symlinkSync(outside, join(root, 'Out'), 'junction');
  const { name, files, leftOut, read } = await listFolder(root);
  expect({ name, files, leftOut: leftOut.map(({ path }) => path).sort() }).toEqual({
    name: 'Vault',
    files: [{ path: 'People/Tom.md', size: 4 }],
    leftOut: ['.obsidian', 'Loop', 'Out'],
  });
  expect((await read(['People/Tom.md', '../Outside/Diary.md'])).map(String)).toEqual([
    'Tall',
    'It is not in the folder.',
  ]);
});

test('an export replaces and removes only its own files, unless it is told to', async () => {
  const { root, read } = folders();
  await exported(root, { 'A.md': '1', 'In/B.md': '1', 'Old.md': 'old', 'Edited.md': '1' });
  await exported(root, { 'Other.md': '1' }, 'two');
  for (const name of ['In/B.md', 'Edited.md', 'Mine.md']) writeFileSync(join(root, name), 'By hand');
  const files = { 'A.md': '2', 'In/B.md': '2', 'Mine.md': '2' };
  const { foreign } = await exported(root, files);
  expect(foreign.sort()).toEqual(['In/B.md', 'Mine.md']);
  expect(Object.keys(files).map(read)).toEqual(['2', 'By hand', 'By hand']);
  expect(await exported(root, files, 'one', foreign)).toEqual({ foreign: [], failed: [], removed: 1 });
  expect(Object.keys(files).map(read)).toEqual(['2', '2', '2']);
  expect(readdirSync(root).filter((name) => name.endsWith('.md'))).toEqual([
    'A.md',
    'Edited.md',
    'Mine.md',
    'Other.md',
  ]);
});

test('an export writes neither outside its folder nor through a link', async () => {
  const { root, outside } = folders();
  symlinkSync(outside, join(root, 'Out'), 'junction');
  symlinkSync(join(outside, 'Diary.md'), join(root, 'Diary.md'));
  const paths = ['../Outside/New.md', 'Diary.md', 'Out/Deep/New.md', 'Out/Diary.md'];
  const { failed } = await exported(root, Object.fromEntries(paths.map((path) => [path, 'x'])), 'one', paths);
  expect(failed.map(({ path }) => path).sort()).toEqual(paths);
  expect(readdirSync(outside)).toEqual(['Diary.md']);
  expect(readFileSync(join(outside, 'Diary.md'), 'utf8')).toBe('Private');
});

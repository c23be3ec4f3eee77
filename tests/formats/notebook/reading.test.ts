import { zipSync } from 'fflate';
import { mapKeys, mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { FOLDER_LIMITS } from '#shared/formats/notebook/listing';
import { readNotebook } from '#shared/formats/notebook/read';
import { zipListing } from '#shared/formats/notebook/zip';
import { hashOfBytes, listingOf, PICTURES, readFiles, SMALL_VAULT } from '../../support/vaults';

async function readOne(content: string | Uint8Array) {
  const { notes, warnings } = await readFiles({ 'A.md': content });
  return { ...notes[0].note, warnings };
}

test('a note has its folder, title, front matter, links and pictures', async () => {
  const { notes, warnings, leftOut } = await readFiles(SMALL_VAULT);
  expect(notes[1].note).toEqual({
    id: '',
    about: null,
    title: 'Brother Hask',
    folder: 'People',
    kind: 'npc',
    tags: ['clergy', 'town/docks'],
    aliases: ['Hask'],
    fields: { place: '[[Flooded Nave]]', debts: '[12, 40]' },
    text: 'He rings the bell of [[Flooded Nave#Bell|the nave]]. ![[hask.png|200]]\n',
    pictures: { 'hask.png': hashOfBytes(PICTURES[0]) },
  });
  expect(notes[2].note.pictures).toEqual({ '../Art/the nave.PNG': hashOfBytes(PICTURES[1]) });
  expect([...warnings, ...leftOut]).toEqual([]);
});

test.each([
  'tags: a, b',
  'tags: a b',
  'tag: [a, b]',
  'Tags:\n- a\n- "#b"',
  'tags: "#a #b"',
  'tags: #a #b',
  'tags: [#a, #b]',
  'tags:\n  - #a\n  - b\n  -',
])('tags can be written %j', async (yaml) => {
  expect((await readOne(`---\n${yaml}\n---\n`)).tags).toEqual(['a', 'b']);
});

test.each(['alias: Old Tom, Tom', 'aliases: [Old Tom, Tom]', 'Aliases:\n- Old Tom\n- Tom'])(
  'aliases can be written %j',
  async (yaml) => expect((await readOne(`---\n${yaml}\n---\n`)).aliases).toEqual(['Old Tom', 'Tom']),
);

test('other keys are kept as they were written', async () => {
  const yaml =
    'type: beast\nkind: place\ncode: 007\nhome: [[Mill]]\nnone:\nstats:\n  hp: 3\nlore: |\n  One\n  Two';
  expect(await readOne(`---\n${yaml}\n---`)).toMatchObject({
    kind: 'place',
    fields: { type: 'beast', code: '007', home: '[[Mill]]', none: '', stats: '{hp: 3}', lore: 'One\nTwo\n' },
  });
});

test('broken YAML stays as text, with a warning that names its line', async () => {
  const text = '---\ntags: [a]\nvoice: low: and slow\n---\nHello';
  expect(await readOne(text)).toMatchObject({
    text,
    warnings: [expect.stringMatching(/^A\.md: Its front matter stays as text\. Line 3: /)],
  });
});

test('text between two rules is no front matter', async () => {
  const text = '---\nJust a line\n---\nHello';
  expect(await readOne(text)).toMatchObject({ text, warnings: [] });
});

const TEXT = '---\ntags: [café]\n---\nÉowyn\nrides\n';
test.each([
  ['a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['windows-1252', Buffer.from(TEXT, 'latin1')],
])('a file with %s reads the same', async (_name, bytes) => {
  expect(await readOne(bytes)).toMatchObject({ tags: ['café'], text: 'Éowyn\nrides\n' });
});

test('names from macOS, upper-case extensions, namesakes and empty files', async () => {
  const { notes, warnings } = await readFiles({
    ['Café/Zoë.MD'.normalize('NFD')]:
      '![[é.png]] [one](../A/Inn.md) [two](/B/Inn.md) [web](https://example.com/a.md)',
    ['é.png'.normalize('NFD')]: PICTURES[0],
    'A/Inn.md': '',
    'B/Inn.markdown': '',
    'B/Inn.md': '',
  });
  expect(notes.map(({ note }) => `${note.folder}/${note.title}`)).toEqual([
    'A/Inn',
    'B/Inn',
    'B/Inn',
    'Café/Zoë',
  ]);
  expect(notes[3].note.text).toBe('![[é.png]] [[A/Inn|one]] [[B/Inn|two]] [web](https://example.com/a.md)');
  expect(warnings).toEqual([]);
});

test('only real pictures within the folder are taken, and all else is named', async () => {
  const { notes, warnings, leftOut } = await readFiles({
    'A.md': '![](../out.png) ![](https://example.com/x.png) ![[fake.png]] `![[code.png]]`',
    'Long.md': 'x'.repeat(100_001),
    'fake.png': '<svg/>',
    'out.png': PICTURES[0],
    'rules.pdf': '',
  });
  expect(notes.map(({ note }) => note.pictures)).toEqual([undefined]);
  expect(warnings).toEqual(['A.md: The picture “../out.png” is not in the folder.']);
  expect(leftOut).toEqual([
    { path: 'Long.md', reason: 'A note can be at most 100,000 characters long.' },
    { path: 'fake.png', reason: 'It is not a PNG, JPEG or WebP picture.' },
    { path: 'out.png', reason: 'No note shows it.' },
    { path: 'rules.pdf', reason: 'It is neither Markdown nor a picture.' },
  ]);
});

test.each([
  [FOLDER_LIMITS.notes + 1, 1, 'It has more than 25,000 notes'],
  [101, 2 ** 20, 'Its notes come to more than 100 MB'],
  [FOLDER_LIMITS.files + 1, 1, 'It has more than 100,000 files'],
])('%i files of %i bytes are refused before any is read', async (length, size, reason) => {
  const files = Array.from({ length }, (_, at) => ({ path: `${at}.md`, size }));
  await expect(readNotebook({ ...listingOf({}), files })).rejects.toThrow(reason);
});

test('a zip reads as the folder in it', async () => {
  const files = { ...SMALL_VAULT, '.obsidian/a.json': '', '.obsidian/b.json': '', '../up.md': '' };
  const inFolder = mapKeys(files, (_content, path) => `Fen/${path}`);
  const zip = zipSync(
    mapValues({ ...inFolder, '__MACOSX/Fen/._a.md': '' }, (content) => Buffer.from(content)),
  );
  const read = await readNotebook(zipListing(zip, 'x.zip'), {
    hashOf: async ({ bytes }) => hashOfBytes(bytes),
  });
  expect(read).toEqual({
    ...(await readFiles(SMALL_VAULT, 'Fen')),
    leftOut: [
      { path: '.obsidian', reason: 'It is hidden.' },
      { path: '../up.md', reason: 'It leads out of the zip.' },
    ],
  });
  expect(() => zipListing(zip.subarray(0, 200), 'x.zip')).toThrow('It is not a zip, or is cut short.');
});

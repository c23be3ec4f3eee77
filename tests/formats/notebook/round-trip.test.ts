import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Game } from '#shared/engine/game';
import { isSafePath } from '#shared/formats/notebook/file-names';
import { addTables, tablesOf } from '#shared/prep/loot/tables';
import { nightNote, NOTE_KINDS, notesOf, renameNote, startNote, storeNote } from '#shared/prep/notes';
import { presentNote, presentText, withLinksRecorded } from '#shared/search/links';
import { attempt } from '#shared/util/refusal';
import { holdingsOf } from '../../support/holdings';
import { emptyGame, exportFiles, hashOfBytes, importFiles, PICTURES } from '../../support/vaults';

const NAMES = [
  'Inn',
  'inn',
  'Inn (2)',
  'Who? Me',
  'A/B',
  'CON',
  'nul.txt',
  '.git',
  'End.',
  'Inn.md',
  'Zoë',
  'Zoë'.normalize('NFD'),
  '門'.repeat(100),
  'Pictures',
  ' ',
  '',
];
const name = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...NAMES) },
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);
const PIECES = [
  '\n',
  '---\n',
  'a: b\n',
  '![[a.png]]',
  '![x](art/b%20c.jpg)',
  '![[A.PNG|20]]',
  '[x](Inn.md)',
  '`',
  '[a, b]',
  '{a: 1}',
  'null',
  'npc',
  '#tag ',
  '| d2 | X |\n|-|-|\n| 1 | a |\n| 2 | b |\n',
];
const text = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      name.map((each) => `[[${each}]]`),
      name.map((each) => `[[${each}#Top|see]]`),
      fc.string({ unit: 'binary', maxLength: 5 }).map((each) => each.replace(/[\0\r]/g, '')),
    ),
    { maxLength: 5 },
  )
  .map((pieces) => pieces.join(''));
const key = fc.oneof(
  fc.constantFrom('type', 'Kind', 'kind', 'tags', 'alias', 'retcon-id', 'retcon-field-x', 'want', '1'),
  name,
);
const note = fc.record(
  {
    title: name,
    text,
    kind: fc.constantFrom(...NOTE_KINDS),
    pinned: fc.constant(true as const),
    folder: fc.array(name, { maxLength: 3 }).map((names) => names.join('/')),
    tags: fc.array(name, { maxLength: 2 }),
    aliases: fc.array(name, { maxLength: 2 }),
    fields: fc.dictionary(key, text, { maxKeys: 3, noNullPrototype: true }),
    pictures: fc.dictionary(
      fc.constantFrom('a.png', 'A.PNG', 'art/b c.jpg'),
      fc.constantFrom(...PICTURES.map(hashOfBytes)),
      { noNullPrototype: true },
    ),
  },
  { requiredKeys: ['title', 'text'], noNullPrototype: true },
);
const notebook = fc.record({
  notes: fc.array(note, { maxLength: 6 }),
  night: note,
  attached: note,
  tables: fc.array(
    fc.record({ name: fc.constantFrom('Inn', 'What?', 'AUX'), text, kind: fc.constant('text' as const) }),
    { maxLength: 2 },
  ),
  renamed: name,
});

/** All that another campaign can share: no ids, and links under their present names. */
function contentsOf(game: Game) {
  const holdings = holdingsOf({ game });
  const notes = notesOf(game).all.map((stored) => {
    const { about, ...rest } = omit(presentNote(holdings, stored), ['id', 'links']);
    return { ...rest, about: about && omit(about, ['id']) };
  });
  const tables = tablesOf(game).all.map(({ name, kind, text }) => ({
    name,
    kind,
    text: presentText(holdings, text),
  }));
  return new Set([...notes, ...tables]);
}

test('an export imports back the same, into its own campaign or another', async () => {
  await fc.assert(
    fc.asyncProperty(notebook, async ({ notes, night, attached, tables, renamed }) => {
      const game = emptyGame('one', 'craftsmen');
      startNote(game);
      for (const each of notes) attempt(() => startNote(game, each));
      attempt(() => storeNote(game, { ...night, ...omit(nightNote(2), ['text']) }));
      const about = { place: 'party', id: 's2.1', name: 'Maren: the Bold' };
      attempt(() => storeNote(game, { ...attached, id: 'Backstory s2.1', title: 'Backstory', about }));
      if (tables.length > 0) addTables(game, tables);
      for (const each of notesOf(game).all) storeNote(game, withLinksRecorded(holdingsOf({ game }), each));
      renameNote(
        game,
        notesOf(game).all.findLast(({ about }) => !about)!,
        renamed,
      );

      const files = exportFiles(game);
      const paths = Object.keys(files);
      expect(paths.filter((path) => !isSafePath(path))).toEqual([]);
      expect(new Set(paths.map((path) => path.normalize().toLowerCase())).size).toBe(paths.length);

      const { length } = game.journal.records;
      const again = await importFiles(game, files);
      expect(again.items.filter(({ fate }) => fate !== 'unchanged')).toEqual([]);
      expect(again.warnings).toEqual([]);
      expect(game.journal.records).toHaveLength(length);

      const other = emptyGame('two', 'craftsmen');
      await importFiles(other, files);
      expect(contentsOf(other)).toEqual(contentsOf(game));
      expect((await importFiles(other, files)).items.filter(({ fate }) => fate !== 'unchanged')).toEqual([]);
    }),
    { numRuns: 150 },
  );
}, 120_000);

test('links and pictures are written so that Obsidian finds them', () => {
  const game = emptyGame();
  startNote(game, { title: 'Who? Me', folder: 'People', aliases: ['Tom'] });
  const pictures = { 'art/a b.png': hashOfBytes(PICTURES[0]) };
  const text = '[[Who? Me#Past]], [[Tom]], [[Inn]] ![](art/a%20b.png)\n| [[Tom\\|he]] |';
  startNote(game, {
    title: 'Inn',
    folder: 'Places',
    kind: 'place',
    fields: { beds: '[1, 2]', host: '[[Tom]]' },
    text,
    pictures,
  });
  const files = exportFiles(game);
  expect(Object.keys(files)).toEqual(['People/Who Me.md', 'Places/Inn.md', 'Pictures/a b.png']);
  expect(
    String(files['Places/Inn.md'])
      .replace(/^retcon-.*\n/gm, '')
      .split('\n'),
  ).toEqual([
    '---',
    'type: place',
    'beds: [1, 2]',
    'host: "[[Tom]]"',
    '---',
    '[[People/Who Me#Past|Who? Me › Past]], [[People/Who Me|Tom]], [[Inn]] ![](../Pictures/a%20b.png)',
    '| [[People/Who Me\\|he]] |',
  ]);
});

import { beforeAll, expect, test } from 'vitest';
import type { Game } from '#shared/engine/game';
import { rollTableAt } from '#shared/formats/notebook/dice-tables';
import { applyPlan, planAtOnce, type ImportPlan } from '#shared/formats/notebook/plan';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import { createFoe } from '#shared/prep/bestiary-edits';
import { PREP_LANES } from '#shared/prep/lanes';
import { renameTable, tablesOf, writeTable } from '#shared/prep/loot/tables';
import { notesWithImports } from '#shared/prep/note-imports';
import { moveNote, nightNote, notesOf, renameNote, startNote, writeNote } from '#shared/prep/notes';
import { presentNote } from '#shared/search/links';
import { systemOf } from '#shared/systems/registry';
import { holdingsOf } from '../../support/holdings';
import { lurkerText } from '../../support/stat-blocks';
import { throughJson } from '../../support/values';
import {
  emptyGame,
  exportFiles,
  importFiles,
  readFiles,
  SMALL_VAULT,
  type Files,
} from '../../support/vaults';

beforeAll(() => systemOf('5e').content.load?.());

const NAVE = 'Places/Flooded Nave.md';
const EEL = 'Mire Eel.md';

const changesIn = ({ items }: ImportPlan) =>
  items.filter(({ fate }) => fate !== 'unchanged').map(({ fate, kind, name }) => `${fate} ${kind} ${name}`);
const noteCalled = (game: Game, title: string) => notesOf(game).all.find((note) => note.title === title)!;
const edited = (files: Files, path: string, from: string, to: string) => ({
  ...files,
  [path]: String(files[path]).replace(from, to),
});
const prepOf = (game: Game) => [notesOf, tablesOf, bestiaryOf].map((laneOf) => laneOf(game).all);

async function imported() {
  const game = emptyGame();
  await importFiles(game, SMALL_VAULT);
  return game;
}

test('a vault brings notes, roll tables and foes, as one undo', async () => {
  const game = emptyGame();
  const before = prepOf(game);
  const plan = await importFiles(game, SMALL_VAULT);
  expect(plan.warnings).toEqual([]);
  expect(changesIn(plan)).toEqual([
    'new note Mire Eel',
    'new foe Mire Eel',
    'new note Brother Hask',
    'new note Flooded Nave',
    'new table Whispers',
  ]);
  const [edit] = notesOf(game).edits;
  expect(PREP_LANES.notes.parse(throughJson(edit))).toEqual(edit);
  const after = prepOf(game);
  notesWithImports(game).undo();
  expect(prepOf(game)).toEqual(before);
  notesWithImports(game).redo();
  expect(prepOf(game)).toEqual(after);
});

test('a dice table in a note leads to its roll table, here after an edit and in another campaign', async () => {
  const game = await imported();
  const other = emptyGame('two');
  await importFiles(other, exportFiles(game));
  writeTable(game, tablesOf(game).all[0].id, 'My row');
  const lines = String(SMALL_VAULT[NAVE]).split('\n');
  for (const each of [game, other])
    expect(
      [3, 4].map((line) => rollTableAt(each, noteCalled(each, 'Flooded Nave'), lines, line)?.name),
    ).toEqual([undefined, 'Whispers']);
});

test('importing the same again stores nothing, even from a renamed folder', async () => {
  const game = await imported();
  const { length } = game.journal.records;
  expect(changesIn(await importFiles(game, SMALL_VAULT, 'Vault copy'))).toEqual([]);
  expect(game.journal.records).toHaveLength(length);
});

test('a changed file updates its note, table and foe, and an undo restores them', async () => {
  const game = await imported();
  renameTable(game, tablesOf(game).all[0].id, 'Gossip');
  const before = prepOf(game);
  const files = edited(edited(SMALL_VAULT, NAVE, 'low tide', 'noon'), EEL, 'hp: 19', 'hp: 25');
  const changes = [
    'updated note Mire Eel',
    'updated foe Mire Eel',
    'updated note Flooded Nave',
    'updated table Gossip',
  ];
  expect(changesIn(await importFiles(game, files))).toEqual(changes);
  expect(tablesOf(game).all.map(({ text }) => text.includes('noon'))).toEqual([true]);
  expect(foeIndexOf(game).named('Mire Eel')?.traits.hp).toBe('25');
  notesWithImports(game).undo();
  expect(prepOf(game)).toEqual(before);
  expect(changesIn(await importFiles(game, files))).toEqual(changes);
});

test('an edit in Retcon is kept, and where both changed both are', async () => {
  const game = await imported();
  writeNote(game, { ...noteCalled(game, 'Flooded Nave'), text: 'Mine' });
  writeTable(game, tablesOf(game).all[0].id, 'My row');
  expect(changesIn(await importFiles(game, SMALL_VAULT))).toEqual(['kept note Flooded Nave']);
  const files = edited(SMALL_VAULT, NAVE, 'low tide', 'noon');
  expect(changesIn(await importFiles(game, files))).toEqual([
    'both note Flooded Nave (imported)',
    'both table Flooded Nave Whispers',
  ]);
  expect(noteCalled(game, 'Flooded Nave').text).toBe('Mine');
  expect(noteCalled(game, 'Flooded Nave (imported)').text).toContain('noon');
  expect(tablesOf(game).all[0].text).toBe('My row');
  expect(changesIn(await importFiles(game, files))).toEqual(['kept note Flooded Nave']);
});

test('a note that was renamed and moved in Retcon is updated there, and links still find it', async () => {
  const game = await imported();
  renameNote(game, noteCalled(game, 'Mire Eel'), 'Old Coil');
  moveNote(game, noteCalled(game, 'Old Coil'), 'Beasts');
  const files = edited(edited(SMALL_VAULT, EEL, '```\n', '```\nSlimy.'), NAVE, 'Ask', 'Beg');
  expect(changesIn(await importFiles(game, files))).toEqual([
    'updated note Old Coil',
    'updated note Flooded Nave',
  ]);
  expect(noteCalled(game, 'Old Coil').folder).toBe('Beasts');
  expect(presentNote(holdingsOf({ game }), noteCalled(game, 'Flooded Nave')).text).toContain('[[Old Coil]]');
});

test('a file that was moved or renamed takes its note along, and one that has gone deletes nothing', async () => {
  const game = emptyGame();
  await importFiles(game, { 'A.md': 'One', 'B.md': 'Two', 'C.md': 'Three' });
  await importFiles(game, { 'Old/A.md': 'One more', 'Z.md': 'Two' });
  expect(notesOf(game).all.map(({ folder, title, text }) => [folder, title, text])).toEqual([
    ['Old', 'A', 'One more'],
    [undefined, 'Z', 'Two'],
    [undefined, 'C', 'Three'],
  ]);
});

test('a single file updates its note in its folder, which keeps its pictures', async () => {
  const game = await imported();
  const before = noteCalled(game, 'Flooded Nave');
  await importFiles(game, { 'Flooded Nave.md': `${SMALL_VAULT[NAVE]}More.` }, '');
  expect(noteCalled(game, 'Flooded Nave')).toEqual({ ...before, text: `${before.text}More.` });
});

test('another vault, or a note or foe of the DM’s own, is never overwritten', async () => {
  const game = emptyGame();
  startNote(game, { title: 'Mire Eel', text: 'Mine' });
  createFoe(game, { name: 'Mire Eel', traits: { hp: '3' }, tags: [], abilities: [] });
  await importFiles(game, { 'Index.md': 'Fen', 'Fen.md': 'Wet' }, 'Fen');
  expect(changesIn(await importFiles(game, { 'Index.md': 'Peak', [EEL]: SMALL_VAULT[EEL] }, 'Peak'))).toEqual(
    ['both note Index (imported)', 'both note Mire Eel (imported)', 'both foe Mire Eel (2)'],
  );
});

test('a printed stat block becomes a foe, and talk of hit points does not', async () => {
  const plan = await importFiles(emptyGame(), {
    'Lair.md': `Deep down.\n\n${lurkerText('Bog Lurker')}`,
    'Rules.md': '---\nhp: 12\n---\nA rest gives back 5 hit points.',
  });
  expect(changesIn(plan)).toEqual(['new note Lair', 'new foe Bog Lurker', 'new note Rules']);
  expect(plan.warnings).toEqual([]);
});

test('a game without a reader says that a stat block stays as text', async () => {
  const { warnings } = await importFiles(emptyGame('one', 'craftsmen'), SMALL_VAULT);
  expect(warnings).toEqual([expect.stringContaining('Mire Eel.md: Its stat block stays as text')]);
});

test.each(['the same', 'another'])(
  'an export that is edited and renamed updates %s campaign',
  async (which) => {
    const first = await imported();
    const files = exportFiles(first);
    const game = which === 'another' ? emptyGame('two') : first;
    await importFiles(game, files, 'Export');
    const { [NAVE]: nave, ...rest } = edited(files, NAVE, 'low tide', 'noon');
    expect(changesIn(await importFiles(game, { ...rest, 'Nave.md': nave }, 'Export'))).toEqual([
      'updated note Nave',
      'updated table Whispers',
    ]);
    expect(notesOf(game).all).toHaveLength(3);
  },
);

test('another campaign’s export is added beside a namesake, and its later exports update', async () => {
  const first = await imported();
  const game = emptyGame('two');
  startNote(game, { title: 'Mire Eel', text: 'Mine' });
  expect(changesIn(await importFiles(game, exportFiles(first)))).toContain('both note Mire Eel (imported)');
  writeNote(first, { ...noteCalled(first, 'Brother Hask'), title: 'Abbot Hask', text: 'Later' });
  writeTable(first, tablesOf(first).all[0].id, 'A later row');
  expect(changesIn(await importFiles(game, exportFiles(first)))).toEqual([
    'updated table Whispers',
    'kept note Mire Eel',
    'updated note Abbot Hask',
    'updated note Flooded Nave',
  ]);
});

test('an older export takes nothing back, and a copied file is a new note', async () => {
  const game = await imported();
  const files = exportFiles(game);
  writeNote(game, { ...noteCalled(game, 'Mire Eel'), text: 'Later' });
  const copy = String(files['People/Brother Hask.md']);
  expect(changesIn(await importFiles(game, { ...files, 'People/Abbot.md': copy }, 'Export'))).toEqual([
    'kept note Mire Eel',
    'new note Abbot',
  ]);
});

test('a preview is refused once the campaign has changed', async () => {
  const game = emptyGame();
  const plan = planAtOnce(holdingsOf({ game }), await readFiles(SMALL_VAULT));
  startNote(game);
  expect(() => applyPlan(holdingsOf({ game }), plan)).toThrow('The campaign has changed');
});

test('a file named for a game night becomes its page, and does not write over one', async () => {
  const game = emptyGame();
  writeNote(game, { ...nightNote(2), text: 'Mine.' });
  await importFiles(game, { 'Game night 1.md': 'The plan.', 'Game night 2.md': 'Theirs.' });
  expect([1, 2].map((night) => notesOf(game).get(nightNote(night).id)?.text)).toEqual(['The plan.', 'Mine.']);
  expect(notesOf(game).all.map(({ text }) => text)).toContain('Theirs.');
});

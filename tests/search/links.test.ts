import { describe, expect, test } from 'vitest';
import { PLAY_LANE } from '#shared/engine/step';
import { settledCommit } from '#shared/log/checkpoint';
import { EditRun } from '#shared/log/edit-run';
import { bestiaryOf } from '#shared/prep/bestiary';
import { attachedNote, createFoe, editFoe } from '#shared/prep/bestiary-edits';
import { blankDungeon, blankRoom } from '#shared/prep/dungeon/blank';
import { addDungeon, changeDungeon } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { blankEncounter } from '#shared/prep/encounters/model';
import { tablesOf } from '#shared/prep/loot/tables';
import { renameFolder } from '#shared/prep/note-folders';
import {
  deleteNote,
  notesOf,
  noteTitle,
  renameNote,
  startNote,
  storeNote,
  type Note,
} from '#shared/prep/notes';
import { designsOf } from '#shared/prep/workshop';
import { backlinksTo } from '#shared/search/backlinks';
import { finderFor } from '#shared/search/finder';
import { completeLink } from '#shared/search/link-completion';
import {
  editNote,
  presentNote,
  presentText,
  setNoteField,
  targetOf,
  withAllLinksRecorded,
  type LinkSource,
} from '#shared/search/links';
import { presentSubject } from '#shared/search/subjects';
import { holdingsOf } from '../support/holdings';
import { tableOf } from '../support/table';

const GEAR = 'weapon';

function withRoom(name: string, room: string, notes = '') {
  const dungeon = blankDungeon(name);
  const rooms = [{ ...blankRoom('r', 4, [{ x: 0, y: 0, w: 2, h: 2 }]), name: room, notes }];
  return { ...dungeon, levels: [{ ...dungeon.levels[0], rooms }] };
}

/** One thing of every kind. */
function campaign() {
  const table = tableOf('craftsmen').play('add Maren party hp=9\nadd Tobbin party hp=9\nnote Ropes hold two');
  const { game } = table;
  const now = () => holdingsOf(table);
  const stored = (id: string) => notesOf(game).get(id)!;
  function write(title: string, text = '', more: Partial<Note> = {}) {
    const id = startNote(game, { title, ...more });
    editNote(now(), stored(id), { text });
    return id;
  }
  const ids = {
    note: write('Inn', '# Cellar', { aliases: ['The Eel'], folder: 'Places', kind: 'place' }),
    hero: table.state.creatures[0].id,
    foe: createFoe(game, { name: 'Gnasher', traits: { hp: '9' }, abilities: [], tags: [] }),
    dungeon: addDungeon(game, withRoom('Mine', 'Crypt')),
    encounter: encountersOf(game).add((id) => blankEncounter(id, 'Ambush')),
  };
  const putTable = (name: string, text = '') => tablesOf(game).put('Write', { id: 't', name, text });
  const putItem = (name: string) =>
    designsOf(game, GEAR).put('Write', { id: 'i', raw: { name }, source: 'yours' });
  putTable('Rumours');
  putItem('Thorn');
  return {
    table,
    game,
    now,
    stored,
    write,
    ids,
    putTable,
    putItem,
    shown: (id: string) => presentNote(now(), stored(id)),
    found: (name: string, from?: LinkSource) => {
      const target = targetOf(now(), name, from);
      return target && `${target.kind} ${target.title}`;
    },
  };
}
type Campaign = ReturnType<typeof campaign>;

describe('what a link stands for', () => {
  test.each([
    ['inn', 'note Inn'],
    ['The Eel', 'note Inn'],
    ['Places/Inn.md', 'note Inn'],
    ['Maren', 'hero Maren'],
    ['Gnasher', 'foe Gnasher'],
    ['Crypt', 'room 4. Crypt'],
    ['Mine/4. Crypt', 'room 4. Crypt'],
    ['Mine', 'dungeon Mine'],
    ['Ambush', 'encounter Ambush'],
    ['Rumours', 'table Rumours'],
    ['Thorn', 'item Thorn'],
    ['Ropes hold two', 'ruling Ropes hold two'],
    ['table:Maren', undefined],
    ['Nobody', undefined],
  ])('[[%s]] is %s', (name, expected) => expect(campaign().found(name)).toBe(expected));

  test('a note wins a clash, unless the link names a kind', () => {
    const { write, found } = campaign();
    write('Gnasher');
    expect([found('Gnasher'), found('Foe: Gnasher')]).toEqual(['note Gnasher', 'foe Gnasher']);
  });

  test('the nearest folder, or the same dungeon, wins a tie', () => {
    const { game, now, write } = campaign();
    const [top, town, wilds] = ['', 'A/Town', 'B/Wilds'].map((folder) => write('Well', '', { folder }));
    const from = (folder: string, name = 'Well') => targetOf(now(), name, { folder })?.id;
    expect([from(''), from('A'), from('B/Wilds/Deep'), from('C')]).toEqual([top, town, wilds, top]);
    expect([from('A', '/Well'), from('A', 'Wilds/Well'), from('B/X', '../Wilds/Well')]).toEqual([
      top,
      wilds,
      wilds,
    ]);
    const dungeon = addDungeon(game, withRoom('Tomb', 'Crypt'));
    expect(targetOf(now(), 'Crypt', { dungeon })?.hint).toBe('Tomb');
  });
});

const RENAMES: [string, string, (made: Campaign) => unknown][] = [
  ['Inn', 'Anew', ({ game, stored, ids }) => renameNote(game, stored(ids.note), 'Anew')],
  ['Maren', 'Anew', ({ table }) => table.play('set Maren name=Anew')],
  ['Gnasher', 'Anew', ({ game, ids }) => editFoe(game, bestiaryOf(game).get(ids.foe)!, { name: 'Anew' })],
  [
    '4. Crypt',
    '4. Anew',
    ({ game, ids }) => changeDungeon(game, ids.dungeon, 'Rename', () => withRoom('Mine', 'Anew')),
  ],
  [
    'Mine',
    'Anew',
    ({ game, ids }) => changeDungeon(game, ids.dungeon, 'Rename', () => withRoom('Anew', 'Crypt')),
  ],
  [
    'Ambush',
    'Anew',
    ({ game, ids }) =>
      encountersOf(game).change(ids.encounter, 'Rename', (old) => ({ ...old, name: 'Anew' })),
  ],
  ['Rumours', 'Anew', ({ putTable }) => putTable('Anew')],
  ['Thorn', 'Anew', ({ putItem }) => putItem('Anew')],
  ['Places/Inn', 'Inn', ({ game }) => renameFolder(game, 'Places', 'Sites')],
];

describe('a rename', () => {
  test.each(RENAMES)(
    'of %s is followed by notes and by other text, also after a restart',
    (old, name, rename) => {
      const made = campaign();
      const text = (link: string) => `[[${link}#Top|see]] [[${link}]] \`[[${old}]]\``;
      const id = made.write('Plan', text(old));
      setNoteField(made.now(), made.stored(id), 'place', `[[${old}]]`);
      const before = made.stored(id);
      rename(made);
      expect(made.stored(id)).toBe(before);
      const restarted = holdingsOf(made.table.reloaded());
      expect(presentNote(restarted, before)).toMatchObject({
        text: text(name),
        fields: { place: `[[${name}]]` },
      });
      expect(presentText(restarted, text(old))).toBe(text(name));
    },
  );

  test('of a hero is undone and amended, and a newcomer with the old name does not take the link', () => {
    const { table, now, write, shown, found } = campaign();
    const id = write('Plan', '[[Maren]]');
    table.play('set Maren name=Mara');
    editNote(now(), shown(id), { text: `${shown(id).text}!` });
    table.play('undo');
    expect(shown(id).text).toBe('[[Maren]]!');
    table.play('amend 2 add Marin party hp=9\nadd Mara party hp=5');
    expect(shown(id).text).toBe('[[Marin]]!');
    editNote(now(), shown(id), { text: '[[Marin]] and [[Mara]]' });
    expect([found('Marin', shown(id)), found('Mara', shown(id))]).toEqual(['hero Marin', 'hero Mara']);
  });

  test('of a hero is still followed once it lies before the checkpoint', () => {
    const { table, game, now } = campaign();
    table.play('set Maren name=Mara\ndamage Tobbin 1\nheal Tobbin 1');
    const commit = settledCommit(game.journal.records, PLAY_LANE, 6)!;
    const summary = now().chronicle.summaryBefore(commit.count);
    const checkpoint = { ...commit, state: game.stateAfter(commit.count), summary };
    game.journal.narrow(checkpoint);
    expect(game.first).toBe(6);
    expect(presentText(now(), '[[Maren]]')).toBe('[[Mara]]');
  });

  test('that swaps two names swaps the links', () => {
    const { table, write, shown } = campaign();
    const id = write('Plan', '[[Maren]] owes [[Tobbin]]');
    table.play('set Maren name=X\nset Tobbin name=Maren\nset X name=Tobbin');
    expect(shown(id).text).toBe('[[Tobbin]] owes [[Maren]]');
  });

  test('a link says its kind once something else has its name', () => {
    const { write, shown } = campaign();
    const id = write('Plan', '[[Gnasher]]');
    write('Gnasher');
    expect(shown(id).text).toBe('[[foe:Gnasher]]');
  });

  test('a new link does not go by a former name, nor any link by a half-typed one', () => {
    const { game, ids, write, stored, shown, found } = campaign();
    const run = new EditRun();
    for (const title of ['Har', 'Harbour'])
      EditRun.during(run, () => renameNote(game, stored(ids.note), title));
    const id = write('Plan', '[[Inn]]');
    expect([found('Inn', shown(id)), found('Inn'), found('Har')]).toEqual([
      undefined,
      'note Harbour',
      undefined,
    ]);
  });

  test('notes that arrive together record their links to each other', () => {
    const { game, now, stored, shown, write } = campaign();
    const arriving = ['A', 'B'].map((title) => ({ id: title, title, text: '[[B]]', about: null }));
    notesOf(game).put('Import', ...withAllLinksRecorded(now(), arriving));
    renameNote(game, stored('B'), 'C');
    write('B');
    expect(shown('A').text).toBe('[[C]]');
  });
});

test('a dead link comes alive with its target, and then follows it', () => {
  const { game, write, stored, shown, found } = campaign();
  const id = write('Plan', '[[Well]]');
  expect(found('Well', shown(id))).toBeUndefined();
  const well = write('Well');
  renameNote(game, stored(well), 'Spring');
  expect(shown(id).text).toBe('[[Spring]]');
  deleteNote(game, stored(well));
  expect(found('Well', shown(id))).toBeUndefined();
  notesOf(game).undo();
  expect(found('Spring', shown(id))).toBe('note Spring');
});

describe('an attached note', () => {
  test.each([
    ['party', 'Maren'],
    ['bestiary', 'Gnasher'],
    ['workshop', 'Thorn'],
  ])('in the %s is listed, found and linked under its subject’s present name', (place, name) => {
    const made = campaign();
    const about = { place, id: targetOf(made.now(), name)!.id, name };
    const note = attachedNote(about, 'Owes money');
    storeNote(made.game, note);
    RENAMES.find(([old]) => old === name)![2](made);
    expect(noteTitle(made.shown(note.id))).toBe('Anew: notes');
    expect(presentSubject(made.now(), about)).toEqual({ ...about, name: 'Anew' });
    expect(made.found('Anew: notes')).toBe('note Anew: notes');
    expect(finderFor(made.now())('anew money', 5)).toMatchObject([{ hits: [{ title: 'Anew: notes' }] }]);
  });

  test('has nowhere to go once its hero is gone, although another has the name', () => {
    const { table, now, ids } = campaign();
    table.play('remove Maren\nadd Maren party hp=3');
    expect(presentSubject(now(), { place: 'party', id: ids.hero, name: 'Maren' })).toBeUndefined();
  });
});

test('completion ranks by how the name matches, and inserts what leads there', () => {
  const { now, write } = campaign();
  write('Old Gnasher’s den');
  write('Gnasher');
  const inserts = (typed: string) => completeLink(now(), typed).map(({ insert }) => insert);
  expect(inserts('gnash')).toEqual(['Gnasher', 'foe:Gnasher', 'Old Gnasher’s den']);
  expect(inserts('hero:')).toEqual(['Maren', 'Tobbin']);
  expect(inserts('Inn#ce')).toEqual(['Inn#Cellar']);
  expect(completeLink(now(), 'the eel')[0]).toMatchObject({
    insert: 'Inn|The Eel',
    hint: 'Place · Inn · Places',
  });
});

test('backlinks come from text, fields, rooms, rows and encounters, and quote the present name', () => {
  const { table, game, now, ids, write, putTable } = campaign();
  write('Plan', 'First.\nAsk **[[Maren]]** about it.');
  write('Bob', '', { fields: { want: 'To find [[Maren|her]]' } });
  write('Code', '`[[Maren]]` and [[Tobbin]]');
  addDungeon(game, withRoom('Tomb', 'Hall', 'A bust of [[Maren]]'));
  putTable('Rumours', '[[Maren]] is rich');
  encountersOf(game).change(ids.encounter, 'Write', (old) => ({ ...old, notes: 'They want [[hero:Maren]]' }));
  table.play('set Maren name=Mara');
  const backlinks = backlinksTo(now(), { kind: 'hero', id: ids.hero });
  expect(backlinks.map(({ source, excerpt }) => `${source.title}: ${excerpt}`)).toEqual([
    'Plan: Ask Mara about it.',
    'Bob: want: To find her',
    '4. Hall: A bust of Mara',
    'Rumours: Mara is rich',
    'Ambush: They want Mara',
  ]);
});

describe('a search of the notes', () => {
  function notebook() {
    const made = campaign();
    made.write('Zed', 'Knows [[Maren]] and [[Inn|a tavern]] #rumours', {
      kind: 'npc',
      fields: { voice: 'Hoarse' },
    });
    made.write('Gossip', 'A rumour of Zed', { tags: ['rumour'], folder: 'Plots' });
    const hits = (text: string) =>
      finderFor(made.now())(text, 5).find(({ heading }) => heading === 'Notes')?.hits ?? [];
    return { ...made, hits, titles: (text: string) => hits(text).map(({ title }) => title) };
  }

  test.each([
    ['eel', ['Inn']],
    ['plots', ['Gossip']],
    ['oarse', ['Zed']],
    ['zed', ['Zed', 'Gossip']],
    ['#rum', ['Zed', 'Gossip']],
    ['#rumour zed', ['Gossip']],
    ['#zed', []],
  ])('for “%s” finds %j', (text, expected) => expect(notebook().titles(text)).toEqual(expected));

  test('says the kind, and reads links by their labels and present names', () => {
    const { table, hits } = notebook();
    table.play('set Maren name=Ysolde');
    expect(hits('ysolde')).toMatchObject([
      { hint: 'NPC', body: 'Knows Ysolde and a tavern #rumours · Hoarse' },
    ]);
  });
});

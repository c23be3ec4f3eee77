import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { TRAP } from '#shared/features/traps/design-type';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { applyImport, planImport, readFoeTable } from '#shared/formats/csv-import';
import { matchColumns } from '#shared/formats/csv-matching';
import { Journal } from '#shared/log/journal';
import { upgradeRecords } from '#shared/log/upgrade';
import type { Dungeon, Level } from '#shared/model/dungeon';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import { createFoe, noteOn, writeFoeAbility } from '#shared/prep/bestiary-edits';
import { deletedIn, findDeleted } from '#shared/prep/deleted/list';
import { Restorer } from '#shared/prep/deleted/restoring';
import { blankDungeon } from '#shared/prep/dungeon/blank';
import { withRoom } from '#shared/prep/dungeon/digging';
import {
  addDungeon,
  changeDungeon,
  deleteDungeon,
  dungeonLaneOf,
  dungeonOf,
  dungeonsOf,
  shelfOf,
  withLevel,
  type NewId,
} from '#shared/prep/dungeon/dungeons';
import { rerollRoom } from '#shared/prep/dungeon/generate/reroll';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { sized, tidied, withoutLevel } from '#shared/prep/dungeon/levels';
import { cutOffLevel, partName } from '#shared/prep/dungeon/map-part';
import { lifted, movedBy } from '#shared/prep/dungeon/moving';
import { clipOf, thingsIn, type Selection } from '#shared/prep/dungeon/selection';
import { fittedToPicture } from '#shared/prep/dungeon/underlay';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withoutWave } from '#shared/prep/encounters/foes';
import type { Encounter } from '#shared/prep/encounters/model';
import { cutOffField, withBattlefield, withGround, withSize } from '#shared/prep/encounters/staging';
import { deleteParcel, removeItem } from '#shared/prep/loot/editing';
import { deleteTable, startTable, tablesOf } from '#shared/prep/loot/tables';
import { deleteNote, notesOf, startNote, writeNote } from '#shared/prep/notes';
import { parcelsOf } from '#shared/prep/parcels';
import { packDungeon } from '#shared/prep/sharing/packing';
import { dungeonListUndoOf } from '#shared/prep/sharing/shelf-undo';
import { unpack } from '#shared/prep/sharing/unpacking';
import { designsOf } from '#shared/prep/workshop';
import { systemOf } from '#shared/systems/registry';
import { upgradesFor } from '#shared/upgrade/upgrades';
import { prepared } from '../support/prepared';
import { craftsmen } from '../support/table';

type Prepared = ReturnType<typeof prepared>;

function opened(file: string) {
  const { system, records } = readCampaignFile(file);
  return new Game(systemOf(system), new Journal({ campaign: 'test', stored: records, now: () => 0 }));
}

const reimported = ({ system, journal }: Game) =>
  opened(writeCampaignFile({ name: 'x', system: system.id, records: journal.records }));

const listOf = (game: Game) => deletedIn(game).map(({ kind, name }) => `${kind}: ${name}`);

function bringBack(game: Game, name?: string) {
  const restorer = new Restorer(game);
  restorer.restore(deletedIn(game).find((entry) => entry.name === (name ?? entry.name))!.key);
  return restorer;
}

const sorted = <Item>(items: readonly Item[]) =>
  items.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

/** What comes back goes to the end of its list, and darkness comes back in other rectangles. */
const plainLevel = ({ field, dark, caves = [], ...level }: Level) => ({
  ...level,
  caves,
  field: { ...field, doors: sorted(field.doors), walls: sorted(field.walls), scenery: sorted(field.scenery) },
  darkTiles: dark.reduce((tiles, { w, h }) => tiles + w * h, 0),
  rooms: sorted(level.rooms.map((room) => ({ ...room, foes: sorted(room.foes) }))),
  stairs: sorted(level.stairs),
  traps: sorted(level.traps),
});

const byId = <Item extends { id: string }>(items: readonly Item[]) =>
  Object.fromEntries(items.map((item) => [item.id, item]));

const prepOf = (game: Game) => ({
  dungeons: byId(
    dungeonsOf(game).map(({ id, dungeon }) => ({ ...dungeon, id, levels: dungeon.levels.map(plainLevel) })),
  ),
  encounters: byId(encountersOf(game).all.map((each) => ({ ...each, groups: sorted(each.groups) }))),
  foes: byId(bestiaryOf(game).all.map((foe) => ({ ...foe, abilities: sorted(foe.abilities) }))),
  notes: byId(notesOf(game).all),
  parcels: byId(parcelsOf(game).all.map((parcel) => ({ ...parcel, items: sorted(parcel.items) }))),
  tables: byId(tablesOf(game).all),
  traps: byId(designsOf(game, TRAP).all),
});

/** As the editor does it. */
const edit = ({ game, dungeon }: Prepared, change: (old: Dungeon, newId: NewId) => Dungeon) =>
  changeDungeon(game, dungeon, 'Edit', (old, newId) => tidied(change(old, newId)));
const editUpper = (at: Prepared, change: (old: Level, newId: NewId) => Level) =>
  edit(at, (old, newId) => withLevel(old, 'upper', (level) => change(level, newId)));
const erase = (at: Prepared, selection: Selection) =>
  editUpper(at, (level) => lifted(level, clipOf(level, selection)!));
const editEncounter = ({ game }: Prepared, id: string, change: (old: Encounter) => Encounter) =>
  encountersOf(game).change(id, 'Edit', change);
const upperOf = ({ game, dungeon }: Prepared) => dungeonOf(game, dungeon)!.levels[0];

const PASSAGE =
  'The ferryman is called Osric, and he will not cross after dark, whatever he is paid for it. ';

function campaign() {
  const at = prepared('craftsmen');
  writeNote(at.game, { id: 'n', title: 'Ferry', text: `Before. ${PASSAGE}After.`, about: null });
  editUpper(at, (level) => ({
    ...level,
    rooms: level.rooms.map((room) => (room.id === 'r5' ? { ...room, notes: PASSAGE } : room)),
  }));
  editEncounter(at, at.onField, (old) => ({
    ...withBattlefield(old, { place: 'ford', seed: 'a' }, { width: 20, height: 15 }),
    notes: PASSAGE,
  }));
  return at;
}

const armedFoe = (game: Game) => bestiaryOf(game).all.find(({ abilities }) => abilities.length > 0)!;

const ROADS: [name: string, remove: (at: Prepared) => unknown, listed: RegExp][] = [
  ['a dungeon', ({ game, dungeon }) => deleteDungeon(game, dungeon), /^Dungeon: The Barrow$/],
  [
    'a drawn dungeon, by Undo on the shelf',
    ({ game }) => dungeonListUndoOf(game).undo(),
    /^Dungeon: The Barrow$/,
  ],
  ['the first level', (at) => edit(at, (old) => withoutLevel(old, 'upper')), /^Level: Upper halls$/],
  ['the last level', (at) => edit(at, (old) => withoutLevel(old, 'lower')), /^Level: Lower halls$/],
  ['an erased room', (at) => erase(at, { kind: 'room', id: 'r3' }), /^Room: 3. Crypt$/],
  [
    'a room taken out of the key',
    (at) => editUpper(at, (level) => ({ ...level, rooms: level.rooms.toSpliced(1, 1) })),
    /^Room: 2. Larder$/,
  ],
  ['a trap', (at) => erase(at, { kind: 'trap', id: 'pit' }), /^Part of a map: Pit$/],
  [
    'a rigged door',
    (at) => erase(at, { kind: 'door', id: 'locked' }),
    /^Part of a map: Rusty needle and 1 door$/,
  ],
  ['a room’s foe', (at) => erase(at, { kind: 'foe', id: 'g2' }), /^Part of a map: Ghoul$/],
  ['stairs', (at) => erase(at, { kind: 'stair', id: 'down' }), /^Part of a map: 1 stair$/],
  [
    'what a smaller level cuts off',
    (at) => editUpper(at, (level) => sized(level, 28, 4)),
    /^Part of a map: 3. Crypt, 5. Cell/,
  ],
  ['a level’s picture', (at) => editUpper(at, (level) => ({ ...level, underlay: null })), /^Picture: /],
  [
    'a room’s text',
    (at) =>
      editUpper(at, (level) => ({
        ...level,
        rooms: level.rooms.map((room) => (room.id === 'r5' ? { ...room, notes: '' } : room)),
      })),
    /^Text: “The ferryman/,
  ],
  [
    'an encounter',
    ({ game, onField }) => encountersOf(game).remove(onField),
    /^Encounter: The king rides out$/,
  ],
  [
    'a wave',
    (at) => editEncounter(at, at.inRoom, (old) => withoutWave(old, old.waves[0].id)),
    /^Part of an encounter: Wave 2 and Mound Lord$/,
  ],
  ['a battlefield', (at) => editEncounter(at, at.onField, (old) => withGround(old, {})), /^Battlefield: /],
  [
    'an encounter’s notes',
    (at) => editEncounter(at, at.onField, (old) => ({ ...old, notes: '' })),
    /^Text: “The ferryman/,
  ],
  ['a note', ({ game }) => deleteNote(game, notesOf(game).get('n')!), /^Note: Ferry$/],
  [
    'a passage of a note',
    ({ game }) => writeNote(game, { ...notesOf(game).get('n')!, text: 'Before. After.' }),
    /^Text: “The ferryman/,
  ],
  ['a foe and its note, by Undo', ({ game }) => bestiaryOf(game).undo(), /^Foe: Mound Lord$/],
  ['a foe’s ability', ({ game }) => writeFoeAbility(game, armedFoe(game), 0, null), /^Ability: /],
  ['a parcel', ({ game }) => deleteParcel(game, parcelsOf(game).all[0]), /^Parcel: Medium parcel$/],
  [
    'an item of a parcel',
    ({ game }) => removeItem(game, parcelsOf(game).all[0].id, parcelsOf(game).all[0].items[0]),
    /^Loot: /,
  ],
  ['a roll table', ({ game }) => deleteTable(game, tablesOf(game).all[0]), /^Roll table: Oddments$/],
  [
    'a design',
    ({ game }) => designsOf(game, TRAP).remove('Delete', designsOf(game, TRAP).all.at(-1)!.id),
    /^Trap: Rusty needle$/,
  ],
  [
    'a ready design',
    ({ game }) => designsOf(game, TRAP).remove('Delete', designsOf(game, TRAP).all[0].id),
    /^Trap: /,
  ],
];

test.each(ROADS)(
  '%s is listed, and comes back whole after an export and an import',
  (_name, remove, listed) => {
    const at = campaign();
    const before = prepOf(at.game);
    expect(listOf(at.game)).toEqual([]);
    remove(at);
    const without = prepOf(at.game);
    expect(listOf(at.game)[0]).toMatch(listed);

    const game = reimported(at.game);
    expect(listOf(game)).toEqual(listOf(at.game));
    const restorer = bringBack(game);
    expect(prepOf(game)).toEqual(before);
    expect(listOf(game)).toEqual([]);
    expect(prepOf(reimported(game))).toEqual(before);

    restorer.undo();
    expect(prepOf(game)).toEqual(without);
    expect(listOf(game)[0]).toMatch(listed);
  },
);

describe('what Undo has taken', () => {
  test('is still listed after another is added, and the shelf says what its Undo would take', () => {
    const at = campaign();
    const { game, dungeon } = at;
    const drawn = dungeonOf(game, dungeon);
    expect(dungeonListUndoOf(game).undoTitle).toBe('Add The Barrow, and all that is drawn in it');
    dungeonListUndoOf(game).undo();
    addDungeon(game, blankDungeon('Another'));
    expect(shelfOf(game).redoTitle).toBeNull();
    expect(deletedIn(game)).toMatchObject([{ name: 'The Barrow', how: 'Undo: Add The Barrow' }]);
    bringBack(game);
    expect(dungeonOf(game, dungeon)).toEqual(drawn);
  });

  test('is listed as it was before the first undo, and not once Redo has brought it back', () => {
    const { game } = craftsmen();
    const notes = notesOf(game);
    const id = startNote(game);
    for (const text of ['One', 'One two', 'One two three']) writeNote(game, { ...notes.get(id)!, text });
    while (notes.undoTitle) notes.undo();
    expect(deletedIn(game)).toMatchObject([{ kind: 'Note', text: 'One two three' }]);
    while (notes.redoTitle) notes.redo();
    expect(deletedIn(game)).toEqual([]);
  });

  test('brings back all that a shared dungeon came with', () => {
    const theirs = prepared('craftsmen');
    const { game } = craftsmen();
    unpack(game, packDungeon(theirs.game, theirs.dungeon));
    const imported = prepOf(game);
    dungeonListUndoOf(game).undo();
    expect(listOf(game)).toEqual(
      expect.arrayContaining(['Foe: Mound Lord', 'Trap: Rusty needle', 'Encounter: Room 2, Larder']),
    );
    bringBack(game, 'The Barrow');
    expect(prepOf(game)).toEqual(imported);
  });
});

describe('what was replaced', () => {
  test('by a spreadsheet comes back, and the version that it replaces is listed in its turn', () => {
    const { game, king } = campaign();
    const table = readFoeTable(game.system, 'name,hp\nMound Lord,99');
    applyImport(game, planImport(game, table, matchColumns(game.system, table), 'update'), false);
    expect(listOf(game)).toEqual(['Foe, as it was: Mound Lord']);
    bringBack(game);
    expect(bestiaryOf(game).get(king.id)).toEqual(king);
    expect(deletedIn(game)).toMatchObject([{ text: expect.stringContaining('hp: 99') }]);
  });

  test.each(['r1', 'r2', 'r3', 'r4'])('by a reroll of room %s comes back', (id) => {
    const at = campaign();
    const { game } = at;
    const before = prepOf(game);
    const room = upperOf(at).rooms.find((each) => each.id === id)!;
    edit(at, (old, newId) =>
      withLevel(old, 'upper', (level) => rerollRoom(old, level, room, stockOf(game, game.state), newId)),
    );
    const title = `${room.number}. ${room.name}`;
    expect(listOf(game)).toEqual([`Room, as it was: ${title}`]);
    bringBack(game);
    expect(prepOf(game)).toEqual(before);
    expect(deletedIn(game).map(({ kind }) => kind)).toEqual(['Room, as it was']);
  });

  test('by emptying an attached note and writing another comes back after the new text', () => {
    const { game, king } = campaign();
    const note = notesOf(game).get(`Notes ${king.id}`)!;
    writeNote(game, { ...note, text: '' });
    writeNote(game, { ...note, text: 'Asleep' });
    bringBack(game);
    expect(noteOn(game, king)).toBe('Asleep\n\nHe fears **bells**.');
    expect(listOf(game)).toEqual([]);
  });
});

describe('what comes back', () => {
  test('takes another name where its own has been given away', () => {
    const { game, king } = campaign();
    bestiaryOf(game).undo();
    createFoe(game, king);
    deleteTable(game, tablesOf(game).all[0]);
    startTable(game, 'Oddments', '');
    bringBack(game, 'Mound Lord');
    bringBack(game, 'Oddments');
    expect(foeIndexOf(game).named('Mound Lord (2)')?.id).toBe(king.id);
    expect(tablesOf(game).all.map(({ name }) => name)).toEqual(['Oddments', 'Oddments (2)']);
  });

  test('takes another number where its own has been given away, and leaves later work alone', () => {
    const at = campaign();
    erase(at, { kind: 'room', id: 'r5' });
    editUpper(at, (level) => withRoom(level, { x: 22, y: 12, w: 3, h: 3 }, 'new', 5));
    bringBack(at.game, '5. Cell');
    expect(upperOf(at).rooms.slice(-2)).toMatchObject([
      { id: 'new', number: 5 },
      { id: 'r5', number: 7, notes: PASSAGE },
    ]);
  });

  test('makes its level large enough again', () => {
    const at = campaign();
    editUpper(at, (level) => sized(level, 28, 7));
    bringBack(at.game, '5. Cell');
    expect(upperOf(at).field.height).toBe(18);
    expect(upperOf(at).field.ground[11].slice(15, 19)).toBe('....');
  });

  test('waits for the level that it was on', () => {
    const at = campaign();
    erase(at, { kind: 'room', id: 'r5' });
    edit(at, (old) => withoutLevel(old, 'upper'));
    expect(listOf(at.game)).toEqual(['Level: Upper halls']);
    bringBack(at.game);
    expect(listOf(at.game)).toEqual(['Room: 5. Cell']);
  });
});

test('moving a room, and correcting a few words, delete nothing', () => {
  const at = campaign();
  editUpper(at, (level) => movedBy(level, clipOf(level, { kind: 'room', id: 'r5' })!, { x: 5, y: 3 }));
  writeNote(at.game, { ...notesOf(at.game).get('n')!, text: `Earlier. ${PASSAGE}` });
  expect(listOf(at.game)).toEqual([]);
});

test('the list is searched by kind and by any word in an entry', () => {
  const at = campaign();
  erase(at, { kind: 'room', id: 'r5' });
  deleteNote(at.game, notesOf(at.game).get('n')!);
  deleteTable(at.game, tablesOf(at.game).all[0]);
  const found = (search: string, kind = '') =>
    findDeleted(deletedIn(at.game), search, kind).map(({ name }) => name);
  expect(found('OSRIC ferryman')).toEqual(['Ferry', '5. Cell']);
  expect(found('osric', 'Room')).toEqual(['5. Cell']);
});

test('whatever is erased, cut off and undone in a dungeon, bringing everything back loses none of it', () => {
  const rect = fc.record({
    x: fc.nat(22),
    y: fc.nat(12),
    w: fc.integer({ min: 1, max: 6 }),
    h: fc.integer({ min: 1, max: 6 }),
  });
  const move = fc.record({
    kind: fc.constantFrom('area', 'things', 'shrink', 'room', 'undo', 'redo', 'look'),
    rect,
  });
  const thingsOn = ({ rooms, traps, stairs, lights, field }: Level) => ({
    rooms: sorted(rooms.map(({ id, name, notes, readAloud }) => ({ id, name, notes, readAloud }))),
    ids: [
      ...rooms.flatMap(({ foes }) => foes),
      ...traps,
      ...stairs,
      ...lights,
      ...field.doors,
      ...field.scenery,
    ]
      .map(({ id }) => id)
      .sort(),
    ground: field.ground
      .map((row) => row.replace(/#+$/, ''))
      .join('\n')
      .trimEnd(),
  });
  fc.assert(
    fc.property(fc.array(move, { minLength: 3, maxLength: 10 }), (moves) => {
      const at = campaign();
      const { game } = at;
      const lane = dungeonLaneOf(game, at.dungeon)!;
      const before = thingsOn(upperOf(at));
      for (const { kind, rect } of moves) {
        const room = upperOf(at).rooms[rect.w - 1];
        if (kind === 'area') erase(at, { kind, rect });
        if (kind === 'things') editUpper(at, (level) => lifted(level, thingsIn(level, rect)));
        if (kind === 'shrink') editUpper(at, (level) => sized(level, rect.x + 6, rect.y + 6));
        if (kind === 'room' && room) erase(at, { kind, id: room.id });
        if (kind === 'undo' && lane.undoTitle) lane.undo();
        if (kind === 'redo' && lane.redoTitle) lane.redo();
        if (kind === 'look') expect(listOf(game)).toEqual(listOf(at.table.reloaded().game));
      }
      for (let left = 40; left > 0 && deletedIn(game).length > 0; left--) bringBack(game);
      expect(listOf(game)).toEqual([]);
      expect(thingsOn(upperOf(at))).toEqual(before);
      expect(prepOf(reimported(game))).toEqual(prepOf(game));
    }),
    { seed: 19, numRuns: 60 },
  );
});

test('what was deleted under format 1 is listed, and comes back', () => {
  const { game } = craftsmen();
  const commit = (keep: number, edit: object) => ({ kind: 'commit' as const, keep, steps: [edit] });
  const note = { id: 'n', title: 'Ferry', text: 'Osric', about: null };
  const first = {
    ...blankDungeon('Mill'),
    levels: [withRoom(blankDungeon('').levels[0], { x: 1, y: 9, w: 2, h: 2 }, 'r', 1)],
  };
  const stored = [
    { lane: 'notes', ...commit(0, { title: 'Write', put: [note], remove: [] }) },
    { lane: 'notes', ...commit(1, { title: 'Delete', put: [], remove: ['n'] }) },
    { lane: 'dungeons', ...commit(0, { title: 'Add Mill', put: [{ id: 'd', first }], remove: [] }) },
    {
      lane: 'dungeon d',
      ...commit(0, {
        title: 'Resize',
        changes: [{ id: 'first', size: [36, 4], rooms: { put: [], remove: ['r'] } }],
      }),
    },
  ].map((record, nth) => ({
    campaign: 'test',
    seq: game.journal.nextSeq + nth,
    at: 0,
    format: 1,
    ...record,
  }));
  game.journal.take(upgradeRecords(stored, upgradesFor(game.system)).records);
  expect(listOf(game)).toEqual(['Room: Room 1', 'Note: Ferry']);
  bringBack(game);
  bringBack(game);
  expect(dungeonOf(game, 'd')).toMatchObject(first);
  expect(notesOf(game).all).toEqual([note]);
});

const GOLDEN = join(import.meta.dirname, '../golden');

test.each(readdirSync(GOLDEN).filter((name) => name.endsWith('.full.retcon')))(
  'whatever %s has deleted can be brought back, and the campaign still exports',
  (name) => {
    const game = opened(readFileSync(join(GOLDEN, name), 'utf8'));
    for (const { key } of deletedIn(game)) {
      if (deletedIn(game).some((entry) => entry.key === key)) new Restorer(game).restore(key);
      expect(deletedIn(game).map((entry) => entry.key)).not.toContain(key);
    }
    expect(prepOf(reimported(game))).toEqual(prepOf(game));
  },
);

describe('a smaller map', () => {
  test('names what it would cut off a level, and nothing where there is only rock', () => {
    const level = upperOf(campaign());
    expect(partName(cutOffLevel(level, 26, 16))).toBe('');
    expect(partName(cutOffLevel(level, 28, 15))).toBe('1 light and 12 tiles of ground');
    expect(partName(cutOffLevel(level, 28, 7))).toBe('3. Crypt, 5. Cell, Rusty needle and more');
  });

  test('is not made by fitting a level to a picture that is smaller than what is drawn', () => {
    expect(() => fittedToPicture(upperOf(campaign()))).toThrow(/^That would cut off 2. Larder, 3. Crypt/);
  });

  test('is generated again only where the DM has not drawn on the field', () => {
    const at = campaign();
    const generated = encountersOf(at.game).get(at.onField)!;
    const smaller = { width: 12, height: 15 };
    expect(partName(cutOffField(generated, smaller))).toBe('');
    const field = { ...generated.field!, walls: [[15, 1, 16, 1] as [number, number, number, number]] };
    expect(cutOffField({ ...generated, field }, smaller).walls).toEqual(field.walls);
    expect(withSize({ ...generated, field }, { width: 30, height: 15 }).field!.walls).toEqual(field.walls);
  });
});

test('a battlefield that was cut down is off the list once it is back, in whatever order its walls return', () => {
  const at = campaign();
  editEncounter(at, at.onField, (old) =>
    withBattlefield(old, { place: 'tavern', seed: 'a' }, { width: 20, height: 15 }),
  );
  editEncounter(at, at.onField, (old) => withSize(old, { width: 10, height: 15 }));
  const [cut] = deletedIn(at.game);
  expect(cut.name).toBe('The field of 20 × 15 tiles');
  new Restorer(at.game).restore(cut.key);
  expect(deletedIn(at.game).map(({ key }) => key)).not.toContain(cut.key);
});

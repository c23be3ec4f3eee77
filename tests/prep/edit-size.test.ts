import { describe, expect, test } from 'vitest';
import type { Game } from '#shared/engine/game';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import type { Room } from '#shared/model/dungeon';
import { bestiaryOf } from '#shared/prep/bestiary';
import { createFoe, noteOn, putNoted } from '#shared/prep/bestiary-edits';
import { changeDungeon, changeLevel, dungeonOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { tablesOf, writeTable } from '#shared/prep/loot/tables';
import { notesOf, writeNote } from '#shared/prep/notes';
import { prepared } from '../support/prepared';
import { craftsmen } from '../support/table';

const LONG = Array.from({ length: 2000 }, (_, line) => `Line ${line}.`.padEnd(10)).join('');

function bytesStoredBy({ journal }: Game, work: () => void) {
  const before = journal.records.length;
  work();
  return Buffer.byteLength(JSON.stringify(journal.records.slice(before)));
}

describe('five letters added to 20,000', () => {
  test('take under 300 bytes in a note, and 5,000 such edits under 1.5 MB', () => {
    const { game } = craftsmen();
    const note = { id: 'n', title: 'The barrow', text: LONG, about: null };
    writeNote(game, note);
    const type = () => writeNote(game, { ...note, text: `${notesOf(game).get('n')!.text}hello` });
    expect(bytesStoredBy(game, type)).toBeLessThan(300);
    const typeOn = () => {
      for (let edit = 1; edit < 5000; edit++) type();
    };
    expect(bytesStoredBy(game, typeOn)).toBeLessThan(1_500_000);
    expect(notesOf(game).get('n')!.text).toBe(LONG + 'hello'.repeat(5000));
  });

  test('take under 700 bytes in a note that comes with a foe, and undo with it', () => {
    const { game } = craftsmen();
    const id = createFoe(game, { name: 'Ferryman', traits: {}, abilities: [], tags: [] }, LONG);
    const foe = bestiaryOf(game).get(id)!;
    const note = `${LONG.slice(0, 900)}hello${LONG.slice(900)}`;
    expect(bytesStoredBy(game, () => putNoted(game, 'Import', [{ foe, note }]))).toBeLessThan(700);
    expect(noteOn(game, foe)).toBe(note);
    bestiaryOf(game).undo();
    expect(noteOn(game, foe)).toBe(LONG);
    bestiaryOf(game).redo();
    expect(noteOn(game, foe)).toBe(note);
  });
});

type Prepared = ReturnType<typeof prepared>;

const changeRoom = ({ game, dungeon }: Prepared, changes: Partial<Room>) =>
  changeLevel(game, { dungeon, level: 'upper' }, 'Write', (level) => ({
    ...level,
    rooms: level.rooms.with(0, { ...level.rooms[0], ...changes }),
  }));

const TEXTS: Record<
  string,
  { write(at: Prepared, text: string): void; read(game: Game, at: Prepared): string }
> = {
  'a note': {
    write: ({ game }, text) => writeNote(game, { id: 'n', title: 'The barrow', text, about: null }),
    read: (game) => notesOf(game).get('n')!.text,
  },
  'a room’s key': {
    write: (at, notes) => changeRoom(at, { notes }),
    read: (game, { dungeon }) => dungeonOf(game, dungeon)!.levels[0].rooms[0].notes,
  },
  'a dungeon’s notes': {
    write: ({ game, dungeon }, notes) => changeDungeon(game, dungeon, 'Write', (old) => ({ ...old, notes })),
    read: (game, { dungeon }) => dungeonOf(game, dungeon)!.notes,
  },
  'an encounter’s notes': {
    write: ({ game, onField }, notes) =>
      encountersOf(game).change(onField, 'Write', (old) => ({ ...old, notes })),
    read: (game, { onField }) => encountersOf(game).get(onField)!.notes,
  },
  'a roll table': {
    write: ({ game }, text) => writeTable(game, tablesOf(game).all[0].id, text),
    read: (game) => tablesOf(game).all[0].text,
  },
};

describe.each(Object.entries(TEXTS))('five letters added to %s', (_name, { write, read }) => {
  const fileOf = ({ game }: Prepared) =>
    writeCampaignFile({ name: 'x', system: 'craftsmen', records: game.journal.records });
  const typedIn = () => {
    const at = prepared('craftsmen');
    write(at, LONG);
    return { at, bytes: bytesStoredBy(at.game, () => write(at, `${LONG}hello`)) };
  };

  test('take under 350 bytes, and survive a restart and an export', () => {
    const { at, bytes } = typedIn();
    expect(bytes).toBeLessThan(350);
    expect(read(at.table.reloaded().game, at)).toBe(`${LONG}hello`);
    expect(readCampaignFile(fileOf(at)).records).toEqual(at.game.journal.records);
  });

  test.each([
    ['lies beyond the text', /"at":20000,/, '"at":20001,'],
    ['names no field', /\["(?:text|notes)"\],"at":20000/, '["constructor"],"at":20000'],
    ['makes a number of the text', /\[("\w+")\],"at":20000,"cut":0,"text":"hello"/, '[],"set":{$1:5}'],
  ])('are refused in a file where the patch %s', (_damage, sound, damaged) => {
    const { at } = typedIn();
    expect(() => readCampaignFile(fileOf(at).replace(sound, damaged))).toThrow(
      `Record ${at.game.journal.nextSeq - 1} is damaged: its edit does not fit the thing that it changes.`,
    );
  });
});

test('renaming a room does not store its key again', () => {
  const at = prepared('craftsmen');
  changeRoom(at, { notes: LONG });
  expect(bytesStoredBy(at.game, () => changeRoom(at, { name: 'Porch' }))).toBeLessThan(350);
});

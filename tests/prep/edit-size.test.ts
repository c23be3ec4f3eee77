import { describe, expect, test } from 'vitest';
import type { Game } from '../../src-shared/play/game';
import { bestiaryOf } from '../../src-shared/prep/bestiary';
import { createFoe, noteOn, putNoted } from '../../src-shared/prep/bestiary-edits';
import { notesOf, writeNote } from '../../src-shared/prep/notes';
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

import { expect, test } from 'vitest';
import { Journal } from '#shared/log/journal';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { commit, LETTERS, redo, undo } from '../support/letters';

const journalOf = (stored: readonly LogRecord[] = []) => new Journal({ campaign: 'c', stored, now: () => 0 });

const record = (seq: number, letter: string, format = FORMAT) => ({
  ...{ campaign: 'c', seq, lane: 'play', at: 0, format },
  ...commit(seq - 1, letter),
});

test('every change, an undo too, is stamped, appended and handed on for storage', () => {
  const stored: LogRecord[] = [];
  let time = 100;
  const journal = new Journal({ campaign: 'c', now: () => time++, onAppend: (each) => stored.push(each) });
  journal.append('play', commit(0, 'a'));
  journal.append('play', undo(1));
  expect(stored).toEqual([
    { campaign: 'c', seq: 1, lane: 'play', at: 100, format: FORMAT, kind: 'commit', keep: 0, steps: ['a'] },
    { campaign: 'c', seq: 2, lane: 'play', at: 101, format: FORMAT, kind: 'undo', target: 1 },
  ]);
  expect(journal.records).toEqual(stored);
});

test('undo in one lane leaves the others alone, and work in another does not spoil its redo', () => {
  const journal = journalOf();
  const [play, notes] = [journal.open('play', LETTERS), journal.open('notes', LETTERS)];
  journal.append('play', commit(0, 'a'));
  journal.append('notes', commit(0, 'x'));
  journal.append('play', undo(1));
  expect([play.state, notes.state]).toEqual(['', 'x']);
  journal.append('notes', commit(1, 'y'));
  journal.append('play', redo(1));
  expect([play.state, notes.state]).toEqual(['a', 'xy']);
  expect(() => journal.append('play', undo(4))).toThrow('not next in line');
});

test('a reopened journal has its undo and redo, and numbers on from its last record', () => {
  const first = journalOf([record(1, 'a'), record(2, 'b')]);
  first.append('play', undo(2));
  const journal = journalOf(first.records);
  const lane = journal.open('play', LETTERS);
  expect([lane.state, lane.undoable?.seq, lane.redoable?.seq, journal.nextSeq]).toEqual(['a', 1, 2, 4]);
});

test('a change that its lane refuses is not recorded', () => {
  const journal = journalOf([record(1, 'a')]);
  journal.open('play', LETTERS);
  expect(() => journal.append('play', commit(5, 'b'))).toThrow('keeps 5 steps');
  expect(journal.records).toEqual([record(1, 'a')]);
});

test('a gap in the records is named', () => {
  expect(() => journalOf([record(1, 'a'), record(3, 'c')])).toThrow(
    'Record 2 is missing: record 3 stands in its place.',
  );
});

test('a campaign from a newer format opens read-only, as it stood before that, and says why', () => {
  const journal = journalOf([record(1, 'a'), record(2, 'b', FORMAT + 1), record(3, 'c')]);
  expect(journal.open('play', LETTERS).state).toBe('a');
  expect(journal.readOnly).toContain('A newer Retcon has played this campaign');
  expect(() => journal.append('play', commit(1, 'z'))).toThrow(journal.readOnly!);
});

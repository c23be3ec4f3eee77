import { freeform } from './table';

/** A log of so many records: a founding step, and then one note after another. */
export function notesLog(length: number) {
  const [found, note] = JSON.parse(JSON.stringify(freeform('note The rope frays').records));
  const notes = Array.from({ length: length - 1 }, (_, nth) => ({
    ...note,
    seq: nth + 2,
    keep: nth + 1,
    steps: [{ ...note.steps[0], id: `s${nth + 2}` }],
  }));
  return [found, ...notes];
}

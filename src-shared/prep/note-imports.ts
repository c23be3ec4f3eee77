/**
 * An import of Markdown is one edit of the notes. The edit also says where each thing came from, so that the next
 * import can update it, and which tables and foes came with it, so that one Undo reaches them too.
 */

import { dequal } from 'dequal';
import { z } from 'zod';
import type { Undoable } from '../log/edit-lane';
import { foeSchema } from '../model/foe';
import { bestiaryOf } from './bestiary';
import type { Campaign } from './binder';
import { collectionEditSchema, type Collection } from './collection';
import { rollTableSchema, tablesOf } from './loot/tables';
import { noteSchema, notesOf, type Note } from './notes';

/** `key` is a note's path in its folder, or says which note holds a table or a foe. `version` is as it was read there. */
const originSchema = z.object({
  id: z.string(),
  key: z.string(),
  version: z.string(),
  /** The id that an export wrote in the file. */
  stamp: z.string().optional(),
});
export type Origin = z.infer<typeof originSchema>;

export interface Replacement<Entry> {
  was: Entry | null;
  now: Entry;
}

const replacements = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Replacement<Entry>[]> =>
  z.array(z.object({ was: entry.nullable(), now: entry }));

const importedSchema = z.object({
  /** The name of the folder, or '' for loose files. */
  folder: z.string(),
  origins: z.object({
    notes: z.array(originSchema),
    tables: z.array(originSchema),
    foes: z.array(originSchema),
  }),
  tables: replacements(rollTableSchema),
  foes: replacements(foeSchema),
});
export type Imported = z.infer<typeof importedSchema>;

export const notesEditSchema = collectionEditSchema(noteSchema).and(
  z.object({ imported: importedSchema.optional() }),
);
type NotesEdit = z.infer<typeof notesEditSchema>;

const editsOf = (campaign: Campaign): readonly NotesEdit[] => notesOf(campaign).edits;

/** The imports that stand, the oldest first. */
export const importsOf = (campaign: Campaign): Imported[] =>
  editsOf(campaign).flatMap(({ imported }) => imported ?? []);

type Side = 'was' | 'now';

/** An entry that the DM has changed since is left alone. */
function swap<Entry extends { id: string }>(
  lane: Collection<Entry>,
  title: string,
  changes: readonly Replacement<Entry>[],
  to: Side,
): void {
  const from = to === 'now' ? 'was' : 'now';
  const untouched = changes.filter((change) => dequal(lane.get(change.now.id) ?? null, change[from]));
  if (untouched.length === 0) return;
  lane.commit({
    title,
    put: untouched.flatMap((change) => change[to] ?? []),
    remove: untouched.flatMap((change) => (change[to] ? [] : change.now.id)),
  });
}

function swapAll(campaign: Campaign, edit: Partial<NotesEdit> | undefined, to: Side): void {
  if (!edit?.imported) return;
  const title = `${to === 'was' ? 'Take back' : 'What came with'} “${edit.title}”`;
  swap(tablesOf(campaign), title, edit.imported.tables, to);
  swap(bestiaryOf(campaign), title, edit.imported.foes, to);
}

/** The notes are asked for last, so that their links can find the new tables and foes. */
export function storeImport(
  campaign: Campaign,
  title: string,
  imported: Imported,
  notes: () => Note[],
): void {
  swapAll(campaign, { title, imported }, 'now');
  const edit: NotesEdit = { ...notesOf(campaign).editToPut(title, notes()), imported };
  notesOf(campaign).commit(edit);
}

/** The notes' lane, whose Undo and Redo of an import reach all that came with it. */
export function notesWithImports(campaign: Campaign): Undoable {
  const notes = notesOf(campaign);
  return {
    get undoTitle() {
      return notes.undoTitle;
    },
    get redoTitle() {
      return notes.redoTitle;
    },
    undo() {
      const edit = editsOf(campaign).at(-1);
      notes.undo();
      swapAll(campaign, edit, 'was');
    },
    redo() {
      notes.redo();
      swapAll(campaign, editsOf(campaign).at(-1), 'now');
    },
  };
}

import { pictureMarkup, pictureNameFor } from '#shared/markdown/markup';
import { notesOf, type Note } from '#shared/prep/notes';
import { editNote, presentNote } from '#shared/search/links';
import type { Session } from '../../state/session.svelte';
import { causeOf } from '../../storage/database';
import { storeNotePicture } from '../../storage/scaled-pictures';
import { autosave } from '../../ui/autosave.svelte';
import type { Editor } from './editor';

/** The text and its picture are one edit, so that neither is ever stored or undone without the other. */
function place(session: Session, given: Note, file: File, hash: string, editor?: Editor): string | null {
  autosave.finish();
  const note = presentNote(session.holdings, notesOf(session.prep.campaign).get(given.id) ?? given);
  const name = pictureNameFor(file.name, hash, note.pictures);
  const old = editor?.text ?? note.text;
  const change = pictureMarkup(old, editor?.selection ?? { from: old.length, to: old.length }, name);
  const text = old.slice(0, change.from) + change.insert + old.slice(change.to);
  const pictures = { ...note.pictures, [name]: hash };
  const problem = session.prep.change(() =>
    editNote(session.holdings, note, { text, pictures }, 'Add a picture to'),
  );
  if (problem === null) editor?.apply(change);
  return problem;
}

/** Puts pictures at the caret, or at the note's end if its editor has closed meanwhile. Gives the problem, or null. */
export async function addPictures(
  session: Session,
  note: Note,
  files: File[],
  editor: () => Editor | undefined,
): Promise<string | null> {
  for (const file of files) {
    const problem = await storeNotePicture(file).then(
      (hash) => place(session, note, file, hash, editor()),
      causeOf,
    );
    if (problem !== null) return problem;
  }
  return null;
}

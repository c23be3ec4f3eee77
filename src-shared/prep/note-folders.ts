/** A folder is only a path that notes have, so each change to one is a single edit of its notes. */

import { refuse } from '../util/refusal';
import type { Campaign } from './binder';
import { byId } from './lists';
import { notesUnder } from './note-index';
import { notesOf, readFolder, type Note } from './notes';

export const folderName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Gives '' for a folder at the top. */
export const parentFolder = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

function requireNotes(campaign: Campaign, path: string): Note[] {
  const notes = notesUnder(campaign, path);
  return notes.length > 0 ? notes : refuse(`There is no folder called “${path}”.`);
}

function changePath(campaign: Campaign, verb: string, from: string, to: string): string {
  const moved = requireNotes(campaign, from).map((note) => ({
    ...note,
    folder: readFolder(to + (note.folder ?? '').slice(from.length)),
  }));
  if (to !== from) notesOf(campaign).put(`${verb} the folder “${folderName(from)}”`, ...moved);
  return to;
}

/** Gives the new path. If another folder has that path, the two become one. */
export function renameFolder(campaign: Campaign, path: string, name: string): string {
  if (readFolder(name) === '') refuse('A folder’s name cannot be empty.');
  return changePath(campaign, 'Rename', path, readFolder(`${parentFolder(path)}/${name}`));
}

/** Moves a folder into another, or with '' to the top. Gives its new path. */
export function moveFolder(campaign: Campaign, path: string, into: string): string {
  if (`${readFolder(into)}/`.startsWith(`${path}/`)) refuse('A folder cannot be moved into itself.');
  return changePath(campaign, 'Move', path, readFolder(`${into}/${folderName(path)}`));
}

/** Deletes every note in it. */
export const deleteFolder = (campaign: Campaign, path: string): void =>
  notesOf(campaign).remove(
    `Delete the folder “${folderName(path)}”`,
    ...requireNotes(campaign, path).map(byId),
  );

/** Reads and writes the fields that hold one link or one picture. */

import { omit } from 'es-toolkit';
import { IMAGE, imageName, pictureHash } from '../markdown/pictures';
import { linksIn } from '../markdown/wiki-links';
import { notesOf, type Note } from '../prep/notes';
import type { Holdings } from '../search/hit';
import {
  editNote,
  linkNameOf,
  presentNote,
  resolveLink,
  type LinkSource,
  type Target,
} from '../search/links';
import { refuse } from '../util/refusal';
import { fieldOf, type FieldKey } from './forms';

/** A file may give the bare name, without brackets. */
export const linkedName = (written: string): string => linksIn(written)[0]?.name ?? written.trim();

export function linkedNote(holdings: Holdings, written: string, from: Note): Note | undefined {
  const name = linkedName(written);
  const target = name ? resolveLink(holdings, name, from) : undefined;
  return target?.kind === 'note' ? notesOf(holdings.campaign).get(target.id) : undefined;
}

export const linkTo = (holdings: Holdings, target: Pick<Target, 'kind' | 'id'>, from?: LinkSource): string =>
  `[[${linkNameOf(holdings, target, from) || refuse('That has been deleted, or has no name to link to.')}]]`;

/** The note as it is stored now, under its targets' present names. */
export const latest = (holdings: Holdings, { id }: Note): Note =>
  presentNote(holdings, notesOf(holdings.campaign).get(id) ?? refuse('That note has been deleted.'));

/** An empty value takes the field away. `verb` is how Undo names the edit. */
export function writeField(
  holdings: Holdings,
  note: Note,
  key: FieldKey,
  value: string,
  verb: string,
  more: Pick<Note, 'pictures'> = {},
): void {
  const { fields = {} } = latest(holdings, note);
  editNote(
    holdings,
    note,
    { fields: value ? { ...fields, [key]: value } : omit(fields, [key]), ...more },
    verb,
  );
}

function pictureName(written: string): string {
  const [image] = written.matchAll(IMAGE);
  return image ? imageName(image[2] ?? '') : linkedName(written);
}

export type PictureKey = 'portrait' | 'map';

/** The hash of the picture that a field names. */
export const pictureIn = (note: Note, key: PictureKey): string | undefined =>
  pictureHash(note.pictures ?? {}, pictureName(fieldOf(note, key)));

/** Gives a note a stored WebP picture, or with null takes it away. The old one goes, unless the text shows it too. */
export function setPicture(holdings: Holdings, given: Note, key: PictureKey, hash: string | null): void {
  const note = latest(holdings, given);
  const old = pictureIn(note, key);
  const others = [note.text, ...Object.values(omit(note.fields ?? {}, [key]))].join('\n');
  const isWanted = (name: string): boolean =>
    others.includes(name) || others.includes(name.replaceAll(' ', '%20'));
  const pictures = Object.fromEntries(
    Object.entries(note.pictures ?? {}).filter(([name, each]) => each !== old || isWanted(name)),
  );
  if (!hash) return writeField(holdings, note, key, '', `Take the ${key} from`, { pictures });
  const name = `${key}-${hash.slice(0, 8)}.webp`;
  pictures[name] = hash;
  writeField(holdings, note, key, `![[${name}]]`, `Give a ${key} to`, { pictures });
}

/** Reads a folder of Markdown: its notes, and the pictures that they show. */

import { partition } from 'es-toolkit';
import { NOTE_LIMITS } from '../../prep/notes';
import { attempt, refuse } from '../../util/refusal';
import { readPicture, type Picture } from '../maps/picture';
import {
  checkFileCount,
  checkTotal,
  contentsOf,
  FOLDER_LIMITS,
  isMarkdown,
  isPictureFile,
  largerThan,
  type FileContent,
  type ListedFile,
  type Listing,
} from './listing';
import type { FileNote, Notebook, Pace } from './model';
import { markdownText, readFile, type ReadFile, type Warn } from './read-file';
import { FileFinder, isUrl, referencesIn } from './references';

export interface ReadOptions {
  /** The hash under which a picture would be kept. Without it, pictures are only checked. */
  hashOf?(picture: Picture): Promise<string>;
  pace?: Pace;
}

/** The file for each name by which a note shows a picture, or undefined where the folder has none. */
type PictureFiles = Map<string, string | undefined>;

const bytesIn = (content: FileContent): Uint8Array =>
  typeof content === 'string' ? refuse(content) : content;

function picturesOf(read: Extract<ReadFile, FileNote>, finder: FileFinder, warn: Warn): PictureFiles {
  const { note, path, pictureFiles, isAsExported } = read;
  const values = Object.values(note.fields ?? {});
  const names = [
    ...referencesIn(note.text).flatMap(({ name, isEmbedded }) => (isEmbedded ? name : [])),
    ...values.flatMap((value) => (value.includes('[') ? referencesIn(value).map(({ name }) => name) : value)),
  ].filter((name) => !isAsExported && isPictureFile(name) && !isUrl(name));
  const wanted = new Map([...names.map((name): [string, string] => [name, name]), ...pictureFiles]);
  if (wanted.size > NOTE_LIMITS.pictures) warn(`Only its first ${NOTE_LIMITS.pictures} pictures are taken.`);
  const files: PictureFiles = new Map();
  for (const [name, file] of [...wanted].slice(0, NOTE_LIMITS.pictures)) {
    files.set(name, finder.find(file, path));
    if (!files.get(name)) warn(`The picture “${name}” is not in the folder.`);
  }
  return files;
}

function within(files: readonly ListedFile[], mostBytes: number, { leftOut }: Notebook): ListedFile[] {
  const [small, large] = partition(files, ({ size }) => size <= mostBytes);
  for (const { path } of large) leftOut.push({ path, reason: largerThan(mostBytes) });
  return small;
}

/** Gives the hash of each picture that could be taken, by its path. */
async function readPictures(
  listing: Listing,
  wanted: readonly ListedFile[],
  notebook: Notebook,
  { hashOf, pace }: ReadOptions,
): Promise<Map<string, string | undefined>> {
  const files = within(wanted, FOLDER_LIMITS.pictureBytes, notebook);
  checkTotal(files, 'pictures');
  let done = 0;
  for await (const [path, content] of contentsOf(listing, files)) {
    await pace?.(0.6 + (0.4 * done++) / files.length);
    const read = attempt(
      () => readPicture(bytesIn(content)) ?? refuse('It is not a PNG, JPEG or WebP picture.'),
    );
    if (read.kind === 'refusal') notebook.leftOut.push({ path, reason: read.reason });
    else notebook.pictures.push({ path, size: read.value.bytes.length, hash: await hashOf?.(read.value) });
  }
  return new Map(notebook.pictures.map(({ path, hash }) => [path, hash]));
}

export async function readNotebook(listing: Listing, options: ReadOptions = {}): Promise<Notebook> {
  checkFileCount(listing.files.length);
  const { name, leftOut } = listing;
  const notebook: Notebook = {
    name,
    notes: [],
    tables: [],
    pictures: [],
    leftOut: [...leftOut],
    warnings: [],
  };
  const sorted = listing.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const [markdown, others] = partition(sorted, ({ path }) => isMarkdown(path));
  if (markdown.length === 0) refuse('It has no Markdown files, whose names end in .md.');
  const files = within(markdown, FOLDER_LIMITS.noteBytes, notebook);
  checkTotal(files, 'notes');

  const noteFinder = new FileFinder(files.map(({ path }) => path));
  const pictureFinder = new FileFinder(others.map(({ path }) => path).filter(isPictureFile));
  const shown = new Map<FileNote, PictureFiles>();
  let done = 0;
  for await (const [path, content] of contentsOf(listing, files)) {
    await options.pace?.((0.6 * done++) / files.length);
    const warn: Warn = (warning) => void notebook.warnings.push(`${path}: ${warning}`);
    const read = attempt(() => readFile(path, markdownText(bytesIn(content), warn), noteFinder, warn));
    if (read.kind === 'refusal') notebook.leftOut.push({ path, reason: read.reason });
    else if ('table' in read.value) notebook.tables.push(read.value);
    else shown.set(read.value, picturesOf(read.value, pictureFinder, warn));
  }

  const [unread] = notebook.leftOut.slice(leftOut.length);
  if (unread && shown.size + notebook.tables.length === 0) refuse(`${unread.path}: ${unread.reason}`);

  const paths = new Set([...shown.values()].flatMap((pictures) => [...pictures.values()]));
  const [wanted, unused] = partition(others, ({ path }) => paths.has(path));
  const hashes = await readPictures(listing, wanted, notebook, options);
  for (const [read, pictures] of shown) {
    for (const [name, path = ''] of pictures) {
      const hash = hashes.get(path);
      if (hash) read.note.pictures = { ...read.note.pictures, [name]: hash };
      else read.missingPictures.push(name);
    }
    notebook.notes.push(read);
  }
  for (const { path } of unused)
    notebook.leftOut.push({
      path,
      reason: isPictureFile(path) ? 'No note shows it.' : 'It is neither Markdown nor a picture.',
    });
  return notebook;
}

/** Reads one Markdown file as a note, or as a roll table that an export wrote. */

import { z } from 'zod';
import { rollTableSchema } from '../../prep/loot/tables';
import { checkedNote, nightNote, NOTE_LIMITS, noteTitle, type Note } from '../../prep/notes';
import { linkable } from '../../markdown/wiki-links';
import { attempt, refuse } from '../../util/refusal';
import { decoded } from '../sheet-file';
import { safeFolder, safeName } from './file-names';
import { readMatter, splitMatter, type Matter } from './front-matter';
import { folderOf, isMarkdown, nameOf, pathKey, withoutExtension } from './listing';
import type { FileNote, FileTable, Stamp } from './model';
import { replaceReferences, wikiLink, type FileFinder } from './references';
import { withPlainBreaks, wordsVersion } from './versions';

const NIGHTS_FOLDER = 'Game nights';
const ATTACHED_FOLDER = 'Attached notes';

/** Where an export puts a note that has no folder. */
export const usualFolderOf = ({ about }: Pick<Note, 'about'>): string =>
  about ? (about.place === 'notes' ? NIGHTS_FOLDER : ATTACHED_FOLDER) : '';

export type Warn = (warning: string) => void;

/** `pictureFiles` are the files that an export wrote for the note's pictures, by the names that the note uses. */
export type ReadFile = FileTable | (FileNote & { pictureFiles: [name: string, path: string][] });

const MAY_HOLD_FOE = /statblock|hit[ _]?points|\bhp\b/i;

export function markdownText(bytes: Uint8Array, warn: Warn): string {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  const stated = decoded(bytes, encoding);
  const text = stated ?? (encoding === 'utf-8' ? decoded(bytes, 'windows-1252') : undefined);
  if (text === undefined || text.includes('\0')) refuse('It is not text in UTF-8. Save it so.');
  if (stated === undefined)
    warn(
      'It is not UTF-8, and is read as windows-1252. If its accented letters are wrong, save it as UTF-8.',
    );
  return withPlainBreaks(text);
}

/** Pairs that an export wrote as JSON. Any that were spoilt since count as none. */
function pairsIn(json: string | undefined): [string, string][] {
  if (json === undefined) return [];
  try {
    return Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(json)));
  } catch {
    return [];
  }
}

/** Takes back the changes that an export made to links so that other programs could follow them. */
export function withLinksRestored(text: string, changed: ReadonlyMap<string, string>): string {
  return changed.size === 0 ? text : replaceReferences(text, ({ source }) => changed.get(source));
}

function withWikiLinks(text: string, path: string, notes: FileFinder): string {
  return replaceReferences(text, (link) => {
    if (link.isWiki || link.name === '') return undefined;
    const found = notes.find(link.name, path) ?? notes.find(`${link.name}.md`, path);
    if (!found && !isMarkdown(link.name)) return undefined;
    const file = found && notes.namesakesOf(found).length > 1 ? found : nameOf(found ?? link.name);
    const isAtTop = found !== undefined && !found.includes('/') && notes.namesakesOf(found).length > 1;
    const name = (isAtTop ? '/' : '') + linkable(withoutExtension(file).normalize());
    const label = link.label === name ? '' : link.label.replace(/\\?\|/g, '/');
    return name ? wikiLink(text, { ...link, name, heading: linkable(link.heading), label }) : undefined;
  });
}

function subjectIn(about: string | undefined): Note['about'] {
  const [, place, name = ''] = /^([a-z]+): (.*)$/s.exec(about ?? '') ?? [];
  const night = /^night (\d{1,6})$/.exec(about ?? '')?.[1];
  return night ? nightNote(Number(night)).about : place ? { place, name, id: '' } : null;
}

/** What an export says of a title holds only until the file is renamed. */
const isNamedFor = (stem: string, title: string): boolean =>
  [stem, stem.replace(/ \(\d+\)$/, '')].includes(safeName(title));

function placeOf(path: string, own: Matter['own'], warn: Warn): Pick<Note, 'title' | 'folder' | 'about'> {
  const stem = withoutExtension(nameOf(path)).normalize();
  // A plan that was written elsewhere becomes its night's page by its name.
  const [, night] = (!own.id && /^Game (night [1-9]\d*)$/.exec(stem)) || [];
  const about = subjectIn(own.about ?? night);
  const folder = folderOf(path).normalize();
  const stated = own.title;
  const isStated = stated !== undefined && (about || isNamedFor(stem, noteTitle({ title: stated, about })));
  const title = isStated ? stated : stem;
  if (title.length > NOTE_LIMITS.title) warn(`Its title is cut short at ${NOTE_LIMITS.title} characters.`);
  const isInPlace =
    own.folder !== undefined &&
    pathKey(safeFolder(own.folder || usualFolderOf({ about }))) === pathKey(folder);
  return { title: title.slice(0, NOTE_LIMITS.title), folder: isInPlace ? own.folder : folder, about };
}

const stampIn = ({ id, version }: Matter['own']): Stamp | undefined =>
  id && version ? { id, version } : undefined;

/** Front matter that cannot be read, or that a note cannot hold, stays at the top of the text. */
function partsOf(file: string, warn: Warn): Matter & { body: string } {
  const split = splitMatter(file);
  const read = attempt(() => {
    const matter = split && readMatter(split.yaml);
    if (matter) checkedNote({ id: '', title: '', text: '', about: null, ...matter });
    return matter && { ...matter, body: split.body };
  });
  if (read.kind === 'refusal') warn(`Its front matter stays as text. ${read.reason}`);
  return (read.kind === 'value' && read.value) || { own: {}, body: file };
}

/** `notes` finds the folder's other Markdown files. */
export function readFile(path: string, file: string, notes: FileFinder, warn: Warn): ReadFile {
  const { own, body, ...matter } = partsOf(file, warn);
  const stamp = stampIn(own);
  const place = placeOf(path, own, warn);
  const text = withLinksRestored(body, new Map(pairsIn(own.links)));
  if (own.table !== undefined) {
    const kind = rollTableSchema.shape.kind.safeParse(own.table).data ?? 'guess';
    return { path, stamp, table: { name: place.title, text, kind } };
  }
  const note = checkedNote({
    id: '',
    ...place,
    text,
    ...matter,
    ...(own.pinned === 'true' && { pinned: true }),
  });
  const isAsExported = stamp?.version.startsWith(wordsVersion(note)) ?? false;
  return {
    path,
    note: isAsExported ? note : checkedNote({ ...note, text: withWikiLinks(text, path, notes) }),
    stamp,
    isAsExported,
    missingPictures: [],
    pictureFiles: pairsIn(own.pictures),
    ...(MAY_HOLD_FOE.test(file) && { source: file }),
  };
}

/** Writes the notebook as the files of a folder, which Obsidian opens and `readNotebook` reads back the same. */

import { tablesOf, type RollTable } from '../../prep/loot/tables';
import { notesOf, noteTitle, type Note } from '../../prep/notes';
import { labelOf } from '../../markdown/wiki-links';
import type { Holdings } from '../../search/hit';
import { presentNote, presentText, resolveLink, type LinkSource } from '../../search/links';
import { targetKey } from '../../search/targets';
import { Paths } from './file-names';
import { writeMatter, type Matter } from './front-matter';
import { folderOf, nameOf, pathKey, withoutExtension } from './listing';
import { stampId } from './model';
import { usualFolderOf, withLinksRestored } from './read-file';
import { replaceReferences, wikiLink, type Reference } from './references';
import { fingerprint, noteVersion, withPlainBreaks } from './versions';

const TABLES_FOLDER = 'Roll tables';
const PICTURES_FOLDER = 'Pictures';

/** A text, or the hash of a picture. */
export type WrittenFile = { path: string } & ({ text: string } | { picture: string });

/** The path of each note and table by its `targetKey`, and of each picture by its hash. */
type Layout = ReadonlyMap<string, string>;

const folderFor = (note: Note): string => note.folder ?? usualFolderOf(note);

function layoutOf(notes: readonly Note[], tables: readonly RollTable[]): Layout {
  const paths = new Paths();
  const layout = new Map<string, string>();
  for (const folder of new Set(notes.map(folderFor))) paths.folder(folder);
  for (const note of notes) {
    layout.set(targetKey({ kind: 'note', id: note.id }), paths.file(folderFor(note), noteTitle(note), 'md'));
    for (const [name, hash] of Object.entries(note.pictures ?? {})) {
      const extension = /\.(png|jpe?g|webp)$/i.exec(name)?.[1] ?? 'png';
      if (!layout.has(hash))
        layout.set(hash, paths.file(PICTURES_FOLDER, withoutExtension(nameOf(name)), extension));
    }
  }
  for (const { id, name } of tables)
    layout.set(targetKey({ kind: 'table', id }), paths.file(TABLES_FOLDER, name, 'md'));
  return layout;
}

const leadsTo = (name: string, path: string): boolean =>
  pathKey(`/${path}`).endsWith(pathKey(`/${name}`).replace(/^\/+/, '/'));

const escaped = (path: string): string =>
  path.replace(/[ %()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

interface Writing {
  holdings: Holdings;
  layout: Layout;
  path: string;
  from: LinkSource & Pick<Note, 'pictures'>;
}

/** A reference as another program must have it, where that differs: it knows files, and neither titles nor aliases. */
function forOthers(
  { holdings, layout, path, from }: Writing,
  text: string,
  link: Reference,
): string | undefined {
  const { pictures = {} } = from;
  const picture = Object.hasOwn(pictures, link.name) && layout.get(pictures[link.name] ?? '');
  if (picture && !link.isWiki)
    return `![${link.label}](${'../'.repeat(path.split('/').length - 1)}${escaped(picture)})`;
  if (picture) return leadsTo(link.name, picture) ? undefined : wikiLink(text, { ...link, name: picture });
  const target = link.isWiki && link.name !== '' && resolveLink(holdings, link.name, from);
  const file = target && layout.get(targetKey(target));
  if (!file || leadsTo(`${link.name}.md`, file)) return undefined;
  return wikiLink(text, { ...link, name: withoutExtension(file), label: labelOf(link) });
}

/** Gives the text for the file, and the JSON of what each changed link was, from which an import restores it. */
function bodyOf(writing: Writing, written: string): { body: string; links?: string } {
  const text = withPlainBreaks(written);
  const changed = new Map<string, string>();
  const body = replaceReferences(text, (link) => {
    const other = forOthers(writing, text, link);
    if (other === undefined || other === link.source) return undefined;
    if ((changed.get(other) ?? link.source) !== link.source) return undefined;
    changed.set(other, link.source);
    return other;
  });
  if (changed.size === 0 || withLinksRestored(body, changed) !== text) return { body: text };
  return { body, links: JSON.stringify(Object.fromEntries(changed)) };
}

const titleFor = (path: string, title: string): string | undefined =>
  withoutExtension(nameOf(path)) === title ? undefined : title;

function noteFile(holdings: Holdings, layout: Layout, note: Note): WrittenFile {
  const { id, title, about, folder = '', pictures } = note;
  const path = layout.get(targetKey({ kind: 'note', id })) ?? '';
  const { body, links } = bodyOf({ holdings, layout, path, from: note }, note.text);
  const files = Object.entries(pictures ?? {}).map(([name, hash]) => [name, layout.get(hash)]);
  const own: Matter['own'] = {
    id: stampId(holdings.campaign.journal.campaign, id),
    version: noteVersion(note),
    title: about ? title : titleFor(path, title),
    folder: folderOf(path) === folder ? undefined : folder,
    pinned: note.pinned && 'true',
    about: about ? (about.place === 'notes' ? about.id : `${about.place}: ${about.name}`) : undefined,
    links,
    pictures: pictures && JSON.stringify(Object.fromEntries(files)),
  };
  return { path, text: writeMatter({ ...note, own }) + body };
}

function tableFile(holdings: Holdings, layout: Layout, { id, name, kind, text }: RollTable): WrittenFile {
  const path = layout.get(targetKey({ kind: 'table', id })) ?? '';
  const present = withPlainBreaks(presentText(holdings, text));
  const { body, links } = bodyOf({ holdings, layout, path, from: {} }, present);
  const own: Matter['own'] = {
    id: stampId(holdings.campaign.journal.campaign, id),
    version: fingerprint(present),
    title: titleFor(path, name),
    table: kind ?? 'loot',
    links,
  };
  return { path, text: writeMatter({ own }) + body };
}

/** Each file is made only as it is asked for. */
export function notebookFiles(holdings: Holdings): { count: number; files: Generator<WrittenFile> } {
  const notes = notesOf(holdings.campaign).all.map((note) => presentNote(holdings, note));
  const tables = tablesOf(holdings.campaign).all;
  const layout = layoutOf(notes, tables);
  function* files(): Generator<WrittenFile> {
    for (const note of notes) yield noteFile(holdings, layout, note);
    for (const table of tables) yield tableFile(holdings, layout, table);
    for (const picture of new Set(notes.flatMap(({ pictures = {} }) => Object.values(pictures))))
      yield { path: layout.get(picture) ?? '', picture };
  }
  return { count: layout.size, files: files() };
}

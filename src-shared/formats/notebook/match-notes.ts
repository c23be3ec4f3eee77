/** Finds the note of the campaign, if any, that each file of a folder stands for. */

import { countBy } from 'es-toolkit';
import { importsOf, type Origin } from '../../prep/note-imports';
import { noteIdOn, notesOf, noteTitle, type Note, type Subject } from '../../prep/notes';
import { linkKey, type TargetKind } from '../../markdown/wiki-links';
import type { Holdings } from '../../search/hit';
import { withPresentSubject } from '../../search/subjects';
import { allCalled } from '../../search/targets';
import { nameOf, pathKey } from './listing';
import { idIn, type FileNote, type Notebook } from './model';
import { contentIn, contentVersion, placeIn, placeVersion } from './versions';

export interface Match {
  old: Note;
  /** How the note was last imported, if that was from this folder. */
  origin?: Origin;
}

const SUBJECT_KINDS: Readonly<Record<string, TargetKind>> = {
  party: 'hero',
  bestiary: 'foe',
  workshop: 'item',
};

/** What an attached note is about in this campaign, going by its name. */
export function subjectFor(holdings: Holdings, about: Subject): Subject | undefined {
  if (about.place === 'notes') return about.id ? about : undefined;
  const kind = Object.hasOwn(SUBJECT_KINDS, about.place) && SUBJECT_KINDS[about.place];
  const [found] = kind ? allCalled(holdings, kind, linkKey(about.name)) : [];
  return found && { ...about, id: found.id };
}

export const attachedId = (about: Subject, title: string): string =>
  about.place === 'notes' ? about.id : noteIdOn(about, title);

/**
 * The origins of the notes that came from this folder. A folder is known by its name, or by holding most of the files
 * of an earlier one, so that two vaults which each have an Index do not update each other's.
 */
function originsFor({ campaign }: Holdings, { name, notes }: Notebook): Map<string, Origin> {
  const latest = new Map<string, Origin & { folder: string }>();
  for (const { folder, origins } of importsOf(campaign))
    for (const origin of origins.notes) latest.set(origin.id, { ...origin, folder });
  const all = [...latest.values()].filter(({ id }) => notesOf(campaign).get(id));
  const paths = new Set(notes.map(({ path }) => pathKey(path)));
  const stamps = new Set(notes.flatMap(({ stamp }) => stamp?.id ?? []));
  const sizes = countBy(all, ({ folder }) => `/${folder}`);
  const shared = countBy(all, ({ folder, key }) => (paths.has(key) ? `/${folder}` : ''));
  const isSame = (folder: string): boolean =>
    [folder, ''].includes(name) ||
    folder === '' ||
    (shared[`/${folder}`] ?? 0) * 2 > (sizes[`/${folder}`] ?? 0);
  const own = all.filter(({ folder, stamp = '' }) => isSame(folder) || stamps.has(stamp));
  return new Map(own.map((origin) => [origin.id, origin]));
}

function grouped<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const placeKey = (note: Note): string => pathKey(`${note.folder ?? ''}\n${noteTitle(note)}`);

const isUnmoved = ({ stamp, note }: FileNote): boolean =>
  placeIn(stamp?.version ?? '') === placeVersion(note);

export function matchNotes(holdings: Holdings, notebook: Notebook): Map<FileNote, Match> {
  const { campaign } = holdings;
  const stored = notesOf(campaign);
  const origins = originsFor(holdings, notebook);
  const matches = new Map<FileNote, Match>();
  const taken = new Set<string>();
  // A file that was copied has the stamp of the original, which is the one that is still in its place.
  const files = notebook.notes.toSorted((a, b) => Number(isUnmoved(b)) - Number(isUnmoved(a)));

  function claim(file: FileNote, id: string | undefined): void {
    const old = id === undefined || taken.has(id) ? undefined : stored.get(id);
    if (!old || matches.has(file)) return;
    taken.add(old.id);
    matches.set(file, { old, origin: origins.get(old.id) });
  }

  /** Pairs what is still unmatched on each side by a key. A guess needs a key that is unique on both. */
  function pair<Item extends { id: string }>(
    items: Iterable<Item>,
    keyOf: (item: Item) => string | undefined,
    fileKey: (file: FileNote) => string | undefined,
    isGuess: boolean = false,
  ): void {
    if (matches.size === files.length) return;
    const free = grouped(items, (item) => (taken.has(item.id) ? undefined : keyOf(item)));
    if (free.size === 0) return;
    for (const [key, group] of grouped(files, (file) => (matches.has(file) ? undefined : fileKey(file)))) {
      const found = free.get(key) ?? [];
      if (isGuess && (found.length > 1 || group.length > 1)) continue;
      for (const [at, file] of group.entries()) claim(file, found[at]?.id);
    }
  }

  pair(
    origins.values(),
    ({ stamp }) => stamp,
    ({ stamp }) => stamp?.id,
  );
  for (const file of files) claim(file, idIn(file.stamp, campaign.journal.campaign));
  for (const file of files) {
    const about = file.note.about && subjectFor(holdings, file.note.about);
    if (about) claim(file, attachedId(about, file.note.title));
  }
  // An exact path comes first, since a folder can hold two names that differ only in case.
  const versioned = (path: string, version: string): string => `${pathKey(path)}\n${placeIn(version)}`;
  pair(
    origins.values(),
    ({ key, version }) => versioned(key, version),
    ({ path, note }) => versioned(path, `-${placeVersion(note)}`),
  );
  pair(
    origins.values(),
    ({ key }) => key,
    ({ path }) => pathKey(path),
  );
  pair(
    stored.all,
    (note) => placeKey(withPresentSubject(holdings, note)),
    ({ note }) => placeKey(note),
  );
  // What remains may have been renamed, or moved, in the folder.
  pair(
    origins.values(),
    ({ version }) => contentIn(version),
    ({ note }) => (note.text.trim() === '' ? undefined : contentVersion(note)),
    true,
  );
  pair(
    origins.values(),
    ({ key }) => nameOf(key),
    ({ path }) => pathKey(nameOf(path)),
    true,
  );
  return matches;
}

/**
 * Finds what a link stands for, and keeps links true through renames. A rename changes no note. Instead a note records
 * the target of each link as it is written (`withLinksRecorded`), and is read under the present names (`presentNote`).
 */

import { mapValues, minBy, omit, uniq } from 'es-toolkit';
import { roomAddress } from '../prep/dungeon/dungeons';
import { pathsDownTo } from '../prep/note-index';
import { NOTE_LIMITS, notesOf, storeNote, type LinkRecord, type Note } from '../prep/notes';
import {
  isPicture,
  linkable,
  linkKey,
  linksIn,
  replaceLinks,
  splitKind,
  TARGET_KINDS,
  type TargetKind,
} from '../markdown/wiki-links';
import { onceFor } from '../util/memo';
import { formerlyCalled } from './former-names';
import type { Hit, Holdings } from './hit';
import { withPresentSubject } from './subjects';
import { allCalled, namedByKey, namedNote, NameList, noteNames, targetKey, type Named } from './targets';

export type { TargetKind };

/** Something that can be linked to. Its `title` is its present name, and a room's `id` is its address. */
export interface Target extends Hit {
  kind: TargetKind;
}

/** Where a link is written: in a note, or in the dungeon with this id. What is nearest to there wins a tie. */
export type LinkSource = Partial<Pick<Note, 'id' | 'folder' | 'links'>> & { dungeon?: string };

type Lookup = (kind: TargetKind, key: string) => Named[];

/** How many folders lie between a link and a target. */
function distance({ kind, id, path = '' }: Named, { folder = '', dungeon = '' }: LinkSource): number {
  if (kind === 'room') return id.startsWith(roomAddress(dungeon, '')) ? 0 : 1;
  const here = pathsDownTo(folder);
  const there = pathsDownTo(path);
  const shared = here.filter((each) => there.includes(each)).length;
  // Going up counts for far more than going down, so that a folder's own notes come before its neighbours'.
  return (here.length - shared) * 100 + there.length - shared;
}

/** Any slash may end a path or be part of the name. A path of null is none, and '' is the top of the notebook. */
function readingsOf(key: string): { path: string | null; name: string }[] {
  const splits = [...key.matchAll(/\//g)].map(({ index }) => ({
    path: key.slice(0, index).trim(),
    name: key.slice(index + 1).trim(),
  }));
  const readings = [{ path: null, name: key }, ...splits.slice(0, NOTE_LIMITS.depth + 1)];
  if (!key.endsWith('.md')) return readings;
  return [...readings, ...readings.map(({ path, name }) => ({ path, name: name.slice(0, -'.md'.length) }))];
}

/** Follows the "." and ".." of a path that starts with one. */
function absolutePath(path: string, { folder = '' }: LinkSource): string {
  if (!/^\.\.?(\/|$)/.test(path)) return path;
  const parts = linkKey(folder).split('/').filter(Boolean);
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

function isAt({ path = '' }: Named, wanted: string): boolean {
  const whole = `/${linkKey(path)}`;
  return wanted === '' || wanted.startsWith('/') ? whole === (wanted || '/') : whole.endsWith(`/${wanted}`);
}

function search(written: string, from: LinkSource, lookup: Lookup, isPathKept = true): Named | undefined {
  const among = (kinds: readonly TargetKind[], key: string): Named | undefined => {
    for (const { path, name } of readingsOf(key)) {
      const wanted = path === null ? null : absolutePath(path, from);
      const rankOf = (named: Named): number =>
        (wanted !== null && linkKey(named.path ?? '') !== wanted ? 1e5 : 0) +
        (linkKey(named.name) === name ? 0 : 1e4) +
        distance(named, from);
      for (const kind of kinds) {
        if (wanted !== null && kind !== 'note' && kind !== 'room') continue;
        const found = lookup(kind, name).filter(
          (named) => wanted === null || !isPathKept || isAt(named, wanted),
        );
        if (found.length > 0) return minBy(found, rankOf);
      }
    }
    return undefined;
  };
  const key = linkKey(written);
  const { kind, rest } = splitKind(key);
  return key === '' ? undefined : ((kind && among([kind], rest)) ?? among(TARGET_KINDS, key));
}

const byPresentName = (holdings: Holdings, name: string, from: LinkSource): Named | undefined =>
  search(name, from, (kind, key) => allCalled(holdings, kind, key));

/** The path is ignored, since a folder or a dungeon may have been renamed too. So is the number of a room. */
function byFormerName(holdings: Holdings, name: string, from: LinkSource): Named | undefined {
  const lookup: Lookup = (kind, key) => {
    const bare = kind === 'room' ? key.replace(/^\d+\. /, '') : key;
    const renamed = formerlyCalled(holdings, kind, bare).flatMap(
      (id) => namedByKey(holdings, targetKey({ kind, id })) ?? [],
    );
    return [...renamed, ...allCalled(holdings, kind, bare)];
  };
  return search(name, from, lookup, false);
}

const recordsByName = onceFor(
  (links: readonly LinkRecord[]) => new Map(links.map((link) => [link.name, link])),
);

const recordOf = ({ links }: LinkSource, name: string): LinkRecord | undefined =>
  links && recordsByName(links).get(name);

/** As `targetOf`, but gives only the target's names, which costs less. */
export function resolveLink(holdings: Holdings, name: string, from: LinkSource = {}): Named | undefined {
  const key = linkKey(name);
  if (key === '') {
    const self = from.id === undefined ? undefined : notesOf(holdings.campaign).get(from.id);
    return self && namedNote(holdings, self);
  }
  const record = recordOf(from, key);
  const known = record?.target ? namedByKey(holdings, record.target) : undefined;
  return (
    known ?? byPresentName(holdings, name, from) ?? (record ? undefined : byFormerName(holdings, name, from))
  );
}

/** What a link's name stands for. Gives nothing for a dead link. */
export function targetOf(holdings: Holdings, name: string, from?: LinkSource): Target | undefined {
  const named = resolveLink(holdings, name, from);
  return named && { ...named.hit(holdings), kind: named.kind };
}

/** The shortest text between [[ and ]] that stands for a target. It has a path or a kind only where names clash. */
export function linkNameOf(
  holdings: Holdings,
  target: Pick<Target, 'kind' | 'id'>,
  from: LinkSource = {},
): string | undefined {
  const named = namedByKey(holdings, targetKey(target));
  if (!named) return undefined;
  const { kind, name, path = '' } = named;
  const forms = [name, `${kind}:${name}`, `${path}/${name}`, `${kind}:${path}/${name}`].map(linkable);
  return forms.find((form) => isSame(byPresentName(holdings, form, from), named)) ?? linkable(name);
}

const isSame = (a: Named | undefined, b: Named): boolean => a?.kind === b.kind && a.id === b.id;

const namesIn = (texts: readonly string[]): string[] =>
  uniq(texts.flatMap(linksIn).flatMap((link) => (isPicture(link) ? [] : linkKey(link.name)))).filter(Boolean);

/** The `linkKey` of each name that a note's text and fields link to. */
export const linkNamesOf = onceFor(({ text, fields = {} }: Note): readonly string[] =>
  namesIn([text, ...Object.values(fields)]),
);

/** By its `linkKey`, the present name for each link whose own no longer leads to its target. */
function renamesOf(holdings: Holdings, names: readonly string[], from: LinkSource): Map<string, string> {
  const targets = new Map(names.map((name) => [name, resolveLink(holdings, name, from)]));
  const renames = new Map<string, string>();
  for (const [name, target] of targets) {
    if (!target || isSame(byPresentName(holdings, name, from), target)) continue;
    const present = linkNameOf(holdings, target, from) ?? name;
    if (linkKey(present) === name) continue;
    // Namesakes that no text tells apart keep the names under which the note knows them.
    const isAmbiguous = !isSame(byPresentName(holdings, present, from), target);
    if (isAmbiguous && targets.has(linkKey(present))) continue;
    renames.set(name, present);
    targets.set(linkKey(present), targets.get(linkKey(present)) ?? target);
  }
  return renames;
}

const withRenames = (text: string, renames: ReadonlyMap<string, string>): string =>
  replaceLinks(text, (link, source) => {
    const name = renames.get(linkKey(link.name));
    return name === undefined ? source : source.replace(link.name, () => name);
  });

/** A text that keeps no record of its links, such as a room's, with each link under its target's present name. */
export const presentText = (holdings: Holdings, text: string, from: LinkSource = {}): string =>
  withRenames(text, renamesOf(holdings, namesIn([text]), from));

/**
 * A note as it is drawn, edited and exported: its subject, and the links of its text and fields, have their present
 * names. It is the same object if nothing has been renamed.
 */
export function presentNote(holdings: Holdings, stored: Note): Note {
  const note = withPresentSubject(holdings, stored);
  const names = linkNamesOf(stored);
  const renames = renamesOf(holdings, names, note);
  if (renames.size === 0) return note;
  const links = names.flatMap((name): LinkRecord | LinkRecord[] => {
    const target = resolveLink(holdings, name, note);
    if (!target) return recordOf(note, name) ?? [];
    return { name: linkKey(renames.get(name) ?? name), target: targetKey(target) };
  });
  return {
    ...note,
    text: withRenames(note.text, renames),
    ...(note.fields && { fields: mapValues(note.fields, (value) => withRenames(value, renames)) }),
    links,
  };
}

function recorded(holdings: Holdings, note: Note, lookup: Lookup): Note {
  const links = linkNamesOf(note).flatMap((name): LinkRecord | LinkRecord[] => {
    const old = recordOf(note, name);
    if (old?.target && namedByKey(holdings, old.target)) return old;
    const target = search(name, note, lookup);
    if (target) return { name, target: targetKey(target) };
    return old ?? (byFormerName(holdings, name, note) ? { name, target: null } : []);
  });
  return links.length > 0 ? { ...note, links } : omit(note, ['links']);
}

/** A note with a record of what each of its links stands for now. A new link means a present name, never a former one. */
export const withLinksRecorded = (holdings: Holdings, note: Note): Note =>
  recorded(holdings, note, (kind, key) => allCalled(holdings, kind, key));

/** The same for notes that are about to be stored together, and may link to each other. */
export function withAllLinksRecorded(holdings: Holdings, notes: readonly Note[]): Note[] {
  const { byId, byName } = new NameList(notes.map(noteNames));
  const lookup: Lookup = (kind, key) => {
    const stored = allCalled(holdings, kind, key);
    return kind === 'note'
      ? [...stored.filter(({ id }) => !byId.has(id)), ...(byName.get(key) ?? [])]
      : stored;
  };
  return notes.map((note) => recorded(holdings, note, lookup));
}

/**
 * Stores a change to a note, with the record of its links. Its text and fields are changed as `presentNote` gives them.
 * The note need not be stored yet. `verb` is how Undo names the edit.
 */
export function editNote(
  holdings: Holdings,
  note: Note,
  changes: Partial<Omit<Note, 'id' | 'links'>>,
  verb?: string,
): void {
  const shown = presentNote(holdings, notesOf(holdings.campaign).get(note.id) ?? note);
  storeNote(holdings.campaign, withLinksRecorded(holdings, { ...shown, ...changes }), verb);
}

/** Sets one field, and leaves the others. An empty one is taken away. */
export function setNoteField(holdings: Holdings, note: Note, key: string, value: string): void {
  const { fields = {} } = presentNote(holdings, notesOf(holdings.campaign).get(note.id) ?? note);
  editNote(holdings, note, { fields: value === '' ? omit(fields, [key]) : { ...fields, [key]: value } });
}

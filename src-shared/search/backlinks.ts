/** Finds the notes, rooms, dungeons, tables and encounters that link to something. */

import { dungeonsOf, roomAddress } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import { tablesOf } from '../prep/loot/tables';
import { noteIndex } from '../prep/note-index';
import { notesOf, type Note } from '../prep/notes';
import { paragraphs, withoutMarkdown } from '../prep/prose';
import { isPicture, labelOf, linksIn, type TargetKind } from '../prep/wiki-links';
import { searchable } from '../util/text';
import { excerptOf } from './excerpt';
import type { Holdings } from './hit';
import { linkNamesOf, presentNote, presentText, resolveLink, type LinkSource, type Target } from './links';
import { namedByKey, targetKey } from './targets';

export interface Backlink {
  /** What holds the link. */
  source: Target;
  /** The words around its first link to the target. */
  excerpt: string;
}

interface Writing {
  kind: TargetKind;
  id: string;
  text: string;
  from?: LinkSource;
}

/** A note is under the key of each target that it records. A link without a record is under its name. */
const notesByTarget = noteIndex(({ links = [] }) => links.flatMap(({ target }) => target ?? []));
const notesByLooseName = noteIndex((note) =>
  linkNamesOf(note).filter((name) => !note.links?.some((record) => record.name === name && record.target)),
);

/** The notes that may link to a target. Each name and each recorded target is tried once, not once a note. */
function likelyNotes(holdings: Holdings, key: string): Note[] {
  const { campaign } = holdings;
  const target = namedByKey(holdings, key);
  if (!target) return [];
  const ids: string[] = [];
  for (const [recorded, notes] of notesByTarget(campaign).ids)
    if (recorded === key || !namedByKey(holdings, recorded)) ids.push(...notes);
  const names = [target.name, ...(target.aliases ?? [])].map(searchable);
  for (const [name, notes] of notesByLooseName(campaign).ids) {
    const found = resolveLink(holdings, name);
    const isLikely =
      (found && targetKey(found) === key) || names.some((own) => searchable(name).includes(own));
    if (isLikely) ids.push(...notes);
  }
  return notesOf(campaign).inOrder(new Set(ids));
}

function otherWritings({ campaign }: Holdings): Writing[] {
  return [
    ...dungeonsOf(campaign).flatMap(({ id, dungeon }): Writing[] => [
      { kind: 'dungeon', id, text: dungeon.notes, from: { dungeon: id } },
      ...dungeon.levels
        .flatMap(({ rooms }) => rooms)
        .map((room): Writing => ({
          kind: 'room',
          id: roomAddress(id, room.id),
          text: paragraphs(room.readAloud, room.notes, room.loot),
          from: { dungeon: id },
        })),
    ]),
    ...tablesOf(campaign).all.map(({ id, text }): Writing => ({ kind: 'table', id, text })),
    ...encountersOf(campaign).all.map(({ id, readAloud, notes, room }): Writing => ({
      kind: 'encounter',
      id,
      text: paragraphs(readAloud, notes),
      from: { dungeon: room?.dungeon },
    })),
  ];
}

function noteWriting(holdings: Holdings, stored: Note): Writing {
  const note = presentNote(holdings, stored);
  const fields = Object.entries(note.fields ?? {}).map(([key, value]) => `${key}: ${value}`);
  return { kind: 'note', id: note.id, text: paragraphs(note.text, ...fields), from: note };
}

/** One for each source, with the notes first. A target's links to itself are left out. */
export function backlinksTo(holdings: Holdings, target: Pick<Target, 'kind' | 'id'>): Backlink[] {
  const key = targetKey(target);
  const writings = [
    ...likelyNotes(holdings, key).map((note) => noteWriting(holdings, note)),
    ...otherWritings(holdings).map((each) => ({
      ...each,
      text: presentText(holdings, each.text, each.from),
    })),
  ];
  return writings.flatMap(({ text, from, ...source }) => {
    const link = linksIn(text).find((each) => {
      const found = isPicture(each) ? undefined : resolveLink(holdings, each.name, from);
      return found && targetKey(found) === key;
    });
    const named = link && targetKey(source) !== key && namedByKey(holdings, targetKey(source));
    if (!named) return [];
    const line = text.slice(text.lastIndexOf('\n', link.from) + 1).split('\n', 1)[0] ?? '';
    const excerpt = excerptOf(withoutMarkdown(line), [searchable(labelOf(link))]);
    return { source: { ...named.hit(holdings), kind: named.kind }, excerpt };
  });
}

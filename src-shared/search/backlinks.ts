/** Finds the notes, rooms, dungeons, tables and encounters that link to something. */

import { dungeonsOf, roomAddress } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import { tablesOf } from '../prep/loot/tables';
import { noteIndex } from '../prep/note-index';
import { notesOf, type Note } from '../prep/notes';
import { paragraphs, withoutMarkdown } from '../prep/prose';
import { isPicture, labelOf, linkKey, linksIn, type TargetKind } from '../markdown/wiki-links';
import { searchable } from '../util/text';
import { excerptOf } from './excerpt';
import { formerNamesOf } from './former-names';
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

/** What every way of writing a link to one thing has in common: its name without a kind, a path or a room's number. */
export const stemOf = (name: string): string =>
  linkKey(name)
    .replace(/^.*[:/] ?/, '')
    .replace(/^\d+\. |\.md$/g, '');

/** A note is under each target that it records, and under the stem of each name that it links to. */
export const notesByTarget = noteIndex((note) => [
  ...(note.links ?? []).flatMap(({ target }) => target ?? []),
  ...linkNamesOf(note).map(stemOf),
]);

/** The notes that may link to a target. `index` can hold fewer notes, under the same keys. */
export function likelyNotes(holdings: Holdings, key: string, index = notesByTarget): Note[] {
  const target = namedByKey(holdings, key);
  if (!target) return [];
  const { kind, id, name, aliases = [] } = target;
  const stems = [name, ...aliases, ...formerNamesOf(holdings, kind, id)].map(stemOf);
  const { ids } = index(holdings.campaign);
  return notesOf(holdings.campaign).inOrder(
    new Set([key, ...stems].flatMap((each) => [...(ids.get(each) ?? [])])),
  );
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

function* writingsFor(holdings: Holdings, key: string): Generator<Writing> {
  for (const note of likelyNotes(holdings, key)) yield noteWriting(holdings, note);
  for (const each of otherWritings(holdings))
    yield { ...each, text: presentText(holdings, each.text, each.from) };
}

/** One for each source, with the notes first. A target's links to itself are left out. */
export function backlinksTo(
  holdings: Holdings,
  target: Pick<Target, 'kind' | 'id'>,
  most: number = Infinity,
): Backlink[] {
  const key = targetKey(target);
  const backlinks: Backlink[] = [];
  for (const { text, from, ...source } of writingsFor(holdings, key)) {
    if (backlinks.length >= most) break;
    const link = linksIn(text).find((each) => {
      const found = isPicture(each) ? undefined : resolveLink(holdings, each.name, from);
      return found && targetKey(found) === key;
    });
    const named = link && targetKey(source) !== key && namedByKey(holdings, targetKey(source));
    if (!named) continue;
    const line = text.slice(text.lastIndexOf('\n', link.from) + 1).split('\n', 1)[0] ?? '';
    const excerpt = excerptOf(withoutMarkdown(line), [searchable(labelOf(link))]);
    backlinks.push({ source: { ...named.hit(holdings), kind: named.kind }, excerpt });
  }
  return backlinks;
}

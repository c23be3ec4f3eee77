/** All that a link can stand for, by name and by id. */

import { gearTypesOf } from '../features/inventory/kit';
import type { Precedent } from '../history/rulings';
import { isHero } from '../model/creature';
import type { Dungeon } from '../model/dungeon';
import { everyoneAnywhereIn } from '../model/focus';
import type { Foe } from '../model/foe';
import type { PlayState } from '../model/state';
import { bestiaryOf } from '../prep/bestiary';
import { dungeonsOf, roomAddress } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import type { Encounter } from '../prep/encounters/model';
import { tablesOf, type RollTable } from '../prep/loot/tables';
import { notesByName } from '../prep/note-index';
import { notesOf, noteTitle, type Note } from '../prep/notes';
import { linkKey, TARGET_KINDS, type TargetKind } from '../markdown/wiki-links';
import { designsOf, type Design } from '../prep/workshop';
import type { DesignType } from '../rules/system/designs';
import { memoize, onceFor } from '../util/memo';
import type { Hit, Holdings } from './hit';
import * as hits from './hits';
import { notesAttachedAs, withPresentSubject } from './subjects';

/** A target's names. What there is to read of it is only worked out on demand. */
export interface Named {
  kind: TargetKind;
  /** A room's id is its address. */
  id: string;
  /** The name by which a new link calls it. */
  name: string;
  aliases?: readonly string[];
  /** A note's folder, or the name of a room's dungeon. */
  path?: string;
  hit(holdings: Holdings): Hit;
}

/** The form in which a note records a target. */
export const targetKey = ({ kind, id }: Pick<Named, 'kind' | 'id'>): string => `${kind} ${id}`;

export class NameList {
  readonly byId = new Map<string, Named>();
  readonly byName = new Map<string, Named[]>();

  constructor(all: readonly Named[]) {
    for (const named of all) {
      this.byId.set(named.id, named);
      for (const key of new Set([named.name, ...(named.aliases ?? [])].map(linkKey))) {
        const namesakes = this.byName.get(key);
        if (namesakes) namesakes.push(named);
        else this.byName.set(key, [named]);
      }
    }
  }
}

const listOf = <Thing>(named: (thing: Thing) => Named): ((things: readonly Thing[]) => NameList) =>
  onceFor((things: readonly Thing[]) => new NameList(things.map(named)));

const heroList = onceFor(
  (state: PlayState) =>
    new NameList(
      everyoneAnywhereIn(state)
        .filter(isHero)
        .map((hero) => ({
          kind: 'hero',
          id: hero.id,
          name: hero.name,
          hit: ({ campaign }) => hits.creatureHit(campaign, hero),
        })),
    ),
);

const foeList = listOf((foe: Foe) => ({
  kind: 'foe',
  id: foe.id,
  name: foe.name,
  hit: ({ campaign }) => hits.foeHit(campaign, foe),
}));

const encounterList = listOf((encounter: Encounter) => ({
  kind: 'encounter',
  id: encounter.id,
  name: encounter.name,
  hit: ({ campaign }) => hits.encounterHit(campaign, encounter),
}));

const tableList = listOf((table: RollTable) => ({
  kind: 'table',
  id: table.id,
  name: table.name,
  hit: () => hits.tableHit(table),
}));

const rulingList = listOf((ruling: Precedent) => ({
  kind: 'ruling',
  id: ruling.entry.step.id,
  name: hits.rulingTitle(ruling),
  hit: () => hits.rulingHit(ruling),
}));

const itemList = memoize(
  (designs: readonly Design[], type: DesignType) =>
    new NameList(
      designs.map((design) => ({
        kind: 'item',
        id: design.id,
        name: design.raw.name ?? '',
        hit: () => hits.designHit(type, design),
      })),
    ),
);

const dungeonList = memoize(
  (dungeon: Dungeon, id: string) =>
    new NameList([{ kind: 'dungeon', id, name: dungeon.name, hit: () => hits.dungeonHit(id, dungeon) }]),
);

const roomList = memoize(
  (dungeon: Dungeon, id: string) =>
    new NameList(
      dungeon.levels
        .flatMap(({ rooms }) => rooms)
        .map((room) => ({
          kind: 'room',
          id: roomAddress(id, room.id),
          name: `${room.number}. ${room.name}`,
          aliases: [room.name],
          path: dungeon.name,
          hit: () => hits.roomHit(id, dungeon, room),
        })),
    ),
);

const LISTS: Record<Exclude<TargetKind, 'note'>, (holdings: Holdings) => NameList[]> = {
  hero: ({ state }) => [heroList(state)],
  encounter: ({ campaign }) => [encounterList(encountersOf(campaign).all)],
  table: ({ campaign }) => [tableList(tablesOf(campaign).all)],
  foe: ({ campaign }) => [foeList(bestiaryOf(campaign).all)],
  room: ({ campaign }) => dungeonsOf(campaign).map(({ id, dungeon }) => roomList(dungeon, id)),
  dungeon: ({ campaign }) => dungeonsOf(campaign).map(({ id, dungeon }) => dungeonList(dungeon, id)),
  item: ({ campaign }) =>
    gearTypesOf(campaign.system).map((type) => itemList(designsOf(campaign, type.key).all, type)),
  ruling: ({ book }) => [rulingList(book)],
};

export const noteNames = onceFor((note: Note): Named => ({
  kind: 'note',
  id: note.id,
  name: noteTitle(note),
  aliases: note.aliases,
  path: note.folder,
  hit: () => hits.noteHit(note),
}));

export const namedNote = (holdings: Holdings, note: Note): Named =>
  noteNames(withPresentSubject(holdings, note));

const hasName = ({ name, aliases = [] }: Named, key: string): boolean =>
  linkKey(name) === key || aliases.some((alias) => linkKey(alias) === key);

/** All of one kind whose name or alias has this `linkKey`. */
export function allCalled(holdings: Holdings, kind: TargetKind, key: string): Named[] {
  if (kind !== 'note') return LISTS[kind](holdings).flatMap(({ byName }) => byName.get(key) ?? []);
  // An attached note is indexed under the name that its subject had when the note was written.
  return [...new Set([...notesByName(holdings.campaign).get(key), ...notesAttachedAs(holdings, key)])]
    .map((note) => namedNote(holdings, note))
    .filter((named) => hasName(named, key));
}

export const allOfKind = (holdings: Holdings, kind: TargetKind): Named[] =>
  kind === 'note'
    ? notesOf(holdings.campaign).all.map((note) => namedNote(holdings, note))
    : LISTS[kind](holdings).flatMap(({ byId }) => [...byId.values()]);

/** Takes a `targetKey`. Gives nothing while the target is deleted. */
export function namedByKey(holdings: Holdings, key: string): Named | undefined {
  const kind = TARGET_KINDS.find((each) => key.startsWith(`${each} `));
  if (!kind) return undefined;
  const id = key.slice(kind.length + 1);
  if (kind !== 'note')
    return LISTS[kind](holdings)
      .find(({ byId }) => byId.has(id))
      ?.byId.get(id);
  const note = notesOf(holdings.campaign).get(id);
  return note && namedNote(holdings, note);
}

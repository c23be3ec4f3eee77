/** Searches all that a campaign holds, from creatures and notes to deleted things, and groups the hits by kind. */

import { partition, uniq, upperFirst } from 'es-toolkit';
import { gearName, itemsOf, itemText, slotsOf } from '../features/inventory/kit';
import { RULING_KINDS } from '../history/rulings';
import { hasHp, isHero, type Creature } from '../model/creature';
import { everyoneAnywhereIn } from '../model/focus';
import { everyoneIn } from '../model/state';
import { findFoes } from '../prep/bestiary';
import { deletedIn } from '../prep/deleted/list';
import { dungeonsOf, roomAddress } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import { textOf, whereOf } from '../prep/encounters/summary';
import { holderText, listParcels, type Listed } from '../prep/loot/holders';
import { tablesOf } from '../prep/loot/tables';
import { findText } from '../prep/loot/wording';
import { notesOf, noteTitle } from '../prep/notes';
import { dotted, withoutMarkdown } from '../prep/prose';
import { designsOf, kindsOf } from '../prep/workshop';
import { ownActionsOf } from '../rules/abilities';
import { namesOf, searchable, searchWords } from '../util/text';
import type { Hit, Holdings } from './hit';

export interface HitGroup {
  heading: string;
  hits: Hit[];
  /** How many there are in all. */
  count: number;
}

const placeOf = (creature: Creature): Pick<Hit, 'place' | 'id'> => ({
  id: creature.id,
  place: isHero(creature) ? 'party' : 'table',
});

function creatureHits({ campaign, state, chronicle }: Holdings): Hit[] {
  const present = everyoneIn(state);
  const inPlay = everyoneAnywhereIn(state);
  const gone = [...chronicle.cast].flatMap(([id, { name }]) =>
    inPlay.some((creature) => creature.id === id) ? [] : name,
  );
  return [
    ...present.map((creature) => ({
      title: creature.name,
      hint: `${isHero(creature) ? 'In the party' : 'At the table'}${hasHp(creature) ? `, ${creature.hp} / ${creature.maxHp} HP` : ''}`,
      body: [
        ...creature.effects.map(({ name }) => name),
        ...ownActionsOf(campaign.system, creature).map(({ label }) => label),
      ].join(', '),
      ...placeOf(creature),
    })),
    ...state.elsewhere.flatMap((location) =>
      location.creatures.map(({ name, hp, maxHp }) => ({
        title: name,
        hint: `Paused in “${location.name}”, ${hp} / ${maxHp} HP`,
        place: 'cast',
        id: name,
      })),
    ),
    ...uniq(gone.reverse()).map((name) => ({ title: name, hint: 'Met before', place: 'cast', id: name })),
  ];
}

const itemHits = ({ state, campaign: { system } }: Holdings): Hit[] =>
  everyoneIn(state).flatMap((owner) => {
    const place = isHero(owner) ? { place: 'party', id: packOf(owner.id) } : placeOf(owner);
    return [
      ...itemsOf(owner).map((item) => ({
        title: itemText(item),
        hint: `${owner.name}’s pack`,
        body: item.note,
        ...place,
      })),
      ...slotsOf(system).flatMap(({ kind, slot }) => {
        const raw = slot.worn(owner.sheet);
        return raw?.name ? { title: gearName(kind, raw), hint: `${owner.name} uses it`, ...place } : [];
      }),
    ];
  });

/** The id under which the Party screen shows a hero's pack. */
export const packOf = (hero: string): string => `${hero}/pack`;

const designHits = ({ campaign }: Holdings): Hit[] =>
  kindsOf(campaign.system).flatMap(({ key, noun }) =>
    designsOf(campaign, key).all.map(({ id, raw, activities }) => ({
      title: raw.name ?? '',
      hint: upperFirst(noun),
      body: raw.flavour ?? raw.text ?? activities?.[0]?.flavour,
      place: 'workshop',
      id,
    })),
  );

const noteHits = ({ campaign }: Holdings): Hit[] =>
  notesOf(campaign).all.map((note) => ({
    title: noteTitle(note),
    hint: '',
    body: withoutMarkdown(note.text),
    place: 'notes',
    id: note.id,
  }));

const rulingHits = ({ book }: Holdings): Hit[] =>
  book.map(({ kind, entry, title, why, tags, detail }) => ({
    title: kind === 'note' ? why : title,
    hint: `${RULING_KINDS[kind]}, night ${entry.night}`,
    body: dotted(kind === 'note' ? '' : why, detail, ...tags),
    place: 'moment',
    id: entry.step.id,
  }));

const sceneHits = ({ chronicle }: Holdings): Hit[] =>
  chronicle.notable.toReversed().flatMap(({ step: { id, command }, night }) => {
    if (command.type !== 'scene') return [];
    const body = withoutMarkdown(command.text ?? '');
    return { title: command.title, hint: `Night ${night}`, body, place: 'moment', id };
  });

const placeHits = ({ campaign }: Holdings): Hit[] =>
  dungeonsOf(campaign).flatMap(({ id, dungeon }) => [
    { title: dungeon.name, hint: 'Dungeon', body: withoutMarkdown(dungeon.notes), place: 'dungeons', id },
    ...dungeon.levels.flatMap(({ rooms }) =>
      rooms.map((room) => ({
        title: `${room.number}. ${room.name}`,
        hint: dungeon.name,
        body: dotted(
          ...[room.readAloud, room.notes, room.loot].map(withoutMarkdown),
          ...room.foes.map(({ name }) => name),
        ),
        place: 'dungeons',
        id: roomAddress(id, room.id),
      })),
    ),
  ]);

const encounterHits = ({ campaign }: Holdings): Hit[] =>
  encountersOf(campaign).all.map((encounter) => ({
    title: encounter.name,
    hint: whereOf(campaign, encounter),
    body: textOf(campaign, encounter),
    place: 'encounters',
    id: encounter.id,
  }));

const parcelHit = ({ parcel: { id, name, items }, holders }: Listed): Hit => ({
  title: name,
  hint: holders.map(holderText).join('; ') || 'Parcel',
  body: dotted(
    ...items.flatMap((item) => [findText(item), ...(item.enchantments ?? []).map(({ name }) => name)]),
    ...items.map(({ note }) => note),
  ),
  place: 'loot',
  id,
});

const lootHits = ({ campaign }: Holdings): Hit[] => [
  ...listParcels(campaign).map(parcelHit),
  ...tablesOf(campaign).all.map(({ id, name, text }) => ({
    title: name,
    hint: 'Roll table',
    body: text,
    place: 'loot',
    id,
  })),
];

const deletedHits = ({ campaign }: Holdings): Hit[] => [
  {
    title: 'Deleted',
    hint: 'Bring back what was deleted',
    body: 'Restore, undelete, recover, trash',
    place: 'deleted',
    id: '',
  },
  ...deletedIn(campaign).map(({ key, kind, name, text }) => ({
    title: name,
    hint: kind,
    body: text,
    place: 'deleted',
    id: key,
  })),
];

const SOURCES = {
  Creatures: creatureHits,
  Items: itemHits,
  Notes: noteHits,
  Rulings: rulingHits,
  Scenes: sceneHits,
  Workshop: designHits,
  Dungeons: placeHits,
  Encounters: encounterHits,
  Loot: lootHits,
  Deleted: deletedHits,
};

const EXCERPT = { before: 30, length: 140 };

/** The part of a text around the first of these words. */
export function excerptOf(body: string, words: readonly string[]): string {
  const flat = body.replace(/\s+/g, ' ').trim();
  const at = Math.min(
    ...words.map((word) => searchable(flat).indexOf(word)).filter((place) => place >= 0),
    flat.length,
  );
  const from = at === flat.length || at <= EXCERPT.before ? 0 : flat.indexOf(' ', at - EXCERPT.before) + 1;
  return (from > 0 ? '…' : '') + flat.slice(from, from + EXCERPT.length);
}

/** Reads the campaign once, and gives a search that then only compares. */
export function finderFor(holdings: Holdings): (text: string, most: number) => HitGroup[] {
  const indexes = Object.entries(SOURCES).map(([heading, hitsOf]) => ({
    heading,
    entries: hitsOf(holdings).map((hit) => ({
      hit,
      title: searchable(hit.title),
      all: searchable(`${hit.title} ${hit.body ?? ''}`),
    })),
  }));
  return (text, most) => {
    const words = searchWords(text);
    if (words.length === 0) return [];
    const has = (haystack: string): boolean => words.every((word) => haystack.includes(word));
    const groups = indexes.map(({ heading, entries }): HitGroup => {
      const found = entries.filter(({ all }) => has(all));
      const ranked = partition(found, ({ title }) => has(title)).flat();
      return { heading, count: found.length, hits: ranked.slice(0, most).map(({ hit }) => hit) };
    });
    const foes = [false, true].flatMap((archived) => findFoes(holdings.campaign, text, { archived }));
    const hits = foes.slice(0, most).map(({ id, name, tags, abilities, archived }) => ({
      title: name,
      hint: archived ? 'Archived' : tags.join(', '),
      ...(!has(searchable([name, ...tags].join(' '))) && { body: namesOf(abilities) }),
      place: 'bestiary',
      id,
    }));
    const found = groups
      .toSpliced(1, 0, { heading: 'Bestiary', count: foes.length, hits })
      .filter(({ count }) => count > 0);
    // Enter opens the first hit, so a thing with that name comes before one that only mentions it.
    return partition(found, (group) => has(searchable(group.hits[0]?.title ?? ''))).flat();
  };
}

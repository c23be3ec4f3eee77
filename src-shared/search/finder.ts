/** Searches all that a campaign holds, from creatures and notes to deleted things, and groups the hits by kind. */

import { mapValues, partition, uniq, upperFirst } from 'es-toolkit';
import { gearName, itemsOf, itemText, slotsOf } from '../features/inventory/kit';
import type { Values } from '../forms/values';
import { RULING_KINDS } from '../history/rulings';
import { hasHp, isHero, type Creature } from '../model/creature';
import type { Room } from '../model/dungeon';
import { everyoneAnywhereIn } from '../model/focus';
import { everyoneIn } from '../model/state';
import type { Campaign } from '../prep/binder';
import { findFoes, foeLineOf } from '../prep/bestiary';
import { deletedIn } from '../prep/deleted/list';
import { findDesigns } from '../prep/designs';
import { dungeonsOf, roomAddress } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import { textOf, whereOf } from '../prep/encounters/summary';
import { briefsOf } from '../prep/facet-search';
import { holderText, listParcels, type Listed } from '../prep/loot/holders';
import { tablesOf } from '../prep/loot/tables';
import { findText } from '../prep/loot/wording';
import { notesOf, noteTitle, type Note } from '../prep/notes';
import { dotted, paragraphs, withoutMarkdown } from '../prep/prose';
import { designsOf, kindsOf, type Design } from '../prep/workshop';
import { ownActionsOf } from '../rules/abilities';
import { healthWords } from '../rules/health-words';
import type { DesignType } from '../rules/system/designs';
import { namesOf, searchable, searchWords } from '../util/text';
import { gameHits } from './game-hits';
import type { Hit, Holdings, Page } from './hit';
import { ruleHits } from './rule-hits';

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
      hint: `${isHero(creature) ? 'In the party' : 'At the table'}${hasHp(creature) ? `, ${healthWords(campaign.system).text(creature)}` : ''}`,
      body: [
        ...creature.effects.map(({ name }) => name),
        ...ownActionsOf(campaign.system, creature).map(({ label }) => label),
      ].join(', '),
      ...placeOf(creature),
    })),
    ...state.elsewhere.flatMap((location) =>
      location.creatures.map(({ name, hp, maxHp }) => ({
        title: name,
        hint: `Paused in “${location.name}”, ${healthWords(campaign.system).text({ hp, maxHp })}`,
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
      ...itemsOf(owner).map((item): Hit => ({
        title: itemText(item),
        hint: `${owner.name}’s pack`,
        body: item.note,
        page: { kind: 'item', item },
        ...place,
      })),
      ...slotsOf(system).flatMap(({ kind, slot }) => {
        const raw = slot.worn(owner.sheet);
        if (!raw?.name) return [];
        const page: Page = { kind: 'design', type: kind, design: { raw } };
        return { title: gearName(kind, raw), hint: `${owner.name} uses it`, page, ...place };
      }),
    ];
  });

/** The id under which the Party screen shows a hero's pack. */
export const packOf = (hero: string): string => `${hero}/pack`;

const designHit = (type: DesignType, { id, raw, activities }: Design): Hit => ({
  title: raw.name ?? '',
  hint: briefsOf(type.facets, { raw, activities }).join(', ') || upperFirst(type.noun),
  body: raw.flavour ?? raw.text ?? activities?.[0]?.flavour ?? activities?.[0]?.text,
  place: 'workshop',
  id,
  page: { kind: 'design', type, design: { raw, activities } },
});

const designHits = ({ campaign }: Holdings): Hit[] =>
  kindsOf(campaign.system).flatMap((type) =>
    type.facets ? [] : designsOf(campaign, type.key).all.map((design) => designHit(type, design)),
  );

/** A type of design with facets, such as spells, has a group of its own, and is searched as the Workshop searches it. */
const designsFound = (campaign: Campaign, text: string, most: number): HitGroup[] =>
  kindsOf(campaign.system).flatMap((type) => {
    if (!type.facets) return [];
    const found = findDesigns(campaign.system, designsOf(campaign, type.key).all, text, type.facets);
    const hits = found.slice(0, most).map((design) => designHit(type, design));
    return { heading: upperFirst(type.plural), count: found.length, hits };
  });

export const noteHit = (note: Note): Hit => ({
  title: noteTitle(note),
  hint: '',
  body: withoutMarkdown(note.text),
  place: 'notes',
  id: note.id,
  page: { kind: 'note' },
});

const rulingHits = ({ book }: Holdings): Hit[] =>
  book.map(({ kind, entry, title, why, tags, detail }) => ({
    title: kind === 'note' ? why : title,
    hint: `${RULING_KINDS[kind]}, night ${entry.night}`,
    body: dotted(kind === 'note' ? '' : why, detail, ...tags),
    place: 'moment',
    id: entry.step.id,
    page: { kind: 'prose', text: paragraphs(kind === 'note' ? '' : why, detail ?? '', tags.join(', ')) },
  }));

const sceneHits = ({ chronicle }: Holdings): Hit[] =>
  chronicle.notable.toReversed().flatMap(({ step: { id, command }, night }) => {
    if (command.type !== 'scene') return [];
    const body = withoutMarkdown(command.text ?? '');
    const page: Page = { kind: 'prose', text: command.text ?? '' };
    return { title: command.title, hint: `Night ${night}`, body, place: 'moment', id, page };
  });

const keyOf = ({ readAloud, notes, loot, foes }: Room): Page => ({
  kind: 'prose',
  text: paragraphs(
    readAloud && readAloud.replace(/^/gm, '> '),
    notes,
    foes.length > 0 ? `**Foes:** ${namesOf(foes)}` : '',
    loot && `**Loot:** ${loot}`,
  ),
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
        page: keyOf(room),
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
  Notes: ({ campaign }: Holdings) => notesOf(campaign).all.map(noteHit),
  Rulings: rulingHits,
  Scenes: sceneHits,
  Workshop: designHits,
  Dungeons: placeHits,
  Encounters: encounterHits,
  Loot: lootHits,
  Rules: ({ campaign, state }: Holdings) => ruleHits(campaign.system, state.house),
  Game: gameHits,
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

/** Gives at most `most` hits of each kind. */
type Finder = (text: string, most: number) => HitGroup[];

const hasAll = (words: readonly string[], haystack: string): boolean =>
  words.every((word) => haystack.includes(word));

/** Gives a group for every heading, even an empty one. */
function finderOver(hitsByHeading: Record<string, Hit[]>): Finder {
  const indexes = Object.entries(hitsByHeading).map(([heading, hits]) => ({
    heading,
    entries: hits.map((hit) => ({
      hit,
      title: searchable(hit.title),
      all: searchable(`${hit.title} ${hit.body ?? ''}`),
    })),
  }));
  return (text, most) => {
    const words = searchWords(text);
    return indexes.map(({ heading, entries }) => {
      const found = words.length > 0 ? entries.filter(({ all }) => hasAll(words, all)) : [];
      const ranked = partition(found, ({ title }) => hasAll(words, title)).flat();
      return { heading, count: found.length, hits: ranked.slice(0, most).map(({ hit }) => hit) };
    });
  };
}

/** Enter opens the first hit, so a thing with that name comes before one that only mentions it. */
function likeliestFirst(groups: HitGroup[], text: string): HitGroup[] {
  const found = groups.filter(({ count }) => count > 0);
  return partition(found, ({ hits }) => hasAll(searchWords(text), searchable(hits[0]?.title ?? ''))).flat();
}

function foesFound(campaign: Campaign, text: string, most: number): HitGroup {
  const words = searchWords(text);
  const foes = [false, true].flatMap((archived) => findFoes(campaign, text, { archived }));
  const hits = foes.slice(0, most).map((foe): Hit => ({
    title: foe.name,
    hint: foe.archived ? 'Archived' : foeLineOf(campaign.system, foe).join(', '),
    ...(!hasAll(words, searchable([foe.name, ...foe.tags].join(' '))) && { body: namesOf(foe.abilities) }),
    place: 'bestiary',
    id: foe.id,
    page: { kind: 'foe' },
  }));
  return { heading: 'Bestiary', count: foes.length, hits };
}

/** Reads the campaign once, and gives a search that then only compares. */
export function finderFor(holdings: Holdings): Finder {
  const find = finderOver(mapValues(SOURCES, (hitsOf) => hitsOf(holdings)));
  return (text, most) =>
    searchWords(text).length === 0
      ? []
      : likeliestFirst(
          find(text, most).toSpliced(
            1,
            0,
            foesFound(holdings.campaign, text, most),
            ...designsFound(holdings.campaign, text, most),
          ),
          text,
        );
}

/** The same search, of only the notes and the rules. */
export function notesAndRulesFinder(campaign: Campaign, house: Values): Finder {
  const find = finderOver({
    Notes: notesOf(campaign).all.map(noteHit),
    Rules: ruleHits(campaign.system, house),
  });
  return (text, most) => likeliestFirst(find(text, most), text);
}

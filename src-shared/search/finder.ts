/** Searches all that a campaign holds, from creatures and notes to deleted things, and groups the hits by kind. */

import { mapValues, partition, uniq, upperFirst } from 'es-toolkit';
import { reminderLine } from '../features/clock/reminders';
import { gearName, itemsOf, itemText, slotsOf } from '../features/inventory/kit';
import { STORY_LABELS } from '../features/story/story';
import { dateText } from '../model/calendar';
import { isHero } from '../model/creature';
import { everyoneAnywhereIn } from '../model/focus';
import { everyoneIn } from '../model/state';
import type { Campaign } from '../prep/binder';
import { findFoes } from '../prep/bestiary';
import { deletedIn } from '../prep/deleted/list';
import { findDesigns } from '../prep/designs';
import { dungeonsOf } from '../prep/dungeon/dungeons';
import { encountersOf } from '../prep/encounters/encounters';
import { holderText, listParcels, type Listed } from '../prep/loot/holders';
import { tablesOf } from '../prep/loot/tables';
import { findText } from '../prep/loot/wording';
import { notesOf } from '../prep/notes';
import { dotted, withoutMarkdown } from '../prep/prose';
import { designsOf, kindsOf } from '../prep/workshop';
import { healthWords } from '../rules/health-words';
import { namesOf, searchable, searchWords } from '../util/text';
import { gameHits } from './game-hits';
import type { Hit, Holdings, Page } from './hit';
import {
  creatureHit,
  designHit,
  dungeonHit,
  encounterHit,
  foeHit,
  noteHit,
  placeOf,
  roomHit,
  rulingHit,
  tableHit,
} from './hits';
import { presentNote } from './links';
import { findNoteIds } from './note-search';
import { ruleHits } from './rule-hits';

export interface HitGroup {
  heading: string;
  hits: Hit[];
  /** How many there are in all. */
  count: number;
}

function creatureHits({ campaign, state, chronicle }: Holdings): Hit[] {
  const present = everyoneIn(state);
  const inPlay = everyoneAnywhereIn(state);
  const gone = [...chronicle.cast].flatMap(([id, { name }]) =>
    inPlay.some((creature) => creature.id === id) ? [] : name,
  );
  return [
    ...present.map((creature) => creatureHit(campaign, creature)),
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

const sceneHits = ({ chronicle }: Holdings): Hit[] =>
  chronicle.notable.toReversed().flatMap(({ step: { id, command }, night }) => {
    if (command.type !== 'scene') return [];
    const body = withoutMarkdown(command.text ?? '');
    const page: Page = { kind: 'prose', text: command.text ?? '' };
    return { title: command.title, hint: `Night ${night}`, body, place: 'moment', id, page };
  });

const reminderHits = ({ state }: Holdings): Hit[] =>
  (state.reminders ?? []).map((reminder) => ({
    title: reminderLine(reminder),
    hint: dateText(state, reminder.due ?? reminder.cameUp),
    body: 'Reminder',
    place: 'moment',
    id: reminder.id,
    page: { kind: 'prose', text: reminder.text },
  }));

const storyHits = ({ chronicle }: Holdings): Hit[] =>
  chronicle.notable.toReversed().flatMap(({ step: { id, command }, night }) => {
    if (command.type !== 'story') return [];
    const title = `${STORY_LABELS[command.kind]}: ${command.title}`;
    return { title, hint: `Night ${night}`, body: command.text, place: 'moment', id };
  });

const placeHits = ({ campaign }: Holdings): Hit[] =>
  dungeonsOf(campaign).flatMap(({ id, dungeon }) => [
    dungeonHit(id, dungeon),
    ...dungeon.levels.flatMap(({ rooms }) => rooms.map((room) => roomHit(id, dungeon, room))),
  ]);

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
  ...tablesOf(campaign).all.map(tableHit),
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
  Rulings: ({ book }: Holdings) => book.map(rulingHit),
  Scenes: sceneHits,
  Reminders: reminderHits,
  Workshop: designHits,
  Dungeons: placeHits,
  Encounters: ({ campaign }: Holdings) =>
    encountersOf(campaign).all.map((each) => encounterHit(campaign, each)),
  Loot: lootHits,
  'The story': storyHits,
  Rules: ({ campaign, state }: Holdings) => ruleHits(campaign.system, state.house),
  Game: gameHits,
  Deleted: deletedHits,
};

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
    ...foeHit(campaign, foe),
    ...(!hasAll(words, searchable([foe.name, ...foe.tags].join(' '))) && { body: namesOf(foe.abilities) }),
  }));
  return { heading: 'Bestiary', count: foes.length, hits };
}

function notesFound(holdings: Holdings, text: string, most: number): HitGroup {
  const ids = searchWords(text).length > 0 ? findNoteIds(holdings, text) : [];
  const notes = ids.slice(0, most).flatMap((id) => notesOf(holdings.campaign).get(id) ?? []);
  return {
    heading: 'Notes',
    count: ids.length,
    hits: notes.map((note) => noteHit(presentNote(holdings, note))),
  };
}

/** Reads the campaign once, and gives a search that then only compares. */
export function finderFor(holdings: Holdings): Finder {
  const find = finderOver(mapValues(SOURCES, (hitsOf) => hitsOf(holdings)));
  return (text, most) =>
    searchWords(text).length === 0
      ? []
      : likeliestFirst(
          find(text, most)
            .toSpliced(2, 0, notesFound(holdings, text, most))
            .toSpliced(
              1,
              0,
              foesFound(holdings.campaign, text, most),
              ...designsFound(holdings.campaign, text, most),
            ),
          text,
        );
}

/** The same search, of only the notes and the rules. */
export function notesAndRulesFinder(holdings: Holdings): Finder {
  const find = finderOver({ Rules: SOURCES.Rules(holdings) });
  return (text, most) => likeliestFirst([notesFound(holdings, text, most), ...find(text, most)], text);
}

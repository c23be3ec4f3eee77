/** How each thing that a search finds, or a link stands for, is named and read. */

import { upperFirst } from 'es-toolkit';
import { RULING_KINDS, type Precedent } from '../history/rulings';
import { hasHp, isHero, type Creature } from '../model/creature';
import type { Dungeon, Room } from '../model/dungeon';
import type { Foe } from '../model/foe';
import { foeLineOf } from '../prep/bestiary';
import type { Campaign } from '../prep/binder';
import { roomAddress } from '../prep/dungeon/dungeons';
import type { Encounter } from '../prep/encounters/model';
import { textOf, whereOf } from '../prep/encounters/summary';
import { briefsOf } from '../prep/facet-search';
import type { RollTable } from '../prep/loot/tables';
import { noteTitle, type Note } from '../prep/notes';
import { dotted, paragraphs, withoutMarkdown } from '../prep/prose';
import { withLabels } from '../markdown/wiki-links';
import type { Design } from '../prep/workshop';
import { ownActionsOf } from '../rules/abilities';
import { healthWords } from '../rules/health-words';
import type { DesignType } from '../rules/system/designs';
import { onceFor } from '../util/memo';
import { namesOf } from '../util/text';
import type { Hit, Page } from './hit';

export const placeOf = (creature: Creature): Pick<Hit, 'place' | 'id'> => ({
  id: creature.id,
  place: isHero(creature) ? 'party' : 'table',
});

export const creatureHit = ({ system }: Campaign, creature: Creature): Hit => ({
  title: creature.name,
  hint: `${isHero(creature) ? 'In the party' : 'At the table'}${hasHp(creature) ? `, ${healthWords(system).text(creature)}` : ''}`,
  body: [
    ...creature.effects.map(({ name }) => name),
    ...ownActionsOf(system, creature).map(({ label }) => label),
  ].join(', '),
  ...placeOf(creature),
});

export const foeHit = ({ system }: Campaign, foe: Foe): Hit => ({
  title: foe.name,
  hint: foe.archived ? 'Archived' : foeLineOf(system, foe).join(', '),
  place: 'bestiary',
  id: foe.id,
  page: { kind: 'foe' },
});

export const designHit = (type: DesignType, { id, raw, activities }: Design): Hit => ({
  title: raw.name ?? '',
  hint: briefsOf(type.facets, { raw, activities }).join(', ') || upperFirst(type.noun),
  body: raw.flavour ?? raw.text ?? activities?.[0]?.flavour ?? activities?.[0]?.text,
  place: 'workshop',
  id,
  page: { kind: 'design', type, design: { raw, activities } },
});

const NOTE_KIND_NAMES: Record<NonNullable<Note['kind']>, string> = {
  npc: 'NPC',
  place: 'Place',
  handout: 'Handout',
};

export const noteKindName = ({ kind, about }: Note): string =>
  kind ? NOTE_KIND_NAMES[kind] : about?.place === 'notes' ? 'Game night' : 'Note';

/** All of a note that a search reads and quotes, beside its title and its folder. */
export const noteBody = ({ text, aliases = [], fields = {}, tags = [] }: Note): string =>
  dotted(
    withoutMarkdown(text),
    ...Object.values(fields).map(withoutMarkdown),
    ...aliases,
    tags.map((tag) => `#${tag}`).join(' '),
  );

export const noteHit = onceFor((note: Note): Hit => ({
  title: noteTitle(note),
  hint: dotted(noteKindName(note), note.folder),
  body: noteBody(note),
  place: 'notes',
  id: note.id,
  page: { kind: 'note' },
}));

export const rulingTitle = ({ kind, title, why }: Precedent): string => (kind === 'note' ? why : title);

export function rulingHit(ruling: Precedent): Hit {
  const { kind, entry, tags, detail } = ruling;
  const why = kind === 'note' ? '' : ruling.why;
  return {
    title: rulingTitle(ruling),
    hint: `${RULING_KINDS[kind]}, night ${entry.night}`,
    body: dotted(why, detail, ...tags),
    place: 'moment',
    id: entry.step.id,
    page: { kind: 'prose', text: paragraphs(why, detail, tags.join(', ')) },
  };
}

export const dungeonHit = (id: string, { name, notes }: Dungeon): Hit => ({
  title: name,
  hint: 'Dungeon',
  body: withoutMarkdown(notes),
  place: 'dungeons',
  id,
});

const keyOf = ({ readAloud, notes, loot, foes }: Room, dungeon: string): Page => ({
  kind: 'prose',
  from: { dungeon },
  text: paragraphs(
    readAloud && readAloud.replace(/^/gm, '> '),
    notes,
    foes.length > 0 ? `**Foes:** ${namesOf(foes)}` : '',
    loot && `**Loot:** ${loot}`,
  ),
});

export const roomHit = (id: string, dungeon: Dungeon, room: Room): Hit => ({
  title: `${room.number}. ${room.name}`,
  hint: dungeon.name,
  body: dotted(
    ...[room.readAloud, room.notes, room.loot].map(withoutMarkdown),
    ...room.foes.map(({ name }) => name),
  ),
  place: 'dungeons',
  id: roomAddress(id, room.id),
  page: keyOf(room, id),
});

export const encounterHit = (campaign: Campaign, encounter: Encounter): Hit => ({
  title: encounter.name,
  hint: whereOf(campaign, encounter),
  body: textOf(campaign, encounter),
  place: 'encounters',
  id: encounter.id,
});

export const tableHit = ({ id, name, text }: RollTable): Hit => ({
  title: name,
  hint: 'Roll table',
  body: withLabels(text),
  place: 'loot',
  id,
});

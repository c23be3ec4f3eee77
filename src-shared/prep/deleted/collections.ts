import { dequal } from 'dequal';
import { upperFirst } from 'es-toolkit';
import { specimenOf } from '../../features/roster/foe-sheet';
import type { RawFields } from '../../forms/values';
import { Lane } from '../../log/lane';
import type { Activity } from '../../model/activity';
import { renamed } from '../../model/design';
import type { Foe } from '../../model/foe';
import { cardTextOf } from '../../rules/activity-text/card';
import { activitiesText } from '../../rules/designs';
import type { DesignType } from '../../rules/system/designs';
import { LONGEST_NAME } from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { allOf, normalized } from '../../util/text';
import { bestiaryOf, foeIndexOf } from '../bestiary';
import type { Campaign } from '../binder';
import type { Collection } from '../collection';
import { isNameTaken } from '../designs';
import { EntryIndex, idsIn, type CollectionEdit } from '../entry-index';
import { byId, hasAll, missingFrom } from '../lists';
import { changeParcel } from '../loot/editing';
import { tablesOf, type RollTable } from '../loot/tables';
import { findText } from '../loot/wording';
import { freeName, freeTitle } from '../names';
import { notesOf, noteTitle, type Note } from '../notes';
import { parcelsOf, type PreparedParcel } from '../parcels';
import { paragraphs } from '../prose';
import { designsOf, longestNameOf, type Design } from '../workshop';
import type { Description, Loss, LossSource } from './loss';
import { lostText } from './lost-text';

/** How deletions are found and restored in the notes, the bestiary, the workshop, the parcels and the roll tables. */

/** All that the sources of collections have in common. */
export function sourceOver<Entry extends { id: string }>(
  collection: Collection<Entry>,
): Omit<LossSource<Entry>, 'screen' | 'describe'> {
  return {
    lane: collection,
    replay() {
      const lane = new Lane<null, CollectionEdit<Entry>>({ initial: null, apply: () => null });
      const index = new EntryIndex(collection.ready);
      const get = (id: string): Entry | undefined => {
        index.follow(lane.steps);
        return index.get(id);
      };
      return { lane, idsIn, get };
    },
    restore: (title, entry) => collection.put(title, entry),
    lossesBetween: () => [],
  };
}

const lostTextIn =
  <Entry extends { id: string; text: string }>(
    collection: Collection<Entry>,
  ): LossSource<Entry>['lossesBetween'] =>
  (before, after) =>
    lostText(before, after, {
      read: ({ text }) => text,
      write: (title, entry, text) => collection.put(title, { ...entry, text }),
    });

const fieldsText = (typed: RawFields): string =>
  Object.entries(typed)
    .filter(([key, value]) => value !== '' && key !== 'name' && key !== 'picture')
    .map(([key, value]) => `${key.replaceAll('-', ' ')}: ${value}`)
    .join('\n');

export function noteSource(campaign: Campaign): LossSource<Note> {
  const notes = notesOf(campaign);
  return {
    ...sourceOver(notes),
    screen: 'notes',
    describe: (note) => ({ kind: 'Note', name: noteTitle(note), text: note.text }),
    lossesBetween: lostTextIn(notes),
  };
}

export function tableSource(campaign: Campaign): LossSource<RollTable> {
  const tables = tablesOf(campaign);
  return {
    ...sourceOver(tables),
    screen: 'loot',
    describe: ({ name, text }) => ({ kind: 'Roll table', name, text }),
    restore: (title, table) => tables.put(title, { ...table, name: freeTitle(tables.all, table.name) }),
    lossesBetween: lostTextIn(tables),
  };
}

export function parcelSource(campaign: Campaign): LossSource<PreparedParcel> {
  function lossesBetween(before: PreparedParcel, after: PreparedParcel): Loss<PreparedParcel>[] {
    const items = missingFrom(after.items, before.items, byId);
    if (items.length === 0) return [];
    const restore = (title: string, parcel: PreparedParcel): void =>
      changeParcel(campaign, parcel.id, title, {
        items: [...parcel.items, ...missingFrom(parcel.items, items, byId)],
        locked: [...parcel.locked, ...before.locked.filter((id) => items.some((item) => item.id === id))],
      });
    const names = items.map(findText);
    const isBack = (parcel: PreparedParcel): boolean => hasAll(parcel.items, items);
    return [{ kind: 'Loot', name: allOf(names), text: names.join('\n'), isBack, restore }];
  }
  return {
    ...sourceOver(parcelsOf(campaign)),
    screen: 'loot',
    describe: ({ name, items }) => ({ kind: 'Parcel', name, text: items.map(findText).join('\n') }),
    lossesBetween,
  };
}

export function designSource(campaign: Campaign, kind: DesignType): LossSource<Design> {
  const designs = designsOf(campaign, kind.key);

  return {
    ...sourceOver(designs),
    screen: 'workshop',
    describe: (design) => ({
      kind: upperFirst(kind.noun),
      name: design.raw.name ?? '',
      text: paragraphs(fieldsText(design.raw), activitiesText(campaign.system, design)),
    }),
    restore(title, design) {
      const name = freeName(
        design.raw.name ?? '',
        (each) => isNameTaken(designs.all, each),
        longestNameOf(kind),
      );
      designs.put(title, { ...design, ...renamed(design, name) });
    },
  };
}

const abilityName = ({ name }: Activity): string => normalized(name);

const describeFoe = ({ name, tags, traits, abilities }: Foe): Description => ({
  kind: 'Foe',
  name,
  text: paragraphs(tags.join(', '), fieldsText(traits), allOf(abilities.map(({ name = '' }) => name))),
});

export function foeSource(campaign: Campaign): LossSource<Foe> {
  const bestiary = bestiaryOf(campaign);

  function withFreeName(foe: Foe): Foe {
    const isTaken = (name: string): boolean => (foeIndexOf(campaign).named(name)?.id ?? foe.id) !== foe.id;
    return { ...foe, name: freeName(foe.name, isTaken, LONGEST_NAME) };
  }

  const replaced = (old: Foe): Loss<Foe> => ({
    ...describeFoe(old),
    kind: 'Foe, as it was',
    isBack: (foe) => dequal({ ...foe, name: old.name }, old),
    // The old version is stored as an import is, so that the version which it replaces is listed in its turn.
    restore: (title) => bestiary.putWithNotes(title, [withFreeName(old)], []),
  });

  const lostAbility = (ability: Activity): Loss<Foe> => ({
    kind: 'Ability',
    name: ability.name,
    text: cardTextOf(campaign.system.combat.activities.terms, ability),
    isBack: ({ abilities }) => abilities.some((each) => dequal(each, ability)),
    restore(title, foe) {
      if (foe.abilities.some((each) => abilityName(each) === abilityName(ability)))
        refuse(`${foe.name} has another ability called ${ability.name}. Rename that one first.`);
      const restored = { ...foe, abilities: [...foe.abilities, ability] };
      specimenOf(campaign.system, restored);
      bestiary.put(title, restored);
    },
  });

  return {
    ...sourceOver(bestiary),
    screen: 'bestiary',
    describe: describeFoe,
    restore: (title, foe) => bestiary.put(title, withFreeName(foe)),
    lossesBetween(before, after, edit) {
      // Of the edits to a foe that exists, only an import carries notes.
      if (edit instanceof Object && 'notes' in edit) return [replaced(before)];
      // Abilities have no ids, so one that is renamed is told from one that is deleted by their number.
      if (after.abilities.length >= before.abilities.length) return [];
      return missingFrom(after.abilities, before.abilities, abilityName).map(lostAbility);
    },
  };
}

/** What an attached note is about, as that thing is now. The note itself has only the name that it had then. */

import { isHero } from '../model/creature';
import { everyoneAnywhereIn } from '../model/focus';
import { everyoneIn } from '../model/state';
import { bestiaryOf, foeIndexOf } from '../prep/bestiary';
import { noteIndex } from '../prep/note-index';
import type { Note, Subject } from '../prep/notes';
import { linkKey } from '../markdown/wiki-links';
import { designsOf, kindsOf } from '../prep/workshop';
import type { Holdings } from './hit';

const isCreature = ({ place }: Subject): boolean => place === 'party' || place === 'table';

/** Where to go to see the subject. Gives nothing if no screen shows it now, as when it is deleted or has left. */
export function presentSubject({ campaign, state }: Holdings, about: Subject): Subject | undefined {
  const { id, place } = about;
  if (isCreature(about)) {
    const creature = everyoneIn(state).find((each) => each.id === id);
    return creature && { id, name: creature.name, place: isHero(creature) ? 'party' : 'table' };
  }
  if (place !== 'bestiary' && place !== 'workshop') return about;
  const name =
    place === 'bestiary'
      ? bestiaryOf(campaign).get(id)?.name
      : kindsOf(campaign.system).flatMap(({ key }) => designsOf(campaign, key).get(id) ?? [])[0]?.raw.name;
  return name === undefined ? undefined : { id, place, name };
}

function latestName(holdings: Holdings, about: Subject): string | undefined {
  if (!isCreature(about)) return presentSubject(holdings, about)?.name;
  const creature = everyoneAnywhereIn(holdings.state).find(({ id }) => id === about.id);
  return (creature ?? holdings.chronicle.cast.get(about.id))?.name;
}

/** The same note, unless its subject has been renamed. */
export function withPresentSubject(holdings: Holdings, note: Note): Note {
  const { about } = note;
  if (!about) return note;
  const name = latestName(holdings, about) ?? about.name;
  return name === about.name ? note : { ...note, about: { ...about, name } };
}

export const notesBySubject = noteIndex(({ about }) => (about ? [about.id] : []));

/** The notes on whatever is now called "maren", given the `linkKey` "maren: backstory". */
export function notesAttachedAs({ campaign, state }: Holdings, key: string): Note[] {
  const colon = key.lastIndexOf(': ');
  if (colon < 0) return [];
  const wanted = key.slice(0, colon);
  const designs = kindsOf(campaign.system).flatMap((kind) => designsOf(campaign, kind.key).all);
  return [
    ...everyoneAnywhereIn(state).filter(({ name }) => linkKey(name) === wanted),
    ...designs.filter(({ raw }) => linkKey(raw.name ?? '') === wanted),
    foeIndexOf(campaign).named(wanted),
  ].flatMap((subject) => (subject ? notesBySubject(campaign).get(subject.id) : []));
}

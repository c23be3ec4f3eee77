import { dequal } from 'dequal';
import { omit, pick } from 'es-toolkit';
import { readTags } from '../features/campaign/notes';
import { plainStoredTraits, specimenOf } from '../features/roster/foe-sheet';
import { changedTraits, requireFitting } from '../features/roster/misfits';
import type { RawFields } from '../forms/values';
import type { Activity } from '../model/activity';
import type { Foe, FoeDesign } from '../model/foe';
import { LONGEST_NAME } from '../rules/traits';
import { refuse } from '../util/refusal';
import { bestiaryOf, foeIndexOf, type DesignChange } from './bestiary';
import type { Campaign } from './binder';
import { freeName } from './names';
import { noteIdOn, notesOf, unusedPicturesOf, type Note, type Subject } from './notes';

export const NOTE_HEADING = 'Notes';

export const subjectOf = ({ id, name }: Foe): Subject => ({ place: 'bestiary', id, name });

export const noteOn = (campaign: Campaign, thing: Pick<Subject, 'id'>): string =>
  notesOf(campaign).get(noteIdOn(thing, NOTE_HEADING))?.text ?? '';

/** The note on a thing as a shared file holds it, with only the pictures that it still shows. */
export function sharedNoteOn(
  campaign: Campaign,
  thing: Pick<Subject, 'id'>,
): { note: string; notePictures?: Note['pictures'] } {
  const note = notesOf(campaign).get(noteIdOn(thing, NOTE_HEADING));
  const notePictures = note ? omit(note.pictures ?? {}, unusedPicturesOf(note)) : {};
  return { note: note?.text ?? '', ...(Object.keys(notePictures).length > 0 && { notePictures }) };
}

export function attachedNote(about: Subject, text: string, pictures?: Note['pictures']): Note {
  return {
    id: noteIdOn(about, NOTE_HEADING),
    title: NOTE_HEADING,
    about,
    text,
    ...(pictures && { pictures }),
  };
}

export const readFoeTags = (text: string): string[] => readTags(text, 'A foe');

/** What a note's text needs in order to show its pictures and to keep its links' targets. */
type NoteExtras = Pick<Note, 'pictures' | 'links'>;

/** Puts foes in the bestiary, each with this note, as one undo. */
export function putNoted(
  campaign: Campaign,
  title: string,
  noted: readonly { foe: Foe; note: string; extras?: NoteExtras }[],
  designs: DesignChange[] = [],
): void {
  const notes = noted
    .map(({ foe, note, extras }) => ({
      ...attachedNote(subjectOf(foe), note),
      ...extras,
      was: noteOn(campaign, foe),
    }))
    .filter(({ text, was }) => text !== was);
  const foes = noted.map(({ foe }) => foe);
  bestiaryOf(campaign).putWithNotes(title, foes, notes, designs);
}

export const unusedName = (campaign: Campaign, name: string): string =>
  freeName(name, (each) => foeIndexOf(campaign).named(each), LONGEST_NAME);

/** Refuses a foe that could not be added to the table, or whose name is another's. */
function checked(campaign: Campaign, foe: Foe): Foe {
  const { name } = specimenOf(campaign.system, foe);
  const namesake = foeIndexOf(campaign).named(name);
  if (namesake && namesake.id !== foe.id && name !== bestiaryOf(campaign).get(foe.id)?.name)
    refuse(`There is already a foe called ${namesake.name}${namesake.archived ? ', in the archive' : ''}.`);
  return { ...foe, name };
}

function putNew(campaign: Campaign, design: FoeDesign, note: string, extras: NoteExtras = {}): string {
  const traits = plainStoredTraits(campaign.system, design.traits);
  const id = bestiaryOf(campaign).newId();
  const foe = checked(campaign, { ...design, traits, id, archived: false, ours: false });
  putNoted(campaign, `Make ${foe.name}`, [{ foe, note, extras }]);
  return foe.id;
}

/** Gives the new foe's id. */
export function createFoe(campaign: Campaign, design: FoeDesign, note: string = ''): string {
  requireFitting(campaign.system, design.traits);
  return putNew(campaign, design, note);
}

export function duplicateFoe(campaign: Campaign, foe: Foe): string {
  const note = notesOf(campaign).get(noteIdOn(foe, NOTE_HEADING));
  const copy = { ...foe, name: unusedName(campaign, foe.name) };
  return putNew(campaign, copy, note?.text ?? '', note && pick(note, ['pictures', 'links']));
}

function reviseFoe(campaign: Campaign, title: string, foe: Foe, changes: Partial<Foe>): void {
  const revised = checked(campaign, { ...foe, ...changes });
  if (!dequal(revised, foe)) bestiaryOf(campaign).put(title, revised);
}

/** Takes `name`, `tags` and any of its traits, as they were typed. */
export function editFoe(campaign: Campaign, foe: Foe, { name = foe.name, tags, ...typed }: RawFields): void {
  const { system } = campaign;
  const before = plainStoredTraits(system, foe.traits);
  const after = plainStoredTraits(system, changedTraits(system, before, typed));
  reviseFoe(campaign, `Edit ${foe.name}`, foe, {
    name,
    traits: dequal(before, after) ? foe.traits : after,
    tags: tags === undefined ? foe.tags : readFoeTags(tags),
  });
}

/** Writes the ability at this place in its list, or with null takes it away. */
export function writeFoeAbility(campaign: Campaign, foe: Foe, place: number, ability: Activity | null): void {
  const title = ability
    ? `${ability.name} for ${foe.name}`
    : `Take ${foe.abilities[place]?.name} from ${foe.name}`;
  reviseFoe(campaign, title, foe, {
    abilities: foe.abilities.toSpliced(place, 1, ...(ability ? [ability] : [])),
  });
}

export function archiveFoe(campaign: Campaign, foe: Foe, archived: boolean): void {
  bestiaryOf(campaign).put(`${archived ? 'Archive' : 'Restore'} ${foe.name}`, { ...foe, archived });
}

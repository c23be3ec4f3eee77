import { itemText } from '../../features/inventory/kit';
import { findField } from '../../forms/fields';
import type { RuleSystem } from '../../rules/system/system';
import { counted, searchable, searchWords } from '../../util/text';
import type { Campaign } from '../binder';
import { dungeonOf } from '../dungeon/dungeons';
import { withoutMarkdown } from '../prose';
import { encountersOf } from './encounters';
import { PLACES, type Setting } from './generate/places';
import { groundOf, stockOf } from './ground';
import { ENCOUNTER_KINDS, type Encounter, type Group } from './model';
import { foeOf } from './placing';

/** Such as "Ruins", "The Old Mine, room 4" or "Puzzle, 3 approaches". */
export function whereOf(campaign: Campaign, encounter: Encounter): string {
  const { kind, approaches, room: address, field, recipe } = encounter;
  if (kind !== 'fight')
    return `${ENCOUNTER_KINDS[kind]}, ${counted(approaches.length, 'approach', 'approaches')}`;
  if (address) {
    const room = groundOf(campaign, encounter)?.room;
    return room ? `${dungeonOf(campaign, address.dungeon)?.name}, room ${room.number}` : 'A deleted room';
  }
  const places: Partial<Record<string, Setting>> = PLACES;
  return field
    ? `${places[recipe?.place ?? '']?.label ?? 'Field'}, ${field.width} by ${field.height}`
    : 'No map';
}

export function castText(campaign: Campaign, groups: readonly Group[]): string {
  const counts = new Map<string, number>();
  for (const group of groups) {
    const { name } = foeOf(campaign, group) ?? group;
    counts.set(name, (counts.get(name) ?? 0) + group.members.length);
  }
  return [...counts].map(([name, count]) => itemText({ name, count })).join(', ');
}

/** Everyone in it, with the dungeon's own and every wave. */
export const castOf = (campaign: Campaign, encounter: Encounter): string =>
  castText(campaign, [...stockOf(groundOf(campaign, encounter)?.room, encounter), ...encounter.groups]);

/** What a group's sheet has in this encounter alone, such as "Item level 2". */
export const overridesOf = ({ sheet: { fields: sheetFields } }: RuleSystem, { traits }: Group): string[] =>
  Object.entries(traits).flatMap(([key, text]) => {
    const field = findField(sheetFields, key);
    return field ? `${field.label} ${text}` : [];
  });

/** All the words by which a search finds it, beside its name and its place. */
export const textOf = (campaign: Campaign, encounter: Encounter): string =>
  [
    castOf(campaign, encounter),
    withoutMarkdown(encounter.readAloud),
    ...encounter.approaches.map(({ label }) => label),
    withoutMarkdown(encounter.notes),
  ]
    .filter(Boolean)
    .join(' · ');

/** The newest first. */
export function findEncounters(campaign: Campaign, text: string): Encounter[] {
  const words = searchWords(text);
  const all = encountersOf(campaign).all.toReversed();
  if (words.length === 0) return all;
  return all.filter((each) => {
    const haystack = searchable(`${each.name} ${whereOf(campaign, each)} ${textOf(campaign, each)}`);
    return words.every((word) => haystack.includes(word));
  });
}

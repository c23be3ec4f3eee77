import { itemText } from '../../features/inventory/kit';
import { findField } from '../../forms/fields';
import type { RuleSystem } from '../../rules/system/system';
import { counted } from '../../util/text';
import type { Campaign } from '../binder';
import { dungeonOf } from '../dungeon/dungeons';
import { dotted, matching, withoutMarkdown } from '../prose';
import { encountersOf } from './encounters';
import { placeNamed } from './generate/places';
import { groundOf, roomGroupsOf } from './ground';
import { ENCOUNTER_KINDS, type Encounter, type FoeGroup } from './model';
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
  if (!field) return 'No map';
  return `${placeNamed(recipe?.place ?? '')?.label ?? 'Field'}, ${field.width} by ${field.height}`;
}

export function castText(campaign: Campaign, groups: readonly FoeGroup[]): string {
  const counts = new Map<string, number>();
  for (const group of groups) {
    const { name } = foeOf(campaign, group) ?? group;
    counts.set(name, (counts.get(name) ?? 0) + group.members.length);
  }
  return [...counts].map(([name, count]) => itemText({ name, count })).join(', ');
}

/** Lists everyone in an encounter, with the dungeon's own foes and every wave. */
export const castOf = (campaign: Campaign, encounter: Encounter): string =>
  castText(campaign, [...roomGroupsOf(groundOf(campaign, encounter)?.room, encounter), ...encounter.groups]);

/** The traits that a group has in this encounter alone, such as "Item level 2". */
export const overridesOf = ({ sheet: { fields: sheetFields } }: RuleSystem, { traits }: FoeGroup): string[] =>
  Object.entries(traits).flatMap(([key, text]) => {
    const field = findField(sheetFields, key);
    return field ? `${field.label} ${text}` : [];
  });

/** The text by which a search finds an encounter, beside its name and its place. */
export function textOf(campaign: Campaign, encounter: Encounter): string {
  const { readAloud, approaches, notes } = encounter;
  const labels = approaches.map(({ label }) => label);
  return dotted(castOf(campaign, encounter), withoutMarkdown(readAloud), ...labels, withoutMarkdown(notes));
}

/** The newest first. */
export function findEncounters(campaign: Campaign, text: string): Encounter[] {
  const all = encountersOf(campaign).all.toReversed();
  return matching(all, text, (each) => `${each.name} ${whereOf(campaign, each)} ${textOf(campaign, each)}`);
}

import type { FormField } from '#shared/forms/fields';
import type { Level, Room } from '#shared/model/dungeon';
import { LONGEST_PROSE } from '#shared/prep/notes';
import { refuse } from '#shared/util/refusal';
import { withCommas } from '#shared/util/text';

export const updated = <Thing extends { id: string }>(
  things: readonly Thing[],
  id: string,
  changes: Partial<Thing>,
): Thing[] => things.map((thing) => (thing.id === id ? { ...thing, ...changes } : thing));

export const withRoomChanged = (level: Level, id: string, changes: Partial<Room>): Level => ({
  ...level,
  rooms: updated(level.rooms, id, changes),
});

export const asProse = (text: string): string =>
  text.length > LONGEST_PROSE
    ? refuse(`This can be at most ${withCommas(LONGEST_PROSE)} characters long.`)
    : text;

export const numberField = (label: string, min: number, max: number, blank?: string): FormField => ({
  key: label,
  label,
  kind: 'number',
  min,
  max,
  blank,
});

export const nameField = (label: string, blank?: string): FormField => ({
  key: label,
  label,
  kind: 'text',
  longest: 80,
  wide: true,
  blank,
});

/** Parses text that a field has already validated, which may hold a typographic minus sign. */
export const wholeNumber = (text: string): number => Number(text.replace(/[−–]/, '-')) + 0;

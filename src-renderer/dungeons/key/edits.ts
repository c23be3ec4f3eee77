import type { Level, Room } from '../../../src-shared/play/dungeon/model';
import type { Field } from '../../../src-shared/play/fields';
import { LONGEST_PROSE } from '../../../src-shared/prep/notes';
import { refuse } from '../../../src-shared/refusal';
import { withCommas } from '../../../src-shared/text';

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

export const numberField = (label: string, min: number, max: number, blank?: string): Field => ({
  key: label,
  label,
  kind: 'number',
  min,
  max,
  blank,
});

export const nameField = (label: string, blank?: string): Field => ({
  key: label,
  label,
  kind: 'text',
  longest: 80,
  wide: true,
  blank,
});

/** A field has checked the text by now, and allows a true minus sign. */
export const wholeNumber = (text: string): number => Number(text.replace(/[−–]/, '-')) + 0;

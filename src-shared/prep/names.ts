import { firstFree, normalized } from '../util/text';

/** The longest name of a dungeon, an encounter, a parcel, a find or a roll table. */
export const LONGEST_TITLE = 80;

/** "Goblin (2)" where there is a Goblin. A bare number would be taken for one of a kind at the table. */
export function freeName(name: string, isTaken: (name: string) => unknown, longest: number): string {
  const stem = name.replace(/ \(\d+\)$/, '');
  const fitted = (text: string, suffix: string): string =>
    text.slice(0, longest - suffix.length).trimEnd() + suffix;
  const numbered = (number: string): string =>
    number ? fitted(stem, ` (${number.trim()})`) : fitted(name, '');
  return numbered(firstFree('', (number) => Boolean(isTaken(numbered(number)))));
}

/** A title that none of these documents has, whatever its letter case. */
export function freeTitle(documents: readonly { name: string }[], wanted: string): string {
  const taken = new Set(documents.map(({ name }) => normalized(name)));
  return freeName(wanted, (name) => taken.has(normalized(name)), LONGEST_TITLE);
}

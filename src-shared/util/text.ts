/** Formats numbers and lists for the DM, and normalises text for comparing. */

import { deburr } from 'es-toolkit';
import { remembering } from './memo';

const ALL_OF = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const ONE_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** A number with a true minus sign, which lines up with the plus in a column of figures. */
export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value < 0 ? formatNumber(value) : `+${value}`);

export const withCommas = (count: number): string => count.toLocaleString('en-GB');

export const fromTo = (from: number, to: number): string => `${formatNumber(from)} → ${formatNumber(to)}`;

/** Never rounds a chance to certainty, or to none, unless it is so. */
export function percent(chance: number): string {
  const tenths = Math.round(chance * 1000);
  if (tenths === 1000 && chance < 1 - 1e-9) return '>99.9%';
  if (tenths === 0 && chance > 1e-9) return '<0.1%';
  return `${tenths / 10}%`;
}

export const allOf = (items: readonly string[]): string =>
  items.length === 1 ? items.join('') : ALL_OF.format(items);

export const namesOf = (things: readonly { name: string }[]): string => allOf(things.map(({ name }) => name));

export const oneOf = (items: readonly string[]): string => ONE_OF.format(items);

export const counted = (count: number, noun: string, plural: string = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const lowerCased = (text: string): string => text.normalize().replaceAll('’', "'").toLowerCase();

/** The form in which words and names are compared. */
export const normalized = remembering((text) => lowerCased(text.trim().replace(/\s+/g, ' ')));

/** The form in which a search compares, so that "gnoll" finds Gnöll and "odegard" finds Ødegård. */
export const searchable = (text: string): string =>
  normalized(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}+/gu, deburr);

export const searchWords = (text: string): string[] => searchable(text).split(' ').filter(Boolean);

/** The order of names in a list, in which Goblin 2 comes before Goblin 10. */
export const alphabetically = new Intl.Collator('en-GB', { numeric: true }).compare;

/** The name itself if it is free, and otherwise the first free one of "name 2", "name 3" and so on. */
export function firstFree(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let nth = 2; isTaken(free); nth++) free = `${name} ${nth}`;
  return free;
}

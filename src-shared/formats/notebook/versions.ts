/** Short fingerprints of notes, tables and foes, by which an import tells on which side something has changed. */

import type { Note } from '../../prep/notes';
import { isRecord } from '../../util/same-data';
import type { Content } from './model';

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** 64 bits, which tell versions apart but are no defence against forgery. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, withSortedKeys);
  let low = 0x811c9dc5;
  let high = 0x9e3779b1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

export const wordsVersion = ({ text, kind, tags = [], aliases = [], fields = {} }: Content): string =>
  fingerprint([withPlainBreaks(text), kind, tags, aliases, fields]);

export const contentVersion = (content: Content): string =>
  wordsVersion(content) + (content.pictures ? fingerprint(content.pictures) : '');

export const placeVersion = ({ title, folder = '' }: Pick<Note, 'title' | 'folder'>): string =>
  fingerprint([title, folder]).slice(0, 7);

/** Content and place are told apart, so that a note which was moved on one side can still be updated from the other. */
export const noteVersion = (note: Note): string => `${contentVersion(note)}-${placeVersion(note)}`;

export const contentIn = (version: string): string => version.split('-')[0] ?? '';
export const placeIn = (version: string): string => version.split('-')[1] ?? '';

/** `kept` changed only in Retcon, `updated` only in the folder, and `both` on each side. */
export type Fate = 'new' | 'updated' | 'unchanged' | 'kept' | 'both';

/** `ours` are the forms of what the campaign has, and `shared` the versions that both sides are known to have had. */
export function fateOf(ours: readonly string[], theirs: string, shared: readonly string[]): Fate {
  if (ours.includes(theirs)) return 'unchanged';
  if (shared.includes(theirs)) return 'kept';
  return ours.some((version) => shared.includes(version)) ? 'updated' : 'both';
}

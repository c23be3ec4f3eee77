import { readTime } from '../model/time';
import { joined, type Word } from './words';

export const TIME_UNITS: readonly string[] = ['round', 'minute', 'hour', 'day', 'week'].flatMap((unit) => [
  `${unit}s`,
  unit,
]);

/** A length of time as it was typed, once it is known to be one. */
export function timeIn(words: readonly Word[]): string {
  const text = joined(words);
  if (text !== '') readTime(text);
  return text;
}

import { normalized } from '../../util/text';
import { freeName } from '../names';

export interface Likeness {
  name: string;
  /** All else that must be the same. */
  body: unknown;
}

/** The name under which a thing arrives, and the campaign's own identical one if it has that. */
export interface Match<Own> {
  twin?: Own;
  name: string;
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const keyOf = (name: string, body: unknown): string =>
  JSON.stringify([normalized(name), body], withSortedKeys);

/**
 * Matches each arriving thing to an identical one of the campaign's, or else gives it a free name. A thing that an
 * earlier import had to number is found under that number, and no two arrivals share a twin.
 */
export function findTwins<Own extends Likeness>(
  arriving: readonly Likeness[],
  own: readonly Own[],
  longest: number,
): Match<Own>[] {
  const taken = new Set(own.map(({ name }) => normalized(name)));
  const unclaimed = new Map(own.map((each) => [keyOf(each.name, each.body), each]));
  const claim = (name: string, body: unknown): Own | undefined => {
    const key = keyOf(name, body);
    const twin = unclaimed.get(key);
    unclaimed.delete(key);
    return twin;
  };
  const exact = arriving.map(({ name, body }) => claim(name, body));
  const wanted = new Set(arriving.map(({ name }) => normalized(name)));
  return arriving.map(({ name: asked, body }, place) => {
    let twin = exact[place];
    if (twin) return { twin, name: twin.name };
    const isTaken = (name: string): boolean =>
      taken.has(normalized(name))
        ? !(twin = claim(name, body))
        : name !== asked && wanted.has(normalized(name));
    const name = freeName(asked, isTaken, longest);
    taken.add(normalized(name));
    return { twin, name };
  });
}

import { allOf } from '../util/text';

export const byId = ({ id }: { id: string }): string => id;

/** The items of `before` whose key no item of `after` has. */
export function missingFrom<Item>(
  after: readonly Item[],
  before: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  if (after === before || before.length === 0) return [];
  const kept = new Set(after.map(keyOf));
  return before.filter((item) => !kept.has(keyOf(item)));
}

export const hasAll = (things: readonly { id: string }[], wanted: readonly { id: string }[]): boolean =>
  wanted.every(({ id }) => things.some((thing) => thing.id === id));

export const withChanged = <Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  change: (item: Item) => Item,
): Item[] => items.map((item) => (item.id === id ? change(item) : item));

/** Each name once, in the order of first mention, as "3 × Goblin" where it comes several times. */
export function tallied(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
}

/** Lists the first few names and counts the rest. It never says "1 more", since that name would be as short. */
export const firstFew = (names: readonly string[], most: number): string =>
  allOf(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names);

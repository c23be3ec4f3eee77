export const byId = ({ id }: { id: string }): string => id;

/** Those of `before` that have no equal in `after`. */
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

const isSame = (a: object, b: object): boolean =>
  Object.keys(a).every((key) => a[key as keyof object] === b[key as keyof object]);

/**
 * Makes a function that puts last time's object in place of each item that has not changed. Svelte then passes over that
 * item without looking at anything in it, which keeps a step in a crowd nearly as quick as any other.
 */
export function stableList<Item extends { key: string }>(): (items: Item[]) => Item[] {
  let before = new Map<string, Item>();
  return (items) => {
    const kept = items.map((item) => {
      const old = before.get(item.key);
      return old && isSame(item, old) ? old : item;
    });
    before = new Map(kept.map((item) => [item.key, item]));
    return kept;
  };
}

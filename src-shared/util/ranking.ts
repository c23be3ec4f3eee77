/**
 * The items in the order of their scores, the lowest first and equals as they came. Each is scored once, and for a handful
 * this is several times faster than `sort`.
 */
export function rankedBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const ranked: Item[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    let place = ranked.length;
    for (; place > 0 && (scores[place - 1] as number) > score; place--) {
      ranked[place] = ranked[place - 1] as Item;
      scores[place] = scores[place - 1] as number;
    }
    ranked[place] = item;
    scores[place] = score;
  }
  return ranked;
}

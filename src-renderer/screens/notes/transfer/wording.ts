import type { PlannedItem } from '#shared/formats/notebook/plan';
import { allOf, counted } from '#shared/util/text';

export const NOUNS = { note: 'note', table: 'roll table', foe: 'foe' } as const;

/** Such as "12 notes and 1 foe". */
export const countsOf = (items: readonly PlannedItem[]): string =>
  allOf(
    Object.entries(NOUNS).flatMap(([kind, noun]) => {
      const { length } = items.filter((item) => item.kind === kind);
      return length > 0 ? counted(length, noun) : [];
    }),
  );

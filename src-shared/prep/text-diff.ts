/** Finds the stretches in which two texts differ. */

/** From `at`, `cut` characters give way to `text`. */
export interface Splice {
  at: number;
  cut: number;
  text: string;
}

/** A stretch that is shorter than this is cheaper to store than to split. */
const SHORTEST_SPLIT = 80;
const ANCHOR_LENGTH = 32;
/** Long texts are compared a block at a time, which is many times quicker than a character at a time. */
const BLOCK = 512;

/** An emoji is two code units, and half of one is not valid text in a file. */
const splitsCharacter = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** How many characters the texts share at their start and at their end. */
export function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head + BLOCK <= shorter && before.slice(head, head + BLOCK) === after.slice(head, head + BLOCK))
    head += BLOCK;
  while (head < shorter && before[head] === after[head]) head++;
  if (splitsCharacter(after, head)) head--;
  let tail = 0;
  const blockBefore = (text: string): string => text.slice(text.length - tail - BLOCK, text.length - tail);
  while (head + tail + BLOCK <= shorter && blockBefore(before) === blockBefore(after)) tail += BLOCK;
  while (head + tail < shorter && before.at(-tail - 1) === after.at(-tail - 1)) tail++;
  if (splitsCharacter(after, after.length - tail)) tail--;
  return { head, tail };
}

/** Where a piece from the inside of `before` also stands in `after`, if one is found. */
function anchorIn(before: string, after: string): { from: number; to: number } | undefined {
  if (Math.min(before.length, after.length) < SHORTEST_SPLIT) return undefined;
  for (const share of [0.5, 0.25, 0.75]) {
    const from = Math.floor(before.length * share);
    const anchor = before.slice(from, from + ANCHOR_LENGTH);
    // A text may repeat itself, so the match that has moved least is taken.
    const [to] = [after.indexOf(anchor, from), after.lastIndexOf(anchor, from)]
      .filter((at) => at >= 0 && !splitsCharacter(after, at))
      .sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
    if (to !== undefined) return { from, to };
  }
  return undefined;
}

/** The last stretch comes first, so that applying one does not move the others. */
export function splicesBetween(before: string, after: string, offset: number = 0): Splice[] {
  if (before === after) return [];
  const { head, tail } = sharedEnds(before, after);
  const old = before.slice(head, before.length - tail);
  const text = after.slice(head, after.length - tail);
  const at = offset + head;
  const anchor = anchorIn(old, text);
  if (!anchor) return [{ at, cut: old.length, text }];
  return [
    ...splicesBetween(old.slice(anchor.from), text.slice(anchor.to), at + anchor.from),
    ...splicesBetween(old.slice(0, anchor.from), text.slice(0, anchor.to), at),
  ];
}

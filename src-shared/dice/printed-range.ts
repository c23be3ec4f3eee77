const USUAL_SIDES = [3, 4, 6, 8, 10, 12, 20, 100];

/** Older books print a roll as its range: "2-8" for 2d4, and "2-7" for 1d6+1. Any other text is given back as it is. */
export function withRangeAsDice(text: string): string {
  const [low = 0, high = 0] = (/^(\d+) ?[-–−] ?(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (low >= high) return text;
  if (low <= 10 && USUAL_SIDES.includes(high / low)) return `${low}d${high / low}`;
  return `1d${high - low + 1}${low === 1 ? '' : low === 0 ? '-1' : `+${low - 1}`}`;
}

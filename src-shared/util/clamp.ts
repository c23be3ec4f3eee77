/** Unlike es-toolkit's `clamp`, the lower bound wins where the bounds cross. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

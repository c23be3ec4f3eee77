import { sum } from 'es-toolkit';

const Z_95 = 1.959964;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A chance with its Wilson interval, which stays honest near 0 and 1. `z` is its reach in standard errors. */
export function wilson(hits: number, tries: number, z: number = Z_95): Estimate {
  if (tries === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / tries;
  const weight = z ** 2 / tries;
  const middle = (value + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * value * (1 - value) + weight ** 2 / 4) / (1 + weight);
  return { value, low: hits === 0 ? 0 : middle - reach, high: hits === tries ? 1 : middle + reach };
}

/** How often each whole number, from 0 up, has come. Its keys are in rising order, as an object's numbers always are. */
export type Histogram = Record<number, number>;

export function count(histogram: Histogram, value: number): void {
  histogram[value] = (histogram[value] ?? 0) + 1;
}

export const sizeOf = (histogram: Histogram): number => sum(Object.values(histogram));

export const meanOf = (histogram: Histogram): number =>
  sum(Object.entries(histogram).map(([value, times]) => Number(value) * times)) / (sizeOf(histogram) || 1);

/** The standard error of the mean. With fewer than two values, nothing is known of it. */
export function errorOfMean(histogram: Histogram): number {
  const size = sizeOf(histogram);
  const mean = meanOf(histogram);
  const squares = sum(Object.entries(histogram).map(([value, times]) => (Number(value) - mean) ** 2 * times));
  return size < 2 ? Infinity : Math.sqrt(squares / (size - 1) / size);
}

/** The least value that this share of all do not exceed. */
export function quantile(histogram: Histogram, share: number): number {
  let left = share * sizeOf(histogram);
  return Number(Object.entries(histogram).find(([, times]) => (left -= times) <= 1e-9)?.[0] ?? 0);
}

/** Eight in ten fall from `low` to `high`. */
export interface Spread {
  low: number;
  median: number;
  high: number;
}

export const spreadOf = (histogram: Histogram): Spread => ({
  low: quantile(histogram, 0.1),
  median: quantile(histogram, 0.5),
  high: quantile(histogram, 0.9),
});

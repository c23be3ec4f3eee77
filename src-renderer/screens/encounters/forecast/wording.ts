import type { Estimate } from '#shared/simulation/statistics';
import type { Figures } from '#shared/simulation/tally';
import { clamp } from '#shared/util/clamp';

/** A chance in whole percent, since the sample is too small for tenths. It is 0 or 100 only if every fight agreed. */
export function points(share: number): number {
  const rounded = Math.round(share * 100);
  return share > 0 && share < 1 ? clamp(rounded, 1, 99) : rounded;
}

export const intervalText = ({ low, high }: Estimate): string => `${points(low)}–${points(high)}%`;

export const rangeText = ({ low, high }: { low: number; high: number }): string =>
  low === high ? `${low}` : `${low}–${high}`;

export const CHANCES = [
  { key: 'win', label: 'The party wins' },
  { key: 'down', label: 'A hero goes down' },
  { key: 'death', label: 'A hero dies' },
] as const satisfies readonly { key: keyof Figures; label: string }[];

export interface Figure {
  key: string;
  label: string;
  value: number;
  unit: 'µs' | 'ms' | 'kB' | 'MB' | 'fights' | 'x';
  /** The most that a ratio may be. */
  limit?: number;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Microseconds for one call, over a batch. */
export function timeEach(calls: number, work: () => void) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return ((performance.now() - start) * 1000) / calls;
}

/** Runs the samplers in turn, so that a slow spell of the machine falls on them all, and gives each one's median. */
export function interleaved<Name extends string>(rounds: number, samplers: Record<Name, () => number>) {
  const entries = Object.entries<() => number>(samplers);
  const warmUp = Math.ceil(rounds / 4);
  const samples = Array.from({ length: warmUp + rounds }, () => entries.map(([, sample]) => sample())).slice(
    warmUp,
  );
  return Object.fromEntries(
    entries.map(([name], at) => [name, median(samples.map((round) => round[at]))]),
  ) as Record<Name, number>;
}

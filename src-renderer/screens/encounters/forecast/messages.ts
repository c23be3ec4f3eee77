import type { Outcome } from '#shared/simulation/outcome';
import type { Matchup } from '#shared/simulation/series';
import type { attempt } from '#shared/util/refusal';

/** A worker keeps the last matchup that it was sent. */
export interface Order {
  matchup?: Matchup;
  seed: number;
}
export type Report = ReturnType<typeof attempt<Outcome>>;

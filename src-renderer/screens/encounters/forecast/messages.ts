import type { Outcome } from '#shared/simulation/outcome';
import type { Matchup } from '#shared/simulation/series';
import type { attempt } from '#shared/util/refusal';

/** Asks a worker for one fight. Without a matchup, the worker uses the last one that it was sent. */
export interface FightRequest {
  matchup?: Matchup;
  seed: number;
}
export type FightReply = ReturnType<typeof attempt<Outcome>>;

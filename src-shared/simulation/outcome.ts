/** A fight that nobody has won after so many rounds, counted from where the simulation takes it up, is a stalemate. */
export const ROUND_LIMIT = 30;

export type Ending = 'won' | 'lost' | 'stalemate';

export interface HeroOutcome {
  id: string;
  /** From the start to the end, healing counted, and never more than the hero had. */
  hpLost: number;
  /** At any time in the fight. */
  wentDown: boolean;
  /** Dead at the end, or dying with the whole party down. */
  died: boolean;
}

/** One simulated fight. Its seed plays it again, die for die. */
export interface Outcome {
  seed: number;
  ending: Ending;
  rounds: number;
  heroes: HeroOutcome[];
}

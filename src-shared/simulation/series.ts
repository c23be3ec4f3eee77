import type { EncounterCopy } from '../model/encounter';
import type { PlayState } from '../model/state';
import type { Outcome } from './outcome';
import { Tally, type Figures } from './tally';

export const MOST_FIGHTS = 1000;
/** A forecast stops early once each of its chances is known to within this, either way. */
export const PRECISION = 0.03;
/**
 * Precision is judged only after each batch of this many fights, so that where a series stops does not depend on the
 * runner.
 */
const LEG = 200;

/** All that a worker needs to play a fight. */
export interface Matchup {
  system: string;
  party: PlayState;
  copy: EncounterCopy;
}

/** Whoever plays the fights, `size` at a time. To stop a series, `play` rejects. */
export interface FightRunner {
  size: number;
  play(matchup: Matchup, seed: number): Promise<Outcome>;
}

/** The fights of one matchup, whose seeds are 1, 2, 3 and so on. */
export class Series {
  readonly tally = new Tally();
  #begun = 0;

  constructor(
    private readonly runner: FightRunner,
    private readonly matchup: Matchup,
    private readonly onFight?: (tally: Tally) => void,
  ) {}

  async playTo(fights: number): Promise<Figures> {
    const work = async (): Promise<void> => {
      while (this.#begun < fights) {
        this.tally.add(await this.runner.play(this.matchup, ++this.#begun));
        this.onFight?.(this.tally);
      }
    };
    await Promise.all(Array.from({ length: this.runner.size }, work));
    return this.tally.figures;
  }

  async playOut(): Promise<Figures> {
    for (let fights = LEG; ; fights += LEG) {
      const figures = await this.playTo(fights);
      const { win, down, death } = figures;
      if (fights >= MOST_FIGHTS || [win, down, death].every(({ low, high }) => high - low <= 2 * PRECISION))
        return figures;
    }
  }
}

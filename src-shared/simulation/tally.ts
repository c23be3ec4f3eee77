import { mapValues, sum } from 'es-toolkit';
import type { Ending, Outcome } from './outcome';
import {
  count,
  errorOfMean,
  meanOf,
  quantile,
  sizeOf,
  spreadOf,
  wilson,
  type Estimate,
  type Histogram,
  type Spread,
} from './statistics';

export interface Figures {
  fights: number;
  win: Estimate;
  defeat: Estimate;
  /** The chances that at least one hero goes down, and that at least one dies. */
  down: Estimate;
  death: Estimate;
  stalemates: number;
  rounds: Spread & { histogram: Histogram };
  /** The hit points that the whole party loses, on average. */
  hpLost: number;
  /** The standard error of `hpLost`. */
  hpLostError: number;
  heroes: Record<string, { hpLost: Spread; down: number }>;
  /** The seeds of a typical fight and of the worst one, which play them again. */
  typical: number;
  worst: number;
}

const lossOf = ({ heroes }: Outcome): number => sum(heroes.map(({ hpLost }) => hpLost));

/** The first figure that differs says which of two fights went worse. */
const gravityOf = (outcome: Outcome): number[] => [
  Number(outcome.ending === 'lost'),
  outcome.heroes.filter(({ died }) => died).length,
  outcome.heroes.filter(({ wentDown }) => wentDown).length,
  lossOf(outcome),
  -outcome.seed,
];

function isWorse(one: Outcome, other: Outcome): boolean {
  const bar = gravityOf(other);
  const differences = gravityOf(one).map((figure, nth) => figure - (bar[nth] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

/** Counts fights, in any order, to the same figures. It grows with the party's hit points, and not with the fights. */
export class Tally {
  fights = 0;
  #downs = 0;
  #deaths = 0;
  #worst: Outcome | undefined;
  readonly #rounds: Histogram = {};
  readonly #losses: Histogram = {};
  readonly #heroes = new Map<string, { losses: Histogram; downs: number }>();
  /** The party's loss of HP, and the first seed that gave each. */
  readonly #endings: Record<Ending, { losses: Histogram; seeds: Record<number, number> }> = {
    won: { losses: {}, seeds: {} },
    lost: { losses: {}, seeds: {} },
    stalemate: { losses: {}, seeds: {} },
  };

  add(outcome: Outcome): void {
    const { seed, ending, rounds, heroes } = outcome;
    const { losses, seeds } = this.#endings[ending];
    const loss = lossOf(outcome);
    this.fights++;
    this.#downs += Number(heroes.some(({ wentDown }) => wentDown));
    this.#deaths += Number(heroes.some(({ died }) => died));
    count(this.#rounds, rounds);
    count(this.#losses, loss);
    count(losses, loss);
    seeds[loss] = Math.min(seed, seeds[loss] ?? seed);
    if (!this.#worst || isWorse(outcome, this.#worst)) this.#worst = outcome;
    for (const { id, hpLost, wentDown } of heroes) {
      const hero = this.#heroes.get(id) ?? { losses: {}, downs: 0 };
      count(hero.losses, hpLost);
      hero.downs += Number(wentDown);
      this.#heroes.set(id, hero);
    }
  }

  get figures(): Figures {
    const { fights } = this;
    const { won, lost, stalemate } = this.#endings;
    const usual = [won, lost, stalemate].reduce((a, b) => (sizeOf(b.losses) > sizeOf(a.losses) ? b : a));
    return {
      fights,
      win: wilson(sizeOf(won.losses), fights),
      defeat: wilson(sizeOf(lost.losses), fights),
      down: wilson(this.#downs, fights),
      death: wilson(this.#deaths, fights),
      stalemates: sizeOf(stalemate.losses),
      rounds: { ...spreadOf(this.#rounds), histogram: { ...this.#rounds } },
      hpLost: meanOf(this.#losses),
      hpLostError: errorOfMean(this.#losses),
      heroes: mapValues(Object.fromEntries(this.#heroes), ({ losses, downs }) => ({
        hpLost: spreadOf(losses),
        down: downs / fights,
      })),
      typical: usual.seeds[quantile(usual.losses, 0.5)] ?? 0,
      worst: this.#worst?.seed ?? 0,
    };
  }
}

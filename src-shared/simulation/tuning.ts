import { minBy } from 'es-toolkit';
import type { EncounterCopy } from '../model/encounter';
import type { PlayState } from '../model/state';
import type { Campaign } from '../prep/binder';
import { copyOf } from '../prep/encounters/copy';
import { withStockTaken } from '../prep/encounters/foes';
import type { Encounter } from '../prep/encounters/model';
import type { BookDifficulty } from '../rules/system/foes';
import { bookDifficultyIn } from './by-the-book';
import { FoeTuner, hpDial, inTurn, leverDial, type Adjustment, type Dial, type Direction } from './dials';
import { essenceOf, openingOf } from './opening';
import { playUntilClear } from './sampling';
import { Series, type FightRunner } from './series';
import type { Figures } from './tally';
import { unplayedIn, type Unplayed } from './unplayed';
import { dangerOf, verdictOf, VERDICTS, type Verdict } from './verdict';

const MOST_PROPOSALS = 3;
/**
 * How many fights are played: for a first look, for a change that is not far off, and at most for a proposal and for a
 * proposal near another verdict.
 */
const FIGHTS = { glance: 12, probe: 30, check: 100, recheck: 300 };
/** Distances from the middle of the verdict aimed at, in verdicts. Its edges are at 0.5. */
const OFF = { close: 0.3, edge: 0.4, far: 1.25 };
const MOST_CHECKS = 3;

export interface Proposal extends Adjustment {
  figures: Figures;
  verdict: Verdict | null;
  unplayed: Unplayed[];
  book: BookDifficulty | undefined;
}

export interface Tuning {
  /** The encounter has the verdict aimed at without any change. */
  already: boolean;
  proposals: Proposal[];
  /** Of the changes that missed, the one that came nearest. */
  nearest: Proposal | null;
  fights: number;
  /** From 0 to 1. */
  progress: number;
}

interface Brief {
  campaign: Campaign;
  encounter: Encounter;
  party: PlayState;
  aim: Verdict;
  runner: FightRunner;
  /** How a proposal is sampled. The bench gives another rule, to count the fights that the usual one saves. */
  sample?: typeof playUntilClear;
  onProgress?(tuning: Tuning): void;
}

const UNCHANGED: Adjustment = { text: '', apply: (encounter) => encounter };

class Tuner {
  readonly #found: Tuning = { already: false, proposals: [], nearest: null, fights: 0, progress: 0 };
  readonly #series = new Map<Adjustment, Series>();
  /** From each dial that did not reach the aim, the change that came nearest. */
  readonly #misses: Adjustment[] = [];

  constructor(private readonly brief: Brief) {}

  async run(): Promise<Tuning> {
    const { campaign, encounter, party, aim } = this.brief;
    const found = this.#found;
    const now = await this.#probe(UNCHANGED);
    const figures = Math.abs(now) < OFF.far ? await this.#check(UNCHANGED, aim) : null;
    if (figures && verdictOf(figures, party) === aim) return { ...found, already: true, progress: 1 };

    const way: Direction = (figures ? this.#offBy(figures) : now) < 0 ? 1 : -1;
    const tuner = new FoeTuner(campaign, encounter, party.house);
    const counts = tuner.dials(way);
    const hp = hpDial(campaign, encounter, way);
    const lairs = tuner.lairDial(way);
    const swaps = tuner.swapDial(way);
    // A lever changes the foes less than a swap does, so in a game that has one, swaps come last.
    const lever = this.#leverDial(encounter, way);
    const [early, late] = campaign.system.content.foes?.lever ? [lever, swaps] : [swaps, []];
    const dials = [...counts.slice(0, 1), early, ...counts.slice(1), hp, lairs, late];
    const misses = new Map<Dial, Adjustment | undefined>();
    for (const [nth, dial] of dials.entries()) {
      misses.set(dial, await this.#turn(dial, way));
      found.progress = (nth + 1) / (dials.length + 2);
    }
    for (const dial of [...counts, lairs, swaps]) await this.#makeUp(misses.get(dial));
    await this.#add(misses.get(hp), (changed, rest) => this.#leverDial(changed, rest));
    await this.#makeUp(await this.#turn(tuner.leaderDial(way), way));

    const nearest = found.proposals.length > 0 ? undefined : await this.#nearestOf(this.#misses);
    const last = nearest ? this.#proposal(nearest, await this.#check(nearest)) : null;
    return { ...found, ...(last?.verdict === aim ? { proposals: [last] } : { nearest: last }), progress: 1 };
  }

  #leverDial(encounter: Encounter, way: Direction): Dial {
    const { campaign } = this.brief;
    const lever = campaign.system.content.foes?.lever;
    return lever ? leverDial(campaign, encounter, lever, way) : [];
  }

  /** One foe more or fewer can be too large a step, or too small. Hit points make up the difference, and then the lever. */
  async #makeUp(miss: Adjustment | undefined): Promise<void> {
    const nearer = await this.#add(miss, (changed, way) => hpDial(this.brief.campaign, changed, way));
    await this.#add(nearer, (changed, way) => this.#leverDial(changed, way));
  }

  /** Turns another dial on top of a change that missed, for as long as there is nothing to propose. */
  async #add(
    miss: Adjustment | undefined,
    dialFor: (changed: Encounter, way: Direction) => Dial,
  ): Promise<Adjustment | undefined> {
    if (!miss || this.#found.proposals.length > 0) return undefined;
    const way: Direction = (await this.#probe(miss)) < 0 ? 1 : -1;
    const dial = dialFor(this.#applied(miss), way).map((change) => inTurn(miss, change));
    return this.#turn(dial, way);
  }

  /** Proposes a change from the dial if one reaches the aim, and otherwise gives the one that came nearest. */
  async #turn(dial: Dial, way: Direction): Promise<Adjustment | undefined> {
    const { party, aim } = this.brief;
    const found = this.#found;
    if (dial.length === 0 || found.proposals.length === MOST_PROPOSALS) return undefined;
    let notch = await this.#search(dial, way);
    const tried: Adjustment[] = [];
    for (let change = dial[notch]; change && tried.length < MOST_CHECKS; change = dial[notch]) {
      if (tried.includes(change)) break;
      if (found.proposals.some(({ text }) => text === change.text)) return undefined;
      tried.push(change);
      if (Math.abs(await this.#probe(change)) > OFF.far) break;
      const figures = await this.#check(change, aim);
      if (verdictOf(figures, party) === aim) {
        found.proposals = [...found.proposals, this.#proposal(change, figures)];
        return undefined;
      }
      notch += this.#offBy(figures) * way < 0 ? 1 : -1;
    }
    const best = await this.#nearestOf(tried);
    if (best) this.#misses.push(best);
    return best;
  }

  /** Doubles the change until it goes too far, and then halves the gap. */
  async #search(dial: Dial, way: Direction): Promise<number> {
    let short = -1;
    let over = dial.length;
    let best = { notch: 0, distance: Infinity };
    while (over - short > 1 && best.distance > OFF.close) {
      const notch = over === dial.length ? Math.min(over - 1, 2 * short + 3) : (short + over) >> 1;
      const off = await this.#probe(dial[notch] ?? UNCHANGED);
      if (Math.abs(off) <= best.distance) best = { notch, distance: Math.abs(off) };
      if (off * way < 0) short = notch;
      else over = notch;
    }
    return best.notch;
  }

  async #probe(change: Adjustment): Promise<number> {
    const off = this.#offBy(await this.#seriesOf(change).playTo(FIGHTS.glance));
    return Math.abs(off) > OFF.far ? off : this.#offBy(await this.#seriesOf(change).playTo(FIGHTS.probe));
  }

  /** Plays a change until its verdict is clear or, given an `aim`, until it clearly misses that. */
  async #check(change: Adjustment, aim?: Verdict): Promise<Figures> {
    const { party, sample = playUntilClear } = this.brief;
    const series = this.#seriesOf(change);
    const figures = await sample(series, party, FIGHTS.check, aim);
    const distance = Math.abs(this.#offBy(figures));
    const isEdgy = distance > OFF.edge && distance <= 0.5;
    return isEdgy ? sample(series, party, FIGHTS.recheck, aim) : figures;
  }

  #proposal(change: Adjustment, figures: Figures): Proposal {
    const { campaign, party } = this.brief;
    const { system } = campaign;
    const { state } = openingOf(system, party, this.#copyWith(change));
    return {
      text: change.text,
      apply: (encounter, newId) => change.apply(withStockTaken(campaign, encounter), newId),
      figures,
      verdict: verdictOf(figures, party),
      unplayed: unplayedIn(system, state),
      book: bookDifficultyIn(system, state),
    };
  }

  #seriesOf(change: Adjustment): Series {
    const series = this.#series.get(change) ?? this.#begin(change);
    this.#series.set(change, series);
    return series;
  }

  #begin(change: Adjustment): Series {
    const { campaign, party, runner, onProgress } = this.brief;
    const copy = this.#copyWith(change);
    return new Series(runner, { system: campaign.system.id, party, copy }, () => {
      this.#found.fights++;
      onProgress?.({ ...this.#found });
    });
  }

  #copyWith(change: Adjustment): EncounterCopy {
    return essenceOf(copyOf(this.brief.campaign, this.#applied(change)));
  }

  #applied(change: Adjustment): Encounter {
    return change.apply(this.brief.encounter, () => 'tried');
  }

  #offBy(figures: Figures): number {
    return dangerOf(figures, this.brief.party) - VERDICTS.indexOf(this.brief.aim) - 0.5;
  }

  async #nearestOf(changes: readonly Adjustment[]): Promise<Adjustment | undefined> {
    const ranked: { change: Adjustment; distance: number }[] = [];
    for (const change of changes) ranked.push({ change, distance: Math.abs(await this.#probe(change)) });
    return minBy(ranked, ({ distance }) => distance)?.change;
  }
}

/** Looks for changes that give an encounter the verdict aimed at. Each is played on the seeds of the forecast. */
export const tune = (brief: Brief): Promise<Tuning> =>
  new Tuner({ ...brief, encounter: withStockTaken(brief.campaign, brief.encounter) }).run();

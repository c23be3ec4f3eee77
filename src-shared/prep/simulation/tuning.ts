import type { PlayState } from '../../play/state';
import type { Campaign } from '../binder';
import { copyOf } from '../encounters/copy';
import type { Encounter } from '../encounters/model';
import { countDials, hpDial, leverDial, type Change, type Dial, type Way } from './dials';
import { essenceOf } from './opening';
import { Series, type Crew } from './series';
import type { Figures } from './tally';
import { dangerOf, verdictOf, VERDICTS, type Verdict } from './verdict';

const MOST_PROPOSALS = 3;
/** Fights for a first look, for one that is not far off, for a proposal, and for one that is near another verdict. */
const FIGHTS = { glance: 12, probe: 30, check: 100, recheck: 300 };
/** Distances from the middle of the verdict aimed at, in verdicts. Its edges are at 0.5. */
const OFF = { close: 0.3, edge: 0.4, far: 1.25 };
const MOST_CHECKS = 3;

export interface Proposal extends Change {
  figures: Figures;
  verdict: Verdict | null;
}

export interface Tuning {
  /** The encounter is what was asked for as it is. */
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
  crew: Crew;
  onProgress?(tuning: Tuning): void;
}

const UNCHANGED: Change = { text: '', apply: (encounter) => encounter };

const both = (first: Change, second: Change): Change => ({
  text: `${first.text}; ${second.text}`,
  apply: (encounter, newId) => second.apply(first.apply(encounter, newId), newId),
});

class Tuner {
  readonly #found: Tuning = { already: false, proposals: [], nearest: null, fights: 0, progress: 0 };
  readonly #series = new Map<Change, Series>();

  constructor(private readonly brief: Brief) {}

  async run(): Promise<Tuning> {
    const { campaign, encounter, party, aim } = this.brief;
    const found = this.#found;
    const now = await this.#probe(UNCHANGED);
    const { figures, verdict } =
      Math.abs(now) < OFF.far ? await this.#check(UNCHANGED) : { figures: null, verdict: null };
    if (verdict === aim) return { ...found, already: true, progress: 1 };

    const way: Way = (figures ? this.#offBy(figures) : now) < 0 ? 1 : -1;
    const lever = campaign.system.foes?.lever;
    const counts = countDials(campaign, encounter, party.house, way);
    const dials = [
      ...counts.slice(0, 1),
      lever ? leverDial(campaign, encounter, lever, way) : [],
      ...counts.slice(1),
      hpDial(campaign, encounter, way),
    ].filter((dial) => dial.length > 0);
    const misses: Change[] = [];
    for (const [nth, dial] of dials.entries()) {
      if (found.proposals.length === MOST_PROPOSALS) break;
      const miss = await this.#turn(dial, way);
      if (miss && counts.includes(dial)) misses.push(miss);
      found.progress = (nth + 1) / (dials.length + 1);
    }
    // One foe more or fewer can be too large a step, or too small, and hit points make up the difference.
    for (const miss of misses) {
      if (found.proposals.length > 0) break;
      const rest: Way = (await this.#probe(miss)) < 0 ? 1 : -1;
      const dial = hpDial(campaign, this.#applied(miss), rest).map((change) => both(miss, change));
      await this.#turn(dial, rest);
    }
    return { ...found, progress: 1 };
  }

  /** Proposes a change from the dial if one reaches the aim, and otherwise gives the one that came nearest. */
  async #turn(dial: Dial, way: Way): Promise<Change | undefined> {
    let notch = await this.#search(dial, way);
    const tried: Proposal[] = [];
    for (let change = dial[notch]; change && tried.length < MOST_CHECKS; change = dial[notch]) {
      if (tried.some(({ text }) => text === change.text)) break;
      if (tried.length > 0 && Math.abs(await this.#probe(change)) > OFF.far) break;
      const proposal = await this.#check(change);
      if (proposal.verdict === this.brief.aim) {
        this.#found.proposals = [...this.#found.proposals, proposal];
        return undefined;
      }
      tried.push(proposal);
      notch += this.#offBy(proposal.figures) * way < 0 ? 1 : -1;
    }
    const [best] = this.#byNearness(tried);
    this.#found.nearest = this.#byNearness([best ?? [], this.#found.nearest ?? []].flat())[0] ?? null;
    return dial.find(({ text }) => text === best?.text);
  }

  /** Doubles the change until it goes too far, and then halves the gap. */
  async #search(dial: Dial, way: Way): Promise<number> {
    let [short, over] = [-1, dial.length];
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

  async #probe(change: Change): Promise<number> {
    const off = this.#offBy(await this.#play(change, FIGHTS.glance));
    return Math.abs(off) > OFF.far ? off : this.#offBy(await this.#play(change, FIGHTS.probe));
  }

  async #check(change: Change): Promise<Proposal> {
    let figures = await this.#play(change, FIGHTS.check);
    const distance = Math.abs(this.#offBy(figures));
    const isEdgy = distance > OFF.edge && distance <= 0.5;
    if (isEdgy) figures = await this.#play(change, FIGHTS.recheck);
    return { ...change, figures, verdict: verdictOf(figures, this.brief.party) };
  }

  #play(change: Change, fights: number): Promise<Figures> {
    const series = this.#series.get(change) ?? this.#begin(change);
    this.#series.set(change, series);
    return series.playTo(fights);
  }

  #begin(change: Change): Series {
    const { campaign, party, crew, onProgress } = this.brief;
    const copy = essenceOf(copyOf(campaign, this.#applied(change)));
    return new Series(crew, { system: campaign.system.id, party, copy }, () => {
      this.#found.fights++;
      onProgress?.({ ...this.#found });
    });
  }

  #applied(change: Change): Encounter {
    return change.apply(this.brief.encounter, () => 'tried');
  }

  #offBy(figures: Figures): number {
    return dangerOf(figures, this.brief.party) - VERDICTS.indexOf(this.brief.aim) - 0.5;
  }

  #byNearness(proposals: readonly Proposal[]): Proposal[] {
    const distance = ({ figures }: Proposal): number => Math.abs(this.#offBy(figures));
    return proposals.toSorted((a, b) => distance(a) - distance(b));
  }
}

/** Looks for changes that give an encounter the verdict aimed at. Each is played on the seeds of the forecast. */
export const tune = (brief: Brief): Promise<Tuning> => new Tuner(brief).run();

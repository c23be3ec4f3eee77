/**
 * The log by night, fight, round and turn. The rest of this folder reads it for searches, rulings, recaps and
 * checkpoints.
 */

import { pick, union } from 'es-toolkit';
import type { Disputes } from '../engine/disputes';
import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import { indexed } from '../log/packed';
import type { Side } from '../model/creature';
import { everyoneAnywhereIn } from '../model/focus';
import { beginsTurn } from '../rules/facts';
import { chaptersOf, type Chapter } from './chapters';
import { outlineOf } from './outcome';
import type { StepRange } from './span';

/** A pause this long in the log ends a game night that the DM has not started by hand. */
const NIGHT_GAP_HOURS = 6;

/** A step, and where it falls in the campaign. */
export interface Entry {
  step: Step;
  index: number;
  /** When the step was first played, however it has been amended since. */
  at: number;
  night: number;
  /** Whether the DM has begun that night by hand, or has fought in it. Until then, a pause does not end it. */
  played: boolean;
  /** Null in a campaign whose DM has never started a night by hand. */
  nightOpen: boolean | null;
  fight: number;
  /** Null before the fight starts, and once it is over. */
  round: number | null;
  /** Whose turn it is once the step is done. A step that ends a turn thus opens the next one. */
  turn: string | null;
}

export interface CastMember {
  name: string;
  side: Side;
  /** The names that it has given up, by which older links still find it. */
  formerNames?: string[];
}

/** All that the Table, the search and the notes need of the steps before a checkpoint. */
export interface Summary {
  last: Entry | undefined;
  /** The notable and the contested steps, in outline. */
  landmarks: Entry[];
  nights: Chapter[];
  /** The latest creature of each name, with its id. */
  cast: [string, CastMember][];
}

const NOTHING_EARLIER: Summary = { last: undefined, landmarks: [], nights: [], cast: [] };

const BEFORE_THE_FIRST = {
  index: -1,
  night: 1,
  played: false,
  nightOpen: null,
  fight: 1,
  round: null,
  turn: null,
};

const isNotable = indexed(
  ({ command }: Step): boolean =>
    !!(command.amended || command.overrule) || ['note', 'scene', 'story'].includes(command.type),
);

/** Whether a step is notable or has ever been contested. */
export const isLandmark = (step: Step, { latestEvents }: Disputes): boolean =>
  isNotable(step) || latestEvents.has(step.id);

/** What a step changes of where the campaign stands, and of who is in it. */
interface Changes {
  beginsNight: boolean;
  place: Partial<Pick<Entry, 'played' | 'nightOpen' | 'fight' | 'round' | 'turn'>>;
  cast: ({ id: string; joins: CastMember } | { id: string; becomes: Partial<CastMember> })[];
}

const changesBy = indexed(({ facts }: Step): Changes => {
  const place: Changes['place'] = {};
  const cast: Changes['cast'] = [];
  for (const fact of facts) {
    if (fact.type === 'turnBegan' || fact.type === 'nightSet') place.played = true;
    if (fact.type === 'nightSet') place.nightOpen = fact.open;
    else if (fact.type === 'fightPrepared')
      Object.assign(place, { fight: fact.number, round: null, turn: null });
    else if (fact.type === 'tableResumed')
      Object.assign(
        place,
        { round: fact.round, turn: fact.active },
        fact.fight !== undefined && { fight: fact.fight },
      );
    else if (fact.type === 'roundBegan' || fact.type === 'roundRenumbered') place.round = fact.round;
    else if (beginsTurn(fact)) place.turn = fact.creature;
    else if (fact.type === 'turnEnded') place.turn = null;
    else if (fact.type === 'positionReached' && fact.position[0] !== 'fighting') place.round = null;
    else if (fact.type === 'creatureJoined')
      cast.push({ id: fact.creature.id, joins: pick(fact.creature, ['name', 'side']) });
    else if (fact.type === 'creatureChanged')
      cast.push({ id: fact.creature, becomes: pick(fact.changes, ['name', 'side']) });
  }
  return { beginsNight: facts.some((fact) => fact.type === 'nightSet' && fact.open), place, cast };
});

function changedMember(member: CastMember, changes: Partial<CastMember>): CastMember {
  const { name, formerNames = [] } = member;
  const isRenamed = changes.name !== undefined && changes.name !== name;
  return { ...member, ...changes, ...(isRenamed && { formerNames: union(formerNames, [name]) }) };
}

/** The steps that stand, by night, fight, round and turn. It reads each step once, and only when it is asked. */
export class Chronicle {
  #earlier: Summary | null = null;
  #entries: Entry[] = [];
  #notable: Entry[] = [];
  #byId = new Map<string, Entry>();
  #cast = new Map<string, CastMember>();
  #edition: { latestEvents: unknown } | null = null;

  constructor(readonly game: Game) {}

  /** The entries of the steps that are in memory. */
  get entries(): readonly Entry[] {
    return this.#readUpTo(Infinity);
  }

  /** The amendments, overrulings, notes, scenes and story steps of the whole campaign. */
  get notable(): readonly Entry[] {
    void this.entries;
    return this.#notable;
  }

  /** The same object until a notable or contested step comes or goes, so that years of rulings are not read at every step. */
  get edition(): object {
    void this.entries;
    const { latestEvents } = this.game.disputes;
    if (this.#edition?.latestEvents !== latestEvents) this.#edition = { latestEvents };
    return this.#edition;
  }

  /** Everyone who has been at the table, by id, as last named. */
  get cast(): ReadonlyMap<string, CastMember> {
    void this.entries;
    return this.#cast;
  }

  /** Every game night, and the fights that are in memory. */
  get chapters(): Chapter[] {
    return chaptersOf(this.entries, this.#summary.nights);
  }

  find(stepId: string): Entry | undefined {
    void this.entries;
    return this.#byId.get(stepId);
  }

  /** The entries of a range, as far as they are in memory. */
  within({ from, to }: StepRange): Entry[] {
    const { first } = this.game;
    return this.#readUpTo(to).slice(Math.max(0, from - first), Math.max(0, to - first));
  }

  summaryBefore(count: number): Summary {
    const earlier = this.#summary;
    const entries = this.within({ from: 0, to: count });
    const landmarks = entries.filter((entry) => this.#isLandmark(entry));
    const inOutline = (entry: Entry): Entry => ({ ...entry, step: outlineOf(entry.step) });
    const last = entries.at(-1);
    const byName = new Map<string, [string, CastMember]>();
    for (const [id, member] of this.#cast)
      byName.set(member.name, [id, pick(member, ['name', 'side', 'formerNames'])]);
    return {
      last: last ? inOutline(last) : earlier.last,
      landmarks: [...earlier.landmarks, ...landmarks.map(inOutline)],
      nights: chaptersOf(entries, earlier.nights).filter(({ kind }) => kind === 'night'),
      cast: [...byName.values()],
    };
  }

  #readUpTo(count: number): readonly Entry[] {
    const earlier = this.#summary;
    const entries = this.#entries;
    const { steps, first } = this.game;
    if (entries.at(-1)?.step === steps.at(-1)) return entries;
    // A step that stands has always had the same steps before it, so the first match from the end settles the rest.
    let shared = Math.min(entries.length, steps.length - first);
    while (shared > 0 && entries[shared - 1]?.step !== steps[first + shared - 1]) shared--;
    for (const entry of entries.splice(shared)) {
      this.#byId.delete(entry.step.id);
      if (this.#isLandmark(entry)) this.#edition = null;
    }
    while ((this.#notable.at(-1)?.index ?? -1) >= first + shared) this.#notable.pop();
    for (const step of steps.slice(first + shared, count)) {
      const entry = this.#entryFor(step, entries.at(-1) ?? earlier.last);
      this.#byId.set(step.id, entry);
      entries.push(entry);
      if (isNotable(step)) this.#notable.push(entry);
      if (this.#isLandmark(entry)) this.#edition = null;
    }
    return entries;
  }

  #isLandmark(entry: Entry): boolean {
    return isLandmark(entry.step, this.game.disputes);
  }

  /** The checkpoint's summary. The chronicle starts afresh whenever the journal has moved to another checkpoint. */
  get #summary(): Summary {
    const { game } = this;
    const { summary = NOTHING_EARLIER } = (game.journal.checkpoint ?? {}) as { summary?: Summary };
    if (summary !== this.#earlier) {
      this.#earlier = summary;
      this.#entries = [];
      this.#notable = summary.landmarks.filter(({ step }) => isNotable(step));
      this.#byId = new Map(summary.landmarks.map((entry) => [entry.step.id, entry]));
      this.#cast = new Map(summary.cast);
      this.#edition = null;
      for (const { id, name, side } of everyoneAnywhereIn(game.stateAfter(game.first)))
        this.#cast.set(id, { ...this.#cast.get(id), name, side });
    }
    return summary;
  }

  #entryFor(step: Step, last: Entry | undefined): Entry {
    // A step's id holds the number of the record that first played it. One that an amendment added has a suffix.
    const first = this.game.journal.recordAt(Number(step.id.slice(1)));
    const at = Math.max(first?.at ?? 0, last?.at ?? 0);
    const { index, night, played, nightOpen, fight, round, turn } = last ?? BEFORE_THE_FIRST;
    const entry: Entry = { step, at, index: index + 1, night, played, nightOpen, fight, round, turn };
    const paused = last !== undefined && at - last.at > NIGHT_GAP_HOURS * 3_600_000;
    const { beginsNight: begins, place, cast } = changesBy(step);
    const isNewNight = nightOpen === null && !begins ? paused : played && (begins || (paused && !nightOpen));
    if (isNewNight) Object.assign(entry, { night: night + 1, played: false });
    Object.assign(entry, place);
    for (const change of cast) {
      const known = this.#cast.get(change.id);
      if ('joins' in change) this.#cast.set(change.id, change.joins);
      else if (known) this.#cast.set(change.id, changedMember(known, change.becomes));
    }
    return entry;
  }
}

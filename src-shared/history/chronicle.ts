import { givesFloor } from '../play/facts';
import type { Game } from '../play/game';
import type { Side } from '../play/state';
import type { Step } from '../play/step';

/** A pause this long in the log ends a game night that the DM has not started by hand. */
export const NIGHT_GAP_HOURS = 6;

/** A step, and where it falls in the campaign. */
export interface Entry {
  step: Step;
  index: number;
  /** When it was first played, however it has been amended since. */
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
}

/** The steps that stand, by night, fight, round and turn. It reads each step once, and only when it is asked. */
export class Chronicle {
  readonly #entries: Entry[] = [];
  readonly #notable: Entry[] = [];
  readonly #indexOf = new Map<string, number>();
  readonly #cast = new Map<string, CastMember>();

  constructor(readonly game: Game) {
    for (const creature of game.stateAfter(0).creatures) this.#cast.set(creature.id, creature);
  }

  get entries(): readonly Entry[] {
    const [entries, { steps }] = [this.#entries, this.game];
    // A step that stands has always had the same steps before it, so the first match from the end settles the rest.
    let shared = Math.min(entries.length, steps.length);
    while (shared > 0 && entries[shared - 1]?.step !== steps[shared - 1]) shared--;
    for (const { step } of entries.splice(shared)) this.#indexOf.delete(step.id);
    while ((this.#notable.at(-1)?.index ?? -1) >= shared) this.#notable.pop();
    for (const step of steps.slice(shared)) {
      const entry = this.#entryFor(step, entries.at(-1));
      const { amended, overrule, type } = step.command;
      this.#indexOf.set(step.id, entry.index);
      entries.push(entry);
      if (amended || overrule || type === 'note') this.#notable.push(entry);
    }
    return entries;
  }

  /** The amendments, overrulings and notes. */
  get notable(): readonly Entry[] {
    void this.entries;
    return this.#notable;
  }

  find(stepId: string): Entry | undefined {
    return this.entries[this.#indexOf.get(stepId) ?? -1];
  }

  /** Everyone who has been at the table, by id, as last named. */
  get cast(): ReadonlyMap<string, CastMember> {
    void this.entries;
    return this.#cast;
  }

  #entryFor(step: Step, last: Entry | undefined): Entry {
    // A step's id holds the number of the record that first played it. One that an amendment added has a suffix.
    const first = this.game.journal.records[Number(step.id.slice(1)) - 1];
    const at = Math.max(first?.at ?? 0, last?.at ?? 0);
    const entry: Entry = last
      ? { ...last, step, at, index: last.index + 1 }
      : { step, at, index: 0, night: 1, played: false, nightOpen: null, fight: 1, round: null, turn: null };
    const paused = last !== undefined && at - last.at > NIGHT_GAP_HOURS * 3_600_000;
    const begins = step.facts.some((fact) => fact.type === 'nightSet' && fact.open);
    if (
      entry.nightOpen === null && !begins ? paused : entry.played && (begins || (paused && !entry.nightOpen))
    )
      [entry.night, entry.played] = [entry.night + 1, false];
    for (const fact of step.facts) {
      if (fact.type === 'turnBegan' || fact.type === 'nightSet') entry.played = true;
      if (fact.type === 'nightSet') entry.nightOpen = fact.open;
      else if (fact.type === 'fightPrepared')
        [entry.fight, entry.round, entry.turn] = [fact.number, null, null];
      else if (fact.type === 'tableResumed') [entry.round, entry.turn] = [fact.round, fact.active];
      else if (fact.type === 'roundBegan' || fact.type === 'roundRenumbered') entry.round = fact.round;
      else if (givesFloor(fact)) entry.turn = fact.creature;
      else if (fact.type === 'turnEnded') entry.turn = null;
      else if (fact.type === 'positionReached' && fact.position[0] !== 'fighting') entry.round = null;
      else if (fact.type === 'creatureJoined') this.#cast.set(fact.creature.id, fact.creature);
      else if (fact.type === 'creatureChanged') {
        const known = this.#cast.get(fact.creature);
        if (known) this.#cast.set(fact.creature, { ...known, ...fact.changes });
      }
    }
    return entry;
  }
}

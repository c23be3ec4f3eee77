import { stepOfId } from '../model/audience';
import { everyoneAnywhereIn } from '../model/focus';
import { kindOf } from '../model/names';
import type { PlayState } from '../model/state';
import { firstFree } from '../util/text';
import type { CommandFlags } from './commands/flags';
import { effectsGivenIn } from './facts';
import type { Fact } from './registered';

/**
 * The ids of what one step creates. Later commands name things by these, so when the step is decided again each thing
 * gets the id that it had, whatever else the step now does.
 */
export class NewIds {
  #count = 0;
  readonly #given = new Set<string>();

  constructor(
    private readonly step: string,
    private readonly flags: CommandFlags,
    /** The step's facts as it was played, and those that brought foes on in other steps of its fight. */
    private readonly played: readonly Fact[],
  ) {}

  /** The next id in order, for the doors, scenery and traps that the DM lists. */
  next(): string {
    const id = `${this.step}.${++this.#count}`;
    const isReserved = this.played.some((fact) => fact.type === 'creatureJoined' && fact.creature.id === id);
    return isReserved ? this.next() : id;
  }

  forPausedTable(): string {
    return this.played.find((fact) => fact.type === 'tablePaused')?.id ?? `${this.step}.table`;
  }

  /** The DM's own creatures are still the same ones under a corrected name. Those of an encounter go by their kind. */
  forCreature(state: PlayState, name: string): string {
    const { namesCreatures, beginsRounds } = this.flags;
    const known = this.played
      .flatMap((fact) => (fact.type === 'creatureJoined' ? fact.creature : []))
      .find(
        (creature) =>
          (namesCreatures || kindOf(creature.name) === kindOf(name)) &&
          (stepOfId(creature.id) === this.step || beginsRounds) &&
          !this.played.some((fact) => fact.type === 'roomFoeRoused' && fact.creature === creature.id) &&
          this.#isFree(state, creature.id),
      );
    return this.#give(known?.id ?? this.next());
  }

  forRoomFoe(state: PlayState, roomFoe: string): string {
    const known = this.played
      .flatMap((fact) => (fact.type === 'roomFoeRoused' && fact.roomFoe === roomFoe ? fact.creature : []))
      .find((id) => this.#isFree(state, id));
    return this.#give(known ?? `${this.step}.foe ${roomFoe}`);
  }

  /** An effect's id derives from its bearer and its name. */
  forEffect(bearer: string, name: string): string {
    const { namesCondition } = this.flags;
    // Format 1 numbered effects along with all else that the step made, and later steps know them by those numbers.
    const numbered = effectsGivenIn(this.played).find(
      ({ creature, effect }) =>
        /^[^.]+\.\d+$/.test(effect.id) &&
        creature === bearer &&
        (namesCondition || effect.name === name) &&
        !this.#given.has(effect.id),
    )?.effect.id;
    if (numbered && numbered === `${this.step}.${this.#count + 1}`) this.#count++;
    const stem = namesCondition ? `${this.step}.${bearer}` : `${this.step}.${bearer} ${name}`;
    return this.#give(numbered ?? firstFree(stem, (id) => this.#given.has(id)));
  }

  forConcentration(holder: string): string {
    return this.#give(firstFree(`${this.step}.${holder} concentration`, (id) => this.#given.has(id)));
  }

  #isFree(state: PlayState, id: string): boolean {
    return !this.#given.has(id) && !everyoneAnywhereIn(state).some((creature) => creature.id === id);
  }

  #give(id: string): string {
    this.#given.add(id);
    return id;
  }
}

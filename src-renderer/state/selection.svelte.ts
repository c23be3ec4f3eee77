import type { Scenery } from '#shared/grid/battlefield';
import { isWithParty, type Creature } from '#shared/model/creature';
import { findCreature } from '#shared/model/state';
import type { Session } from './session.svelte';

/** The creatures and scenery that the DM has selected at the table. */
export class Selection {
  #picked: string[] = $state.raw([]);
  /** The selection was made to aim something at it, and not to look at it. */
  isAimedAt: boolean = $state(false);

  constructor(private readonly session: Session) {}

  get creatures(): Creature[] {
    return this.#picked.flatMap((id) => findCreature(this.session.state, id) ?? []);
  }

  /** The ids of the selected creatures. */
  get ids(): string[] {
    return this.creatures.map(({ id }) => id);
  }

  /** The ids of the selected heroes and allies. */
  get heroIds(): string[] {
    return this.creatures.filter(isWithParty).map(({ id }) => id);
  }

  get scenery(): Scenery[] {
    return this.#picked.length === 0
      ? []
      : (this.session.state.field?.scenery.filter(({ id }) => this.#picked.includes(id)) ?? []);
  }

  /** The selected creatures and scenery together. */
  get targets(): { id: string; name: string }[] {
    return [...this.creatures, ...this.scenery];
  }

  /** The last creature selected or, where there is none, the one whose turn it is. */
  get focused(): Creature | undefined {
    return this.creatures.at(-1) ?? this.session.active;
  }

  /** The selected creatures or, where there are none, the one whose turn it is. */
  get subjects(): Creature[] {
    return this.creatures.length > 0 ? this.creatures : [this.session.active ?? []].flat();
  }

  select(ids: string[]): void {
    this.#picked = ids;
    this.isAimedAt = false;
  }

  toggle(id: string): void {
    this.select(
      this.#picked.includes(id) ? this.#picked.filter((other) => other !== id) : [...this.#picked, id],
    );
  }

  /** Selects the next or the previous creature in the turn order. */
  move(by: 1 | -1, extending: boolean): void {
    const { order } = this.session;
    const from = order.findIndex(({ id }) => id === this.focused?.id);
    const to = order.at(from < 0 ? Math.min(0, by) : (from + by) % order.length);
    if (to) this.select([...(extending ? this.ids.filter((id) => id !== to.id) : []), to.id]);
  }
}

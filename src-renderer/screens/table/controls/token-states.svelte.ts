import type { Creature } from '#shared/model/creature';
import { shortNamesOf } from '#shared/model/names';
import { getTableUi } from '../../../state/contexts';
import { lettersFor } from './letters';

/**
 * What tokens show beyond their own creature, worked out once for all of them. Each answer is a plain value, so a token
 * whose answers are the same after a step is not drawn again.
 */
export class TokenStates {
  readonly #table = getTableUi();
  readonly #creatures = $derived(this.#table.session.state.creatures);
  readonly #activeId = $derived(this.#table.session.state.fight.active);
  readonly #names = $derived(shortNamesOf(this.#creatures));
  readonly #letters = $derived(this.#table.aim?.lettered ? lettersFor(this.#creatures) : undefined);
  readonly #selected = $derived(this.#table.selection.ids);
  readonly #caught = $derived(this.#table.aim?.marks?.caught);

  isActive({ id }: Creature): boolean {
    return id === this.#activeId;
  }

  isSelected({ id }: Creature): boolean {
    return this.#selected.includes(id);
  }

  /** Selected, or in the area that is being aimed. */
  isRinged(creature: Creature): boolean {
    return this.isSelected(creature) || (this.#caught?.includes(creature.id) ?? false);
  }

  shortName({ id, name }: Creature): string {
    return this.#names.get(id) ?? name;
  }

  letter({ id }: Creature): string | undefined {
    return this.#letters?.get(id);
  }

  /** In whole percent, rounded down, since a token has little room. */
  odds(creature: Creature): string | undefined {
    return this.#table.aim
      ?.badge?.(creature)
      ?.replace(/^<?0\.\d+/, '<1')
      .replace(/\.\d+/, '');
  }
}

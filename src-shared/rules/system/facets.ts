import type { Choice } from '../../forms/fields';

/** Something by which a game's foes or spells are searched, such as their challenge or their school. */
export interface Facet<Thing> {
  label: string;
  choices: readonly Choice[];
  /** The values of the choices that a thing has. */
  of(thing: Thing): readonly string[];
  /**
   * For choices that run from low to high: the words that come before one in a search, as in "cr 3" or "cr 2-5".
   * Any other choice is found by its name alone.
   */
  prefixes?: readonly string[];
  /** How a list shows a value. Lists leave out a facet without this. */
  brief?(value: string): string;
}

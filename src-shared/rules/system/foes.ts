import type { FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Foe, FoeDesign } from '../../model/foe';
import type { PrintedFigures } from './printed-figures';

/** A game's way to make a foe from a few choices. */
export interface Recipe {
  help: string;
  fields: readonly FormField[];
  usual: RawFields;
  make(choices: Values): FoeDesign;
}

/** A number from 0 up by which a game makes any foe stronger, such as item level. */
export interface Lever<Sheet = unknown> {
  label: string;
  of(creature: Creature<Sheet>): number;
  /** The traits that raise it, or with a negative number lower it as far as it goes. */
  moved(creature: Creature<Sheet>, by: number): RawFields;
}

/** How hard a rulebook's own arithmetic says that a fight is. */
export interface BookDifficulty {
  /** The book's word, such as "Medium". */
  label: string;
  /** The sum that gives it, in a few characters. */
  sum: string;
  detail: string;
}

/** A game's part of the bestiary. */
export interface Foes<Sheet = unknown> {
  ready: readonly Foe[];
  /** “add Goblin foes” gives the ready foe of that name, even with `hp=`, and not a plain creature. */
  addsByName?: boolean;
  /** The foe that the example encounter adds to an empty bestiary, in a game with no ready foes. */
  example?: Foe;
  recipe?: Recipe;
  /** The setting that tuning may change, beside the number of foes and their hit points. */
  lever?: Lever<Sheet>;
  /** How a spreadsheet's AC, speed and damage map onto this game's sheet. */
  printed?: PrintedFigures<Sheet>;
  /**
   * Against an average opponent: roughly the damage that its weapons deal a round, and the share of its damage that is
   * taken. `lands` is the share of an ability's damage that counts, where that is not a half. A game that rates its own
   * creatures gives their `strength` instead.
   */
  measure(
    creature: Creature<Sheet>,
    house: Values,
  ): { deals: number; takes: number; lands?: number } | { strength: number };
  difficultyOf?(
    heroes: readonly Creature<Sheet>[],
    foes: readonly Creature<Sheet>[],
    house: Values,
  ): BookDifficulty;
  /**
   * The tags by which the generator and tuning pick a foe, where those are more than its own: its kin first, and then where it
   * lives. Undefined for one that they must not pick.
   */
  tagsOf?(foe: Foe): readonly string[] | undefined;
}

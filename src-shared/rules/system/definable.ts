/** A game whose rules the DM defines. The definition is part of the state, so each state has rules of its own. */

import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Definition, Problem, RawDefinition } from '../../model/definition';
import type { FormulaRules } from '../../model/definition/specs';
import type { PlayState } from '../../model/state';
import type { Registered } from '../registered';
import type { Sample } from './content';
import type { Test } from './tests';

type System<Sheet> = Registered<Sheet>['system'];

/** A ready-made definition to start from. Its sample has a few foes. */
export interface Starter {
  key: string;
  name: string;
  summary: string;
  definition: RawDefinition;
  sample: Sample;
}

export interface Definable<Sheet> {
  definitionIn(state: PlayState): Definition;
  /** The same definition gives the same object. */
  systemOf(definition: Definition): System<Sheet>;
  /**
   * Reads the sections that were typed, in place of those of `before`. A field with a problem is read as its default, so
   * there is always a definition to show.
   */
  read(changes: RawDefinition, before: Definition): { definition: Definition; problems: Problem[] };
  starters: readonly Starter[];
  /** The words that a formula can have, each with what it stands for where that is not plain. */
  wordsFor(definition: Definition, rules: FormulaRules): { word: string; help?: string }[];
  /** The test that the game's check makes with these options. */
  checkOf(definition: Definition, actor: Creature<Sheet>, options: Values): Test;
  /** Whether a critical hit stands only if a second roll hits too. */
  confirmsCriticals(definition: Definition): boolean;
  /** False where the DM types the damage of this creature's hits. */
  dealsDamage(definition: Definition, creature: Creature<Sheet>): boolean;
}

export { systemIn } from './system-in';

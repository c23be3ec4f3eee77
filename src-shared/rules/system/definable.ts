/** A game whose rules the DM defines. The definition is part of the state, so each state has rules of its own. */

import type { Definition, Problem, RawDefinition } from '../../model/definition';
import type { PlayState } from '../../model/state';
import type { Registered } from '../registered';
import type { Sample } from './content';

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
}

/** The rules that hold in a state. `system` may be those of any state of the same campaign. */
export function systemIn<Sheet>(system: System<Sheet>, state: PlayState): System<Sheet> {
  const { definable } = system;
  return definable ? definable.systemOf(definable.definitionIn(state)) : system;
}

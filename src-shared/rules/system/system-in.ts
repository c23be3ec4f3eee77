/** This stands apart from `definable.ts` for the step's context, which the types there lead back to. */

import type { PlayState } from '../../model/state';
import type { Registered } from '../registered';

type System<Sheet> = Registered<Sheet>['system'];

/** The rules that hold in a state. `system` may be those of any state of the same campaign. */
export function systemIn<Sheet>(system: System<Sheet>, state: PlayState): System<Sheet> {
  const { definable } = system;
  return definable ? definable.systemOf(definable.definitionIn(state)) : system;
}

import type { StepContext } from '../../../rules/context';
import type { Sheet } from '../sheet';
import type { Ability } from './ability';
import type { AbilityUse, Declared } from './ability-use';
import type { Part } from './phrases';

/**
 * The rules recurse: an ability moves a creature, which provokes an attack or enters a zone, which is an ability again.
 * `perform.ts` therefore hands this down to the rules that it calls, and none of them imports it back.
 */
export interface Resolver {
  ctx: StepContext<Sheet>;
  /** Plays a whole ability, which costs no action here. */
  carryOut(ability: Ability, use: Declared): void;
  /** Applies one line of an ability to a creature, with no roll to hit. */
  applyLine(abilityUse: AbilityUse, id: string, line: readonly Part[]): void;
}

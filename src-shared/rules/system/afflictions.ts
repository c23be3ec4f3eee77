import type { Formula } from '../../dice/notation';
import type { Creature } from '../../model/creature';
import type { Bonus } from './rolls';

/** A game's bonuses to the rolls of an affliction. */
export interface AfflictionRules<Sheet> {
  /** The game's save that a course roll is, unless an affliction has dice of its own. */
  save?: string;
  hardiness(creature: Creature<Sheet>): Bonus;
  /** An ordinary hero's `hardiness`, from which the ready afflictions take their difficulties. */
  typical: number;
  nursing?(creature: Creature<Sheet>): Bonus;
  /** For a game that nurses with its own kind of check. */
  nursingRoll?: { dice: Formula; needed: number };
}

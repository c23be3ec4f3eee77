import type { Creature } from '../../model/creature';
import type { Bonus } from './rolls';

/** What a game adds to the rolls of an affliction. */
export interface AfflictionRules<Sheet> {
  hardiness(creature: Creature<Sheet>): Bonus;
  /** What `hardiness` comes to for an ordinary hero, by which the ready afflictions are pitched. */
  typical: number;
  nursing?(creature: Creature<Sheet>): Bonus;
  /** Whether a stage can change this number, as in "-1 accuracy". */
  modifiable?(what: string): boolean;
}

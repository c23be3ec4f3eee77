import type { CombatRules } from './combat';
import type { Content } from './content';
import type { Definable } from './definable';
import type { HouseRule } from './house-rules';
import type { Presentation } from './presentation';
import type { RoundRules } from './round';
import type { HealthTerms, SheetRules } from './sheet';

/**
 * All that the rest of Retcon knows of a game. Each of the five parts is described in the file of its name, and the
 * other files of this folder hold the pieces of those parts.
 */
export interface RuleSystem<Sheet = unknown> {
  id: string;
  name: string;
  summary: string;
  /** Rises whenever `decide` would give other facts for the same command. Each step records it. */
  rulesVersion: number;
  houseRules: readonly HouseRule[];
  /** Left out where health is hit points that count down. */
  health?: HealthTerms | undefined;
  sheet: SheetRules<Sheet>;
  round: RoundRules<Sheet>;
  combat: CombatRules<Sheet>;
  content: Content<Sheet>;
  presentation: Presentation<Sheet>;
  definable?: Definable<Sheet>;
}

declare module '../registered' {
  interface Registered<Sheet> {
    system: RuleSystem<Sheet>;
  }
}

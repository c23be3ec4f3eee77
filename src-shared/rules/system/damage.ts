import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import type { Resistance } from '../../model/modifier';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Bonus, PlannedRoll } from './rolls';

export interface HpChange {
  /** Such as "12 → 3". */
  text: string;
  line: Line;
}

/** Damage as it is taken. */
export interface Harm<Sheet> {
  /** Its target as it stood before. */
  before: Creature<Sheet>;
  /** Before resistance and armour. */
  parts: readonly { amount: number; type?: string | undefined }[];
  dealt: number;
  by: string | null;
  tags: readonly string[];
}

/** A game's part in dealing damage, beside the resistances that every game has. */
export interface DamageRules<Sheet> {
  /** What a sheet's resistances and weaknesses do to damage of one type, in a game that reads them in its own way. */
  resist?(state: PlayState<Sheet>, target: Creature<Sheet>, type: string, amount: number): Bonus[];
  /**
   * Takes the place of all the kernel's arithmetic of resistance. It meets all the damage of one type at once. `given` are
   * the resistances of passives and effects, and `tags` are the game's words for the blow.
   */
  defend?(
    target: Creature<Sheet>,
    type: string,
    amount: number,
    given: readonly Resistance[],
    tags: readonly string[],
  ): Bonus[];
  /** Takes the damage off its target, in a game where counters may take it in place of hit points. */
  hurt?(ctx: StepContext<Sheet>, harm: Harm<Sheet>): HpChange;
  /** Runs once damage has been taken and logged, and before its target drops. */
  afterHarm?(ctx: StepContext<Sheet>, harm: Harm<Sheet>): void;
  /** A creature that is given fewer temporary hit points than it has may keep its own. */
  mayKeepTempHp?: boolean;
  /** Whether something keeps a creature from regaining hit points. */
  cannotHeal?(creature: Creature<Sheet>): boolean;
  /** What armour does to the damage of one attack on this defence. */
  mitigate?(state: PlayState<Sheet>, target: Creature<Sheet>, defence: string, amount: number): Bonus[];
  /** The roll with which armour soaks the damage of an attack, in place of `mitigate`. */
  soak?(target: Creature<Sheet>): PlannedRoll | undefined;
  /** Takes damage that is dealt in one of the game's own manners, such as non-lethal. */
  take?(ctx: StepContext<Sheet>, id: string, amount: number, by: string | null, manner: string): HpChange;
}

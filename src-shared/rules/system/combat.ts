import type { Values } from '../../forms/values';
import type { Creature, Life } from '../../model/creature';
import type { StepContext } from '../context';
import type { Action, Check } from './actions';
import type { ActivityRules } from './activities';
import type { AfflictionRules } from './afflictions';
import type { DamageRules } from './damage';
import type { Hazards } from './hazards';
import type { Movement } from './movement';
import type { SceneRules } from './scenes';
import type { Tactics } from './tactics';
import type { Tests } from './tests';

/** A condition that the system knows by name. */
export interface Status {
  name: string;
  help: string;
  /** The status follows from hit points, and cannot be given by hand. */
  derived?: boolean;
  /** How a derived status is given, where it does not follow from hit points. */
  howToGive?: string;
  /** Giving this status again replaces the one that the creature has. */
  exclusive?: boolean;
  /** Its bearer is out of the fight for as long as it lasts, as a sleeper is. */
  defeats?: boolean;
  implies?: readonly string[];
  /** The condition that stays behind when this one ends. */
  leaves?: string;
}

/** The part of a game that says what creatures can do, and what can be done to them. */
export interface CombatRules<Sheet> {
  statuses: readonly Status[];
  actions: readonly Action<Sheet>[];
  check: Check<Sheet>;
  tests: Tests<Sheet>;
  activities: ActivityRules<Sheet>;
  damage?: DamageRules<Sheet>;
  movement: Movement<Sheet>;
  hazards: Hazards<Sheet>;
  afflictions?: AfflictionRules<Sheet>;
  scenes?: SceneRules<Sheet>;
  tactics?: Tactics<Sheet>;
  /** Whether a creature cannot be given a condition. */
  isImmune?(creature: Creature<Sheet>, condition: string): boolean;
  /** Deals the damage that the game's own conditions do as a turn begins, after any ongoing damage. */
  takeConditionDamage?(ctx: StepContext<Sheet>, id: string): void;
  lowestHp(house: Values): number;
  /** Takes the damage that would go below `lowestHp`, and says where it went. */
  overflow?(ctx: StepContext<Sheet>, id: string, amount: number): string;
  /** How far gone a creature is at its present hit points. */
  lifeAt(creature: Creature<Sheet>, house: Values): Life;
  /** The statuses that follow from its hit points and its life, gravest first. */
  derivedStatuses(creature: Creature<Sheet>): string[];
}

/** How a game treats traps, locks and doors: the checks against them, and the figures of its ready traps. */

import type { Values } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Bonus, PlannedRoll } from './rolls';
import type { Botch, Test } from './tests';

export type Grade = 'easy' | 'medium' | 'hard';

export type DungeonCheckKey = 'notice' | 'disarm' | 'pick' | 'bash';

/** The roll by which a game settles one thing that a dungeon asks of a hero. It must meet a difficulty. */
export type DungeonCheck<Sheet> = {
  /** The game's name for the roll, such as "Insight". */
  name: string;
  /** The book has no such roll, so this is the game's own check put to that use. */
  houseDefault: boolean;
  usual: Record<Grade, number>;
  /** What gives the roll advantage or more dice. */
  modifiers?(state: PlayState<Sheet>, actor: Creature<Sheet>): Test['modifiers'];
  /** A rule that forbids even the attempt. */
  objection?(state: PlayState<Sheet>, actor: Creature<Sheet>, difficulty: number): string | undefined;
} & (
  | { plan(state: PlayState<Sheet>, actor: Creature<Sheet>): PlannedRoll }
  /** A game whose checks are more than a roll that meets the difficulty gives the whole test. */
  | { test(actor: Creature<Sheet>, difficulty: number, bonuses: Bonus[]): Test }
);

export type Aimed = 'blade' | 'missile' | 'body' | 'mind';

/** How a trap is withstood, in a game that has saves. */
export type Withstood = 'dodge' | 'body' | 'mind';

/** The figures in which the ready traps are written for a game. */
export interface Scale {
  attack: Record<Grade, number>;
  damage: Record<'slight' | 'light' | 'heavy', string>;
  defence: Record<Aimed, string>;
  condition: Record<'held' | 'reeling' | 'blinded', string>;
  /** Set where most traps call for a save, in place of making an attack. */
  saves?: { dc: Record<Grade, number>; against: Record<Withstood, string> };
  /** The game's own types of damage, for a trap that names none and for one that cuts. */
  types?: Record<'usual' | 'cutting', string>;
  /** A plain pit has no dice, and deals the game's damage for a fall. */
  leavesFalls?: boolean;
}

export interface Hazards<Sheet> extends Record<DungeonCheckKey, DungeonCheck<Sheet>> {
  /** Whether noticing a trap shows what it does, or only what sets it off. */
  revealsKind: boolean;
  botch?: Botch;
  /** The difficulty up to which a creature notices a trap without a roll. */
  passive?(state: PlayState<Sheet>, actor: Creature<Sheet>): number;
  /** What a ready trap does in a dungeon that is generated for a party of this level. */
  trapAtLevel?(trap: Activity, level: number): Activity;
  /** Spends the action that searching or disarming costs in a fight, and forbids it where the creature has none. */
  pay?(ctx: StepContext<Sheet>, actor: Creature<Sheet>, check: DungeonCheckKey): void;
  /** The campaign's own figure for a fall, which serves a trap that gives no damage. */
  fallDamage?(house: Values, feet: number): string | undefined;
  scale: Scale;
}

export const D20_DIFFICULTIES: Record<Grade, number> = { easy: 10, medium: 15, hard: 20 };

/** For a game with one defence, rolled against with a d20, whose heroes have some 10 to 25 hit points. */
export const d20Scale = (defence: string, condition: Scale['condition']): Scale => ({
  attack: { easy: 2, medium: 4, hard: 6 },
  damage: { slight: '1d4', light: '1d6', heavy: '2d6' },
  defence: { blade: defence, missile: defence, body: defence, mind: defence },
  condition,
});

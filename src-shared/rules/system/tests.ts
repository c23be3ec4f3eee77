/** A test is any roll that succeeds or fails. A game says how it is rolled and judged, and `rules/test.ts` plays it. */

import type { Rolled } from '../../dice/evaluate';
import type { Pattern } from '../../dice/patterns';
import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Activity, PartOf } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import type { Line } from '../../model/log-entry';
import type { Modifier } from '../../model/modifier';
import type { Outcome, TestRecord } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Bonus, PlannedRoll } from './rolls';

/** A modifier with the name of the effect or passive that gives it. */
export type NamedModifier = Modifier & {
  label: string;
  /** The effect that gives it, where that lasts for one roll. */
  spends?: string;
};

/** Faces that fail whatever is needed, and how likely they are. */
export interface Botch {
  faces: readonly number[];
  chance: number;
  text: string;
}

/** All that a game's bands can go by. `over` is by how much the roll is better than the number that it is against. */
export interface Thrown extends Pattern {
  over: number;
  total: number;
  /** What its own dice came to. */
  natural: number;
}

/** Another's roll that a test is set against. */
export interface Opposition {
  by: string;
  /** Such as "Orc’s dodge". */
  label: string;
  test: Test;
  /** By totals, it gives the number to meet. By outcomes, a success of its own that is as good stops the test's. */
  compares: 'totals' | 'outcomes';
  winsTies: boolean;
}

export interface Test {
  kind: TestRecord['kind'];
  roll: PlannedRoll;
  /** The number to meet, and what it is called. */
  against: Bonus;
  /** The total must be at or under that number. Added dice are then taken off it, and advantage keeps the lower dice. */
  isUnder?: boolean;
  /** What advantage is, where it is not one die more: a second throw, or a bonus of this size. */
  edge?: 'twice' | number | undefined;
  opposition?: Opposition | undefined;
  /** It succeeds with no roll, whatever its modifiers. */
  isSure?: boolean;
  /** The bonus that stands for the difficulty, where that is in the roll. A total that a player calls out lacks it. */
  handicap?: Bonus | undefined;
  /** Their dice, advantage and floors count. Their plain amounts are already among the roll's bonuses. */
  modifiers?: readonly NamedModifier[];
  /**
   * `over` is the total less the number to meet, and `faces` are those of the dice that count, or none where only their sum
   * is known. Without this, 0 or more succeeds. The odds are cached by this function, so make it once.
   */
  judge?: (over: number, faces: readonly number[]) => Outcome;
  /** Judges in place of `judge`, and is also made once. Only with `readsPatterns` is it told of doubles, top faces and ones. */
  bands?: { judge(thrown: Thrown): Outcome; readsPatterns: boolean } | undefined;
  botch?: Botch;
  /** The outcome that the DM has decreed. */
  decree?: Outcome;
  /** The dice are rolled under a decree too, as they must be where the margin counts. */
  rollsUnderDecree?: boolean;
  /** It only follows from what its step is about, so it does not become the table's last roll. */
  isIncidental?: boolean;
  /** A player may call a total that the sheet's bonus cannot give, since the sheet need not be whole. */
  takesAnyTotal?: boolean;
  /** The game's names for outcomes, where they are not the usual ones. */
  verdicts?: Partial<Record<Outcome, string>>;
  /** Replaces the usual arithmetic: the dice, the bonuses and the total. */
  explain?(result: TestResult): Line[];
  /** The roll in a few words, where that is not "14 vs 12". */
  score?(result: TestResult): string | undefined;
}

/** The dice of a test. One throw can be judged against several targets. */
export interface TestDice {
  own: Rolled;
  /** The throw that does not count, where the dice were thrown twice. */
  other?: Rolled;
  /** The dice that modifiers add. */
  added: { label: string; rolled: Rolled }[];
}

export interface TestResult {
  test: Test;
  /** Null where a decree left nothing to roll. */
  dice: TestDice | null;
  total: number;
  /** The total less the number to meet. For a save or a check, its sign follows the outcome. */
  margin: number;
  outcome: Outcome;
  isBotched?: boolean;
  /** The opposition's roll, where it was made. */
  opposing?: TestResult;
  /** The arithmetic of any rolls that followed from this one, such as a roll to confirm a critical hit. */
  sequel?: Line[][];
}

/** A roll for damage, and the least that it deals before resistance and armour. */
export type DamageRoll = PlannedRoll & { least?: number };

/** What a save is made against. A bare save has none of these. */
export interface SaveCause {
  /** The use that forces it. */
  use?: {
    activity: Activity;
    actor: Creature | null;
    targets: readonly Creature[];
    aimedAt: readonly Tile[];
    options: Values;
    isIncidental?: boolean;
  };
  /** The effects that it would end. */
  effects?: readonly Effect[];
  /** It is made because the bearer of those effects has been hurt. */
  isHurt?: boolean;
  /** The options of a save that the DM calls for, such as its `condition` and its `type` of damage. */
  options?: Values;
  /** The game's words for it, such as "magical". */
  tags?: readonly string[] | undefined;
}

/** The tests that every game must be able to make of any creature. */
export interface Tests<Sheet> {
  /** An attack that has only these bonuses, as a trap's or a stat block's has. `defence` is one of the game's. */
  attack(state: PlayState<Sheet>, target: Creature<Sheet>, defence: string, bonuses: Bonus[]): Test;
  /** `against` is one of the game's saves. `bonuses` are the DM's and those of modifiers. */
  save(
    state: PlayState<Sheet>,
    creature: Creature<Sheet>,
    against: string,
    dc: number,
    bonuses: Bonus[],
    cause: SaveCause,
  ): Test;
  /** The game's own options for a save that the DM calls for. Its damage is tagged "save", and with each toggle that is on. */
  saveOptions?: readonly FormField[];
  /** May change a save once it is judged, as a creature that chooses to succeed does. */
  afterSave?(ctx: StepContext<Sheet>, creature: Creature<Sheet>, result: TestResult): TestResult;
  /** Whether a save for half damage leaves this creature none on a success, and half on a failure. */
  evades?(creature: Creature<Sheet>, against: string): boolean;
  /**
   * What a hit of this quality does to a roll for damage, such as a critical hit's best faces. `isMain` is set for the
   * first part of the damage, so that what a hit adds only once is not added to each.
   */
  damage?(
    state: PlayState<Sheet>,
    roll: PlannedRoll,
    hit: Pick<TestResult, 'outcome' | 'margin'>,
    isMain: boolean,
    part?: PartOf<'damage'>,
    attacker?: Creature<Sheet> | null,
  ): DamageRoll;
}

/** A game's part in playing an activity. `rules/activity/` has a plain rule for whatever it leaves out. */

import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Scenery } from '../../grid/battlefield';
import type { Rect, Tile } from '../../grid/geometry';
import type { Activity, Amount, Part, PartOf } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import type { Line } from '../../model/log-entry';
import type { Modifier, Resistance } from '../../model/modifier';
import type { PlayState } from '../../model/state';
import type { RollRequest, StepContext } from '../context';
import type { Action, Aim, Use } from './actions';
import type { Bonus, Forecast, PlannedRoll } from './rolls';
import type { Terms } from './terms';
import type { DamageRoll, Test, TestResult } from './tests';

/** One use of an activity, with all that follows from how it was declared. */
export interface ActivityUse<Sheet, Options = Values> {
  activity: Activity;
  declared: Use<Sheet, Options>;
  actor: Creature<Sheet>;
  options: Options;
  /** In tiles, or null where range is the DM's call. */
  range: number | null;
  /** An area that spreads from its user is neither. */
  reach: 'melee' | 'ranged' | undefined;
  targets: readonly Creature<Sheet>[];
  scenery: readonly Scenery[];
  /** The tiles that the DM pointed at. */
  aimedAt: readonly Tile[];
  /** Gives the tiles of its area. */
  area: (() => Tile[]) | null;
  /** Set for a zone, an automatic trigger or a fumble, which gains nothing from its user and sets nothing off. */
  isIncidental?: boolean;
  /** It goes on with an earlier use, whose concentration it keeps and whose zone it moves. */
  continues?: boolean;
  /** What holds the effect that a part gives, in place of its user: a zone, or with null nothing at all. */
  holderOf?: (
    part: Pick<Part, 'kind' | 'lasts' | 'saveEnds' | 'endsOn'> & { name?: string },
  ) => Effect['heldBy'] | null;
  /** Replaces the key and the label of its roll to hit, its damage or its healing. */
  requestFor?: (usual: RollRequest, what: 'attack' | 'damage' | 'healing') => RollRequest;
  /** What a target is pushed away from or pulled toward, where no creature is the user. */
  originFor?: (target: Creature) => Rect;
  /** Replaces the log's words for what it does to a target. `dealt` is null where it has no damage to deal. */
  headline?: (target: string, hits: boolean, dealt: number | null) => string;
}

/** One part's damage before it is rolled. */
export interface DamagePlan {
  roll: DamageRoll;
  type: string;
  /** Armour takes nothing off it. */
  true?: boolean;
  /** What adds it to the hit, where it is no part of the activity. */
  source?: string | undefined;
}

/** How well a line landed. It is a plain success where nothing was rolled to hit. */
export type Landing = Pick<TestResult, 'outcome' | 'margin'> & {
  /** For a line that follows from a save: that save's total less its difficulty. */
  saveMargin?: number;
  /** For a line that follows from an attack: whether that was rolled with advantage or disadvantage. */
  test?: Test;
};

/** An activity that a creature has from its gear. */
export interface LentActivity {
  activity: Activity;
  /** Whether players know what it is. */
  known: boolean;
  /** The slot of the weapon through which it works. It answers only to hits with that one. */
  weapon?: string;
}

/** What a condition changes for whoever has it, by the game's rules. `label` stands beside each in the arithmetic. */
export interface ConditionModifiers {
  label: string;
  changes: readonly Modifier[];
  resistances: readonly Resistance[];
}

/**
 * A game's rules for zones. With any, a zone acts once a turn on one who enters it, and what it gives ends when its bearer
 * leaves, unless that has an end of its own.
 */
export interface ZoneRules {
  /** A zone that moves onto a creature acts as if that had entered it. */
  catchesAsItMoves: boolean;
  /** It acts on a creature once a turn, whether for entering it or for starting or ending the turn there. */
  actsOnceATurn: boolean;
  /** The conditions, and the game's own parts, that whoever is inside has, with no save. */
  unsaved: readonly string[];
  /** The conditions that stay with a creature that leaves. */
  lingering: readonly string[];
}

/** `Played` is a use with whatever the game adds to it in `prepare`, such as the weapon in hand. */
export interface ActivityRules<Sheet, Played extends ActivityUse<Sheet> = ActivityUse<Sheet>> {
  terms: Terms;
  /** Moves a creature away from another or from some tiles, or toward them, against its will. */
  force(
    ctx: StepContext<Sheet>,
    target: Creature<Sheet>,
    source: Creature<Sheet> | Rect,
    way: 'push' | 'pull',
    tiles: number,
  ): void;
  /** Lets a creature move so far for nothing. `given` is the tile that the DM named with the use. */
  shift(ctx: StepContext<Sheet>, mover: Creature<Sheet>, tiles: number, given?: Tile): void;

  /** The activities that every creature has, such as its basic attack. A sequence can name them. */
  general?(house: Values): readonly Activity[];
  /** What its gear lends, beside the enchantments in the slots that `plainGear` makes. */
  lent?(sheet: Sheet): readonly LentActivity[];
  /** Whether a passive is at work, in a game where one can depend on a stance. */
  isAtWork?(creature: Creature<Sheet>, passive: Activity): boolean;
  /** Those of a creature's conditions that have modifiers of their own, each once. */
  conditionModifiers?(creature: Creature<Sheet>): readonly ConditionModifiers[];
  /** The modifiers of one line make one effect. Those of two things of one name do not add up, and the stronger counts. */
  countsOncePerName?: boolean;
  /** Half of a creature's damage of several types is rounded down once, and not for each type. */
  halvesTheSum?: boolean;
  /** What is meant for an ally can be used on anyone. */
  helpsAnyone?: boolean;
  /** Why a creature can do nothing at all. Without this, that is so while it is not on its feet. */
  incapacity?(creature: Creature<Sheet>): string | undefined;

  /** Changes the button that an activity gets. */
  action?(activity: Activity, usual: Action<Sheet>): Action<Sheet>;
  /** The DM's options for one use. */
  options?(activity: Activity, usual: readonly FormField[]): readonly FormField[];
  aim?(
    state: PlayState<Sheet>,
    activity: Activity,
    actor: Creature<Sheet>,
    options: Played['options'],
  ): Aim | undefined;
  /** The creature that one of the game's `implied` targets stands for. */
  impliedTarget?(state: PlayState<Sheet>, target: string, actor: Creature<Sheet>): Creature<Sheet>;
  prepare?(state: PlayState<Sheet>, use: ActivityUse<Sheet, Played['options']>): Played;

  /** Checks that it is the user's time, and spends its action. Without this, it must be the user's turn in a fight. */
  pay?(ctx: StepContext<Sheet>, activity: Activity, declared: Use<Sheet, Played['options']>): void;
  /** Whether a spent activity can still be used. */
  isUsableWhenSpent?(activity: Activity): boolean;
  /** Every rule of the game's that keeps the user from it, whatever the target. */
  whyNotReady?(use: Played): (string | false | undefined)[];
  /** A rule of the game's against this target, or with none against the aim as a whole. */
  whyNotAimed?(state: PlayState<Sheet>, use: Played, target?: Creature<Sheet>): string | undefined;
  /** Whether a reaction is offered. `other` is whoever set it off, and `hitsDespite` is as for its `Occasion`. */
  mayReact?(
    state: PlayState<Sheet>,
    use: Played,
    other: Creature<Sheet> | undefined,
    hitsDespite?: (modifiers: Modifier[]) => boolean,
  ): boolean;
  /** Spends whatever a reaction costs, once the DM has taken its offer. */
  payToReact?(ctx: StepContext<Sheet>, use: Played): void;
  /** The slots of the weapons with which a use strikes. Without this, an attack that deals `[W]` is made with any. */
  weaponsOf?(use: Played): readonly string[];

  /** Runs once a use is known to be legal, to spend what only the game counts. It gives false if the use has been stopped. */
  begin?(ctx: StepContext<Sheet>, use: Played): boolean;
  /** The pieces in which a use lands, where that is not all at once. Each is asked for when the one before has been played. */
  divide?(ctx: StepContext<Sheet>, use: Played): Iterable<Played> | undefined;
  /** What the game keeps on each effect that a use gives. */
  originOf?(use: Played): Effect['own'];
  /** It must give the same object for the same rules, since a zone's lines are cached by it. */
  zoneRules?(house: Values): ZoneRules;

  /** Runs before an attack is rolled, for whatever it provokes. */
  beforeAttack?(ctx: StepContext<Sheet>, use: Played): void;
  /** The user's own attack, with its modifiers and the DM's options. Without this it is `tests.attack`. */
  attack?(state: PlayState<Sheet>, use: Played, target: Creature<Sheet>): Test;
  /** Without this, scenery takes damage with no roll to hit. */
  attackScenery?(state: PlayState<Sheet>, use: Played, thing: Scenery): Test;
  /** What the user adds to an attack that names no bonus, where the game has no `attack` of its own. */
  attackBonuses?(state: PlayState<Sheet>, use: Played): Bonus[];
  /** Makes any roll that follows from an attack's, such as a reroll, once no reaction can change it. */
  confirm?(ctx: StepContext<Sheet>, use: Played, result: TestResult): TestResult;
  /** Runs once every target has been attacked, for a fumble and the like. */
  afterAttack?(ctx: StepContext<Sheet>, use: Played, results: readonly TestResult[]): void;
  /** Rolls and logs a check. Its lines are not played where this gives no margin. */
  check?(ctx: StepContext<Sheet>, use: Played): { success: boolean; margin?: number };
  /** Changes the odds that are shown for a use. `usual` is missing where the kernel has none. */
  forecast?(
    state: PlayState<Sheet>,
    use: Played,
    target: Creature<Sheet>,
    usual: Forecast | undefined,
  ): Forecast | undefined;

  /** The user's own damage, which `[W]` stands for. */
  weaponDamage?(state: PlayState<Sheet>, use: Played, landing?: Landing): PlannedRoll;
  /** The names of the modifiers that add to an attack's damage, beside the game's usual one. */
  damageFigures?(use: Played): readonly string[];
  /** The damage that a hit on this target deals beside its own `parts`. Each is logged under its `under`. */
  extraDamage?(
    state: PlayState<Sheet>,
    use: Played,
    target: Creature<Sheet>,
    landing: Landing,
    parts: readonly Part[],
  ): readonly PartOf<'damage'>[];
  /** The game's words for a use, such as "magical". They go with its damage, and with the saves that end what it gives. */
  tagsOf?(use: Played, landing?: Landing): readonly string[];
  /** The stat that an amount names. */
  statBonus?(use: Played, stat: NonNullable<Amount['stat']>): Bonus;
  /** `line` holds the damage parts that land together, of which this is one. */
  planDamage?(
    state: PlayState<Sheet>,
    use: Played,
    part: PartOf<'damage'>,
    line: readonly PartOf<'damage'>[],
    landing: Landing,
  ): DamagePlan;
  /** Rolls a plan in the game's own way. */
  rollDamage?(
    ctx: StepContext<Sheet>,
    use: Played,
    plan: DamagePlan,
    landing: Landing,
  ): { total: number; lines: Line[] } | undefined;
  /** What the target's armour does to this use's damage. Without this it is `damage.mitigate`. */
  mitigate?(state: PlayState<Sheet>, use: Played, target: Creature<Sheet>, amount: number): Bonus[];
  /** The game's word for how this use harms, which its `damage.take` reads. */
  mannerOf?(use: Played): string | undefined;

  /** Whether an activity does nothing at all to a creature, which has become immune to it. */
  spares?(use: Played, target: Creature<Sheet>): boolean;
  /** Whether a part is played on the dead too. An activity with one in its Effect can be aimed at them. */
  reachesTheDead?(part: Part): boolean;
  /** Whether one of the game's own provisos holds. */
  holds?(
    state: PlayState<Sheet>,
    use: Played,
    proviso: string,
    target: Creature<Sheet>,
    landing: Landing,
  ): boolean;
  /** Plays a part in the game's own way, and says whether it did. It must play every `own` part. */
  applyPart?(
    ctx: StepContext<Sheet>,
    use: Played,
    part: Part,
    bearer: Creature<Sheet>,
    landing: Landing,
  ): boolean;
  /** Runs when a creature has failed the save that would have ended these effects. */
  afterFailedSave?(ctx: StepContext<Sheet>, id: string, effects: readonly Effect[]): void;
  /** Runs before the Effect line, and gives the parts that are left to play. */
  beforeEffect?(ctx: StepContext<Sheet>, use: Played): readonly Part[] | undefined;
  afterUse?(ctx: StepContext<Sheet>, use: Played): void;
}

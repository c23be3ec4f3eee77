import type { z } from 'zod';
import type { Rolled } from '../dice/evaluate';
import type { Formula } from '../dice/notation';
import type { Shape } from '../field/areas';
import type { Scenery } from '../field/battlefield';
import type { Tile } from '../field/geometry';
import type { AfflictionRules } from './afflictions/form';
import type { Rests } from './clock';
import type { Builder } from './builder';
import type { Typed } from './commands';
import type { Badge, Figure, RuleTable, Track } from './display';
import type { Line } from './facts';
import type { Field } from './fields';
import type { Foes } from './foes';
import type { Kind } from './kinds';
import type { Experience } from './loot/experience';
import type { Enchantment } from './loot/find';
import type { Procedure } from './procedure';
import type { Purse } from './purse';
import type { Ruling } from './ruling';
import type { DifficultyScale, SceneRules } from './scenes/rules';
import type { Creature, Life, PlayState, Value, Values } from './state';
import type { Tactics } from './tactics';
import type { Hazards } from './traps/hazards';
import type { Treasure } from './treasure';

export type HouseRule = Field & {
  default: Value;
  /** A house rule departs from the book. A house default fills a gap in it. A setting belongs to no book. */
  standing: 'house rule' | 'house default' | 'setting';
  /** Whether a new campaign asks about it. */
  offered?: boolean;
  /** Rules of one group share a row on the Rules screen. */
  group?: string;
};

export type SheetField<Sheet> = Field & {
  /** The heading under which forms show it. A field without one is a shorthand for the command language. */
  group?: string;
  get(sheet: Sheet): Value;
  set(sheet: Sheet, value: Value): Sheet;
};

/** A condition that the system knows by name. */
export interface Status {
  name: string;
  help: string;
  /** It follows from hit points and cannot be given by hand. */
  derived?: boolean;
  /** A new one replaces any that the creature already has. */
  exclusive?: boolean;
  /** Its bearer is out of the fight for as long as it lasts, as a sleeper is. */
  defeats?: boolean;
  implies?: readonly string[];
  /** The condition that stays behind when this one ends. */
  leaves?: string;
}

export interface Bonus {
  label: string;
  value: number;
}

/** A roll before it is made: dice, and what is added to them. */
export interface PlannedRoll {
  dice: Formula;
  bonuses: Bonus[];
}

export interface Use<Sheet> {
  actor: Creature<Sheet>;
  targets: Creature<Sheet>[];
  scenery: Scenery[];
  tiles: readonly Tile[];
  options: Values;
}

export interface Forecast {
  /** Null where the dice are too unwieldy for exact odds. */
  chance: number | null;
  summary: string;
  bonuses: Bonus[];
  /** A rule that this target would break. */
  objection?: string;
  /** Something for the DM to weigh. */
  hint?: string;
}

/** How one kind of move goes. */
export interface Gait {
  allowance: number;
  provokes: boolean;
  /** For a move that costs more the farther it goes: how far it goes for free, and a length of it in words. */
  pacing?: { unhurried: number; describe(cost: number): string };
  /** Ledges of any height do not stop it. */
  climbs?: boolean;
  /** Chasms and low scenery do not stop it. */
  leaps?: boolean;
}

/** What an action is pointed at on a field. Without a field, an area is aimed at creatures and a path at nothing. */
export type Aim =
  | { kind: 'none' }
  | { kind: 'creatures' }
  | { kind: 'path'; gait: Gait }
  | { kind: 'area'; shape: Shape; catches: 'foes' | 'allies' | 'everyone' };

/** How a game measures the field. */
export interface Movement<Sheet> {
  distance(columns: number, rows: number): number;
  /** `rise` is in tiles of height, and negative on the way down. */
  stepCost(
    step: { diagonal: boolean; fromRough: boolean; toRough: boolean; rise: number },
    house: Values,
  ): number;
  /** The tallest ledge, in tiles, that needs no climb. */
  stepHeight(house: Values): number;
  /** A creature may step over an enemy who is down, though not stop there. */
  crossesFallen?: boolean;
  /** Who would get a blow in, were this creature to step away from that tile. */
  provokedAt?(state: PlayState<Sheet>, mover: Creature<Sheet>, tile: Tile): Creature<Sheet>[];
}

/** For a game in which creatures have abilities of their own, each stored as it was written. */
export interface Abilities<Sheet> {
  /** What the game calls one, where that is not "ability". */
  noun?: string;
  fields: readonly Field[];
  /** One as the command language gives it: a creature, a name and its keys. */
  example: string;
  /** Examples of what can be written in an ability's lines. */
  phrases: readonly string[];
  of(sheet: Sheet): readonly Typed[];
  with(sheet: Sheet, abilities: Typed[]): Sheet;
  /** Those that its gear lends it. With `known`, only those that players know of. */
  lent?(sheet: Sheet, known?: boolean): readonly Typed[];
  /** Refuses an ability that cannot be read. */
  actionFor(written: Typed): Action<Sheet>;
}

/** Something that a creature does. Its key is also its word in the command language. */
export interface Action<Sheet> {
  key: string;
  label: string;
  help: string;
  /** An action without one is reached from the list of abilities. */
  shortcut?: string;
  /** Whether it takes the names of creatures. */
  targeted: boolean;
  /** It is done to or by all of its targets alike, as a share of experience is. The first of them stands as its actor. */
  collective?: boolean;
  /** Whom a collective action is likely to be for, where that is not the party. */
  usualTargets?(state: PlayState<Sheet>): Creature<Sheet>[];
  /** It is often done out of turn, so whoever is selected does it. */
  anyTurn?: boolean;
  /** Its button is there between fights, too. */
  atLeisure?: boolean;
  /** It belongs to the time between fights, and is listed first there and last in a fight. */
  outsideCombat?: boolean;
  /** One roll of it serves for any number of targets. */
  manyListeners?: boolean;
  /** How far it moves the clock. A group spends that once. */
  seconds?: number;
  /** Where this is missing, it aims at creatures if it is targeted. */
  aim?(state: PlayState<Sheet>, actor: Creature<Sheet>, options: Values): Aim;
  /** Beside what it is aimed at, it takes the tiles that its user goes by, as a charge does. */
  movesUser?(house: Values, options: Values): boolean;
  /** Its rules, a line each, as on a card. */
  card?(house: Values): { label: string; text: string }[];
  /** Such as "spent" or "2 left". */
  standing?(actor: Creature<Sheet>): string | undefined;
  options: readonly Field[];
  /** Whether it is worth a button for this creature just now. */
  relevant?(actor: Creature<Sheet>, state: PlayState<Sheet>): boolean;
  forecast?(state: PlayState<Sheet>, use: Use<Sheet>, target: Creature<Sheet>): Forecast | undefined;
  perform(ruling: Ruling<Sheet>, use: Use<Sheet>): void;
}

/** The game's own kind of check, which needs no creature. */
export interface Check<Sheet> {
  /** It takes `target` and `skill` in every game. */
  fields: readonly Field[];
  /** Its dice, such as "3d6−8". */
  summary(house: Values): string;
  forecast(
    state: PlayState<Sheet>,
    actor: Creature<Sheet> | undefined,
    options: Values,
  ): Forecast | undefined;
  perform(ruling: Ruling<Sheet>, actor: Creature<Sheet> | undefined, options: Values): void;
}

export interface SheetSection {
  title: string;
  /** Shown even where there is room for one line only. */
  vital?: boolean;
  /** Set in the colour that the game gives it. */
  badge?: { text: string; colour: 'blue' | 'yellow' | 'brown' };
  figures: { label: string; value: string; why?: string }[];
}

/** One of the actions that make up a whole turn, and how the DM spends or regains it by hand. */
interface TurnAction {
  key: string;
  label: string;
  spend: { action: string; options: Typed };
  regain: { action: string; options: Typed };
}

/** A campaign to try, as a script that gives all its dice. */
export interface Sample {
  name: string;
  pitch: string;
  script: string;
}

/** All that the rest of Retcon knows of a game. */
export interface RuleSystem<Sheet = unknown> {
  id: string;
  name: string;
  summary: string;
  /** Rises whenever `decide` would give other facts for the same command. Each step records it. */
  rulesVersion: number;
  houseRules: readonly HouseRule[];
  statuses: readonly Status[];
  sample?: Sample;
  /** What the game calls the time outside a fight, if anything. */
  leisure?: string;
  /** The game in brief, for the Rules screen. */
  reference: readonly { title: string; text: string }[];
  tables?: readonly RuleTable[];

  sheetSchema: z.ZodType<Sheet>;
  postureSchema?: z.ZodType;
  blankSheet: Sheet;
  sheetFields: readonly SheetField<Sheet>[];
  /** Null where the game has no formula, so that the DM must type it. */
  maxHp(sheet: Sheet): number | null;
  maxHpWhy?(sheet: Sheet): string;
  /** What gear adds to the maximum, typed or not. It comes and goes without healing or hurting. */
  wornHp?(sheet: Sheet): number;
  describe(creature: Creature<Sheet>, house: Values): SheetSection[];

  procedure: Procedure<Sheet>;
  /** How a creature that is marked before the fight is described, and what comes of it. Null in a game with no surprise. */
  surprise: { marked: string; help: string } | null;
  initiative(creature: Creature<Sheet>, house: Values): PlannedRoll;
  /** The name of a group that shares one roll. */
  initiativeGroup?(creature: Creature<Sheet>, house: Values): string | undefined;
  /** Told of each total: with its roll, or with null where the DM typed it. Gives any lines to add to the arithmetic. */
  onInitiative?(ruling: Ruling<Sheet>, creature: Creature<Sheet>, roll: Rolled | null): Line[];
  /** Outranks any total: the higher goes first, and most creatures have 0. */
  precedence?(creature: Creature<Sheet>): number;
  /** What settles a tie, the higher going first. Where this is missing or equal, the DM's order stands. */
  tieBreak?(creature: Creature<Sheet>, state: PlayState<Sheet>): Bonus;
  lowestGoesFirst?(house: Values): boolean;
  turnActions: readonly TurnAction[];
  actions: readonly Action<Sheet>[];
  abilities?: Abilities<Sheet>;
  /** What the workshop designs for this game, beside what it does for all. */
  kinds?: readonly Kind<Sheet>[];
  builder?: Builder<Sheet>;
  foes?: Foes<Sheet>;
  tactics?: Tactics<Sheet>;
  rests?: Rests<Sheet>;
  afflictions?: AfflictionRules<Sheet>;
  purse?: Purse<Sheet>;
  enchantments?: readonly Enchantment[];
  experience?: Experience<Sheet>;
  treasure?: Treasure<Sheet>;
  movement: Movement<Sheet>;
  hazards: Hazards<Sheet>;
  /** Takes what it costs to open or shut a door in a fight, and says what that was. Without this, it is free. */
  payForDoor?(ruling: Ruling<Sheet>, actor: Creature<Sheet>): string;
  /** Runs after every command, to end whatever can no longer hold. */
  aftermath?(ruling: Ruling<Sheet>): void;
  check: Check<Sheet>;
  difficulties?: readonly DifficultyScale[];
  scenes?: SceneRules<Sheet>;

  /** The round as a strip of segments, bands or counts. */
  track?(state: PlayState<Sheet>): Track | undefined;
  /** How a creature stands, beyond its conditions. These are for the DM's eyes. */
  badges?(state: PlayState<Sheet>, creature: Creature<Sheet>): Badge[];
  /** What to draw on the field. `focus` is the creature whose sheet is showing. */
  figures?(state: PlayState<Sheet>, focus: Creature<Sheet> | undefined): Figure[];

  lowestHp(house: Values): number;
  /** Takes the damage that would go below `lowestHp`, and says where it went. */
  overflow?(ruling: Ruling<Sheet>, id: string, amount: number): string;
  /** How far gone a creature is at its present hit points. */
  lifeAt(creature: Creature<Sheet>, house: Values): Life;
  /** The statuses that follow from its hit points and its life, gravest first. */
  derivedStatuses(creature: Creature<Sheet>): string[];
}

export const houseValue = (house: Values, rule: HouseRule): Value => house[rule.key] ?? rule.default;

export const houseNumber = (house: Values, rule: HouseRule): number => Number(houseValue(house, rule));

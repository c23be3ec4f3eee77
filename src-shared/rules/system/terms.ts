/** The words of a game from which its activities are typed, edited and printed. They hold no rule. */

import type { Choice, FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Shape } from '../../grid/areas';
import type { Activity, LineName } from '../../model/activity';
import type { RangeBand } from '../ranges';

/** A part that only one game has. Its `applyPart` plays it. */
export interface OwnPart {
  /** Also its phrase, where it has no `values`. */
  name: string;
  /** How the editor lists it. */
  label: string;
  /** How a card words it, where the phrase would tell a reader too little. Each "{}" takes the next of its values. */
  says?: string;
  /** For a part with blanks to fill: their fields, the phrase with a group for each, and that phrase filled in. */
  values?: { fields: readonly FormField[]; pattern: RegExp; phrase(...values: string[]): string };
  /** It counts only in the Effect of a passive. */
  passive?: boolean;
  /** Its passive's `uses` count how often it works. */
  counted?: boolean;
}

/** What a game's books measure distances in. Activities keep tiles, and cards and the editor show this. */
export interface Unit {
  perTile: number;
  /** Such as "feet" and "ft." */
  name: string;
  short: string;
}

export interface Terms {
  /** An example for the command language: a creature, a name and its keys. */
  example: string;
  unit?: Unit;
  /** Its bands of distance, from the nearest. Their names can be typed for a range. */
  ranges?: readonly RangeBand[];
  /** Its types of damage, where those are not the usual ones. */
  damageTypes?: readonly string[];
  /** Set in a game that the DM defines. A stored activity may then name a stat, a save or a cost that it no longer has. */
  canChange?: boolean;
  /** The kinds of action, the usual one first. Empty in a game that does not count them. */
  costs: readonly Choice[];
  /** What an attack can go against, the usual one first. */
  defences: readonly Choice[];
  /** The game's word for the roll to hit, where it is not "attack". */
  attackRoll?: string;
  /** The kinds of save, the usual one first. Where there are none, any word names a save. */
  saves: readonly Choice[];
  /** The difficulty of a save that is given none. */
  usualDifficulty: number;
  /** What stands in an activity's empty field of difficulty, where that is not the usual one. */
  blankDifficulty?(activity: Activity): string | undefined;
  /** The stats that an attack can be rolled with, or an amount can add. */
  stats?: readonly Choice[];
  /** The stats that a check can be rolled with beside those. A game without this has no checks among its activities. */
  skills?: readonly Choice[];
  /** The names that modifiers take for the game's rolls, and for any other figures that they can change. */
  figures: {
    attack: string;
    save: string;
    damage: string;
    /** Further rolls, which take dice and advantage as an attack does. */
    rolls?: readonly string[];
    others: readonly string[];
  };
  /** Set in a game whose creatures can spend an action to break free of a condition. */
  hasEscapes?: boolean;
  /** The conditions that can be typed by their names alone. */
  conditions: readonly string[];
  /** Targets beside a foe, an ally, anyone and the user. `implied` ones are found by the rules, and not chosen. */
  targets?: readonly (Choice & { implied?: boolean })[];
  /** Whom an activity is for by the game's own settings, where it names no target. */
  usualTarget?(activity: Activity): string | undefined;
  /** Provisos beside "if bloodied" and "unless solid". */
  provisos?: readonly string[];
  /** The source of a regular expression for those provisos that have a blank to fill, and so are too many to list. */
  provisoPattern?: string;
  parts?: readonly OwnPart[];
  /** Examples of its own phrases. */
  phrases?: readonly string[];
  /** The fields of an activity's `own` settings. The card lists the `keyword` toggles that are on. */
  settings?: readonly (FormField & { group?: string; keyword?: boolean })[];
  /** The game's names for lines, where they are not the usual ones. */
  lineNames?: Partial<Record<LineName, string>>;
  /** Keys that only this game takes where an activity is typed, and how they are put in the usual ones. */
  shorthand?: { fields: readonly FormField[]; expand(raw: RawFields): RawFields };
  /** Refuses an activity that the game cannot play. */
  check?(activity: Activity): void;
  /** The game's own words on a card, in place of the usual ones. */
  card?: {
    /** What it is, such as "Class feature". */
    kind?(activity: Activity): string | undefined;
    /** How often it can be used, such as "3/day". Empty where that goes without saying. */
    usage?(activity: Activity): string;
    /** When it is used: the action that it costs, or how it answers its trigger. */
    timing?(activity: Activity): string | undefined;
    /** Further terms of its use, such as the stance that it needs. */
    terms?(activity: Activity): string[];
    /** What follows the target, such as ", within 6". */
    reach?(activity: Activity): string | undefined;
    roll?(activity: Activity): string | undefined;
    area?(shape: Shape): string;
    /** One line for what is rolled and whom it reaches, in place of the Target and the Roll. `whom` is the usual wording. */
    aim?(activity: Activity, whom: string | undefined): { label: string; text: string } | undefined;
    /** Lines for the game's own settings, before and after the usual ones. */
    lines?(activity: Activity): Partial<Record<'before' | 'after', { label: string; text: string }[]>>;
    /** Set in a game whose activities are read from print, so that a card says how much of one is played. */
    saysPlayed?: boolean;
    /** Keywords that follow from what it does. */
    keywords?(activity: Activity): string[];
  };
}

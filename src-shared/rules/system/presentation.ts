import type { RawFields, Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { Activity } from '../../model/activity';
import type { Creature, Side } from '../../model/creature';
import type { Foe } from '../../model/foe';
import type { PlayState } from '../../model/state';
import type { Facet } from './facets';

/** The shapes that a game gives the screens to draw, so that no screen has to know a game. */

export interface Track {
  /** The name of its cells, such as "Segments". */
  title: string;
  /** In the order in which they come. */
  cells: { label: string; help?: string; creatures: string[]; current: boolean }[];
  /** The label of the key that ends the turn, where that key does more than end it. */
  onward?: string;
}

/** The pictures that stand for badges in the turn order. */
export type BadgeIcon =
  | 'note'
  | 'surprise'
  | 'wait'
  | 'dice'
  | 'plan'
  | 'guard'
  | 'command'
  | 'watch'
  | 'melee'
  | 'ammunition'
  | 'warning'
  | 'facing'
  | 'wound'
  | 'tended'
  | 'bruise';

export interface Badge {
  text: string;
  icon?: BadgeIcon;
  help?: string;
  /** The id of an effect, where the badge belongs on that effect's chip. */
  effect?: string;
}

/** Points are in tiles, with fractions. */
export type Figure =
  | { kind: 'arrow'; side: Side; points: Tile[]; label?: string }
  | { kind: 'link'; from: Tile; to: Tile }
  /** A wedge on a token's rim. */
  | { kind: 'facing'; creature: string; direction: Tile }
  | { kind: 'zone'; tiles: Tile[]; tone: 'safe' | 'plain' | 'danger'; label?: string };

/** One of a rulebook's tables, for the Rules screen. */
export interface RuleTable {
  title: string;
  note?: string;
  head: readonly string[];
  rows: readonly (readonly string[])[];
}

/** What a click on a figure rolls: in play the game's check with these options or a kind of save, and elsewhere plain dice. */
export type FigureRoll = { dice: string } & ({ check: RawFields } | { save: string });

export interface SheetSection {
  title: string;
  /** Its defences, which head the stat block. */
  vital?: boolean;
  /** The figures of a weapon, which the stat block prints as the basic attack. */
  attack?: boolean;
  /** Scores that the stat block shows in a row. Any other section is folded away with the rest of the sheet. */
  scores?: boolean;
  /** Lays the figures out as a table, row by row. */
  grid?: { columns: readonly string[]; rows: readonly string[] };
  /** Its figures are words, such as senses and languages, which the stat block prints a line each. */
  prose?: boolean;
  /** Set in the colour that the game gives it. */
  badge?: { text: string; colour: 'blue' | 'yellow' | 'brown' };
  figures: { label: string; value: string; why?: string; roll?: FigureRoll }[];
}

/** A heading of a stat block, such as "Reactions". */
export interface AbilityGroup {
  title: string;
  /** Its abilities are listed by their names alone, as spells are. */
  isBrief?: boolean;
  /** Its abilities work by themselves, so the Table folds them away in their owner's turn. */
  isPassive?: boolean;
  /** A counter that is shown beside the heading, such as the slots of a level. */
  counter?: string;
}

/** One column of the party strip, for one hero. */
export interface GlanceFigure {
  /** At most six letters, since a few columns share a narrow panel. */
  head: string;
  /** The figure's full name, and what it is for. */
  help: string;
  value: string;
}

/** The part of a game that only the screens use. No rule reads it. */
export interface Presentation<Sheet> {
  /** The game's name for the time outside a fight, if it has one. */
  leisure?: string;
  /** The game in brief, for the Rules screen. */
  reference: readonly { title: string; text: string }[];
  tables?: readonly RuleTable[];
  describe(creature: Creature<Sheet>, house: Values): SheetSection[];
  /** The headings of a stat block in their order, and the one that an ability stands under. Without this it has none. */
  groups?: { all: readonly AbilityGroup[]; of(activity: Activity): AbilityGroup };
  /** An ability as this creature's stat block prints it, such as with its whole bonus to hit. */
  printed?(activity: Activity, creature: Creature<Sheet>, house: Values): Activity;
  foeFacets?: readonly Facet<Foe>[];
  /** Names of spells, foes and conditions that are everyday words too, and so no sure mention of one. In lower case. */
  everydayWords?: readonly string[];
  /** The defences and passive scores for the party strip. Every creature has the same columns, and four at most. */
  glance?(creature: Creature<Sheet>, state: PlayState<Sheet>): GlanceFigure[];
  /** The round as a strip of segments, bands or counts. */
  track?(state: PlayState<Sheet>): Track | undefined;
  /** Notes on a creature beyond its conditions, for the DM alone. */
  badges?(state: PlayState<Sheet>, creature: Creature<Sheet>): Badge[];
  /** Arrows, facings and zones to draw on the field. `focus` is the creature whose sheet is showing. */
  figures?(state: PlayState<Sheet>, focus: Creature<Sheet> | undefined): Figure[];
}

/** The things that a DM designs in the workshop, the cards that show them, and the slots in which gear is worn. */

import type { FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import type { Activity, Played } from '../../model/activity';
import type { DesignBody } from '../../model/design';
import type { Rarity, WornFind } from '../../model/find';
import type { Facet } from './facets';

/** A thing as the rulebook would print it. */
export interface Card {
  title: string;
  /** What it is, such as "Attack" or "Level 2 weapon". */
  kind: string;
  flavour?: string;
  colour?: 'blue' | 'yellow' | 'brown' | 'green' | 'red' | 'purple';
  /** Set where the rules give the thing another rarity than the one that is written on it. */
  rarity?: Rarity;
  /** The words before the keywords, such as "At-will". */
  usage?: string;
  keywords?: readonly string[];
  lines: { label: string; text: string }[];
  played?: Played;
  /** The words that it was read from. */
  printed?: string;
}

/** Where a creature wears or wields a piece of gear. */
export interface Slot<Sheet> {
  key: string;
  label: string;
  worn(sheet: Sheet): RawFields | null;
  /** Null empties the slot. */
  wear(sheet: Sheet, raw: RawFields | null): Sheet;
  /** Where the sheet keeps the worth and enchantments of what is worn. `wear` clears them. */
  find?: { of(sheet: Sheet): WornFind | undefined; with(sheet: Sheet, find: WornFind): Sheet };
  /** For a slot that not everyone has. */
  isOpenTo?(sheet: Sheet): boolean;
  /** An empty slot of this kind is filled before any other gear is replaced. */
  fillsFirst?: boolean;
}

/** Fields of one `group` stand under one heading. A `phrased` field is a line that is written in its type's phrases. */
export type DesignField = FormField & { group?: string; phrased?: boolean };

/** How many activities a design holds, and which variant of the activity editor writes them. */
export interface DesignActivities {
  variant: 'ability' | 'trap' | 'enchantment';
  least: number;
  most: number;
}

/** A kind of thing that a DM designs in the workshop, such as a weapon or a race. */
export interface DesignType<Sheet = unknown> {
  /** One word. */
  key: string;
  noun: string;
  plural: string;
  help: string;
  /** The first is `name`. */
  fields: readonly DesignField[];
  /** Examples for its phrased fields. An example that starts with "…" ends the phrase before it. */
  phrases?: readonly string[];
  /** Set for a type whose designs hold activities beside their fields. */
  activities?: DesignActivities;
  /** The designs that every campaign starts with, each from the rulebook or our own. */
  ready: readonly (DesignBody & { source: 'book' | 'ours' })[];
  /** Refuses a design that cannot be read. `designCard` calls it with a whole design. */
  card(raw: RawFields, house: Values, activities?: readonly Activity[]): Card;
  /** What its designs can be searched by, beside their words. */
  facets?: readonly Facet<DesignBody>[];
  /** A type with slots is gear, which can be carried and equipped. */
  slots?: readonly Slot<Sheet>[];
}

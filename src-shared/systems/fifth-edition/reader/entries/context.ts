/** What the readers of a block's entries share. */

import type { Activity } from '../../../../model/activity';
import type { FindSpell } from '../../../../rules/system/reader';
import type { Sentence } from '../sentences/plain';
import type { Speeds } from '../sentences/predicates';
import type { Section } from '../printed';
import type { Heading } from './heading';
import type { Roster } from './roster';
import type { Caster } from './spell-copies';

export interface Context {
  roster: Roster;
  findSpell: FindSpell;
  speeds: Speeds;
  /** The words for the block's own creature. */
  self: RegExp;
  /** The plain sentences of its traits. */
  traits: readonly string[];
  /** The forms that it can take, where some of its entries need one. */
  forms: readonly string[];
  /** How it casts, by the first entry that says. */
  caster: Caster;
  /** Its spell slots, from level 1 up. */
  slots: number[];
  hasPactSlots: boolean;
}

export interface Entry {
  section: Section;
  heading: Heading;
  text: string;
  sentences: Sentence[];
  /** What its section and its heading make of it: a name, a cost and uses. */
  base: Activity;
}

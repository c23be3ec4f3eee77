/** A game's spells: activities that the workshop holds, and that any creature can cast whether it knows them or not. */

import type { RawFields } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Action } from './actions';

/** One way to cast a spell, such as with a slot of some level. */
export interface WayToCast {
  label: string;
  options: RawFields;
  /** What it takes has been used up. */
  isSpent: boolean;
}

/** With this, a game has the verbs `cast` and `learn`, and the Table its list of spells. */
export interface Spells<Sheet> {
  /** The key of the type of design that holds them. */
  designType: string;
  /** Undefined for an activity that is no spell. */
  levelOf(activity: Activity): number | undefined;
  /** The usual way is the first that is not spent. */
  waysToCast(caster: Creature<Sheet>, spell: Activity): WayToCast[];
  /** The names of the spells that a creature has cast and can still use again. */
  lasting(caster: Creature<Sheet>): string[];
  /** One of the game's actions, which a concentrating creature's menu offers. */
  stopConcentrating: Action<Sheet>;
}

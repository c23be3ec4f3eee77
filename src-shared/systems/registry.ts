/** The games that Retcon plays. Each has a folder here, and the rest of Retcon reaches it only through this list. */

import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { craftsmen } from './craftsmen';
import { detailedScale } from './detailed-scale';
import { fifthEdition } from './fifth-edition';
import { freeform } from './freeform';
import { shapeShifter } from './shape-shifter';
import { soterion } from './soterion';

export const SYSTEMS: readonly RuleSystem[] = [
  craftsmen,
  detailedScale,
  soterion,
  shapeShifter,
  freeform,
  fifthEdition,
];

/** For a file that is read with no game named. It takes a stat block's figures just as they are printed. */
export const USUAL_SYSTEM: RuleSystem = freeform;

export const findSystem = (id: string): RuleSystem | undefined =>
  SYSTEMS.find((system) => system.id === normalized(id));

export const systemOf = (id: string): RuleSystem =>
  findSystem(id) ??
  refuse(`Retcon does not play “${id}”. Choose ${oneOf(SYSTEMS.map((system) => system.id))}.`);

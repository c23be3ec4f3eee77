/** What `retcon import --json` says of one of a foe's actions. */

import { compact } from 'es-toolkit';
import type { Activity } from '../model/activity';
import { amountText } from '../rules/activity-text/part-text';
import { playedOf, type Played } from '../rules/activity-text/played';
import { partsOf } from '../rules/repertoire';
import type { Terms } from '../rules/system/terms';

export interface ActionReport {
  name: string;
  /** Null where it is no attack, or rolls with its user's own bonus. */
  attackBonus: number | null;
  damage: string[];
  saveDc: number | null;
  played: Played;
  /** The heading that it stands under, where it came from a stat block. */
  section?: string;
}

/** The difficulty of the save that it calls for, or else of the one that ends what it gives. */
function saveDcOf({ usualDifficulty }: Terms, activity: Activity): number | null {
  const { test, dc, thenSave } = activity;
  if (test === 'save') return dc ?? usualDifficulty;
  if (thenSave) return thenSave.dc ?? usualDifficulty;
  const ending = partsOf(activity).find(({ saveEnds }) => saveEnds)?.saveEnds;
  return ending ? (ending.dc ?? dc ?? usualDifficulty) : null;
}

export function reportOnAction(terms: Terms, activity: Activity): ActionReport {
  const { name, test, bonus, hit = [], effect = [], zone = [] } = activity;
  return {
    name,
    attackBonus: test === 'attack' ? (bonus ?? null) : null,
    damage: [...hit, ...effect, ...zone].flatMap((part) =>
      part.kind === 'damage' && !part.self ? compact([amountText(part.amount), part.type]).join(' ') : [],
    ),
    saveDc: saveDcOf(terms, activity),
    played: playedOf(activity),
  };
}

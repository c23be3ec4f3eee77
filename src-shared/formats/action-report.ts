/** What `retcon import --json` says of one of a foe's actions. */

import { compact } from 'es-toolkit';
import type { Activity } from '../model/activity';
import { amountText } from '../rules/activity-text/part-text';
import { partsOf } from '../rules/repertoire';
import type { Terms } from '../rules/system/terms';

export interface ActionReport {
  name: string;
  /** Null where it is no attack, or rolls with its user's own bonus. */
  attackBonus: number | null;
  damage: string[];
  saveDc: number | null;
  /** Whether Retcon plays all of it, plays some and shows the rest, or only shows it. */
  played: 'whole' | 'part' | 'text';
}

function playedOf(activity: Activity): ActionReport['played'] {
  const parts = partsOf(activity);
  const isPlayed = !!(activity.test ?? activity.sequence) || parts.some(({ kind }) => kind !== 'note');
  if (!isPlayed) return 'text';
  return parts.some(({ kind }) => kind === 'note') ? 'part' : 'whole';
}

/** The difficulty of the save that it calls for, or else of the one that ends what it gives. */
function saveDcOf({ usualDifficulty }: Terms, activity: Activity): number | null {
  const { test, dc } = activity;
  if (test === 'save') return dc ?? usualDifficulty;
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

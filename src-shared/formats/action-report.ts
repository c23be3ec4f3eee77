/** What `retcon import --json` says of one of a foe's actions. */

import { compact } from 'es-toolkit';
import type { Activity } from '../model/activity';
import { damageIn, provisosIn } from '../rules/activity/plans';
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

/** What it deals with nothing in its favour: no charge, no second hand, and the first of any choice. Failing that, all that it can deal. */
function damageOf({ hit = [], effect = [], zone = [], thenFailed = [] }: Activity): string[] {
  const usual = damageIn([...hit, ...effect, ...zone]);
  const chosen = usual
    .flatMap(({ only = '' }) => provisosIn(only))
    .find((each) => each.startsWith('if chosen '));
  const isFavour = (proviso: string): boolean => proviso.startsWith('if ') && proviso !== chosen;
  const plain = usual.filter(({ only = '' }) => !provisosIn(only).some(isFavour));
  const [parts = []] = [plain, usual, damageIn(thenFailed)].filter(({ length }) => length > 0);
  return parts.map(({ amount, type }) => compact([amountText(amount), type]).join(' '));
}

export function reportOnAction(terms: Terms, activity: Activity): ActionReport {
  const { name, test, bonus } = activity;
  return {
    name,
    attackBonus: test === 'attack' ? (bonus ?? null) : null,
    damage: damageOf(activity),
    saveDc: saveDcOf(terms, activity),
    played: playedOf(activity),
  };
}

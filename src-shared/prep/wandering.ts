/** The table that a dungeon checks for wandering monsters. */

import { omit } from 'es-toolkit';
import type { Dungeon } from '../model/dungeon';
import type { LevelCopy } from '../model/level';
import type { WanderingRule } from '../model/roll-table';
import { attempt, reasonAgainst, refuse } from '../util/refusal';
import type { Campaign } from './binder';
import { tableCopies } from './tables/copying';

export const USUAL_WANDERING: WanderingRule = { minutes: 20, chance: 1, outOf: 6, pace: 'walking' };

/** A table that is deleted or cannot be rolled is left out, so that the party can still enter. */
export function wanderingCopy(campaign: Campaign, { wandering }: Dungeon): LevelCopy['wandering'] {
  const tables = wandering && attempt(() => tableCopies(campaign, wandering.table));
  return wandering && tables?.kind === 'value'
    ? { ...omit(wandering, ['table']), tables: tables.value }
    : undefined;
}

/** Why a dungeon that has a table would check nothing. */
export const wanderingProblem = (campaign: Campaign, { wandering }: Dungeon): string | null =>
  wandering ? reasonAgainst(() => tableCopies(campaign, wandering.table)) : null;

/** Reads "1 in 6", "1/6" or "15%". */
export function readChance(text: string): Pick<WanderingRule, 'chance' | 'outOf'> {
  const [, given, sides = '100'] = /^(\d+) *(?:(?:in|\/) *d?(\d+)|%)$/i.exec(text.trim()) ?? [];
  if (!given) refuse('Write the chance as “1 in 6” or “15%”.');
  const chance = Number(given);
  const outOf = Number(sides);
  if (outOf < 2 || outOf > 1000) refuse('A check’s die has from 2 to 1,000 sides.');
  if (chance < 1 || chance > outOf) refuse(`The chance is from 1 to ${outOf} in ${outOf}.`);
  return { chance, outOf };
}

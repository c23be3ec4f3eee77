/** The kinds of action in a defined game, and what each costs of a turn's points. */

import { upperFirst } from 'es-toolkit';
import type { Choice } from '../../../forms/fields';
import type { Activity } from '../../../model/activity';
import type { Definition } from '../../../model/definition';
import { normalized } from '../../../util/text';

/** Every game that has kinds of action has these two. */
export const USUAL_KIND = 'action';
export const FREE_KIND = 'free';

export function kindsOfAction({ round, costs }: Definition): Choice[] {
  if (round.points === '' && costs.length === 0) return [];
  const names = new Set([USUAL_KIND, ...costs.map(({ name }) => normalized(name)), FREE_KIND]);
  return [...names].filter(Boolean).map((value) => ({ value, label: upperFirst(value) }));
}

/** An activity of a kind that the game has since lost costs the usual. */
export function pointsFor({ round, costs }: Definition, { cost, anyTime, trigger }: Activity): number {
  if (anyTime || trigger || cost === FREE_KIND) return 0;
  if (cost === undefined) return round.attackCost;
  return costs.find(({ name }) => normalized(name) === cost)?.points ?? round.attackCost;
}

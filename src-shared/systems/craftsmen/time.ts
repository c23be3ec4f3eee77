/** Rests, dawn and afflictions: what the clock does to a creature. */

import type { AfflictionRules } from '../../rules/system/afflictions';
import type { Rests } from '../../rules/system/rests';
import { refresh } from './ability/uses';
import { fleeTheLight } from './fleeing-the-light';
import type { Sheet } from './sheet';
import { baseStatBonus } from './stat-bonus';

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back encounter abilities, and a dawn dailies too. The book has no natural healing, so hit points are yours to give.',
  rest: (ctx, sleepers) => refresh(ctx, sleepers),
  dawn: (ctx, creatures) => refresh(ctx, creatures),
  dying: { is: ({ life }) => life === 'dying', round: fleeTheLight },
};

/** An affliction's level is a difficulty, so gear counts for nothing against it. */
export const AFFLICTIONS: AfflictionRules<Sheet> = {
  hardiness: ({ sheet }) => ({ label: 'Constitution', value: sheet.constitution }),
  typical: 3,
  nursing: ({ sheet }) => baseStatBonus(sheet, 'cunning'),
};

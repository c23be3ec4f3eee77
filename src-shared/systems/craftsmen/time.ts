/** Rests, dawn and afflictions: what the clock does to a creature. */

import type { AfflictionRules } from '../../rules/system/afflictions';
import type { Rests } from '../../rules/system/rests';
import { attempt } from '../../util/refusal';
import { readLine } from './ability/phrases';
import { refresh } from './ability/uses';
import { fleeTheLight } from './fleeing-the-light';
import type { Sheet } from './sheet';
import { baseStatBonus } from './stat-bonus';

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back encounter abilities, and a dawn dailies too. The book has no natural healing, so hit points are yours to give.',
  rest: (ctx, sleepers) => sleepers.forEach((sleeper) => refresh(ctx, sleeper, 'fight')),
  dawn: (ctx, creatures) => creatures.forEach((creature) => refresh(ctx, creature, 'day')),
  dying: { is: ({ life }) => life === 'dying', round: fleeTheLight },
};

/** An affliction's level is a difficulty, so gear counts for nothing against it. */
export const AFFLICTIONS: AfflictionRules<Sheet> = {
  hardiness: ({ sheet }) => ({ label: 'Constitution', value: sheet.constitution }),
  typical: 3,
  nursing: ({ sheet }) => baseStatBonus(sheet, 'cunning'),
  modifiable(what) {
    const read = attempt(() => readLine(`+1 ${what}`));
    return read.kind === 'value' && read.value.some((part) => part.kind === 'modifier' && part.what === what);
  },
};

import type { AfflictionRules } from '../../play/afflictions/form';
import type { Rests } from '../../play/clock';
import { attempt } from '../../refusal';
import { readLine } from './ability/phrases';
import { refresh } from './ability/uses';
import { fleeTheLight } from './dying';
import type { Sheet } from './sheet';
import { baseStatBonus } from './stat-bonus';

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back encounter abilities, and a dawn dailies too. The book has no natural healing, so hit points are yours to give.',
  rest: (ruling, sleepers) => sleepers.forEach((sleeper) => refresh(ruling, sleeper, 'fight')),
  dawn: (ruling, creatures) => creatures.forEach((creature) => refresh(ruling, creature, 'day')),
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

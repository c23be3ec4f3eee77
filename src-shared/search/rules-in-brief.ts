/** The entries of the Rules screen: the game's own, and then those of what Retcon plays in every game. */

import type { RuleSystem } from '../rules/system/system';

interface Entry {
  title: string;
  text: string;
}

const AFFLICTIONS: readonly Entry[] = [
  {
    title: 'Diseases, poisons and venoms',
    text: 'An affliction has up to five stages, and a course roll at each of its intervals. A roll above its level eases it by a stage, or cures it from the first. A roll below makes it worse. Write your own sickness or infection in the Workshop.',
  },
  {
    title: 'Nursing',
    text: 'A nurse gives First Aid once before each course roll: the nurse’s skill less a d10. A result above 0 adds 2 to that roll, and one below −2 takes 1. Some afflictions can spread to the nurse.',
  },
];

const levellingIn = ({ sheet }: RuleSystem): Entry => ({
  title: 'Levelling up',
  text: sheet.builder
    ? 'Level up on a hero’s sheet, on the Party screen, leads through the choices of the next level as one step. Wounds are kept when the maximum HP changes.'
    : 'To level up a hero, edit the sheet on the Party screen.',
});

export const rulesInBrief = (system: RuleSystem): Entry[] => [
  ...system.presentation.reference,
  ...AFFLICTIONS,
  levellingIn(system),
];

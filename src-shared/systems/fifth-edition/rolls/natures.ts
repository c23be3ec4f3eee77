/** What some spells ask about a creature and no stat block says. The DM is asked wherever it is in doubt. */

import type { Creature } from '../../../model/creature';
import { armourIn } from '../sheet/armour';
import type { Sheet } from '../sheet/sheet';
import { modifierOf } from '../words/scores';

interface Nature {
  question: (name: string) => string;
  /** The usual answer, which also serves for the odds. */
  guess: (sheet: Sheet) => boolean;
  isInDoubt: (sheet: Sheet) => boolean;
}

const isOfType =
  (types: RegExp) =>
  ({ type = 'humanoid' }: Sheet): boolean =>
    types.test(type);

const isMade = isOfType(/construct|elemental/i);
const mayWearArmour = isOfType(/humanoid|giant|undead|fiend|fey|construct|celestial/i);
const isHumanoid = isOfType(/humanoid/i);

/** The best armour that has no metal in it gives this, beside Dexterity. */
const BEST_LEATHER = 12;

const hasUnknownArmour = (sheet: Sheet): boolean =>
  !sheet.gear?.armor && mayWearArmour(sheet) && sheet.ac > BEST_LEATHER + Math.min(2, modifierOf(sheet.dex));

function wearsMetal(sheet: Sheet): boolean {
  const raw = sheet.gear?.armor?.raw;
  if (!raw) return hasUnknownArmour(sheet) && isHumanoid(sheet);
  return armourIn(raw).weight !== 'light' && !/\bhide\b/i.test(raw.name ?? '');
}

export const NATURES: Readonly<Record<string, Nature>> = {
  inorganic: {
    question: (name) => `Is ${name} made of stone, crystal, metal or the like?`,
    guess: isOfType(/construct/i),
    isInDoubt: isMade,
  },
  extraplanar: {
    question: (name) => `Is ${name} native to another plane?`,
    guess: isOfType(/celestial|elemental|fey|fiend/i),
    isInDoubt: () => true,
  },
  ironclad: {
    question: (name) => `Does ${name} wear metal armour?`,
    guess: wearsMetal,
    isInDoubt: hasUnknownArmour,
  },
};

/** The option of a use under which the DM's answer is kept. */
export const natureKey = (nature: string, { id }: Creature): string => `${nature} ${id}`;

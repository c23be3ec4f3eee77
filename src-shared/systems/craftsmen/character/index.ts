/** Character creation and levelling up, and the things that a DM designs: abilities, equipment, races and templates. */

import type { Builder } from '../../../rules/system/builder';
import type { DesignType } from '../../../rules/system/designs';
import type { Sheet } from '../sheet';
import { ABILITY } from './ability-design';
import { HUMAN, RACE, TEMPLATE } from './ancestry';
import { ARMOUR } from './armor-design';
import { CREATION } from './creation';
import { LEVELLING } from './levelling';
import { levelOf } from './levels';
import { PICKS } from './making';
import { COMPANION, JEWELLERY } from './trinket-designs';
import { WEAPON } from './weapon-design';

export const DESIGN_TYPES: readonly DesignType<Sheet>[] = [
  ABILITY,
  WEAPON,
  ARMOUR,
  JEWELLERY,
  COMPANION,
  RACE,
  TEMPLATE,
];

export const BUILDER: Builder<Sheet> = {
  opening: { choices: {}, picks: { [PICKS.race.key]: [{ raw: HUMAN }] } },
  creation: CREATION,
  levelling: LEVELLING,
  levelOf,
};

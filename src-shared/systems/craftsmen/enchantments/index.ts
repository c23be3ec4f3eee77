/** The ready-made enchantments. `ability/gear-powers.ts` turns those that a creature wears into abilities. */

import type { Enchantment } from '../../../model/find';
import { OF_ARMOUR } from './of-armour';
import { OF_ARMS } from './of-arms';
import { OF_JEWELLERY, OF_VALUABLES } from './of-trinkets';

export const ENCHANTMENTS: readonly Enchantment[] = [
  ...OF_ARMS,
  ...OF_ARMOUR,
  ...OF_JEWELLERY,
  ...OF_VALUABLES,
];

import type { Starter } from '../../../rules/system/definable';
import { D20_STARTER } from './d20';
import { PERCENTILE_STARTER } from './percentile';
import { POOL_STARTER } from './pool';
import { ROLL_UNDER_STARTER } from './roll-under';
import { THREE_BANDS_STARTER } from './three-bands';

export const STARTERS: readonly Starter[] = [
  D20_STARTER,
  ROLL_UNDER_STARTER,
  THREE_BANDS_STARTER,
  POOL_STARTER,
  PERCENTILE_STARTER,
];

import type { Starter } from '../../../rules/system/definable';
import { D20_STARTER } from './d20';

export const STARTERS: readonly Starter[] = [D20_STARTER];

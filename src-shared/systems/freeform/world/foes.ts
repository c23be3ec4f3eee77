import { roughMean } from '../../dice/mean';
import { ourFoe } from '../../rules/ready-foes';
import type { Foes } from '../../rules/system/foes';
import { PRINTED_FIGURES } from './printed-figures';
import type { Sheet } from './sheet';

/** Dice and defences mean what the DM's game says, so only damage is weighed. A foe with none counts as a d6. */
export const FOES: Foes<Sheet> = {
  printed: PRINTED_FIGURES,
  ready: [],
  example: ourFoe('Bandit', 'humanoid wild', { hp: 9, defence: 12, attack: '+3', damage: '1d6' }),
  measure: ({ sheet }) => ({ deals: roughMean(sheet.damage || '1d6'), takes: 1, lands: 1 }),
};

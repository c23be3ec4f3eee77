import type { Terms } from '../../../rules/system/terms';
import { CARD, FEET } from './card';
import { FIGURES } from './figures';
import { BOONS, CIRCUMSTANCES, CONDITIONS, HINDRANCES } from './kinds';
import { OWN_PARTS } from './own-parts';
import { PROVISO_PATTERN, PROVISOS } from './provisos';
import { SCORE_CHOICES } from './scores';
import { COSTS, SETTINGS } from './settings';

export const TERMS: Terms = {
  example:
    'Ogre Breath recharge=5 area="cone 3" catches=everyone save=dex dc=13 failed="7d6 fire damage" saved="half damage"',
  unit: FEET,
  card: CARD,
  costs: COSTS,
  defences: [{ value: 'ac', label: 'AC' }],
  saves: SCORE_CHOICES,
  usualDifficulty: 10,
  stats: [...SCORE_CHOICES, { value: 'casting', label: 'Spellcasting ability' }],
  figures: FIGURES,
  hasEscapes: true,
  conditions: [...CONDITIONS, ...Object.keys({ ...HINDRANCES, ...BOONS, ...CIRCUMSTANCES })],
  provisos: PROVISOS,
  provisoPattern: PROVISO_PATTERN,
  parts: OWN_PARTS,
  settings: SETTINGS,
};

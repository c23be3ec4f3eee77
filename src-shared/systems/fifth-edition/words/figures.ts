/** The names that a modifier can change. */

import type { Terms } from '../../../rules/system/terms';
import { CONDITIONS } from './kinds';
import { SCORES, SKILLS } from './scores';

export const FIGURES: Terms['figures'] = {
  attack: 'attacks',
  save: 'saves',
  /** Of every attack. Dice that are added are of the attack's own type. */
  damage: 'damage',
  rolls: [
    'melee attacks',
    'ranged attacks',
    'weapon attacks',
    'spell attacks',
    'str attacks',
    // The attacker's roll takes these from its target.
    'attacks against it',
    'melee attacks against it',
    'ranged attacks against it',
    'weapon damage',
    'melee damage',
    ...SCORES.map((score) => `${score} saves`),
    'saves against magic',
    'saves against poison',
    ...CONDITIONS.map((name) => `saves against ${name}`),
    'concentration saves',
    // A save that damage brings, to end an effect.
    'saves when hurt',
    'death saves',
    'checks',
    ...[...SCORES, ...SKILLS].map((name) => `${name} checks`),
    'initiative',
  ],
  // Speed is in feet. +1 to the critical range makes a 19 critical too.
  others: ['ac', 'speed', 'critical range', 'spell dc'],
};

/** What this game's statuses and manoeuvres are worth, and which abilities its tactics leave alone. */

import type { Activity } from '../../../model/activity';
import { partsOf } from '../../../rules/repertoire';
import type { Weights } from '../../../rules/system/tactics';
import { TURNS } from '../../../tactics/part-worth';
import { enemiesOf } from '../../../tactics/targets';
import { STANCE } from '../ability/passives';
import { isNonCombat, settingsOf, usualCostOf } from '../ability/settings';
import type { Sheet } from '../sheet';
import { has } from '../statuses';

/** The rules put no end to a free at-will, so it is used only for what does not add up. */
const isEndless = (ability: Activity): boolean =>
  usualCostOf(ability) === 'free' &&
  !ability.uses &&
  !ability.spends &&
  (!!ability.test || !!ability.sequence || partsOf(ability).some(({ kind }) => kind !== 'modifier'));

export const WEIGHTS: Weights<Sheet> = {
  harm: {
    stunned: 1,
    helpless: 1,
    unconscious: 1,
    dazed: 0.25,
    prone: 0.2,
    slowed: 0.12,
    marked: 0.12,
    exposed: 0.12,
    feinted: 0.12,
    grappled: 0.25,
    stealthed: -0.25,
    hiding: -0.12,
    grapple: 0.25,
    disarm: 0.25,
    'break free': 0.12,
    stumble: 0.06,
    'push by strength': 0.06,
    // The footwork decides when a shift is worth making.
    shift: 0,
  },
  has,
  enemies: (state, actor) => enemiesOf(state, actor).filter((enemy) => !has(enemy, 'stealthed')),
  isNonCombat,
  leaves: isEndless,
  adjust({ activity, actor }, worth) {
    if (!settingsOf(activity).stance) return worth;
    return actor.effects.some(({ bond }) => bond === STANCE) ? 0 : Math.max(1, worth) * TURNS;
  },
};

/** What the game's conditions, own parts and kinds of roll are worth to the tactics. */

import { hasEffect } from '../../../rules/conditions';
import type { Weights } from '../../../rules/system/tactics';
import { isImmune } from '../creature/defences';
import { has, incapacity } from '../creature/statuses';
import { spares } from '../harm/parts';
import type { Sheet } from '../sheet/sheet';
import { fitsAttackAction } from '../turn/attacks';
import { spentBy } from '../turn/spent';
import type { OwnPartName } from '../words/own-parts';
import { costOf, settingsOf } from '../words/settings';

const CONDITION_HARM = {
  blinded: 0.5,
  charmed: 0.2,
  frightened: 0.3,
  grappled: 0.1,
  incapacitated: 1,
  invisible: -0.3,
  paralyzed: 1.5,
  petrified: 1.2,
  poisoned: 0.3,
  prone: 0.2,
  restrained: 0.5,
  stunned: 1.2,
  unconscious: 1.5,
  'no reactions': 0.05,
  'no healing': 0.05,
  'half speed': 0.05,
  'no speed': 0.1,
  'one action': 0.1,
  'one attack': 0.3,
  'no spells': 0.2,
  'half damage dealt': 0.4,
  hasted: -0.5,
  'no opportunity attacks': 0,
  'sees invisible': 0,
  deafened: 0,
};

const PART_HARM: Partial<Record<OwnPartName, number>> = {
  exhaustion: 0.3,
  drain: 0.05,
  'lower maximum': 0.1,
  'drops to 0': 3,
  dies: 4,
  'extra action': -1,
  marked: 0.6,
  empowered: -0.3,
};

/** A slot is kept where a cantrip or a weapon does nearly as well. */
const THRIFT_WITH_SLOTS = 0.85;

function pointOf(what: string): number {
  if (what.endsWith('against it')) return -1;
  if (what === 'speed') return 1 / 15;
  if (what.endsWith('checks') || what === 'initiative') return 0;
  // A bonus to one kind of save seldom counts.
  return what.includes('saves') ? (what === 'saves' ? 0.5 : 0.1) : 1;
}

export const WEIGHTS: Weights<Sheet> = {
  harm: { ...CONDITION_HARM, ...PART_HARM },
  // Giving a condition does no more to a creature that is immune than to one that has it.
  has: (creature, name) => has(creature, name) || isImmune(creature, name),
  pointOf,
  usesAgain: true,
  isIdle: (creature) => incapacity(creature) !== undefined,
  isNonCombat: (activity) => costOf(activity) === 'long',
  isForOthersTurns: (activity) => costOf(activity) === 'legendary',
  // What costs nothing and has no limit is a trait whose moment only the DM can judge, such as a gaze.
  leaves: (activity) =>
    costOf(activity) === 'reaction' || (costOf(activity) === 'free' && !activity.uses && !activity.spends),
  mostTargets: ({ activity }) => settingsOf(activity).targets ?? 1,
  adjust(use, worth, target) {
    const { activity, actor } = use;
    const isEndless = costOf(activity) === 'free' && !activity.uses && !activity.spends;
    if (isEndless || spares(use, target) || (!activity.test && hasEffect(target, activity.name))) return 0;
    const { spell = 0, slotless, rays = 1 } = settingsOf(activity);
    // The first attack of an action stands for all that it holds.
    const attacks = fitsAttackAction(activity) && !spentBy(actor).made ? (actor.sheet.attacks ?? 1) : 1;
    return worth * rays * attacks * (spell > 0 && !slotless ? THRIFT_WITH_SLOTS : 1);
  },
};

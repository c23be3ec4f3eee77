/** The usual kinds of ability, to start from. */

import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import type { Activity } from '../../model/activity';
import type { Terms } from '../system/terms';
import { BLANK_DAMAGE, BLANK_HEALING, blankModifier } from './blank-parts';
import type { Variant } from './slots';

export interface Starter {
  label: string;
  activity: Omit<Activity, 'name'>;
}

const ATTACK: Starter = { label: 'Attack', activity: { test: 'attack', hit: [BLANK_DAMAGE] } };
const SAVE: Starter['activity'] = { test: 'save', hit: [BLANK_DAMAGE], miss: [{ kind: 'half' }] };
const CHECK: Starter = { label: 'Skill', activity: { test: 'check' } };
const HEALING: Starter = { label: 'Healing', activity: { effect: [BLANK_HEALING] } };

export function startersOf(terms: Terms, variant: Variant): Starter[] {
  if (variant === 'trap')
    return [
      ATTACK,
      { label: 'Save for half', activity: SAVE },
      { label: 'No roll', activity: { effect: [BLANK_DAMAGE] } },
    ];
  const area: Starter = {
    label: 'Area with a save',
    activity: { ...SAVE, area: { kind: 'cone', length: 3 }, catches: 'everyone' },
  };
  const passive: Starter = { label: 'Passive', activity: { passive: true, effect: [blankModifier(terms)] } };
  const answering = (label: string, trigger: Activity['trigger']): Starter => ({
    label,
    activity: { trigger, effect: [BLANK_DAMAGE] },
  });
  if (variant === 'enchantment')
    return [
      passive,
      answering('When you hit', { on: 'hits', timing: 'automatic' }),
      answering('When you are hit', { on: 'struck', timing: 'automatic' }),
      ATTACK,
      area,
      HEALING,
    ];
  return [
    ATTACK,
    area,
    HEALING,
    answering('Reaction', { on: 'struck', timing: 'reaction' }),
    passive,
    { label: 'Several attacks', activity: { sequence: [{ name: '', times: 2 }] } },
    ...(terms.skills ? [CHECK] : []),
  ];
}

/** Whether the activity is this starter with nothing typed into it but a name. */
export const isStillAt = (activity: Activity, start: Starter['activity']): boolean =>
  dequal(omit(activity, ['name']), start);

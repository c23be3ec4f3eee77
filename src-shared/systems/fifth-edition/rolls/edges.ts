/** What every d20 test shares: advantage with its reasons, exhaustion and fear. */

import { compact, upperFirst } from 'es-toolkit';
import { plainDice } from '../../../dice/notation';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { Line } from '../../../model/log-entry';
import { findCreature, type PlayState } from '../../../model/state';
import { sightOf } from '../../../rules/space';
import type { NamedModifier, Test, TestResult } from '../../../rules/system/tests';
import { arithmeticOf } from '../../../rules/test';
import { edgeOf } from '../../../rules/test-dice';
import { exhaustionOf } from '../creature/exhaustion';
import { effectsGiving, has } from '../creature/statuses';
import { is2024 } from '../house';

export const D20 = plainDice(1, 20);

export const advantage = (label: string): NamedModifier => ({
  what: '',
  amount: 0,
  edge: 'advantage',
  label,
});

export const disadvantage = (label: string): NamedModifier => ({
  what: '',
  amount: 0,
  edge: 'disadvantage',
  label,
});

/** The level from which each kind of test has disadvantage in 2014. */
const WEARY_FROM: Record<Test['kind'], number> = { check: 1, attack: 3, save: 3 };

export function weariness(house: Values, creature: Creature, kind: Test['kind']): NamedModifier[] {
  const level = exhaustionOf(creature);
  if (level === 0) return [];
  if (is2024(house)) return [{ what: '', amount: -2 * level, label: `Exhaustion ${level}` }];
  return level >= WEARY_FROM[kind] ? [disadvantage(`exhaustion ${level}`)] : [];
}

/** Fear of nobody in particular always counts. */
function seesWhatItFears(state: PlayState | undefined, creature: Creature): boolean {
  return effectsGiving(creature, 'frightened').some(({ source }) => {
    const feared = state && source !== creature.id && findCreature(state, source);
    return !feared || (feared.life !== 'dead' && sightOf(state, creature, feared) !== 'none');
  });
}

/** What hinders both attacks and checks. */
export function unease(state: PlayState | undefined, creature: Creature): NamedModifier[] {
  const found: NamedModifier[] = [];
  if (has(creature, 'poisoned')) found.push(disadvantage('poisoned'));
  if (has(creature, 'frightened') && seesWhatItFears(state, creature)) found.push(disadvantage('frightened'));
  return found;
}

/** Such as "Advantage: Pack Tactics". Where the two cancel out, it gives the reasons for both. */
export function edgeText(test: Test): string | undefined {
  const texts = compact(
    (['advantage', 'disadvantage'] as const).map((edge) => {
      const labels = (test.modifiers ?? []).flatMap((each) => (each.edge === edge ? each.label : []));
      return labels.length > 0 && `${upperFirst(edge)}: ${labels.join(', ')}.`;
    }),
  );
  return texts.length > 1 ? `${texts.join(' ')} They cancel out.` : texts[0];
}

/** The usual arithmetic, which names only an edge that counts, and then any that cancelled out. */
export function explain(result: TestResult): Line[] {
  const cancelled = result.dice && !edgeOf(result.test) && edgeText(result.test);
  return cancelled ? [...arithmeticOf(result), { label: cancelled }] : arithmeticOf(result);
}

export const explainWith =
  (note: string) =>
  (result: TestResult): Line[] => [...explain(result), { label: note }];

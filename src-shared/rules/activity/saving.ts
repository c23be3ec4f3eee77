/** An activity that its targets save against. They all save first, and its damage is then rolled once. */

import { pick } from 'es-toolkit';
import { succeeds } from '../../model/outcome';
import type { StepContext } from '../context';
import { keyOf } from '../repertoire';
import { rollSave, saveEntry } from '../saves';
import type { EffectApplier } from './effect-applier';
import { PLAINLY, saveOf } from './plans';
import type { AnyUse } from './use';

/** Gives the ids of those that failed. Scenery never saves. */
export function rollSaves<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  applier: EffectApplier<Sheet>,
): string[] {
  const { activity, actor, targets, scenery } = use;
  const { name: cause, hit = [], miss = [] } = activity;
  const save = saveOf(ctx.system.combat.activities.terms, use);
  // A zone's or a trigger's save is keyed apart, so that an amendment does not hand its dice to the step's main one.
  const purpose = use.isIncidental || !actor ? `save against ${keyOf(activity)}` : 'save';
  const options = pick(use.options, ['mod', 'edge', 'outcome']);
  const results = targets.map((target) => ({
    target,
    result: rollSave(ctx, target.id, save, { cause, purpose, options }),
  }));
  for (const { target, result } of results) {
    const saved = succeeds(result.outcome);
    applier.onCreature(target.id, saved ? miss : hit, PLAINLY, (dealt) => {
      const entry = saveEntry(target, result, cause);
      const text = dealt === null ? entry.text : `${entry.text}, and takes ${dealt}`;
      return { ...entry, text, about: actor && actor.id !== target.id ? [target.id, actor.id] : entry.about };
    });
  }
  for (const thing of scenery) applier.onScenery(thing, hit);
  const failed = results.flatMap(({ target, result }) => (succeeds(result.outcome) ? [] : target));
  return [...failed, ...scenery].map(({ id }) => id);
}

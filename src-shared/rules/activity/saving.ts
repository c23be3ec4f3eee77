/** An activity that its targets save against. They all save first, and its damage is then rolled once. */

import { omit, pick, without } from 'es-toolkit';
import type { Part } from '../../model/activity';
import { saveName } from '../conditions';
import type { Share, StepContext } from '../context';
import { keyOf } from '../repertoire';
import { rollSaveFor, saveEntry } from '../saves';
import { damageShares, plainShares, reportShare, type Shares } from '../shares';
import type { Landing } from '../system/activities';
import { EffectApplier } from './effect-applier';
import { causeOf, damageIn, halvedIn, PLAINLY, provisoHolds, saveOf, thenSaveOf } from './plans';
import type { AnyUse } from './use';

function sharesOf<Sheet>(use: AnyUse<Sheet>): Shares {
  const { hit = [], miss = [] } = use.activity;
  const isHalved = halvedIn(use, miss).length > 0;
  return isHalved || (damageIn(hit).length > 0 && miss.length === 0)
    ? damageShares(isHalved)
    : plainShares(miss.length > 0);
}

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
  const name = saveName(ctx.system.combat.activities.terms, save.against);
  const shares = sharesOf(use);
  const source = causeOf(ctx.system, use);
  const lineOf = ({ share, shares: own }: { share: Share; shares: Shares }): readonly Part[] => {
    if (share === shares.onFailure) return hit;
    if (share === shares.onSuccess) return miss;
    // One that evades is spared only damage.
    if (share === own.onFailure) return [{ kind: 'half' }, ...without(hit, ...halvedIn(use, miss))];
    if (share === own.onSuccess) return miss.filter(({ kind }) => kind !== 'half');
    return share.value === 'half' ? [{ kind: 'half' }] : [];
  };
  const results = targets.map((target) => ({
    target,
    settled: rollSaveFor(ctx, target, save, { cause, purpose, options, source }, shares),
  }));
  for (const { target, settled } of results) {
    applier.onCreature(
      target.id,
      lineOf(settled),
      { ...PLAINLY, saveMargin: settled.result.margin },
      (dealt) => {
        const entry = saveEntry(target, settled.result, cause);
        const text = dealt === null ? entry.text : `${entry.text}, and takes ${dealt}`;
        const about = actor && actor.id !== target.id ? [target.id, actor.id] : entry.about;
        const row = {
          creature: target.id,
          name,
          purpose,
          by: actor?.id ?? null,
          isArea: !!activity.area,
          dealt,
        };
        return reportShare(ctx, row, settled.shares, settled, { ...entry, text, about });
      },
    );
  }
  for (const thing of scenery) applier.onScenery(thing, hit);
  const failed = results.flatMap(({ target, settled }) => (settled.share.succeeds ? [] : target));
  for (const { id } of failed) rollThenSave(ctx, use, id);
  return [...failed, ...scenery].map(({ id }) => id);
}

/** The DM's options for the roll that came before, and for its damage. */
const FIRST_ROLL_OPTIONS = ['mod', 'edge', 'outcome', 'dc', 'extra', 'type'];

/** Has a target make any save that an activity forces once it has landed. */
export function rollThenSave<Sheet>(
  ctx: StepContext<Sheet>,
  first: AnyUse<Sheet>,
  id: string,
  landing?: Landing,
): void {
  const activity = thenSaveOf(first.activity);
  if (!activity) return;
  const target = ctx.creature(id);
  if (target.life === 'dead' || !provisoHolds(ctx.system, ctx.state, first, activity.only, target, landing))
    return;
  const use: AnyUse<Sheet> = {
    ...first,
    activity,
    targets: [target],
    scenery: [],
    options: omit(first.options, FIRST_ROLL_OPTIONS),
    isIncidental: true,
    requestFor: (usual, what) => ({
      ...usual,
      purpose: `${(first.requestFor?.(usual, what) ?? usual).purpose} after a save`,
    }),
  };
  if (use.actor && ctx.system.combat.activities.spares?.(use, target)) return;
  rollSaves(ctx, use, new EffectApplier(ctx, use));
}

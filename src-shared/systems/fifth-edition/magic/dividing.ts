/** The uses that do not land on all their targets at once: rays, darts, an attack on several, and a pool of hit points. */

import { sortBy, sum } from 'es-toolkit';
import { parseFormula } from '../../../dice/notation';
import { readNumber } from '../../../forms/fields';
import type { Activity, Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { wasStopped } from '../../../rules/activity/attack';
import { provisoHolds } from '../../../rules/activity/plans';
import { changedUse } from '../../../rules/activity/use';
import { makeRoll, planned } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import type { ActivityUse } from '../../../rules/system/activities';
import { memoize, onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { counted } from '../../../util/text';
import { has } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { settingsOf } from '../words/settings';
import { inSeveralAreas } from './aiming';
import { offerShields, stopsDarts } from './answers';
import { withNaturesKnown } from './asking';
import { apartForTheMost } from './dice-rules';
import { attackAndBurst, attackAndLeaps } from './further-targets';
import { healingToShare, sharedHealing } from './healing';
import { pieceOf } from './pieces';

type Use = ActivityUse<Sheet>;

/** How many rays go to each target. The first that are named get any that are left over. */
function sharesOf({ activity, targets, options }: Use, rays: number): number[] {
  const { length } = targets;
  if (!options.rays)
    return targets.map((_target, place) => Math.ceil((Math.max(rays, length) - place) / length));
  const shares = String(options.rays)
    .split(/[\s,]+/)
    .map((share) => readNumber('A number of rays', share, 1, rays));
  if (shares.length !== length || sum(shares) !== rays)
    refuse(
      `Give ${counted(length, 'number')}, one for each target, adding up to the ${rays} of ${activity.name}.`,
    );
  return shares;
}

/** A ray whose target has fallen goes to another that was named and still stands. */
function* attacksOf(ctx: StepContext<Sheet>, use: Use, rays: number): Iterable<Use> {
  const { actor, targets } = use;
  const shares = sharesOf(use, rays);
  const stands = ({ id, life }: Creature): boolean => ctx.creature(id).life === life;
  const aims = targets.flatMap((target, place) => Array<Creature>(shares[place] ?? 0).fill(target));
  for (const [place, aim] of aims.entries()) {
    const target = [aim, ...targets].find(stands);
    if (!target || wasStopped(ctx, actor)) return;
    yield pieceOf(ctx, use, place, target.id);
  }
}

/** The darts for one target strike together, so they are one blow, in which each rolls its own dice. */
const volleyOf = memoize((activity: Activity, darts: number): Activity => ({
  ...activity,
  effect: activity.effect?.flatMap((part): Part[] =>
    part.kind === 'damage' ? Array.from({ length: darts }, () => ({ ...part })) : [part],
  ),
}));

function* dartsOf(ctx: StepContext<Sheet>, use: Use, darts: number): Iterable<Use> {
  const shares = sharesOf(use, darts);
  for (const [place, { id, name }] of use.targets.entries()) {
    offerShields(ctx, use, id);
    if (stopsDarts(ctx.creature(id)))
      ctx.tell({ text: `${use.activity.name} does nothing to ${name}`, about: [id] });
    else yield pieceOf(ctx, use, place, id, volleyOf(use.activity, shares[place] ?? 1));
  }
}

const poolIn = onceFor(({ effect = [] }: Activity): string | null => {
  const [dice] = effect.flatMap((part) => valuesOf(part, 'pool') ?? []);
  return dice ?? null;
});

/** The pool takes creatures from the fewest hit points up, for as long as it covers all that the next one has. */
function takenByPool(ctx: StepContext<Sheet>, use: Use, dice: string): Use {
  const { actor, activity } = use;
  const label = `${actor.name}’s ${activity.name}`;
  const roll = planned(parseFormula(dice), activity.name);
  const { total, lines } = makeRoll(ctx, roll, { purpose: 'pool', subject: actor.id, label });
  ctx.tell({ text: `${label} covers ${total} hit points`, about: [actor.id], breakdown: [lines] });
  const open = use.targets.filter(
    (target) =>
      target.hp > 0 &&
      !has(target, 'unconscious') &&
      provisoHolds(ctx.system, ctx.state, use, activity.only, target),
  );
  let left = total;
  return changedUse(use, { targets: sortBy(open, ['hp']).filter(({ hp }) => (left -= hp) >= 0) });
}

function piecesOf(ctx: StepContext<Sheet>, use: Use): Iterable<Use> | undefined {
  const { activity, targets } = use;
  const pool = poolIn(activity);
  if (pool) return [takenByPool(ctx, use, pool)];
  const { rays = 1, areas, bursts, leaps } = settingsOf(activity);
  if (targets.length === 0) return undefined;
  if (areas) return [inSeveralAreas(ctx, use, areas)];
  if (bursts) return attackAndBurst(ctx, use, bursts);
  if (leaps) return attackAndLeaps(ctx, use, leaps);
  const healing = healingToShare(activity);
  if (healing) return sharedHealing(ctx, use, healing);
  const apart = apartForTheMost(ctx, use);
  if (apart ?? (rays === 1 && targets.length === 1)) return apart;
  if (activity.test === 'attack') return activity.area ? undefined : attacksOf(ctx, use, rays);
  return rays > 1 && !activity.test ? dartsOf(ctx, use, rays) : undefined;
}

export function divide(ctx: StepContext<Sheet>, given: Use): Iterable<Use> | undefined {
  const use = withNaturesKnown(ctx, given);
  return piecesOf(ctx, use) ?? (use === given ? undefined : [use]);
}

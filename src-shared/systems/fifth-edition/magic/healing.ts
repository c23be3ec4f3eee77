/** The spells that change how healing is dealt out, and those that hold out against a cure. */

import { sum } from 'es-toolkit';
import { bestRoll } from '../../../dice/notation';
import { readNumber } from '../../../forms/fields';
import type { Activity, Part, PartOf } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { planAmount, provisoHolds } from '../../../rules/activity/plans';
import { plannedFormula } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import type { ActivityUse } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { counted, normalized } from '../../../util/text';
import { has } from '../creature/statuses';
import { endSpellOn, savesAgainst } from '../harm/spell-ends';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { pieceOf } from './pieces';

type Use = ActivityUse<Sheet>;

/** The hit points that an activity shares among its targets, or 0. */
export const healingToShare = onceFor(({ effect = [] }: Activity): number =>
  Number(effect.flatMap((part) => valuesOf(part, 'shares out') ?? [])[0] ?? 0),
);

/** Unless the DM gives the shares, each target in turn gets all that it lacks. */
function sharesOf({ system, state }: StepContext<Sheet>, use: Use, total: number): number[] {
  const { activity, targets, options } = use;
  if (options.shares) {
    const shares = String(options.shares)
      .split(/[\s,]+/)
      .map((share) => readNumber('A share of the healing', share, 0, total));
    if (shares.length !== targets.length || sum(shares) > total)
      refuse(
        `Give ${counted(targets.length, 'number')}, one for each target, adding up to at most ${total}.`,
      );
    return shares;
  }
  let left = total;
  return targets.map((target) => {
    const isHealed = provisoHolds(system, state, use, activity.only, target) && !has(target, 'no healing');
    const share = isHealed ? Math.min(left, target.maxHp - target.hp) : 0;
    left -= share;
    return share;
  });
}

export function* sharedHealing(ctx: StepContext<Sheet>, use: Use, total: number): Iterable<Use> {
  const { activity, targets } = use;
  const shares = sharesOf(ctx, use, total);
  for (const [place, { id }] of targets.entries()) {
    const share: Part = { kind: 'heal', amount: { formula: String(shares[place] ?? 0) } };
    const effect = activity.effect?.map((part) => (valuesOf(part, 'shares out') ? share : part));
    yield pieceOf(ctx, use, place, id, { ...activity, effect });
  }
}

/** Says whether it has played the part. */
export function healFully(
  ctx: StepContext<Sheet>,
  use: Use,
  part: PartOf<'heal'>,
  bearer: Creature,
): boolean {
  if (!has(bearer, 'best healing')) return false;
  const amount = Math.max(0, bestRoll(plannedFormula(planAmount(ctx.system, ctx.state, use, part.amount))));
  const lines = [{ label: `The most that ${use.activity.name} can heal`, value: String(amount) }];
  heal(ctx, { target: bearer.id, amount, by: use.actor.id, lines });
  return true;
}

/** Says whether the condition stays. */
export function resistsCure(
  ctx: StepContext<Sheet>,
  part: PartOf<'clear'>,
  { id, effects }: Creature,
): boolean {
  const effect = effects.find(({ name, own }) => own?.resistsCures && name === normalized(part.name));
  if (!effect) return false;
  if (!savesAgainst(ctx, id, effect)) return true;
  endSpellOn(ctx, id, effect);
  return false;
}

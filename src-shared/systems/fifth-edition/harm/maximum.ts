/** Changes to a creature's maximum hit points. Each is an effect, so the DM can end it as any other. */

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { setHp, setLife } from '../../../rules/health';
import { refitMaximum } from '../../../rules/refit';
import { maxHpChangeOf } from '../../../rules/traits';
import { exhaustionOf } from '../creature/exhaustion';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';

const DRAINED = 'drained';
const SPENT = 'worn out';
const HALVING_EXHAUSTION = 4;

export function kill(ctx: StepContext<Sheet>, id: string): void {
  setHp(ctx, ctx.creature(id), 0, null);
  setLife(ctx, id, 'dead');
}

/** All the drains on a creature are one effect. It dies once they leave it no maximum. */
export function lowerMaximum(ctx: StepContext<Sheet>, id: string, amount: number): void {
  if (amount <= 0 || has(ctx.creature(id), 'steady maximum')) return;
  const { name, maxHp, effects } = ctx.creature(id);
  if (amount >= maxHp) {
    ctx.tell({ text: `${name}’s maximum falls to 0`, tone: 'harm', about: [id] });
    return kill(ctx, id);
  }
  const old = effects.find((each) => each.name === DRAINED && each.maxHp);
  if (old) ctx.emit({ type: 'effectEnded', creature: id, effect: old.id });
  const change = (old?.maxHp ?? 0) - amount;
  giveEffect(ctx, id, {
    name: DRAINED,
    source: null,
    ongoing: null,
    duration: { kind: 'lasting' },
    maxHp: change,
  });
  refitMaximum(ctx, id);
}

/** Gives a creature the maximum that its effects and its exhaustion now leave it. */
export function settleMaximum(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, maxHp, givenHp, effects } = creature;
  const isHalved = exhaustionOf(creature) >= HALVING_EXHAUSTION && !is2024(ctx.state.house);
  if (maxHp === 0 || (maxHp === givenHp && effects.length === 0 && !isHalved)) return;
  const halving = effects.find((each) => each.name === SPENT && each.maxHp);
  if (halving && !isHalved) endEffectsWhere(ctx, (each) => each.id === halving.id);
  if (!halving && isHalved && maxHp > 1)
    giveEffect(ctx, id, {
      name: SPENT,
      source: null,
      ongoing: null,
      duration: { kind: 'lasting' },
      maxHp: -Math.ceil(maxHp / 2),
    });
  if (maxHp !== (givenHp ?? NaN) + maxHpChangeOf(ctx.creature(id))) refitMaximum(ctx, id);
}

/** A long rest calls this before it heals. */
export function restoreMaximum(ctx: StepContext<Sheet>, id: string): void {
  endEffectsWhere(ctx, ({ name }, bearer) => bearer.id === id && name === DRAINED);
  settleMaximum(ctx, ctx.creature(id));
}

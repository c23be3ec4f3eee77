/** A spell that is spent on a weapon's hit, and then keeps that hit's target in sight. */

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { giveEffect } from '../../../rules/effects';
import type { TestResult } from '../../../rules/system/tests';
import type { AttackTest } from '../rolls/attack-test';
import type { Sheet } from '../sheet/sheet';

/** `before` is the attacker as it stood before its hit was settled. */
export function brand(ctx: StepContext<Sheet>, before: Creature, { test }: TestResult): void {
  const { target } = test as Partial<AttackTest>;
  for (const { id, own, source, duration, heldBy } of before.effects) {
    if (!own?.brands || !target || ctx.creature(before.id).effects.some((each) => each.id === id)) continue;
    giveEffect(ctx, target, {
      name: 'revealed',
      source,
      ongoing: null,
      duration,
      own: { ...own, brands: false },
      ...(heldBy && { heldBy }),
    });
  }
}

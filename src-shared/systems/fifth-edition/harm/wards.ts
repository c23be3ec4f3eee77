/** The spells that strike back at whoever hits their bearer in melee. */

import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { succeeds } from '../../../model/outcome';
import { findCreature } from '../../../model/state';
import { PLAINLY } from '../../../rules/activity/plans';
import type { StepContext } from '../../../rules/context';
import { durationOf } from '../../../rules/durations';
import { giveEffect } from '../../../rules/effects';
import { concentrationOf } from '../../../rules/sustained';
import type { ActivityUse } from '../../../rules/system/activities';
import type { TestResult } from '../../../rules/system/tests';
import type { AttackTest } from '../rolls/attack-test';
import { isMelee, isPointBlank } from '../rolls/blow';
import { holds } from '../rolls/provisos';
import type { Sheet } from '../sheet/sheet';
import { does, hurt } from './lingering';
import { savesAgainst } from './spell-ends';

function blind(ctx: StepContext<Sheet>, attacker: Creature, ward: Effect): void {
  const { id } = attacker;
  if (savesAgainst(ctx, id, { ...ward, implies: ['blinded'] })) return;
  const caster = findCreature(ctx.state, ward.source);
  const held = caster && concentrationOf(caster);
  const duration = does(ward, 'blinds attackers briefly')
    ? durationOf(ctx, { kind: 'turn', edge: 'end', whose: 'its' }, attacker, attacker)
    : ward.duration;
  if (!duration) return;
  const heldBy = held && held.concentration === ward.own?.spell && { creature: caster.id, effect: held.id };
  ctx.because(ward, () =>
    giveEffect(ctx, id, {
      name: 'blinded',
      source: ward.source,
      ongoing: null,
      duration,
      ...(heldBy && { heldBy }),
    }),
  );
}

export function strikeBack(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  results: readonly TestResult[],
): void {
  for (const { test, outcome } of results) {
    // A ward strikes back even where the hit has just ended it.
    const target = use.targets.find(({ id }) => id === (test as Partial<AttackTest>).target);
    if (!target?.effects.length || !succeeds(outcome) || !isMelee(use, target)) continue;
    for (const ward of target.effects) {
      const attacker = ctx.creature(use.actor.id);
      if (does(ward, 'burns attackers') && isPointBlank(use, target)) hurt(ctx, attacker.id, ward);
      const blinds = does(ward, 'blinds attackers') || does(ward, 'blinds attackers briefly');
      if (blinds && holds(ctx.state, use, `if ${String(ward.own?.kinds)}`, attacker, PLAINLY))
        blind(ctx, attacker, ward);
    }
  }
}

import { giveFrom } from '../../../rules/activity/parts';
import type { StepContext } from '../../../rules/context';
import type { ActivityUse } from '../../../rules/system/activities';
import { isMarkedThisTurn, markThisTurn } from '../../../rules/turn-marks';
import { traitOf } from '../creature/traits';
import { RECKLESS } from '../rolls/attack-test';
import { isMelee, isWeaponAttack } from '../rolls/blow';
import type { Sheet } from '../sheet/sheet';

/** It is offered before the first melee attack of a creature's own turn. */
export function offerReckless(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): void {
  const trait = traitOf(use.actor, 'reckless');
  if (!trait || ctx.state.fight.active !== use.actor.id) return;
  const actor = ctx.creature(use.actor.id);
  if (
    !isWeaponAttack(use.activity) ||
    !isMelee(use, use.targets[0]) ||
    isMarkedThisTurn(ctx.state, actor, RECKLESS)
  )
    return;
  markThisTurn(ctx, actor, RECKLESS);
  const answer = ctx.ask({
    key: `reckless ${actor.id}`,
    about: actor.id,
    label: `Does ${actor.name} use ${trait.activity.name}?`,
    detail: 'It has advantage in melee for this turn, and is attacked with advantage until its next.',
    choices: [
      { value: 'no', label: 'Not now' },
      { value: 'yes', label: 'Attack recklessly' },
    ],
  });
  if (answer === 'no') return;
  giveFrom(
    ctx,
    use,
    actor,
    { kind: 'condition', lasts: { kind: 'turn', edge: 'start', whose: 'your' } },
    { name: RECKLESS, modifiers: [{ what: 'attacks against it', amount: 0, edge: 'advantage' }] },
  );
}

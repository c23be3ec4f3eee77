import { Wayfinder } from '../../features/movement/routes';
import type { Creature } from '../../model/creature';
import { wasStopped } from '../../rules/activity/attack';
import { whyOutOfReach } from '../../rules/activity/legality';
import { carryOut } from '../../rules/activity/perform';
import { declaredOn } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import type { AbilityUse } from './ability/ability-use';
import { generalAbility } from './ability/general';
import { walking } from './modifiers';
import { moveBy } from './movement';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { has } from './statuses';
import { METRIC } from './threat';

export const EXTRA_TILES = 2;

/** Charging: a Charge runs by the DM's way, or else to the nearest tile in reach, and then attacks for free. */
export function charge(
  ctx: StepContext<Sheet>,
  { actor, options, aimedAt }: AbilityUse,
  target: Creature<Sheet>,
): void {
  const { state } = ctx;
  const attack = generalAbility(options.then ?? 'attack', state.house);
  const { weapon } = actor.sheet;
  const reach = attack.range ?? (isMelee(weapon) ? weapon.range : 1);
  if (has(actor, 'grappled')) ctx.forbid(`${actor.name} is grappled, and cannot move.`);

  if (actor.at && (aimedAt.length > 0 || whyOutOfReach(METRIC, state, actor, reach, target))) {
    const gait = walking(actor, EXTRA_TILES);
    const isInReach = (at: Creature['at']): boolean =>
      !whyOutOfReach(METRIC, state, { ...actor, at }, reach, target);
    const way =
      aimedAt.length > 0
        ? aimedAt
        : [
            new Wayfinder(ctx.system.combat.movement, state, actor, gait).seek(isInReach) ??
              refuse(`${actor.name} has no way to ${target.name}.`),
          ];
    if (!moveBy(ctx, actor, gait, 'charges', way, undefined, options.stealth)) return;
  } else {
    ctx.tell({ text: `${actor.name} charges`, about: [actor.id] });
  }
  if (wasStopped(ctx, actor)) return;
  const grip = isMelee(weapon) ? 'main-hand' : 'unarmed';
  carryOut(
    ctx,
    attack,
    declaredOn(ctx.creature(actor.id), ctx.creature(target.id), Object.assign({}, options, { with: grip })),
  );
}

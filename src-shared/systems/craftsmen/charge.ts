import { Wayfinder } from '../../features/movement/routes';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import type { AbilityUse } from './ability/ability-use';
import { generalAbility, type GeneralKey } from './ability/general';
import { whyOutOfReach } from './ability/legality';
import { useAgainst } from './ability/perform';
import { speedOf } from './modifiers';
import { moveBy } from './movement';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { has, wasStopped } from './statuses';

export const EXTRA_TILES = 2;

/** Runs to the nearest tile from which the blow can land, unless the DM gave a way, and then strikes for free. */
export function charge(
  ctx: StepContext<Sheet>,
  { actor, options, aimedAt }: AbilityUse,
  target: Creature<Sheet>,
): void {
  const { state } = ctx;
  const then = (options.then ?? 'attack') as GeneralKey;
  const blow = generalAbility(then, state.house);
  const { weapon } = actor.sheet;
  const reach = blow.range ?? (isMelee(weapon) ? weapon.range : 1);
  if (has(actor, 'grappled')) ctx.forbid(`${actor.name} is grappled, and cannot move.`);

  if (actor.at && (aimedAt.length > 0 || whyOutOfReach(state, actor, reach, target))) {
    const gait = { allowance: speedOf(actor) + EXTRA_TILES, provokes: true };
    const isInReach = (at: Creature['at']): boolean => !whyOutOfReach(state, { ...actor, at }, reach, target);
    const way =
      aimedAt.length > 0
        ? aimedAt
        : [
            new Wayfinder(ctx.system.combat.movement, state, actor, gait).seek(isInReach) ??
              refuse(`${actor.name} has no way to ${target.name}.`),
          ];
    if (!moveBy(ctx, actor, gait, 'charges', way, undefined, options)) return;
  } else {
    ctx.tell({ text: `${actor.name} charges`, about: [actor.id] });
  }
  if (wasStopped(ctx, actor)) return;
  useAgainst(ctx, blow, actor.id, target.id, {
    ...options,
    with: isMelee(weapon) ? 'main-hand' : 'unarmed',
  });
}

import { Wayfinder } from '../../features/movement/routes';
import type { Creature } from '../../model/creature';
import { refuse } from '../../util/refusal';
import { declaredOn, type AbilityUse } from './ability/ability-use';
import { generalAbility } from './ability/general';
import { whyOutOfReach } from './ability/legality';
import type { Resolver } from './ability/resolver';
import { walking } from './modifiers';
import { moveBy } from './movement';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { has, wasStopped } from './statuses';

export const EXTRA_TILES = 2;

/** Charging: a Charge runs by the DM's way, or else to the nearest tile in reach, and then attacks for free. */
export function charge(
  resolver: Resolver,
  { actor, options, aimedAt }: AbilityUse,
  target: Creature<Sheet>,
): void {
  const { ctx } = resolver;
  const { state } = ctx;
  const attack = generalAbility(options.then ?? 'attack', state.house);
  const { weapon } = actor.sheet;
  const reach = attack.range ?? (isMelee(weapon) ? weapon.range : 1);
  if (has(actor, 'grappled')) ctx.forbid(`${actor.name} is grappled, and cannot move.`);

  if (actor.at && (aimedAt.length > 0 || whyOutOfReach(state, actor, reach, target))) {
    const gait = walking(actor, EXTRA_TILES);
    const isInReach = (at: Creature['at']): boolean => !whyOutOfReach(state, { ...actor, at }, reach, target);
    const way =
      aimedAt.length > 0
        ? aimedAt
        : [
            new Wayfinder(ctx.system.combat.movement, state, actor, gait).seek(isInReach) ??
              refuse(`${actor.name} has no way to ${target.name}.`),
          ];
    if (!moveBy(resolver, actor, gait, 'charges', way, undefined, options.stealth)) return;
  } else {
    ctx.tell({ text: `${actor.name} charges`, about: [actor.id] });
  }
  if (wasStopped(ctx, actor)) return;
  const grip = isMelee(weapon) ? 'main-hand' : 'unarmed';
  resolver.carryOut(
    attack,
    declaredOn(ctx.creature(actor.id), ctx.creature(target.id), { ...options, with: grip }),
  );
}

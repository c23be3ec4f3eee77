import { lawfulRoute, Wayfinder } from '../../features/movement/routes';
import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import { wasStopped } from '../../rules/activity/attack';
import { whyOutOfReach } from '../../rules/activity/legality';
import { carryOut } from '../../rules/activity/perform';
import { declaredOn } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { reasonAgainst, refuse } from '../../util/refusal';
import type { AbilityUse } from './ability/ability-use';
import { generalAbility } from './ability/general';
import { walking } from './modifiers';
import { moveBy } from './movement';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { has, requireAble } from './statuses';
import { METRIC } from './threat';

export const EXTRA_TILES = 2;

/** The way that a charge takes: the DM's, or else to the nearest tile in reach. It is null where no move is needed. */
function wayOf(
  ctx: StepContext<Sheet>,
  { actor, aimedAt }: AbilityUse,
  target: Creature<Sheet>,
  reach: number,
): readonly Tile[] | null {
  const { state } = ctx;
  if (has(actor, 'grappled')) ctx.forbid(`${actor.name} is grappled, and cannot move.`);
  if (!actor.at) return null;
  if (aimedAt.length > 0) return aimedAt;
  const isInReach = (at: Creature['at']): boolean =>
    !whyOutOfReach(METRIC, state, { ...actor, at }, reach, target);
  if (isInReach(actor.at)) return null;
  const finder = new Wayfinder(ctx.system.combat.movement, state, actor, walking(actor, EXTRA_TILES));
  return [finder.seek(isInReach) ?? refuse(`${actor.name} has no way to ${target.name}.`)];
}

function canCharge(
  ctx: StepContext<Sheet>,
  use: AbilityUse,
  target: Creature<Sheet>,
  reach: number,
): boolean {
  const { actor } = use;
  const trial = ctx.trial();
  const objection = reasonAgainst(() => {
    requireAble(trial, actor);
    const way = wayOf(trial, use, target, reach);
    if (way) lawfulRoute(trial, actor, walking(actor, EXTRA_TILES), way);
  });
  return objection === null;
}

/** Charging: a Charge runs up to its target, and then attacks for free. */
export function charge(ctx: StepContext<Sheet>, use: AbilityUse, target: Creature<Sheet>): void {
  const { actor, options } = use;
  const attack = generalAbility(options.then ?? 'attack', ctx.state.house);
  const { weapon } = actor.sheet;
  const reach = attack.range ?? (isMelee(weapon) ? weapon.range : 1);
  // Nobody chose a charge that a zone sets off, so a refusal would only block the move or the turn that led to it.
  if (use.isIncidental && !canCharge(ctx, use, target, reach))
    return ctx.tell({ text: `${actor.name} cannot charge ${target.name}`, about: [actor.id, target.id] });

  const way = wayOf(ctx, use, target, reach);
  if (!way) ctx.tell({ text: `${actor.name} charges`, about: [actor.id] });
  else if (!moveBy(ctx, actor, walking(actor, EXTRA_TILES), 'charges', way, undefined, options.stealth))
    return;
  if (wasStopped(ctx, actor)) return;
  const grip = isMelee(weapon) ? 'main-hand' : 'unarmed';
  carryOut(
    ctx,
    attack,
    declaredOn(ctx.creature(actor.id), ctx.creature(target.id), Object.assign({}, options, { with: grip })),
  );
}

import { Wayfinder } from '../../play/routes';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import { refuse } from '../../refusal';
import type { Deed } from './ability/deed';
import { generalAbility, type GeneralKey } from './ability/general';
import { whyOutOfReach } from './ability/legality';
import { useAgainst } from './ability/perform';
import { speedOf } from './modifiers';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { has, wasStopped } from './statuses';
import { moveBy } from './walking';

export const EXTRA_TILES = 2;

/** Runs to the nearest tile from which the blow can land, unless the DM gave a way, and then strikes for free. */
export function charge(
  ruling: Ruling<Sheet>,
  { actor, options, aimedAt }: Deed,
  target: Creature<Sheet>,
): void {
  const { state } = ruling;
  const then = (options.then ?? 'attack') as GeneralKey;
  const blow = generalAbility(then, state.house);
  const { weapon } = actor.sheet;
  const reach = blow.range ?? (isMelee(weapon) ? weapon.range : 1);
  if (has(actor, 'grappled')) ruling.object(`${actor.name} is grappled, and cannot move.`);

  if (actor.at && (aimedAt.length > 0 || whyOutOfReach(state, actor, reach, target))) {
    const gait = { allowance: speedOf(actor) + EXTRA_TILES, provokes: true };
    const isInReach = (at: Creature['at']): boolean => !whyOutOfReach(state, { ...actor, at }, reach, target);
    const way =
      aimedAt.length > 0
        ? aimedAt
        : [
            new Wayfinder(ruling.system.movement, state, actor, gait).seek(isInReach) ??
              refuse(`${actor.name} has no way to ${target.name}.`),
          ];
    if (!moveBy(ruling, actor, gait, 'charges', way, undefined, options)) return;
  } else {
    ruling.tell({ text: `${actor.name} charges`, about: [actor.id] });
  }
  if (wasStopped(ruling, actor)) return;
  useAgainst(ruling, blow, actor.id, target.id, {
    ...options,
    with: isMelee(weapon) ? 'main-hand' : 'unarmed',
  });
}

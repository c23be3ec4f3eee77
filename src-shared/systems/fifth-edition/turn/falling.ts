/** Being pushed, pulled and dropped. */

import { force } from '../../../features/movement/forced';
import { moveAlong } from '../../../features/traps/meeting';
import { defineFields } from '../../../forms/define';
import { int } from '../../../forms/specs';
import { heightAt } from '../../../grid/battlefield';
import type { Rect, Tile } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import { playWithoutUser } from '../../../rules/activity/perform';
import { useWithoutUser } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { fieldOf } from '../../../rules/space';
import { defineAction, type Action } from '../../../rules/system/actions';
import type { Sheet } from '../sheet/sheet';
import { FEET_A_TILE } from '../words/scores';
import { haltOf, usualMode } from './speed';

const FEET_A_DIE = 10;
const MOST_DICE = 20;

/** Undefined for a drop that is too short to hurt. */
export const fallDamage = (feet: number): string | undefined =>
  feet < FEET_A_DIE ? undefined : `${Math.min(MOST_DICE, Math.floor(feet / FEET_A_DIE))}d6`;

/** A creature lands prone unless the fall does not hurt it. */
function fall(ctx: StepContext<Sheet>, id: string, feet: number): void {
  const formula = fallDamage(feet);
  const before = ctx.creature(id);
  ctx.tell({ text: `${before.name} falls ${feet} feet`, about: [id] });
  if (!formula) return;
  const name = 'Falling';
  const amount = { formula };
  playWithoutUser(ctx, {
    ...useWithoutUser({ name, effect: [{ kind: 'damage', amount, type: 'bludgeoning' }] }, [before]),
    isIncidental: true,
  });
  const after = ctx.creature(id);
  if (after.hp + after.tempHp < before.hp + before.tempHp)
    playWithoutUser(ctx, useWithoutUser({ name, effect: [{ kind: 'condition', name: 'prone' }] }, [after]));
}

/** A push or a pull can send a creature over a ledge, unless it flies. */
export function pushOrPull(
  ctx: StepContext<Sheet>,
  target: Creature<Sheet>,
  source: Creature | Rect,
  way: 'push' | 'pull',
  tiles: number,
): void {
  const isStoppedAt = (tile: Tile): boolean => {
    const field = fieldOf(ctx.state);
    const before = ctx.creature(target.id);
    const feet = (heightAt(field, before.at ?? tile) - heightAt(field, tile)) * FEET_A_TILE;
    const isClear = moveAlong(ctx, target.id, [tile], { forced: true });
    const isAloft = usualMode(ctx.state, before) === 'fly' && !haltOf(ctx.state, before);
    if (feet >= FEET_A_DIE && !isAloft) fall(ctx, target.id, feet);
    return !isClear;
  };
  force(ctx, target, source, way, tiles, isStoppedAt);
}

export const falling: Action<Sheet> = defineAction({
  key: 'fall',
  label: 'Fall',
  help: 'Takes 1d6 bludgeoning damage for every 10 feet, up to 20d6, and lands prone.',
  targeted: false,
  anyTurn: true,
  options: defineFields({ feet: int('Feet', 1, 9999, { default: 10, blank: '10' }) }),
  perform(ctx, { actor, options: { feet } }) {
    ctx.name(`${actor.name} falls`);
    fall(ctx, actor.id, feet);
  },
});

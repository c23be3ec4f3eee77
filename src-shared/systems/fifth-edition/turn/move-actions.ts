/** Move and Stand up, which spend movement and no action. */

import { defineFields } from '../../../forms/define';
import { capitalised, choice, int } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { hasEffect } from '../../../rules/conditions';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { defineAction, type Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { has } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { FEET_A_TILE, tilesIn } from '../words/scores';
import { spendFor } from './economy';
import { gaitOf, moveBy } from './movement';
import { feetText, haltOf, MODES, movementLeft, speedOf } from './speed';
import { hasTurn, record, spentBy } from './spent';

const READIED_MOVE: Activity = { name: 'Move' };

/** Outside its own turn, a creature in a fight can move only as its readied action. */
function requireMobile(ctx: StepContext<Sheet>, mover: Creature<Sheet>): void {
  if (!hasTurn(ctx.state, mover)) spendFor(ctx, mover.id, READIED_MOVE);
  const halt = haltOf(ctx.state, mover);
  if (halt) ctx.forbid(`${mover.name} is ${halt}, and cannot move.`);
}

function spendMovement(ctx: StepContext<Sheet>, mover: Creature, tiles: number): void {
  if (hasTurn(ctx.state, mover)) record(ctx, mover.id, { moved: (spentBy(mover).moved ?? 0) + tiles });
}

function requireMovement(ctx: StepContext<Sheet>, { name }: Creature, tiles: number, left: number): void {
  if (tiles > left)
    ctx.forbid(`That takes ${feetText(tiles)} of movement, and ${name} has ${feetText(left)}.`);
}

/** For an ability that is paid for with movement, as a leap is. */
export function payWithMovement(ctx: StepContext<Sheet>, mover: Creature<Sheet>, tiles: number): void {
  if (hasTurn(ctx.state, mover)) requireMovement(ctx, mover, tiles, movementLeft(ctx.state, mover));
  spendMovement(ctx, mover, tiles);
}

export const move: Action<Sheet> = defineAction({
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed, in as many parts as it likes. Leaving an enemy’s reach provokes an attack.',
  shortcut: 'M',
  targeted: false,
  options: defineFields({
    by: choice('By', capitalised(MODES), { blank: 'its fastest way', rare: true }),
    feet: int('Feet, without a map', 1, 9999, { blank: 'all that is left', rare: true }),
  }),
  relevant: ({ at }) => at !== null,
  aim: (state, actor, { by }) => ({ kind: 'path', gait: gaitOf(state, actor, by) }),
  perform(ctx, { actor, tiles, options: { by, feet } }) {
    if ((by === 'fly' || by === 'burrow') && !actor.sheet[by])
      ctx.forbid(`${actor.name} has no ${by} speed.`);
    if (actor.at && feet !== undefined) refuse(`On a map, say where ${actor.name} goes, as in: to 4,7.`);
    ctx.name(`${actor.name} moves`);
    const gait = gaitOf(ctx.state, actor, by);
    requireMobile(ctx, actor);
    if (actor.at) return spendMovement(ctx, actor, moveBy(ctx, actor, gait, tiles));

    const each = gait.costs?.(1) ?? 1;
    const length = feet ? Math.ceil(feet / FEET_A_TILE) : Math.max(1, Math.floor(gait.allowance / each));
    requireMovement(ctx, actor, length * each, gait.allowance);
    ctx.tell({ text: `${actor.name} moves ${feetText(length)}`, about: [actor.id] });
    spendMovement(ctx, actor, length * each);
  },
});

/** In tiles: half of its speed. */
const costToStand = (state: PlayState, creature: Creature<Sheet>): number =>
  tilesIn(speedOf(state, creature) / 2);

export const stand: Action<Sheet> = defineAction({
  key: 'stand',
  label: 'Stand up',
  help: 'Ends prone, for half of its speed.',
  shortcut: 'U',
  targeted: false,
  options: defineFields({}),
  relevant: (actor) => actor.life === 'up' && hasEffect(actor, 'prone'),
  perform(ctx, { actor }) {
    if (!has(actor, 'prone')) refuse(`${actor.name} is not prone.`);
    const cost = costToStand(ctx.state, actor);
    ctx.announce(`${actor.name} stands up`, [actor]);
    requireMobile(ctx, actor);
    requireMovement(ctx, actor, cost, movementLeft(ctx.state, actor));
    spendMovement(ctx, actor, cost);
    endEffectsWhere(ctx, ({ name }, { id }) => name === 'prone' && id === actor.id);
    if (has(ctx.creature(actor.id), 'prone')) refuse(`Another condition keeps ${actor.name} prone.`);
  },
});

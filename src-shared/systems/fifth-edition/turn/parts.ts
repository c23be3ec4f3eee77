/** The game's own parts that move their user, change its form or give it an action. */

import { upperFirst } from 'es-toolkit';
import type { Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { hasEffect } from '../../../rules/conditions';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { ActivityUse } from '../../../rules/system/activities';
import { areRoundsRunning } from '../../../rules/timed-effects';
import { incapacity } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { tilesIn } from '../words/scores';
import { giveAction, take, whyNoReaction } from './economy';
import { takeForm } from './forms';
import { hide, search } from './hiding';
import { payWithMovement } from './move-actions';
import { moveFreely } from './movement';
import { speedOf } from './speed';
import { hasTurn } from './spent';
import { dash, disengage, dodge } from './standard-actions';

const TAKEN = new Map<string, (ctx: StepContext<Sheet>, actor: Creature<Sheet>) => void>(
  Object.entries({ dash, disengage, dodge, hide, search }),
);

/** The key of the question that asks which of several standard actions a creature takes. */
const takesKey = (id: string): string => `takes ${id}`;

function takeOneOf(ctx: StepContext<Sheet>, actor: Creature<Sheet>, names: readonly string[]): void {
  const name =
    names.length > 1
      ? ctx.ask({
          key: takesKey(actor.id),
          about: actor.id,
          label: `Which action does ${actor.name} take?`,
          choices: names.map((value) => ({ value, label: upperFirst(value) })),
        })
      : (names[0] ?? '');
  const work = TAKEN.get(name);
  if (work) work(ctx, actor);
  else ctx.tell({ text: `${actor.name} takes the ${upperFirst(name)} action`, about: [actor.id] });
}

/** The DM is asked where it ends, as for any move that an activity brings about. */
function flee(ctx: StepContext<Sheet>, mover: Creature<Sheet>, from: Creature): void {
  if (incapacity(mover) ?? whyNoReaction(ctx.state, mover)) return;
  take(ctx, mover.id, 'reaction');
  ctx.tell({
    text: `${mover.name} must move as far from ${from.name} as it can`,
    aside: 'its reaction',
    about: [mover.id, from.id],
  });
  moveFreely(ctx, ctx.creature(mover.id), tilesIn(speedOf(ctx.state, mover)));
}

function offerToStand(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, name } = creature;
  if (!hasEffect(creature, 'prone') || (incapacity(creature) ?? whyNoReaction(ctx.state, creature))) return;
  const choices = [
    { value: 'yes', label: 'Stand up' },
    { value: 'no', label: 'Stay down' },
  ];
  const label = `Does ${name} use its reaction to stand up?`;
  if (ctx.ask({ key: `stands ${id}`, about: id, label, choices }) === 'no') return;
  if (areRoundsRunning(ctx.state)) take(ctx, id, 'reaction');
  endEffectsWhere(ctx, (effect, bearer) => bearer.id === id && effect.name === 'prone');
}

/** Says whether the part was one of these. */
export function applyTurnPart(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  part: Part,
  bearer: Creature<Sheet>,
): boolean {
  if (part.kind !== 'own') return false;
  const { id } = use.actor;
  const actor = ctx.creature(id);
  const [value = ''] = part.values ?? [];
  switch (part.name) {
    case 'takes':
      takeOneOf(ctx, actor, value.split(' or '));
      return true;
    case 'extra action':
      if (hasTurn(ctx.state, actor)) giveAction(ctx, 'action');
      ctx.tell({ text: `${actor.name} has one more action`, about: [id] });
      return true;
    case 'moves':
      moveFreely(ctx, actor, tilesIn(Number(value)));
      return true;
    case 'moves its speed':
      moveFreely(ctx, actor, tilesIn(speedOf(ctx.state, actor)));
      return true;
    case 'moves half its speed':
      moveFreely(ctx, actor, tilesIn(speedOf(ctx.state, actor) / 2));
      return true;
    case 'spends movement':
      payWithMovement(ctx, actor, tilesIn(Number(value)));
      return true;
    case 'takes form':
      takeForm(ctx, use, value);
      return true;
    case 'flees':
      flee(ctx, bearer, actor);
      return true;
    case 'may stand':
      offerToStand(ctx, bearer);
      return true;
    default:
      return false;
  }
}

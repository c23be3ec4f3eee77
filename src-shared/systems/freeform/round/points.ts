/** The actions or points of a turn. The fight's `actionsLeft` holds one entry for each that is left. */

import { clamp } from 'es-toolkit';
import { defineFields } from '../../../forms/define';
import { int } from '../../../forms/specs';
import { pluralKindOf } from '../../../model/order-rows';
import { findCreature, stageOf } from '../../../model/state';
import { requireAble } from '../../../rules/abilities';
import type { StepContext } from '../../../rules/context';
import { requireTurn } from '../../../rules/rounds/fight';
import { defineAction, type Action } from '../../../rules/system/actions';
import type { ActivityRules } from '../../../rules/system/activities';
import type { RoundRules } from '../../../rules/system/round';
import { refuse } from '../../../util/refusal';
import { pointsFor } from '../base/costs';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';

type Context = StepContext<Sheet>;

const POINT = 'point';
const MOST_POINTS = 99;

export const countsPoints = ({ definition }: DefinedGame): boolean => definition.round.points !== '';

const listOf = (count: number): string[] => Array<string>(clamp(count, 0, MOST_POINTS)).fill(POINT);

export const pointsOf = ({ definition, formulas }: DefinedGame, creature: Combatant): string[] =>
  listOf(formulas.number(definition.round.points, creature));

/** A name in capitals, such as AP, has no plural. */
function pluralOf({ definition }: DefinedGame): string {
  const { pointName } = definition.round;
  return pointName === pointName.toUpperCase() ? pointName : pluralKindOf(pointName);
}

const pointsText = (game: DefinedGame, count: number): string =>
  `${count} ${count === 1 ? game.definition.round.pointName : pluralOf(game)}`;

/** Only the creature whose turn it is has points, so nothing is counted in a pause or over an objection to the turn. */
export function spendPoints(ctx: Context, game: DefinedGame, actor: Combatant, cost: number): void {
  const { active, actionsLeft } = ctx.state.fight;
  if (cost === 0 || active !== actor.id || !countsPoints(game)) return;
  if (actionsLeft.length < cost)
    ctx.forbid(
      `That takes ${pointsText(game, cost)}, and ${actor.name} has ${actionsLeft.length || 'none'} left.`,
    );
  ctx.emit({ type: 'actionsSet', left: actionsLeft.slice(cost) });
}

export function payingOf(game: DefinedGame): Pick<ActivityRules<Sheet>, 'pay'> {
  if (!countsPoints(game)) return {};
  return {
    pay(ctx, activity, { actor }) {
      if (!activity.anyTime && !activity.trigger && stageOf(ctx.state) === 'fighting')
        requireTurn(ctx, actor);
      requireAble(ctx, actor);
      spendPoints(ctx, game, actor, pointsFor(game.definition, activity));
    },
  };
}

export function pointRulesOf(
  game: DefinedGame,
): Pick<RoundRules<Sheet>, 'turnActions' | 'payForDoor' | 'afterCommand'> {
  if (!countsPoints(game)) return { turnActions: [] };
  const { pointName, doorCost } = game.definition.round;
  return {
    turnActions: [
      {
        key: POINT,
        label: pointName,
        plural: pluralOf(game),
        spend: { action: 'spend', options: {} },
        regain: { action: 'regain', options: {} },
      },
    ],
    payForDoor(ctx, actor) {
      spendPoints(ctx, game, actor, doorCost);
      return doorCost === 0 ? 'free' : pointsText(game, doorCost);
    },
    // A turn that was under way when the game began to count points has them all.
    afterCommand(ctx) {
      const before = ctx.stateAtFirst.definition;
      if (before === ctx.state.definition || before?.round.points) return;
      const active = findCreature(ctx.state, ctx.state.fight.active);
      if (active) ctx.emit({ type: 'actionsSet', left: pointsOf(game, active) });
    },
  };
}

/** The actions by which the DM spends points on anything else, or gives them back. */
export function pointActionsOf(game: DefinedGame): Action<Sheet>[] {
  if (!countsPoints(game)) return [];
  const plural = pluralOf(game);
  const options = defineFields({ points: int('How many', 1, MOST_POINTS, { default: 1 }) });
  const requireOwn = ({ state }: Context, { id, name }: Combatant): void => {
    if (state.fight.active !== id) refuse(`${name} has ${plural} only during its own turn.`);
  };
  return [
    defineAction({
      key: 'spend',
      label: `Spend ${plural}`,
      help: `Spends ${plural} on anything else, such as pulling a lever.`,
      targeted: false,
      options,
      perform(ctx: Context, { actor, options: { points } }) {
        requireOwn(ctx, actor);
        ctx.announce(`${actor.name} spends ${pointsText(game, points)}`, [actor]);
        spendPoints(ctx, game, actor, points);
      },
    }),
    defineAction({
      key: 'regain',
      label: `Regain ${plural}`,
      help: `Gives spent ${plural} back, or gives more.`,
      targeted: false,
      options,
      perform(ctx: Context, { actor, options: { points } }) {
        requireOwn(ctx, actor);
        ctx.announce(`${actor.name} regains ${pointsText(game, points)}`, [actor]);
        ctx.emit({ type: 'actionsSet', left: listOf(ctx.state.fight.actionsLeft.length + points) });
      },
    }),
  ];
}

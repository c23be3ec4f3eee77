/** Performs and forecasts the actions and checks that a game defines. */

import { readFields } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { isPlaced } from '../../grid/areas';
import { hasHp, hasToken, type Creature } from '../../model/creature';
import { creatureOf, findCreature, stageOf, type PlayState } from '../../model/state';
import { carriedActions, ownActionsOf } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import type { ArgsOf, Command } from '../../rules/registered';
import { requireOwnTurn } from '../../rules/rounds/fight';
import { partTargets } from '../../rules/scenery';
import { fieldOf } from '../../rules/space';
import type { Action, Aim, Use } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { whyNoHp } from '../../rules/traits';
import { onceFor } from '../../util/memo';
import { attempt, refuse } from '../../util/refusal';
import { passActionTime } from '../clock/clock';
import { forecastSaves } from './saving';

const byKey = onceFor(
  (actions: readonly Action<unknown>[]) =>
    new Map(actions.toReversed().map((action) => [action.key, action])),
);

function actionOf(system: RuleSystem, state: PlayState, command: ArgsOf<'act'>): Action<unknown> {
  const { action: key, actor } = command;
  const creature = creatureOf(state, actor);
  return (
    byKey(system.combat.actions).get(key) ??
    byKey(ownActionsOf(system, creature)).get(key) ??
    carriedActions(system, command).find((action) => action.key === key) ??
    refuse(`${creature.name} has no “${key}”.`)
  );
}

/** Passes over the targets that the action cannot have, and refuses if that leaves none. */
function targetable(
  system: RuleSystem,
  named: Creature[],
  { key }: Action<unknown>,
  actor: string,
): Creature[] {
  const targets = named.filter((each) =>
    key === 'attack' ? hasHp(each) : hasToken(each) || each.id === actor,
  );
  const [first] = named;
  if (!first || targets.length > 0) return targets;
  return refuse(
    first.tokenless ? `${first.name} is a lair or hazard, and cannot be a target.` : whyNoHp(system, first),
  );
}

function useOf(
  system: RuleSystem,
  state: PlayState,
  action: Action<unknown>,
  command: ArgsOf<'act'>,
): Use<unknown> {
  const { creatures, scenery } = partTargets(state, command.targets);
  const named = (creatures.length > 1 ? [...new Set(creatures)] : creatures).map((id) =>
    creatureOf(state, id),
  );
  return {
    actor: creatureOf(state, command.actor),
    targets: targetable(system, named, action, command.actor),
    scenery,
    tiles: command.tiles ?? [],
    options: readFields(action.options, command.options),
  };
}

export function aimOf(
  system: RuleSystem,
  state: PlayState,
  action: Action<unknown>,
  actor: Creature,
  options: Values,
): Aim {
  const aim = action.aim?.(state, actor, options, system) ?? { kind: action.targeted ? 'creatures' : 'none' };
  // A lair has no tile to aim from. Unless it places an area, the DM names whom it catches.
  if (state.field && (hasToken(actor) || (aim.kind === 'area' && isPlaced(aim.shape)))) return aim;
  return { kind: aim.kind === 'area' || aim.kind === 'creatures' ? 'creatures' : 'none' };
}

export function performAction(ctx: StepContext, command: ArgsOf<'act'>, { timed = true } = {}): void {
  const action = actionOf(ctx.system, ctx.state, command);
  const use = useOf(ctx.system, ctx.state, action, command);
  if (use.tiles.length > 0) fieldOf(ctx.state);
  const aim = aimOf(ctx.system, ctx.state, action, use.actor, use.options).kind;
  if (use.tiles.length > 0 && use.actor.tokenless && aim !== 'area')
    refuse(`${use.actor.name} has no token, so it neither moves nor aims at a tile.`);
  if (aim === 'creatures' && command.targets.length === 0 && !action.needsNoTarget) {
    refuse(action.collective ? 'Choose at least one creature.' : `Choose a target for ${use.actor.name}.`);
  }
  requireOwnTurn(ctx, command);
  const { away } = ctx.state;
  const absent = away.length > 0 && [use.actor, ...use.targets].find((creature) => away.includes(creature));
  if (absent && stageOf(ctx.state) === 'fighting') ctx.forbid(`${absent.name} is away tonight.`);
  action.perform(ctx, use);
  if (timed && action.seconds) passActionTime(ctx, action.seconds);
}

/** The odds of a command before any die is rolled: one forecast for each target, or none where there is no roll. */
export function forecastsOf(system: RuleSystem, state: PlayState, command: Command): Forecast[] {
  const outcome = attempt((): Forecast[] => {
    if (command.type === 'check') {
      const { check } = system.combat;
      return [
        check.forecast(
          state,
          findCreature(state, command.actor ?? null),
          readFields(check.fields, command.options),
        ) ?? [],
      ].flat();
    }
    if (command.type === 'save') return forecastSaves(system, state, command);
    if (command.type !== 'act') return [];
    const action = actionOf(system, state, command);
    const use = useOf(system, state, action, command);
    const needsTarget =
      action.targeted && action.aim?.(state, use.actor, use.options, system).kind !== 'none';
    const targets = use.targets.length > 0 || needsTarget ? use.targets : [use.actor];
    return targets.flatMap((target) => action.forecast?.(state, use, target, system) ?? []);
  });
  return outcome.kind === 'value' ? outcome.value : [];
}

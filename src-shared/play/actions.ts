import { attempt, refuse } from '../refusal';
import { ownActionsOf } from './abilities';
import { passActionTime } from './clock';
import type { Command, CommandOf } from './commands';
import { readFields } from './fields';
import { requireOwnTurn } from './fight';
import type { Ruling } from './ruling';
import { partTargets } from './scenery';
import { fieldOf } from './space';
import { creatureOf, findCreature, stageOf, type Creature, type PlayState, type Values } from './state';
import type { Action, Aim, Forecast, RuleSystem, Use } from './system';

function actionOf<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  { action: key, actor }: CommandOf<'act'>,
): Action<Sheet> {
  const isIt = (action: Action<Sheet>): boolean => action.key === key;
  const creature = creatureOf(state, actor);
  return (
    system.actions.find(isIt) ??
    ownActionsOf(system, creature).find(isIt) ??
    refuse(`${creature.name} has no “${key}”.`)
  );
}

function useOf<Sheet>(state: PlayState<Sheet>, action: Action<Sheet>, command: CommandOf<'act'>): Use<Sheet> {
  const { creatures, scenery } = partTargets(state, command.targets);
  return {
    actor: creatureOf(state, command.actor),
    targets: [...new Set(creatures)].map((id) => creatureOf(state, id)),
    scenery,
    tiles: command.tiles ?? [],
    options: readFields(action.options, command.options),
  };
}

export function aimOf<Sheet>(
  state: PlayState<Sheet>,
  action: Action<Sheet>,
  actor: Creature<Sheet>,
  options: Values,
): Aim {
  const aim = action.aim?.(state, actor, options) ?? { kind: action.targeted ? 'creatures' : 'none' };
  if (state.field) return aim;
  return { kind: aim.kind === 'area' || aim.kind === 'creatures' ? 'creatures' : 'none' };
}

export function performAction<Sheet>(
  ruling: Ruling<Sheet>,
  command: CommandOf<'act'>,
  { timed = true } = {},
): void {
  const action = actionOf(ruling.system, ruling.state, command);
  const use = useOf(ruling.state, action, command);
  if (use.tiles.length > 0) fieldOf(ruling.state);
  if (
    aimOf(ruling.state, action, use.actor, use.options).kind === 'creatures' &&
    command.targets.length === 0
  ) {
    refuse(action.collective ? 'Choose at least one creature.' : `Choose a target for ${use.actor.name}.`);
  }
  requireOwnTurn(ruling, command);
  const absent = [use.actor, ...use.targets].find((creature) => ruling.state.away.includes(creature));
  if (absent && stageOf(ruling.state) === 'fighting') ruling.object(`${absent.name} is away tonight.`);
  action.perform(ruling, use);
  if (timed && action.seconds) passActionTime(ruling, action.seconds);
}

/** The odds of a command before any die is rolled: one forecast for each target, or none where there is no roll. */
export function forecastsOf(system: RuleSystem, state: PlayState, command: Command): Forecast[] {
  const outcome = attempt((): Forecast[] => {
    if (command.type === 'check') {
      const { check } = system;
      return [
        check.forecast(
          state,
          findCreature(state, command.actor ?? null),
          readFields(check.fields, command.options),
        ) ?? [],
      ].flat();
    }
    if (command.type !== 'act') return [];
    const action = actionOf(system, state, command);
    const use = useOf(state, action, command);
    const needsTarget = action.targeted && action.aim?.(state, use.actor, use.options).kind !== 'none';
    const targets = use.targets.length > 0 || needsTarget ? use.targets : [use.actor];
    return targets.flatMap((target) => action.forecast?.(state, use, target) ?? []);
  });
  return outcome.kind === 'value' ? outcome.value : [];
}

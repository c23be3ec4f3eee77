import { attempt, refuse } from '../refusal';
import { forecastCheck } from './checks';
import type { Command, CommandOf } from './commands';
import { readFields } from './fields';
import { requireOwnTurn } from './fight';
import type { Ruling } from './ruling';
import { creatureOf, type PlayState } from './state';
import type { Action, Forecast, RuleSystem, Use } from './system';

const actionOf = <Sheet>(system: RuleSystem<Sheet>, key: string): Action<Sheet> =>
  system.actions.find((action) => action.key === key) ??
  refuse(`${system.name} has no action called “${key}”.`);

const useOf = <Sheet>(
  state: PlayState<Sheet>,
  action: Action<Sheet>,
  command: CommandOf<'act'>,
): Use<Sheet> => ({
  actor: creatureOf(state, command.actor),
  targets: [...new Set(command.targets)].map((id) => creatureOf(state, id)),
  options: readFields(action.options, command.options),
});

export function performAction<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'act'>): void {
  const action = actionOf(ruling.system, command.action);
  const use = useOf(ruling.state, action, command);
  if (action.targeted && use.targets.length === 0) refuse(`Choose a target for ${use.actor.name}.`);
  requireOwnTurn(ruling, command);
  action.perform(ruling, use);
}

/** The odds of a command before any die is rolled: one forecast for each target, or none where there is no roll. */
export function forecastsOf(system: RuleSystem, state: PlayState, command: Command): Forecast[] {
  const outcome = attempt((): Forecast[] => {
    if (command.type === 'check') return [forecastCheck(system, state, command) ?? []].flat();
    if (command.type !== 'act') return [];
    const action = actionOf(system, command.action);
    const use = useOf(state, action, command);
    return use.targets.flatMap((target) => action.forecast?.(state, use, target) ?? []);
  });
  return outcome.kind === 'value' ? outcome.value : [];
}

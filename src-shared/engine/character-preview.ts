import { commandFor } from '../features/roster/building';
import type { RawFields } from '../forms/values';
import type { Creature } from '../model/creature';
import { INITIAL_STATE, type PlayState } from '../model/state';
import { StepContext } from '../rules/context';
import { noAnswers } from '../rules/questions';
import type { Plan } from '../rules/system/builder';
import type { RuleSystem } from '../rules/system/system';
import { attempt, type Refused } from '../util/refusal';
import { COMMANDS } from './commands';
import { evolve } from './evolve';

/** The creature that a plan would give, worked out at an empty table where no die is needed. */
export function outcomeOf(
  system: RuleSystem,
  { house }: PlayState,
  hero: Creature | undefined,
  looks: RawFields,
  plan: Plan,
): { kind: 'value'; value: Creature } | Refused {
  const command = commandFor(hero, looks, plan);
  const table = { ...INITIAL_STATE, house, creatures: hero ? [hero] : [] };
  const ctx = new StepContext({
    system,
    state: table,
    stepId: 'preview',
    command,
    flags: COMMANDS[command.type],
    dice: () => undefined,
    answers: noAnswers,
    played: [],
    isWorded: true,
    evolve,
  });
  return attempt(() => {
    COMMANDS[command.type].decide(ctx, command);
    return ctx.creature(ctx.state.creatures[0]?.id ?? '');
  });
}

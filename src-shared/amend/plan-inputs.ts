import { builderOf } from '../features/roster/building';
import type { PlayState } from '../model/state';
import type { CommandOf } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { InputBuilder, type Input } from './input-builder';

/** The choices of a character or a level. The designs that it took stay as they are. */
export function planInputs(
  system: RuleSystem,
  state: PlayState,
  command: CommandOf<'character' | 'levelUp'>,
): Input[] {
  const { creation, levelling } = builderOf(system);
  const { plan } = command;
  const { fields } = command.type === 'character' ? creation : levelling;
  const choices = fields.map((field) => {
    const others = Object.entries(plan.choices).filter(([key]) => key !== field.key);
    return new InputBuilder(command, state).of(
      { ...field, key: `option ${field.key}` },
      plan.choices[field.key] ?? '',
      (text) => ({
        plan: { ...plan, choices: Object.fromEntries(text.trim() ? [...others, [field.key, text]] : others) },
      }),
      { optional: true },
    );
  });
  return command.type === 'character'
    ? [new InputBuilder(command, state).text('name', 'Name'), ...choices]
    : choices;
}

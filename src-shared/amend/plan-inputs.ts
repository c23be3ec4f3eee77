import { builderOf } from '../play/building';
import type { CommandOf } from '../play/commands';
import type { PlayState } from '../play/state';
import type { RuleSystem } from '../play/system';
import { Lister, type Input } from './lister';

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
    return new Lister(command, state).of(
      { ...field, key: `option ${field.key}` },
      plan.choices[field.key] ?? '',
      (text) => ({
        plan: { ...plan, choices: Object.fromEntries(text.trim() ? [...others, [field.key, text]] : others) },
      }),
      { optional: true },
    );
  });
  return command.type === 'character'
    ? [new Lister(command, state).text('name', 'Name'), ...choices]
    : choices;
}

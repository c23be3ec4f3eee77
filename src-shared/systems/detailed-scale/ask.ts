import { choicesOf } from '../../forms/fields';
import type { StepContext } from '../../rules/context';
import type { ChoiceQuestion } from '../../rules/questions';
import type { Fighter, Sheet } from './sheet';

interface Asked extends Pick<ChoiceQuestion, 'key' | 'label' | 'detail'> {
  /** Labels by value, with the usual answer first. */
  choices: Record<string, string>;
}

/** Asks a creature a question of two answers, one of which is `no`. Returns whether it gave the other. */
export const askWhether = (
  ctx: StepContext<Sheet>,
  { id }: Fighter,
  { key, choices, ...texts }: Asked,
): boolean => ctx.ask({ ...texts, key: `${key} ${id}`, about: id, choices: choicesOf(choices) }) !== 'no';

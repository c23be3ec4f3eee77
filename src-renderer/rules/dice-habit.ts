import { choicesOf } from '../../src-shared/play/fields';
import type { Side } from '../../src-shared/play/state';
import type { HouseRule } from '../../src-shared/play/system';

const HELP: Record<Side, string> = {
  party: 'If your players roll real dice, Retcon can ask for the faces. Enter alone lets it roll.',
  foes: 'Whatever is usual, T at the table has the next roll typed in.',
};

/** A side's dice habit, dressed as a rule so that it shows among the others. */
export const diceHabitRule = (side: Side): HouseRule => ({
  key: side,
  label: side === 'party' ? 'The party’s dice' : 'The foes’ dice',
  kind: 'choice',
  choices: choicesOf({ rolled: 'Rolled by Retcon', typed: 'Typed in from real dice' }),
  default: 'rolled',
  standing: 'setting',
  help: HELP[side],
});

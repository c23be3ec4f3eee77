import { choicesOf } from '#shared/forms/fields';
import type { RollingSide } from '#shared/model/creature';
import type { HouseRule } from '#shared/rules/system/house-rules';

const HELP: Record<RollingSide, string> = {
  party: 'If your players roll real dice, Retcon can ask for the faces. Enter alone lets it roll.',
  foes: 'Allies and neutrals roll this way too. Whatever is usual, T at the table has the next roll typed in.',
};

/** A side's dice habit, described as a house rule so that it shows among the others. */
export const diceHabitRule = (side: RollingSide): HouseRule => ({
  key: side,
  label: side === 'party' ? 'The party’s dice' : 'The foes’ dice',
  kind: 'choice',
  choices: choicesOf({ rolled: 'Rolled by Retcon', typed: 'Typed in from real dice' }),
  default: 'rolled',
  standing: 'setting',
  help: HELP[side],
});

import {
  readDiceFor,
  rolledBy,
  type DiceSource,
  type Die,
  type DieKey,
  type Roller,
} from '../../src-shared/dice/rolls';

export const roller: Roller = (sides) => Math.floor(Math.random() * sides) + 1;

export const freshDice: DiceSource = rolledBy(roller);

/** The dice as the DM typed them or, where nothing is typed, rolled. */
export const diceFor = (wanted: readonly DieKey[], text: string): Die[] =>
  text.trim() === '' ? wanted.flatMap((key) => freshDice(key) ?? []) : readDiceFor(wanted, text, true);

import { parseFormula, type Formula } from '../../dice/notation';
import type { Values } from '../../forms/values';
import { houseValue, type HouseRule } from '../../rules/system/house-rules';

const SETTING = { standing: 'setting', offered: true } as const;

export const INITIATIVE: HouseRule = {
  ...SETTING,
  key: 'initiative',
  label: 'Initiative formula',
  kind: 'dice',
  default: '1d20',
  help: 'Rolled once a fight. Each creature can add a bonus to it, or have dice of its own.',
};

export const LOWEST_FIRST: HouseRule = {
  ...SETTING,
  key: 'lowest-first',
  label: 'Lowest initiative goes first',
  kind: 'toggle',
  default: false,
  help: 'For games that count up.',
};

export const CHECK_DICE: HouseRule = {
  ...SETTING,
  key: 'check-dice',
  label: 'Dice for attacks and checks',
  kind: 'dice',
  default: '1d20',
  help: 'A roll succeeds when it meets or beats the number.',
};

export const NEGATIVE_HP: HouseRule = {
  ...SETTING,
  key: 'negative-hp',
  label: 'Hit points can fall below 0',
  kind: 'toggle',
  default: false,
  help: 'Either way a creature at 0 is down, and you say when it dies.',
};

export const HOUSE_RULES: readonly HouseRule[] = [INITIATIVE, CHECK_DICE, LOWEST_FIRST, NEGATIVE_HP];

/** A creature's own dice, or the campaign's where it has only a bonus or nothing. */
export function formulaFor(own: string, house: Values, rule: HouseRule): Formula {
  const given = parseFormula(own || '0');
  if (given.dice.length > 0) return given;
  const shared = parseFormula(String(houseValue(house, rule)));
  return { ...shared, flat: shared.flat + given.flat };
}

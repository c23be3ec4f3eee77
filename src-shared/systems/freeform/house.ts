import { parseFormula, type Formula } from '../../dice/notation';
import { dice, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { houseValue, type HouseRule } from '../../rules/system/house-rules';

const SETTING = { standing: 'setting', offered: true } as const;

export const INITIATIVE = dice('Initiative formula', {
  ...SETTING,
  key: 'initiative',
  default: '1d20',
  help: 'Rolled once a fight. Each creature can add a bonus to it, or have dice of its own.',
});

export const LOWEST_FIRST = toggle('Lowest initiative goes first', {
  ...SETTING,
  key: 'lowest-first',
  default: false,
  help: 'For games that count up.',
});

export const CHECK_DICE = dice('Dice for attacks and checks', {
  ...SETTING,
  key: 'check-dice',
  default: '1d20',
  help: 'A roll succeeds when it meets or beats the number.',
});

export const NEGATIVE_HP = toggle('Hit points can fall below 0', {
  ...SETTING,
  key: 'negative-hp',
  default: false,
  help: 'Either way a creature at 0 is down, and you say when it dies.',
});

export const HOUSE_RULES: readonly HouseRule[] = [INITIATIVE, CHECK_DICE, LOWEST_FIRST, NEGATIVE_HP];

/** A creature's own dice, or the campaign's where it has only a bonus or nothing. */
export function formulaFor(own: string, house: Values, rule: HouseRule & { kind: 'dice' }): Formula {
  const given = parseFormula(own || '0');
  if (given.dice.length > 0) return given;
  const shared = parseFormula(houseValue(house, rule));
  return { ...shared, flat: shared.flat + given.flat };
}

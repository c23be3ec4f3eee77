import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { formatNumber, signed } from '../util/text';

/** One change to a kind of roll or figure: an amount, dice, an edge or a floor. `what` is a name that the game reads. */
export const modifierSchema = z.object({
  what: z.string(),
  amount: z.int(),
  /** Dice that are added to a roll. They are taken off where they start with a minus. */
  dice: formulaSchema.optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  /** The least that a roll's own dice count as. */
  floor: z.int().optional(),
  /** It counts only while its bearer has this condition. */
  while: z.string().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

const SHARES = ['half', 'all', 'double'] as const;

/** How much of one type of damage is taken off or, for a weakness, added. */
export const resistanceSchema = z.object({
  type: z.string(),
  by: z.union([z.int().min(0), z.enum(SHARES)]),
  weakness: z.boolean().optional(),
});
export type Resistance = z.infer<typeof resistanceSchema>;

/** A modifier as it is typed and printed, such as "+2 accuracy". */
export function modifierText({ what, amount, dice, edge, floor, while: condition }: Modifier): string {
  const when = condition ? ` while ${condition}` : '';
  // A figure such as "to hit" brings its own preposition.
  const after = (word: string): string => (what.startsWith('to ') ? what : `${word} ${what}`);
  if (edge) return `${edge} ${after('on')}${when}`;
  if (floor !== undefined) return `${what} at least ${formatNumber(floor)}${when}`;
  return dice
    ? `${dice.startsWith('-') ? '' : '+'}${dice} ${after('to')}${when}`
    : `${signed(amount)} ${what}${when}`;
}

export const resistanceText = ({ type, by, weakness }: Resistance): string =>
  `${weakness ? 'vulnerable' : 'resist'} ${type} ${by}`;

import { roughMean } from '../dice/mean';
import type { Value } from '../forms/values';
import type { Creature } from '../model/creature';
import type { Line } from '../model/log-entry';
import { clamp } from '../util/clamp';
import { totalLine } from './breakdown';
import type { StepContext } from './context';
import { rollAmount } from './health';
import { healthWords } from './health-words';
import { MOST_HP, numberOr } from './traits';

/** The dice in the `hp` trait, where it holds dice and not a number. */
export const hitDiceIn = (hp: Value | undefined): string | undefined =>
  typeof hp === 'string' && hp !== '' ? hp : undefined;

/** The `hp` trait as a number. Dice count as their average, rounded down, as stat blocks print it. */
export function averageHp(hp: Value | undefined): number | null {
  const dice = hitDiceIn(hp);
  return dice ? clamp(Math.floor(roughMean(dice)), 1, MOST_HP) : numberOr(hp, null);
}

/** The dice are keyed by the creature, so each keeps its own when an amendment changes how many join. */
export function rollHp<Sheet>(
  ctx: StepContext<Sheet>,
  { id, name }: Pick<Creature, 'id' | 'name'>,
  dice: string,
): { hp: number; lines: Line[] } {
  const label = `${name}’s ${healthWords(ctx.system).capacity}`;
  const { total, lines } = rollAmount(ctx, dice, { purpose: 'hit points', subject: id, label });
  const hp = clamp(total, 1, MOST_HP);
  return { hp, lines: [...lines, totalLine(label, hp)] };
}

/** What the games share in which the fallen lose hit points each round. */

import type { Creature } from '../model/creature';
import type { StepContext } from './context';
import { setHp } from './health';
import { healthWords } from './health-words';
import type { HpChange } from './system/damage';

/** Takes off hit points past temporary ones, counters and any floor. */
export function loseBlood<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  amount: number,
  by: string | null,
): HpChange {
  const creature = ctx.creature(id);
  const text = healthWords(ctx.system).change(creature, creature.hp - amount);
  setHp(ctx, creature, creature.hp - amount, by);
  return { text, line: { label: `${creature.name}: ${text}`, value: String(amount), tone: 'harm' } };
}

/** Asks, before time passes, whether anyone stops a hero's bleeding. `detail` says what is at stake. */
export const isAttendedFirst = <Sheet>(ctx: StepContext<Sheet>, hero: Creature, detail: string): boolean =>
  ctx.ask({
    key: `attend ${hero.id}`,
    about: hero.id,
    label: `Does anyone attend ${hero.name}?`,
    detail,
    choices: [
      { value: 'no', label: 'Nobody does' },
      { value: 'attend', label: 'Attend first' },
    ],
  }) === 'attend';

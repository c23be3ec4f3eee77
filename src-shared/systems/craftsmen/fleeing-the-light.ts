/** Fleeing the light: who is dying and who is dead at 0 HP, and the roll that the dying make each turn. */

import { plainDice } from '../../dice/notation';
import { isHero, type Creature, type Life } from '../../model/creature';
import { diceLine } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { setHp, settleLife } from '../../rules/health';
import { formatNumber, fromTo } from '../../util/text';
import type { Sheet } from './sheet';

const CHANGE_BY_FACE = [-1, -1, -1, 0, 0, 1];

/** The lowest HP at which a creature that flees the light is still alive. */
const lastHp = (maximum: number): number => Math.floor(-maximum / 2);

export function lifeAt({
  hp,
  maxHp,
  side,
  sheet,
}: Pick<Creature<Sheet>, 'hp' | 'maxHp' | 'side' | 'sheet'>): Life {
  if (hp > 0) return 'up';
  const flees = sheet.atZero === 'by-side' ? isHero({ side }) : sheet.atZero === 'flees';
  return flees && hp >= lastHp(maxHp) ? 'dying' : 'dead';
}

export function fleeTheLight(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, name, hp, life } = creature;
  if (life !== 'dying') return;
  const rolled = ctx.roll(plainDice(1, 6), {
    purpose: 'fleeing the light',
    subject: id,
    label: `${name} flees the light`,
    detail: '1 to 3 loses a hit point, 4 and 5 hold, and 6 gains one.',
  });
  const to = hp + (CHANGE_BY_FACE[rolled.total - 1] ?? 0);
  setHp(ctx, creature, to, null);
  if (ctx.isWorded)
    ctx.tell({
      text: `${name} rolls ${rolled.total}, fleeing the light`,
      aside: to === hp ? `stays at ${formatNumber(hp)}` : fromTo(hp, to),
      about: [id],
      breakdown: [
        [
          diceLine('1d6', rolled),
          {
            label: `Wakes above 0, dies below ${formatNumber(lastHp(creature.maxHp))}`,
            value: formatNumber(to),
            tone: 'total',
          },
        ],
      ],
    });
  if (to !== hp) settleLife(ctx, id);
}

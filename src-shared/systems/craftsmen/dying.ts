import { plainDice } from '../../dice/notation';
import { setHp, settleLife } from '../../play/health';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import { diceLine } from '../../play/working';
import { figure, fromTo } from '../../text';
import type { Sheet } from './sheet';
import { lastHp } from './stats';

const CHANGE_BY_FACE = [-1, -1, -1, 0, 0, 1];

export function fleeTheLight(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  const { id, name, hp, life } = creature;
  if (life !== 'dying') return;
  const rolled = ruling.roll(plainDice(1, 6), {
    purpose: 'fleeing the light',
    subject: id,
    label: `${name} flees the light`,
    detail: '1 to 3 loses a hit point, 4 and 5 hold, and 6 gains one.',
  });
  const to = hp + (CHANGE_BY_FACE[rolled.total - 1] ?? 0);
  setHp(ruling, creature, to, null);
  ruling.tell({
    text: `${name} rolls ${rolled.total}, fleeing the light`,
    aside: to === hp ? `stays at ${figure(hp)}` : fromTo(hp, to),
    about: [id],
    working: [
      [
        diceLine('1d6', rolled),
        {
          label: `Wakes above 0, dies below ${figure(lastHp(creature.maxHp))}`,
          value: figure(to),
          tone: 'total',
        },
      ],
    ],
  });
  if (to !== hp) settleLife(ruling, id);
}

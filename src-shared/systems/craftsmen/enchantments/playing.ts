import type { Ruling } from '../../../play/ruling';
import type { Creature } from '../../../play/state';
import { isHit, isSolid, type Outcome } from '../ability/accuracy';
import { Blows } from '../ability/blows';
import { deedOf, incidental, type Deed } from '../ability/deed';
import { readAbility } from '../ability/form';
import type { Sheet } from '../sheet';
import { powersOn, type Power } from './worn';

/** It is a blow of its own, to which no stat, item level or critical hit adds anything. */
function play(
  ruling: Ruling<Sheet>,
  { written }: Power,
  owner: string,
  other: string,
  reach?: Deed['reach'],
): void {
  const ability = readAbility(written);
  const [actor, target] = [ruling.creature(owner), ruling.creature(other)];
  const use = { actor, targets: [target], scenery: [], tiles: [], options: {} };
  const deed: Deed = incidental({ ...deedOf(ruling.state, ability, use), reach });
  const line = target.life === 'dead' ? ability.effect.filter(({ self }) => self) : ability.effect;
  new Blows(ruling, deed).onCreature(other, line, { outcome: 'hit' });
}

const strikesWithWeapon = ({ ability }: Deed): boolean =>
  ability.hit.some((part) => part.kind === 'damage' && part.amount.weapons > 0);

/** Plays what the attacker's weapon and the target's gear do about a blow. `target` is as it stood before it. */
export function playGear(ruling: Ruling<Sheet>, deed: Deed, target: Creature<Sheet>, outcome: Outcome): void {
  if (!isHit(outcome)) return;
  const { actor, arms, reach } = deed;
  const playWeapon = (now: Power['moment']): void => {
    for (const power of powersOn(actor.sheet)) {
      if (power.moment === now && power.hand && arms?.hands.includes(power.hand) && strikesWithWeapon(deed))
        play(ruling, power, actor.id, target.id, reach);
    }
  };
  playWeapon('hit');
  if (isSolid(outcome)) playWeapon('solid');
  if (target.life === 'up' && ruling.creature(target.id).life !== 'up') playWeapon('fell');
  for (const power of reach === 'melee' ? powersOn(target.sheet) : [])
    if (power.moment === 'struck') play(ruling, power, target.id, actor.id);
}

export function playGearAtTurnStart(ruling: Ruling<Sheet>, { id, sheet }: Creature<Sheet>): void {
  for (const power of powersOn(sheet))
    if (power.moment === 'turn' && ruling.creature(id).life === 'up') play(ruling, power, id, id);
}

/** Plays the enchantments and on-a-hit lines of gear when their moment comes. */

import type { Creature } from '../../../model/creature';
import type { Sheet } from '../sheet';
import { readAbility } from './ability';
import { abilityUseOf, declaredOn, incidental, type AbilityUse } from './ability-use';
import { isHit, isSolid, type Outcome } from './accuracy';
import { powersOn, type Power } from './gear-powers';
import type { Resolver } from './resolver';

/** A power is a separate effect, to which no stat, item level or critical hit adds anything. */
function play(
  resolver: Resolver,
  { raw }: Power,
  owner: string,
  other: string,
  reach?: AbilityUse['reach'],
): void {
  const { ctx } = resolver;
  const ability = readAbility(raw);
  const target = ctx.creature(other);
  const abilityUse = abilityUseOf(ctx.state, ability, declaredOn(ctx.creature(owner), target));
  const line = target.life === 'dead' ? ability.effect.filter(({ self }) => self) : ability.effect;
  resolver.applyLine(incidental({ ...abilityUse, reach }), other, line);
}

const strikesWithWeapon = ({ ability }: AbilityUse): boolean =>
  ability.hit.some((part) => part.kind === 'damage' && part.amount.weapons > 0);

/** Plays the powers of the attacker's weapon and of the target's gear after a hit. `target` is as it stood before the hit. */
export function playGear(
  resolver: Resolver,
  abilityUse: AbilityUse,
  target: Creature<Sheet>,
  outcome: Outcome,
): void {
  const { ctx } = resolver;
  if (!isHit(outcome)) return;
  const { actor, arms, reach } = abilityUse;
  const playWeapon = (now: Power['moment']): void => {
    for (const power of powersOn(actor.sheet))
      if (
        power.moment === now &&
        power.hand &&
        arms?.hands.includes(power.hand) &&
        strikesWithWeapon(abilityUse)
      )
        play(resolver, power, actor.id, target.id, reach);
  };
  playWeapon('hit');
  if (isSolid(outcome)) playWeapon('solid');
  if (target.life === 'up' && ctx.creature(target.id).life !== 'up') playWeapon('fell');
  for (const power of reach === 'melee' ? powersOn(target.sheet) : [])
    if (power.moment === 'struck') play(resolver, power, target.id, actor.id);
}

export function playGearAtTurnStart(resolver: Resolver, { id, sheet }: Creature<Sheet>): void {
  const { ctx } = resolver;
  for (const power of powersOn(sheet))
    if (power.moment === 'turn' && ctx.creature(id).life === 'up') play(resolver, power, id, id);
}

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import type { Sheet } from '../sheet';
import { readAbility } from './ability';
import { abilityUseOf, incidental, type AbilityUse } from './ability-use';
import { isHit, isSolid, type Outcome } from './accuracy';
import { EffectApplier } from './effect-applier';
import { powersOn, type Power } from './gear-powers';

/** It is a blow of its own, to which no stat, item level or critical hit adds anything. */
function play(
  ctx: StepContext<Sheet>,
  { raw }: Power,
  owner: string,
  other: string,
  reach?: AbilityUse['reach'],
): void {
  const ability = readAbility(raw);
  const [actor, target] = [ctx.creature(owner), ctx.creature(other)];
  const use = { actor, targets: [target], scenery: [], tiles: [], options: {} };
  const abilityUse: AbilityUse = incidental({ ...abilityUseOf(ctx.state, ability, use), reach });
  const line = target.life === 'dead' ? ability.effect.filter(({ self }) => self) : ability.effect;
  new EffectApplier(ctx, abilityUse).onCreature(other, line, { outcome: 'hit' });
}

const strikesWithWeapon = ({ ability }: AbilityUse): boolean =>
  ability.hit.some((part) => part.kind === 'damage' && part.amount.weapons > 0);

/** Plays what the attacker's weapon and the target's gear do about a blow. `target` is as it stood before it. */
export function playGear(
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  target: Creature<Sheet>,
  outcome: Outcome,
): void {
  if (!isHit(outcome)) return;
  const { actor, arms, reach } = abilityUse;
  const playWeapon = (now: Power['moment']): void => {
    for (const power of powersOn(actor.sheet)) {
      if (
        power.moment === now &&
        power.hand &&
        arms?.hands.includes(power.hand) &&
        strikesWithWeapon(abilityUse)
      )
        play(ctx, power, actor.id, target.id, reach);
    }
  };
  playWeapon('hit');
  if (isSolid(outcome)) playWeapon('solid');
  if (target.life === 'up' && ctx.creature(target.id).life !== 'up') playWeapon('fell');
  for (const power of reach === 'melee' ? powersOn(target.sheet) : [])
    if (power.moment === 'struck') play(ctx, power, target.id, actor.id);
}

export function playGearAtTurnStart(ctx: StepContext<Sheet>, { id, sheet }: Creature<Sheet>): void {
  for (const power of powersOn(sheet))
    if (power.moment === 'turn' && ctx.creature(id).life === 'up') play(ctx, power, id, id);
}

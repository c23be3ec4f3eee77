/** Attacks of opportunity: a creature that provokes offers an opportunity attack to each foe that threatens it. */

import { defineFields } from '../../forms/define';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { normalized } from '../../util/text';
import type { Ability } from './ability/ability';
import { declaredOn } from './ability/ability-use';
import type { Grip } from './ability/arms';
import { ownAbilities } from './ability/gear-powers';
import { GENERAL_KEYS, generalAbility } from './ability/general';
import { isLegal } from './ability/legality';
import { ROLL_OPTIONS } from './ability/options';
import type { Resolver } from './ability/resolver';
import { passivesOf } from './modifiers';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { isMeleeWeapon, OPPORTUNITY_TAKEN, provokedAt } from './threat';

const ADJUSTMENTS = defineFields(ROLL_OPTIONS);

/** The basic attack first, then whatever the creature's keywords and passives allow. */
function opportunityAbilities(creature: Creature<Sheet>, house: Values): Ability[] {
  const granted = passivesOf(creature).flatMap(({ effect }) =>
    effect.flatMap((part) => (part.kind === 'opportunity' ? part.ability : [])),
  );
  return [...GENERAL_KEYS.map((key) => generalAbility(key, house)), ...ownAbilities(creature)].filter(
    ({ name, keywords }) => keywords.opportunity || granted.includes(normalized(name)),
  );
}

const meleeGrip = ({ weapon, offHand }: Sheet): Grip =>
  isMeleeWeapon(weapon) ? 'main-hand' : isMeleeWeapon(offHand) ? 'off-hand' : 'unarmed';

function offerOpportunity(
  resolver: Resolver,
  foe: Creature<Sheet>,
  mover: Creature<Sheet>,
  cause: string,
): void {
  const { ctx } = resolver;
  const options = { with: meleeGrip(foe.sheet) };
  const abilities = opportunityAbilities(foe, ctx.state.house).filter((ability) =>
    isLegal(ctx, ability, declaredOn(foe, mover, options)),
  );
  if (abilities.length === 0) return;
  const answer = ctx.ask({
    key: `opportunity ${foe.id}`,
    about: foe.id,
    label: `Does ${foe.name} take an attack of opportunity?`,
    detail: `${cause}, within ${foe.name}’s threatened zone.`,
    choices: [
      ...abilities.map((ability) => ({
        value: normalized(ability.name),
        label: ability.role === 'basic attack' ? `Attack ${mover.name}` : ability.name,
      })),
      { value: 'no', label: 'Let it go' },
    ],
  });
  const ability = abilities.find(({ name }) => normalized(name) === answer);
  if (!ability) return;
  ctx.setCounter(foe, OPPORTUNITY_TAKEN, 1);
  ctx.tell({ text: `${foe.name} takes an attack of opportunity`, about: [foe.id] });
  const adjusted = ADJUSTMENTS.from(ctx.adjustments(`opportunity ${foe.id}`, `${foe.name}’s`, ADJUSTMENTS));
  resolver.carryOut(
    ability,
    declaredOn(ctx.creature(foe.id), ctx.creature(mover.id), { ...options, ...adjusted }),
  );
}

/** Offers each foe that threatens the creature its attack. A foe that has let it go is not asked again in this step. */
export function provoke(resolver: Resolver, id: string, cause: string, except?: string): void {
  const { ctx } = resolver;
  const { at } = ctx.creature(id);
  for (const { id: foeId } of provokedAt(ctx.state, ctx.creature(id), at)) {
    const mover = ctx.creature(id);
    const foe = provokedAt(ctx.state, mover, mover.at).find((each) => each.id === foeId);
    if (foe && foeId !== except && !(`opportunity ${foeId}` in ctx.answers) && !incapacityOf(mover))
      offerOpportunity(resolver, foe, mover, cause);
  }
}

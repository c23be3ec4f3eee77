/** Immediate actions and immediate reactions. */

import { findCreature } from '../../../model/state';
import type { Ability } from './ability';
import { declaredOn } from './ability-use';
import { advantageOver } from './accuracy';
import { TRIGGERS, type Trigger } from './fields';
import { ownAbilities } from './gear-powers';
import { isLegal } from './legality';
import type { Resolver } from './resolver';

/**
 * Offers each of a creature's immediate abilities that this sets off. `other` is whoever else is involved, and `ally`
 * the friend that it happened to. Each is offered once in a step, so two of them cannot set each other off for ever.
 */
export function offerImmediates(
  resolver: Resolver,
  trigger: Trigger,
  timing: Ability['timing'],
  id: string,
  other: string | null,
  ally?: string,
): void {
  const { ctx } = resolver;
  const owner = findCreature(ctx.state, id);
  for (const ability of owner ? ownAbilities(owner) : []) {
    const key = `immediate ${id} ${ability.key}`;
    if (
      ability.trigger !== trigger ||
      (ability.timing !== timing && trigger !== 'bloodied') ||
      key in ctx.answers
    )
      continue;
    const foe = findCreature(ctx.state, other);
    const friendly = ability.target === 'ally' || ability.target === 'anyone' || ability.target === 'self';
    const target = friendly ? (ally ?? id) : foe?.id;
    if (target === undefined) continue;
    const use = declaredOn(ctx.creature(id), ctx.creature(target));
    const lacksAdvantage =
      ability.keywords.withAdvantage && !(foe && advantageOver(ctx.state, { ...use, reach: 'melee' }, foe));
    if (lacksAdvantage || !isLegal(ctx, ability, use)) continue;

    const answer = ctx.ask({
      key,
      about: id,
      label: `Does ${use.actor.name} use ${ability.name}?`,
      detail: `An immediate ${ability.timing}. Its trigger: ${TRIGGERS[trigger].toLowerCase()}.`,
      choices: [
        { value: 'use', label: `Use ${ability.name}` },
        { value: 'no', label: 'Not now' },
      ],
    });
    if (answer === 'no') continue;
    ctx.tell({
      text: `${use.actor.name} uses ${ability.name}`,
      aside: `immediate ${ability.timing}`,
      about: [id],
    });
    resolver.carryOut(ability, use);
  }
}

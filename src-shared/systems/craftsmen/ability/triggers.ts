import type { Ruling } from '../../../play/ruling';
import { findCreature } from '../../../play/state';
import { ownAbilities } from '../modifiers';
import type { Sheet } from '../sheet';
import { advantageOver } from './accuracy';
import { TRIGGERS, type Ability, type Trigger } from './form';
import { carryOut, isOpenTo, useOn } from './perform';

/**
 * Offers each of a creature's immediate abilities that this sets off. `other` is whoever else is involved, and `ally`
 * the friend that it happened to. Each is offered once in a step, so two of them cannot set each other off for ever.
 */
export function offerImmediates(
  ruling: Ruling<Sheet>,
  trigger: Trigger,
  timing: Ability['timing'],
  id: string,
  other: string | null,
  ally?: string,
): void {
  const owner = findCreature(ruling.state, id);
  for (const ability of owner ? ownAbilities(owner) : []) {
    const key = `immediate ${id} ${ability.key}`;
    if (
      ability.trigger !== trigger ||
      (ability.timing !== timing && trigger !== 'bloodied') ||
      key in ruling.answers
    )
      continue;
    const foe = findCreature(ruling.state, other);
    const friendly = ability.target === 'ally' || ability.target === 'anyone' || ability.target === 'self';
    const target = friendly ? (ally ?? id) : foe?.id;
    if (target === undefined) continue;
    const use = useOn(ruling, id, target);
    const lacksAdvantage =
      ability.keywords.includes('with-advantage') &&
      !(foe && advantageOver(ruling.state, { ...use, reach: 'melee' }, foe));
    if (lacksAdvantage || !isOpenTo(ruling, ability, use)) continue;

    const answer = ruling.ask({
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
    ruling.tell({
      text: `${use.actor.name} uses ${ability.name}`,
      aside: `immediate ${ability.timing}`,
      about: [id],
    });
    carryOut(ruling, ability, use);
  }
}

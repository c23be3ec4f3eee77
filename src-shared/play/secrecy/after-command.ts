import type { Fact } from '../facts';
import { isNamedAfterUnknown } from '../players/enchantments';
import { isSeen } from '../players/sight';
import type { Ruling } from '../ruling';
import { everyoneIn, findCreature, type PlayState } from '../state';
import { setAudiences } from './concealing';

const ITEMS_MAY_GO: readonly Fact['type'][] = [
  'itemSet',
  'spoilSet',
  'bodySet',
  'creatureLeft',
  'tablePaused',
];

/** What a creature did to a hero while it was out of sight is known once it is seen. */
function revealDeedsOfTheSeen(ruling: Ruling, before: PlayState): void {
  const { state } = ruling;
  if (before.creatures.every((creature) => isSeen(before, creature))) return;
  setAudiences(ruling, {}, ({ hiddenWith }) => {
    const giver = hiddenWith && findCreature(state, hiddenWith);
    return !!giver && isSeen(state, giver);
  });
}

/** A condition that is named after an unidentified enchantment stays unknown when the item is sold or left behind. */
function keepEnchantmentsUnknown(ruling: Ruling, before: PlayState): void {
  const { facts, system, state } = ruling;
  const mayLoseItems = facts.some(({ type }) => ITEMS_MAY_GO.includes(type));
  if (!mayLoseItems || facts.some(({ type }) => type === 'identified')) return;
  for (const effect of everyoneIn(state).flatMap(({ effects }) => effects)) {
    if (effect.hidden !== undefined) continue;
    if (isNamedAfterUnknown(system, before, effect) && !isNamedAfterUnknown(system, state, effect))
      ruling.emit({ type: 'effectAudienceSet', effect: effect.id, audience: { hidden: true } });
  }
}

/** Runs after every command, since any of them can bring a creature into sight or take an item away. */
export function updateAudiences(ruling: Ruling, before: PlayState): void {
  revealDeedsOfTheSeen(ruling, before);
  keepEnchantmentsUnknown(ruling, before);
}

import { plainDice } from '../../../dice/notation';
import type { Ruling } from '../../../play/ruling';
import type { Creature } from '../../../play/state';
import { diceLine } from '../../../play/working';
import { allOf, folded } from '../../../text';
import { ownAbilities } from '../modifiers';
import type { Sheet } from '../sheet';
import type { Ability } from './form';

export const STANCE = 'stance';

const DAILY = 'daily ';
const USED = 'used ';
const TARGETED = 'target of ';

const usedKey = ({ key, usage }: Ability): string => `${usage === 'daily' ? DAILY : USED}${key}`;

export const targetedKey = ({ name }: Ability): string => TARGETED + folded(name);

export const usesLeft = ({ tallies }: Creature, ability: Ability): number =>
  ability.usage === 'at-will' || ability.usage === 'passive'
    ? Infinity
    : ability.uses - (tallies[usedKey(ability)] ?? 0);

export function spendUse(ruling: Ruling<Sheet>, id: string, ability: Ability): void {
  const actor = ruling.creature(id);
  const left = usesLeft(actor, ability);
  if (left > 0 && left < Infinity) ruling.setTally(actor, usedKey(ability), ability.uses - left + 1);
}

export const isInStanceFor = ({ effects }: Creature, { inStance }: Ability): boolean =>
  !inStance || effects.some(({ bond, name }) => bond === STANCE && folded(name) === folded(inStance));

/** Why the creature cannot use the ability just now, whatever the target. */
export function whyUnusable(actor: Creature, ability: Ability): string | undefined {
  const { name, usage, recharge, inStance, later } = ability;
  if (usesLeft(actor, ability) <= 0 && !later) {
    const back =
      { daily: 'a new day', recharge: `it recharges on a ${recharge} or more` }[usage as string] ??
      'the next fight';
    return `${actor.name}’s ${name} is spent until ${back}.`;
  }

  return isInStanceFor(actor, ability) ? undefined : `${name} can be used only in the stance ${inStance}.`;
}

/** One d6 serves every spent ability. */
export function rollRecharge(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  const { id, name } = creature;
  const spent = ownAbilities(creature).filter(
    (ability) => ability.usage === 'recharge' && usesLeft(creature, ability) < ability.uses,
  );
  if (spent.length === 0) return;
  const rolled = ruling.roll(plainDice(1, 6), {
    purpose: 'recharge',
    subject: id,
    label: `${name}’s recharge`,
  });
  const regained = spent.filter(({ recharge }) => rolled.total >= recharge);
  for (const ability of regained) ruling.setTally(creature, usedKey(ability), 0);
  ruling.tell({
    text:
      regained.length > 0
        ? `${name} recharges ${allOf(regained.map((ability) => ability.name))}`
        : `${name} recharges nothing`,
    aside: `rolls ${rolled.total}`,
    about: [id],
    working: [
      [
        diceLine('1d6', rolled),
        ...spent.map((ability) => ({ label: ability.name, value: `${ability.recharge}+` })),
      ],
    ],
  });
}

/** A fight is an encounter of its own, so it starts with whatever was used before it, dailies apart. */
export function refreshForFight(ruling: Ruling<Sheet>): void {
  for (const creature of ruling.state.creatures)
    for (const key of Object.keys(creature.tallies))
      if (key.startsWith(USED) || key.startsWith(TARGETED)) ruling.setTally(creature, key, 0);
}

/** Clears all that is counted for one fight, or for one day as well. */
export function refresh(ruling: Ruling<Sheet>, creature: Creature, span: 'fight' | 'day'): void {
  for (const key of Object.keys(creature.tallies))
    if (span === 'day' || !key.startsWith(DAILY)) ruling.setTally(creature, key, 0);
}

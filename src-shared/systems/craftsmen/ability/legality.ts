/** This game's own rules on who can use an ability, and on whom. */

import { areEnemies, type Creature } from '../../../model/creature';
import { counted } from '../../../util/text';
import { liftingLimits } from '../lifting';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import { has } from '../statuses';
import { isMeleeWeapon } from '../threat';
import type { AbilityUse } from './ability-use';
import { wieldingObjections } from './arms';
import { isInStanceFor } from './passives';
import { hasManoeuvre, settingsOf } from './settings';
import { hasHad } from './uses';

/** The rules against a use whose user is not in its stance, or does not hold the right weapon. */
export function whyNotReady({ actor, activity, arms, options }: AbilityUse): (string | false)[] {
  const { name } = activity;
  const { inStance, needs } = settingsOf(activity);
  const stance = !isInStanceFor(actor, activity) && `${name} can be used only in the stance ${inStance}.`;
  if (!arms) return [stance];
  const isArmed = isMeleeWeapon(arms.weapon) || (actor.sheet.brawler && isMelee(arms.weapon));
  const heaviest = needs === 'object' ? liftingLimits(actor.sheet).twoHands : Infinity;
  return [
    stance,
    ...wieldingObjections(actor, arms),
    needs === 'melee' && !isArmed && `${name} needs a melee weapon.`,
    needs === 'ranged' && isMelee(arms.weapon) && `${name} needs a ranged weapon.`,
    (options.pounds ?? 0) > heaviest && `${actor.name} can throw at most ${heaviest} pounds.`,
  ];
}

export function whyNotTarget(
  { actor, activity, area }: AbilityUse,
  target: Creature<Sheet>,
): string | undefined {
  const { name } = target;
  if (hasHad(target, activity)) return `${name} has already had ${activity.name} in this fight.`;
  if (area ?? activity.area) return undefined;
  if (activity.target === 'helpless' && !has(target, 'helpless')) return `${name} is not helpless.`;
  if (hasManoeuvre(activity.hit, 'disarm') && target.sheet.weapon.die === '' && !target.sheet.offHand)
    return `${name} holds no weapon.`;
  return areEnemies(target, actor) && has(target, 'stealthed')
    ? `${name} is stealthed, and cannot be targeted.`
    : undefined;
}

export function whyNotBlast({ actor: { size }, activity: { area } }: AbilityUse): string | undefined {
  return area?.kind === 'blast' && area.width % 2 !== size % 2
    ? `A blast from a creature ${counted(size, 'tile')} wide must have an ${size % 2 ? 'odd' : 'even'} width, not ${area.width}.`
    : undefined;
}

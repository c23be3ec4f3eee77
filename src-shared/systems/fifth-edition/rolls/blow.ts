/** What kind of blow a use is: melee or ranged, weapon or spell, and what it is rolled with. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { ActivityUse, Landing } from '../../../rules/system/activities';
import type { Bonus } from '../../../rules/system/rolls';
import { tilesApart } from '../creature/senses';
import { traitOf } from '../creature/traits';
import { castingBonus, scoreBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { ABILITY_NAMES, type Score } from '../words/scores';
import { settingsOf } from '../words/settings';

export type Blow = Pick<ActivityUse<Sheet>, 'activity' | 'actor' | 'options'>;

/** No monster reaches farther than this many tiles, so an attack that goes beyond it is ranged even if it does not say so. */
const LONGEST_REACH = 12;

export const isSpell = (activity: Activity): boolean =>
  settingsOf(activity).spell !== undefined || activity.stat === 'casting';

export const isWeaponAttack = (activity: Activity): boolean =>
  activity.test === 'attack' && !isSpell(activity);

export const isRanged = (activity: Activity): boolean =>
  !!settingsOf(activity).ranged || (activity.range ?? 1) > LONGEST_REACH;

/** One that can be either is made in melee wherever it reaches, and without a map, unless the DM says that it is thrown. */
export function isMelee({ activity, actor, options }: Blow, target: Creature | undefined): boolean {
  if (!isRanged(activity)) return true;
  const { reach } = settingsOf(activity);
  return reach !== undefined && !options.thrown && ((target && tilesApart(actor, target)) ?? 1) <= reach;
}

/** Without a map, a melee attack is made from within 5 feet, and a ranged one from beyond. */
export const isPointBlank = (blow: Blow, target: Creature): boolean =>
  (tilesApart(blow.actor, target) ?? (isMelee(blow, target) ? 1 : 2)) <= 1;

export const statBonusOf = (sheet: Sheet, stat: string): Bonus =>
  stat === 'casting'
    ? { label: 'Spellcasting ability', value: castingBonus(sheet) }
    : { label: ABILITY_NAMES[stat as Score], value: scoreBonus(sheet, stat as Score) };

/** A stat block does not say which ability an attack is made with, so it is taken to be the usual one. */
export const statOf = (activity: Activity): string =>
  activity.stat ??
  (isSpell(activity) ? 'casting' : isRanged(activity) && !settingsOf(activity).reach ? 'dex' : 'str');

/** The words by which resistances, saves and the rules for dying know a use. */
export function tagsOf(use: ActivityUse<Sheet>, landing?: Landing): string[] {
  const { activity, actor, options } = use;
  const { spell, magical, silvered, adamantine, sparesLife } = settingsOf(activity);
  const tags: string[] = [];
  if (sparesLife) tags.push(SPARING);
  if (activity.zone && damageLimitOf(activity) > 0) tags.push(LIMITED);
  if (spell !== undefined) tags.push('spell');
  if (
    magical ||
    isSpell(activity) ||
    options.magical ||
    (activity.test === 'attack' && traitOf(actor, 'magic weapons'))
  )
    tags.push('magical');
  if (silvered) tags.push('silvered');
  if (adamantine) tags.push('adamantine');
  if (landing && activity.test === 'save') tags.push('save');
  if (landing?.outcome === 'critical') tags.push('critical');
  if (options.knockout && activity.test === 'attack' && isMelee(use, use.targets[0])) tags.push('knockout');
  return tags;
}

/** How much damage an activity's zone deals before it vanishes, or 0 where there is no limit. */
export const damageLimitOf = ({ zone = [] }: Activity): number =>
  Number(zone.flatMap((part) => valuesOf(part, 'zone is spent') ?? [])[0] ?? 0);

/** The tag of damage that counts against such a limit. */
export const LIMITED = 'limited';

/** The tag of damage that leaves its target at least 1 hit point. */
export const SPARING = 'sparing';

/** What this game adds to one use of an ability: its weapon, stat, defence and range. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { distanceBetween } from '../../../rules/space';
import type { Aim, Use } from '../../../rules/system/actions';
import type { ActivityUse } from '../../../rules/system/activities';
import { refuse } from '../../../util/refusal';
import type { Heft } from '../lifting';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import { isSkillWord, type Defence, type Scaling } from '../terms';
import { METRIC } from '../threat';
import { armsOf, type Arms, type Grip } from './arms';
import type { UseOptions } from './options';
import { hasManoeuvre, settingsOf, usesWeapon } from './settings';

/** A use as it was declared: by whom, at what, and with which options. */
export type Declared = Use<Sheet, UseOptions>;

export interface AbilityUse extends ActivityUse<Sheet, UseOptions> {
  /** Null for an ability that uses no weapon. */
  arms: Arms | null;
  stat: Scaling;
  defence: Defence;
  range: number;
}

/** A weapon made for throwing is thrown at whatever it cannot reach. */
function gripFor(ability: Activity, { actor, targets, scenery, options }: Declared): Grip | Heft {
  const { needs } = settingsOf(ability);
  if (needs === 'object') return options.heft ?? 'medium';
  if (options.with) return options.with;
  const { weapon, offHand } = actor.sheet;
  if (!(weapon.thrown > 0 || offHand?.thrown) || !isMelee(weapon)) return 'main-hand';
  const target = targets[0] ?? scenery[0];
  const isFar = target !== undefined && (distanceBetween(METRIC, actor, target) ?? 0) > weapon.range;
  return needs === 'ranged' || (isFar && needs === null) ? 'thrown' : 'main-hand';
}

/** A large thrown object attacks everyone where it lands. */
export function aimOfThrow(
  { house }: PlayState,
  ability: Activity,
  actor: Creature<Sheet>,
  options: UseOptions,
): Aim | undefined {
  if (settingsOf(ability).needs !== 'object' || !options.bulk) return undefined;
  const { range } = armsOf(actor, options.heft ?? 'medium', house).weapon;
  return { kind: 'area', shape: { kind: 'area', size: options.bulk, within: range }, catches: 'everyone' };
}

/** A creature's captor, or its captive. */
export function grappledWith(
  state: PlayState<Sheet>,
  target: string,
  actor: Creature<Sheet>,
): Creature<Sheet> {
  const hold = actor.effects.find(({ name }) => name === (target === 'captor' ? 'grappled' : 'grappling'));
  const other = findCreature(state, hold?.source ?? null);
  if (other && other.id !== actor.id) return other;
  return refuse(
    target === 'captor' ? `Nobody is grappling ${actor.name}.` : `${actor.name} is not grappling anyone.`,
  );
}

export function abilityUseOf({ house }: PlayState<Sheet>, use: ActivityUse<Sheet, UseOptions>): AbilityUse {
  const { activity, declared, actor, options, targets, scenery, aimedAt, area } = use;
  const { stat, bonus, test, against, effect, sequence } = activity;
  const arms = usesWeapon(activity) ? armsOf(actor, gripFor(activity, declared), house) : null;
  // A charge closes the distance first, and each step of a sequence has a range of its own.
  const range = hasManoeuvre(effect, 'charge')
    ? Infinity
    : (use.range ?? (sequence ? Infinity : (arms ?? actor.sheet).weapon.range));
  const reach = use.reach && (isMelee({ range }) ? 'melee' : 'ranged');
  const ofWeapon = bonus === undefined ? arms?.weapon.scaling : undefined;
  const usualDefence = test === 'save' ? 'fortitude' : reach === 'ranged' ? 'reflex' : 'armor';
  // Every key is spelt out, so that all uses have one shape and the forecast reads them fast.
  return {
    activity,
    declared,
    actor,
    options,
    targets,
    scenery,
    aimedAt,
    area,
    arms,
    range,
    reach,
    stat:
      options.stat ?? (isSkillWord(stat) ? 'none' : ((stat as Scaling | undefined) ?? ofWeapon ?? 'none')),
    defence: options.vs ?? (against as Defence | undefined) ?? usualDefence,
  };
}

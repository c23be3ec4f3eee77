/** What this game adds to one use of an ability: its weapon, stat, defence and range. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { distanceBetween } from '../../../rules/space';
import type { Aim, Use } from '../../../rules/system/actions';
import type { ActivityUse } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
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
function gripFor(
  needs: ReturnType<typeof settingsOf>['needs'],
  { actor, targets, scenery, options }: Declared,
): Grip | Heft {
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
  if (!options.bulk || settingsOf(ability).needs !== 'object') return undefined;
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

/** What an ability settles for all its uses. The tactics prepare so many that it is worked out once. */
const essentialsOf = onceFor((ability: Activity) => {
  const { stat, bonus, test, against, effect, sequence } = ability;
  return {
    isArmed: usesWeapon(ability),
    needs: settingsOf(ability).needs,
    isCharge: hasManoeuvre(effect, 'charge'),
    isSequence: sequence !== undefined,
    stat: isSkillWord(stat)
      ? 'none'
      : ((stat as Scaling | undefined) ?? (bonus === undefined ? undefined : 'none')),
    defence: (against as Defence | undefined) ?? (test === 'save' ? 'fortitude' : undefined),
  } as const;
});

export function abilityUseOf({ house }: PlayState<Sheet>, use: ActivityUse<Sheet, UseOptions>): AbilityUse {
  const { activity, declared, actor, options, targets, scenery, aimedAt, area } = use;
  const own = essentialsOf(activity);
  const arms = own.isArmed ? armsOf(actor, gripFor(own.needs, declared), house) : null;
  // A charge closes the distance first, and each step of a sequence has a range of its own.
  const range = own.isCharge
    ? Infinity
    : (use.range ?? (own.isSequence ? Infinity : (arms ?? actor.sheet).weapon.range));
  const reach = use.reach && (isMelee({ range }) ? 'melee' : 'ranged');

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
    stat: options.stat ?? own.stat ?? arms?.weapon.scaling ?? 'none',
    defence: options.vs ?? own.defence ?? (reach === 'ranged' ? 'reflex' : 'armor'),
  };
}

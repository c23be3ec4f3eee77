/** Works out one use of an ability: its weapon, stat, defence and range, and whom an area attack catches. */

import type { Values } from '../../../forms/values';
import type { Scenery } from '../../../grid/battlefield';
import type { Tile } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { coverageOf, covers, distanceBetween } from '../../../rules/space';
import type { Aim, Use } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import type { Heft } from '../lifting';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import type { Defence, Scaling } from '../terms';
import { METRIC } from '../threat';
import { usesWeapon, type Ability } from './ability';
import { armsOf, type Arms, type Grip } from './arms';
import type { UseOptions } from './options';
import { hasManoeuvre } from './phrases';

/** A use as it was declared: by whom, at what, and with which options. */
export type Declared = Use<Sheet, UseOptions>;

export const declaredOn = (
  actor: Creature<Sheet>,
  target: Creature<Sheet>,
  options: UseOptions = {},
): Declared => ({ actor, targets: [target], scenery: [], tiles: [], options });

/** One use of an ability, with all that follows from the options worked out. */
export interface AbilityUse {
  ability: Ability;
  actor: Creature<Sheet>;
  options: UseOptions;
  /** Null for an ability that uses no weapon. */
  arms: Arms | null;
  stat: Scaling;
  defence: Defence;
  range: number;
  /** An area that spreads from its user is neither. */
  reach: 'melee' | 'ranged' | undefined;
  targets: Creature<Sheet>[];
  scenery: Scenery[];
  /** The tiles that the DM pointed at. */
  aimedAt: readonly Tile[];
  area: Tile[] | null;
  /** Set for a zone, an enchantment or a fumble, whose damage gains nothing from the weapon's level. */
  isIncidental?: boolean;
}

/** Marks a use as a side effect, such as a zone's or an enchantment's, which adds no stat or item level. */
export const incidental = (abilityUse: AbilityUse): AbilityUse => ({
  ...abilityUse,
  stat: 'none',
  isIncidental: true,
});

/** A weapon made for throwing is thrown at whatever it cannot reach. */
function gripFor(ability: Ability, { actor, targets, scenery, options }: Declared): Grip | Heft {
  if (ability.needs === 'object') return options.heft ?? 'medium';
  if (options.with) return options.with;
  const { weapon, offHand } = actor.sheet;
  const [target] = [...targets, ...scenery];
  const isFar = target !== undefined && (distanceBetween(METRIC, actor, target) ?? 0) > weapon.range;
  if (
    (weapon.thrown > 0 || offHand?.thrown) &&
    isMelee(weapon) &&
    (ability.needs === 'ranged' || (isFar && ability.needs === null))
  )
    return 'thrown';
  return 'main-hand';
}

export const impliesTarget = ({ target }: Pick<Ability, 'target'>): boolean =>
  ['self', 'captive', 'captor'].includes(target);

export function aimFor(ability: Ability, actor: Creature<Sheet>, options: UseOptions, house: Values): Aim {
  if (ability.needs === 'object' && options.bulk) {
    const { range } = armsOf(actor, options.heft ?? 'medium', house).weapon;
    return { kind: 'area', shape: { kind: 'area', size: options.bulk, within: range }, catches: 'everyone' };
  }
  if (ability.area) return { kind: 'area', shape: ability.area, catches: ability.catches };
  return { kind: impliesTarget(ability) ? 'none' : 'creatures' };
}

function impliedTargets(
  state: PlayState<Sheet>,
  { target }: Ability,
  actor: Creature<Sheet>,
): Creature<Sheet>[] {
  if (target === 'self') return [actor];
  const hold = actor.effects.find(({ name }) => name === (target === 'captor' ? 'grappled' : 'grappling'));
  const other = findCreature(state, hold?.source ?? null);
  if (other && other.id !== actor.id) return [other];
  return refuse(
    target === 'captor' ? `Nobody is grappling ${actor.name}.` : `${actor.name} is not grappling anyone.`,
  );
}

function reachedBy(
  state: PlayState<Sheet>,
  ability: Ability,
  use: Declared,
): Pick<AbilityUse, 'targets' | 'scenery' | 'area' | 'aimedAt'> {
  const { actor, targets, scenery, tiles } = use;
  const aim = aimFor(ability, actor, use.options, state.house);
  if (aim.kind === 'none')
    return { targets: impliedTargets(state, ability, actor), scenery: [], area: null, aimedAt: tiles };
  if (aim.kind !== 'area' || !state.field) return { targets, scenery, area: null, aimedAt: tiles };

  const toward =
    (aim.shape.kind === 'radius' ? actor.at : (tiles[0] ?? targets[0]?.at ?? scenery[0]?.at)) ??
    refuse(`Say where ${ability.name} is aimed.`);
  const { tiles: area, caught } = coverageOf(state, actor, aim, toward);
  const struck =
    aim.catches === 'everyone'
      ? state.field.scenery.filter((thing) => covers(area, thing))
      : scenery.filter((thing) => covers(area, thing));
  return { targets: caught, scenery: struck, area, aimedAt: [toward] };
}

export function abilityUseOf(state: PlayState<Sheet>, ability: Ability, use: Declared): AbilityUse {
  const { actor, options } = use;
  const arms = usesWeapon(ability) ? armsOf(actor, gripFor(ability, use), state.house) : null;
  const { area } = ability;
  const range = hasManoeuvre(ability.effect, 'charge')
    ? Infinity
    : ((area?.kind === 'area' ? area.within : ability.range) ?? (arms ?? actor.sheet).weapon.range);
  const reach = area && area.kind !== 'area' ? undefined : isMelee({ range }) ? 'melee' : 'ranged';
  const usualStat =
    ability.attack === 'weapon' || ability.attack === null
      ? (arms?.weapon.scaling ?? 'none')
      : ability.attack;
  const vs = options.vs ?? ability.vs;
  const usualDefence = reach === 'ranged' ? 'reflex' : 'armor';
  return {
    ability,
    actor,
    options,
    arms,
    range,
    reach,
    stat: options.stat ?? usualStat,
    defence: vs === null || vs === 'difficulty' ? usualDefence : vs,
    ...reachedBy(state, ability, use),
  };
}

/** The plain attack and the backstab, and the rules that they share with every ability that is an attack. */

import { compact } from 'es-toolkit';
import type { FormField } from '../../forms/fields';
import { bearing } from '../../grid/compass';
import type { Activity } from '../../model/activity';
import { succeeds } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { activityAction, requireAble, usualOptions } from '../../rules/abilities';
import { targetingObjections } from '../../rules/activity/legality';
import { carryOut } from '../../rules/activity/perform';
import { BASIC_ATTACK, useOf } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { usesWeapon } from '../../rules/repertoire';
import { requireTurn } from '../../rules/rounds/fight';
import { accepts, advance } from '../../rules/rounds/procedure';
import { footprintOf } from '../../rules/space';
import type { Action, Use } from '../../rules/system/actions';
import type { ActivityRules, ActivityUse } from '../../rules/system/activities';
import type { Forecast } from '../../rules/system/rolls';
import { marginOf } from '../../rules/test';
import { refuse } from '../../util/refusal';
import { ATTACK_OPTIONS, attackTask, BACKSTAB, LONGEST_MELEE_REACH, rangeOf, zoneFor } from './attack-plan';
import { changeCombatState } from './combat-state';
import { ZONES } from './facing';
import { isAwake, type Harm } from './health';
import { STRIKE } from './machine';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { requireOneTarget } from './skill-action';
import { skillOf } from './skills';
import { forecastOf, isOffGuard, needOf, testOf } from './task';

export function spendCount(ctx: StepContext<Sheet>, actor: Character): void {
  requireTurn(ctx, actor);
  requireAble(ctx, actor);
  if (ctx.state.fight.active !== actor.id) return;
  if (accepts(ctx, STRIKE)) advance(ctx, STRIKE);
  else ctx.forbid(`${actor.name} has already attacked on this count.`);
}

function optionsOf(activity: Activity, usual: readonly FormField[]): readonly FormField[] {
  if (activity.test !== 'attack' && !activity.sequence) return usual;
  const unfit =
    activity === BACKSTAB ? ['non-lethal', 'thrown'] : usesWeapon(activity) ? [] : ['dv', 'thrown'];
  return [
    ...ATTACK_OPTIONS.filter(({ key }) => !unfit.includes(key)),
    ...usual.flatMap((field) =>
      ATTACK_OPTIONS.some(({ key }) => key === field.key) ? [] : { ...field, rare: true },
    ),
  ];
}

function harmOf({ activity, actor, options }: ActivityUse<Sheet>): Harm | undefined {
  if (activity === BACKSTAB) return 'pool and core';
  const isFists = usesWeapon(activity) && actor.sheet.group === 'unarmed';
  return (options['non-lethal'] ?? activity.own?.['non-lethal'] ?? isFists) ? 'non-lethal' : undefined;
}

/** An attack with the weapon has the weapon's range, unless it has one of its own. */
function prepare(state: PlayState<Sheet>, use: ActivityUse<Sheet>): ActivityUse<Sheet> {
  const { actor, activity, options, targets } = use;
  const [target, another] = targets;
  if (activity.test !== 'attack' || activity.area) return use;
  const range = use.range ?? (usesWeapon(activity) ? rangeOf(actor.sheet, options.thrown === true) : null);
  const ranged = { ...use, range, reach: (range ?? 1) > LONGEST_MELEE_REACH ? 'ranged' : 'melee' } as const;
  if (!target || another) return ranged;
  return {
    ...ranged,
    requestFor: (request, what) =>
      what === 'attack' ? { ...request, detail: `Needs ${needOf(attackTask(state, use, target))}` } : request,
    headline(name, hits, dealt) {
      const isBackstab = activity === BACKSTAB;
      return compact([
        actor.name,
        hits ? (isBackstab ? 'backstabs' : 'hits') : 'misses',
        name,
        !isBackstab && zoneFor(state, use, target) === 'rear' && 'from the rear',
        !isBackstab && activity !== BASIC_ATTACK && `with ${activity.name}`,
        dealt !== null && `${hits ? 'for' : 'but deals'} ${dealt}`,
        dealt !== null && harmOf(use) === 'non-lethal' && 'non-lethal',
      ]).join(' ');
    },
  };
}

export function attackForecast(
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  target: Character,
): Forecast {
  const odds = forecastOf(state.house, attackTask(state, use, target));
  return { ...odds, summary: `${odds.summary}, at the ${ZONES[zoneFor(state, use, target)].toLowerCase()}` };
}

export const ATTACKING: Partial<ActivityRules<Sheet>> = {
  general: () => [BASIC_ATTACK],
  options: optionsOf,
  prepare,
  whyNotAimed(state, use, target) {
    const { actor, activity } = use;
    if (activity !== BACKSTAB || !target) return undefined;
    if (actor.sheet.group !== 'small') return 'A backstab needs a small weapon.';
    return zoneFor(state, use, target) === 'rear' ? undefined : `${actor.name} is not behind ${target.name}.`;
  },
  beforeAttack(ctx, { actor, targets: [target] }) {
    const from = footprintOf(actor);
    const to = target && footprintOf(target);
    const facing = from && to && bearing(from, to);
    if (facing) changeCombatState(ctx, actor, { facing });
  },
  attack: (state, use, target) => testOf(state.house, attackTask(state, use, target), 'attack'),
  confirm: (_ctx, _use, result) => ({ ...result, margin: marginOf(succeeds(result.outcome), result.margin) }),
  weaponDamage: (_state, { actor: { sheet }, options }) => ({
    dice: { dice: [], flat: 0 },
    bonuses: [{ label: sheet.weapon || 'Damage value', value: Number(options.dv ?? sheet.damageValue) }],
  }),
  mannerOf: harmOf,
};

function beginStrike(ctx: StepContext<Sheet>, use: Use<Sheet>, verb: string): Character {
  requireOneTarget(use);
  const { actor } = use;
  const target = use.targets[0] ?? refuse(`Choose a target for ${actor.name}.`);
  ctx.name(`${actor.name} ${verb} ${target.name}`);
  spendCount(ctx, actor);
  return target;
}

function isUnaware(ctx: StepContext<Sheet>, actor: Character, target: Character): boolean {
  if (actor.hidden || !isAwake(target) || isOffGuard(ctx.state, target)) return true;
  const answer = ctx.ask({
    key: `unaware ${target.id}`,
    label: `Is ${target.name} unaware of ${actor.name}?`,
    about: target.id,
    choices: [
      { value: 'yes', label: 'Yes: a backstab' },
      { value: 'no', label: 'No: an ordinary attack' },
    ],
  });
  return answer === 'yes';
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Rolls 3d8 against the difficulty, armor, Defense and Agility, less the skill. The margin adds damage.',
  shortcut: 'A',
  targeted: true,
  options: optionsOf(BASIC_ATTACK, usualOptions(BASIC_ATTACK)),
  ...activityAction(() => BASIC_ATTACK),
  perform(ctx, use) {
    beginStrike(ctx, use, 'attacks');
    carryOut(ctx, BASIC_ATTACK, use);
  },
};

export const backstab: Action<Sheet> = {
  key: 'backstab',
  label: 'Backstab',
  help: 'Strikes an unaware target from behind with a small weapon. Double damage comes off both pool and core.',
  shortcut: 'S',
  targeted: true,
  options: optionsOf(BACKSTAB, usualOptions(BACKSTAB)),
  relevant: ({ sheet }, { house }) => knows(sheet, skillOf('backstab'), house),
  ...activityAction(() => BACKSTAB),
  perform(ctx, use) {
    const target = beginStrike(ctx, use, 'backstabs');
    const { system, state } = ctx;
    const declared = useOf(system, state, BACKSTAB, use);
    // The DM hears of any objection before being asked about the target.
    for (const objection of targetingObjections(system, state, declared)) ctx.forbid(objection);
    const options = { ...use.options, zone: zoneFor(state, declared, target) };
    carryOut(ctx, isUnaware(ctx, use.actor, target) ? BACKSTAB : BASIC_ATTACK, { ...use, options });
  },
};

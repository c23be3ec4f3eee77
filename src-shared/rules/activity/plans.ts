/** The tests and the damage of a use before anything is rolled. Play, the odds and the tactics all take them from here. */

import { roughMean } from '../../dice/mean';
import { parseFormula } from '../../dice/notation';
import { repeated } from '../../dice/terms';
import type { Activity, Amount, Part, PartOf } from '../../model/activity';
import { isBloodied, type Creature } from '../../model/creature';
import type { Save } from '../../model/duration';
import { isSolid } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { clamp } from '../../util/clamp';
import { onceFor } from '../../util/memo';
import { normalized } from '../../util/text';
import { planned, plannedFormula } from '../breakdown';
import type { Damage } from '../damage';
import { bonusesOf, modifiedTest, modifiersOf } from '../modifiers';
import { modifiersIn, usualSave } from '../saves';
import type { DamagePlan, Landing } from '../system/activities';
import type { PlannedRoll } from '../system/rolls';
import type { RuleSystem } from '../system/system';
import type { Terms } from '../system/terms';
import type { SaveCause, Test } from '../system/tests';
import { decreedBy } from '../test';
import type { AnyUse } from './use';

/** How a line lands where nothing is rolled to hit. */
export const PLAINLY: Landing = { outcome: 'success', margin: 0 };

const defenceOf = <Sheet>({ combat }: RuleSystem<Sheet>, { activity }: AnyUse<Sheet>): string =>
  activity.against ?? combat.activities.terms.defences[0]?.value ?? '';

export function attackTest<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  target: Creature<Sheet>,
): Test {
  const { activities, tests } = system.combat;
  if (use.actor && activities.attack) return activities.attack(state, use, target);
  const { name, bonus } = use.activity;
  const own =
    bonus === undefined && use.actor
      ? (activities.attackBonuses?.(state, use) ?? [])
      : [{ label: use.actor ? name : 'Trap', value: bonus ?? 0 }];
  const modifiers = [
    ...(use.actor ? modifiersOf(system, use.actor, activities.terms.figures.attack) : []),
    ...modifiersIn(use.options),
  ];
  const test = modifiedTest(modifiers, (more) =>
    tests.attack(state, target, defenceOf(system, use), [...own, ...more]),
  );
  return { ...test, decree: decreedBy(use.options.outcome) };
}

/** The save that its targets make. An activity that calls for none has the game's usual one, for what a save ends. */
export const saveOf = <Sheet>(
  terms: Terms,
  { activity, options }: Pick<AnyUse<Sheet>, 'activity' | 'options'>,
): Save => ({
  against: (activity.test === 'save' && activity.against) || usualSave(terms),
  dc: Number(options.dc ?? activity.dc ?? terms.usualDifficulty),
});

/** The save that an activity forces after it has landed, as an activity of its own. */
export const thenSaveOf = onceFor((activity: Activity): Activity | undefined => {
  const { name, key, thenSave, thenFailed, thenSaved, concentration, own } = activity;
  return (
    thenSave && { name, key, concentration, own, test: 'save', ...thenSave, hit: thenFailed, miss: thenSaved }
  );
});

/** The roll for an amount: its user's own damage as often as it says, its dice, and any stat that it names. */
export function planAmount<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  { formula, weapons, stat }: Amount,
  landing?: Landing,
): PlannedRoll {
  const { dice, bonuses } = planned(
    parseFormula(formula),
    (use.actor ?? use.isIncidental) ? use.activity.name : 'Trap',
  );
  if (!use.actor) return { dice, bonuses };
  const named = stat && activities.statBonus?.(use, stat);
  const weapon = weapons && activities.weaponDamage?.(state, use, landing);
  if (!weapon) return { dice, bonuses: named ? [...bonuses, named] : bonuses };
  return {
    dice: { dice: [...repeated(weapon.dice.dice, weapons), ...dice.dice], flat: weapon.dice.flat * weapons },
    bonuses: [...weapon.bonuses, ...bonuses, ...(named ? [named] : [])],
  };
}

/** The first part of an attack's damage gains its user's modifiers, and that of any activity the DM's extras. */
export function planDamage<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  part: PartOf<'damage'>,
  line: readonly PartOf<'damage'>[],
  landing: Landing,
): DamagePlan {
  const { activities, tests } = system.combat;
  if (use.actor && activities.planDamage) return activities.planDamage(state, use, part, line, landing);
  const isMain = part === line[0];
  const isAttack = use.activity.test === 'attack' && !part.self;
  const { extra = '0', type } = isMain ? use.options : {};
  const modifiers =
    isMain && isAttack && use.actor && !use.isIncidental
      ? modifiersOf(
          system,
          use.actor,
          activities.terms.figures.damage,
          ...(activities.damageFigures?.(use) ?? []),
        )
      : [];
  const { dice, bonuses } = planAmount(system, state, use, part.amount, landing);
  const more = planned(parseFormula(String(extra)), 'Extra damage');
  const added = modifiers.flatMap((modifier) => parseFormula(modifier.dice ?? '0').dice);
  const roll = {
    dice: { dice: [...dice.dice, ...added, ...more.dice.dice], flat: dice.flat },
    bonuses: [...bonuses, ...bonusesOf(modifiers), ...more.bonuses],
  };
  return {
    roll: (isAttack && tests.damage?.(state, roll, landing, isMain, part, use.actor)) || roll,
    type: normalized(String(type ?? part.type ?? 'physical')),
    true: part.true === true,
    source: activities.extraDamage && part.under,
  };
}

export const tagsOf = <Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  use: AnyUse<Sheet>,
  landing?: Landing,
): readonly string[] | undefined => (use.actor ? activities.tagsOf?.(use, landing) : undefined);

/** What a use's save is made against. */
export const causeOf = <Sheet>(system: RuleSystem<Sheet>, use: AnyUse<Sheet>): SaveCause => ({
  use,
  tags: tagsOf(system, use),
});

/** The roll with which a target's armour soaks a use's damage, in a game that has one. */
export const soakOf = <Sheet>(
  { combat }: RuleSystem<Sheet>,
  { activity }: AnyUse<Sheet>,
  target: Creature<Sheet>,
): PlannedRoll | undefined => (activity.test === 'attack' ? combat.damage?.soak?.(target) : undefined);

/**
 * What the target's armour does to a use's damage. Only an attack meets armour, unless the game says otherwise. `soaked` gives
 * what a roll to soak comes to, which is otherwise taken at its average.
 */
export function mitigationOf<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  target: Creature<Sheet>,
  soaked: (roll: PlannedRoll) => number = (roll) => roughMean(plannedFormula(roll)),
): Damage['mitigate'] {
  const { activities, damage } = system.combat;
  const soak = soakOf(system, use, target);
  if (soak)
    return (amount) => (amount > 0 ? [{ label: 'Soaked', value: -clamp(soaked(soak), 0, amount) }] : []);
  return (amount) =>
    (use.actor && activities.mitigate?.(state, use, target, amount)) ||
    (use.activity.test === 'attack' && damage?.mitigate?.(state, target, defenceOf(system, use), amount)) ||
    [];
}

export const PROVISOS = ['if bloodied', 'unless solid'];

export const provisosIn = (only: string): string[] => only.split(' and ');

function hasProviso(line: readonly Part[]): boolean {
  for (const { only } of line) if (only !== undefined) return true;
  return false;
}

/** Whether a proviso holds, or each of several that are joined by " and ". */
export function provisoHolds<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  only: string | undefined,
  target: Creature<Sheet>,
  landing: Landing = PLAINLY,
): boolean {
  if (only === undefined) return true;
  return provisosIn(only).every((proviso) => {
    if (proviso === 'unless solid') return !isSolid(landing.outcome);
    if (proviso === 'if bloodied') return isBloodied(target);
    return !!use.actor && !!activities.holds?.(state, use, proviso, target, landing);
  });
}

/** The parts of a line whose provisos hold, and any damage that the game adds to a hit. */
export function partsThatApply<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  line: readonly Part[],
  target: Creature<Sheet>,
  landing: Landing,
): readonly Part[] {
  const parts = hasProviso(line)
    ? line.filter(({ only }) => provisoHolds(system, state, use, only, target, landing))
    : line;
  const { test, hit } = use.activity;
  const isHit = test === 'attack' && line.length > 0 && line[0] === hit?.[0];
  const extra =
    isHit && use.actor && system.combat.activities.extraDamage?.(state, use, target, landing, parts);
  return extra && extra.length > 0 ? [...parts, ...extra] : parts;
}

/** The parts of a line that damage its target. */
export const damageIn = (line: readonly Part[]): PartOf<'damage'>[] =>
  line.filter((part): part is PartOf<'damage'> => part.kind === 'damage' && !part.self);

/** The damage of the `hit` line that a line deals half of, if it has a part that says so. */
export const halvedIn = <Sheet>(
  { activity: { hit = [] } }: AnyUse<Sheet>,
  line: readonly Part[],
): PartOf<'damage'>[] =>
  line.some(({ kind, self }) => kind === 'half' && !self) ? damageIn(hit).filter(({ only }) => !only) : [];

/** How the damage that is halved lands. It is an ordinary hit's, unless the hit is critical. */
export const halvedLanding = (landing: Landing): Landing =>
  landing.outcome === 'critical' ? landing : PLAINLY;

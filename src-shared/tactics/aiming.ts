/** Chooses the targets of each option, and ranks the options by what they are then worth. */

import { isPlaced } from '../grid/areas';
import type { Tile } from '../grid/geometry';
import type { Activity, Part } from '../model/activity';
import { areEnemies, type Creature } from '../model/creature';
import { declaredOn, impliesTarget, targetOf, useOf } from '../rules/activity/use';
import type { Command } from '../rules/registered';
import { partsOf } from '../rules/repertoire';
import { distanceBetween } from '../rules/space';
import { concentrationOf } from '../rules/sustained';
import type { Gait } from '../rules/system/actions';
import type { ActivityUse } from '../rules/system/activities';
import { onceFor } from '../util/memo';
import { rankedBy } from '../util/ranking';
import { attempt } from '../util/refusal';
import { isInReach } from './approach';
import { AreaAimer } from './areas';
import { act } from './commands';
import { rangeOf, stepsIn, useAt, type Option, type Outlook } from './outlook';
import { patientsOf, sideOf } from './targets';
import { concentrationWorth, LEAST_DAMAGE, worthOf } from './worth';

/** How many creatures an area catches in a fight without a field. */
export const CAUGHT_WITHOUT_FIELD = 2;
/** A limited use counts for a little less, so that it is not spent where an unlimited one does as well. */
const THRIFT = 0.9;
const BOONS: readonly Part['kind'][] = ['temp', 'clear', 'modifier', 'resistance', 'counter'];

/** An option with the targets or the tile that make it worth most. */
export interface Aimed<Sheet> {
  option: Option;
  targets: Creature<Sheet>[];
  tiles?: Tile[];
  worth: number;
  /** Set where its user must first come within this range of its target. */
  closesTo?: number;
}

export const heals = onceFor((activity: Activity): boolean =>
  partsOf(activity).some(({ kind, self }) => kind === 'heal' && !self),
);

const onlyHeals = onceFor(
  (activity: Activity): boolean =>
    heals(activity) && !partsOf(activity).some(({ kind }) => BOONS.includes(kind)),
);

function friendsFor<Sheet>({ state, actor }: Outlook<Sheet>, activity: Activity): Creature<Sheet>[] {
  if (!heals(activity)) return sideOf(state, actor).sort((a, b) => Number(b === actor) - Number(a === actor));
  const patients = patientsOf(state, actor);
  return onlyHeals(activity) ? patients : [...new Set([...patients, ...sideOf(state, actor)])];
}

/** The creatures that an activity may be meant for, the likeliest first. */
function marksFor<Sheet>(outlook: Outlook<Sheet>, activity: Activity): Creature<Sheet>[] {
  const { system, targets } = outlook;
  const { area, catches = 'foes' } = activity;
  if (area && catches !== 'everyone') return catches === 'foes' ? targets : friendsFor(outlook, activity);
  const meant = targetOf(system.combat.activities.terms, activity);
  if (meant === 'ally') return friendsFor(outlook, activity);
  return meant === 'anyone' ? [...friendsFor(outlook, activity), ...targets] : targets;
}

/** The rules give the first step of a sequence to the first target, and go back to that one once the second has fallen. */
function withSpare<Sheet>(outlook: Outlook<Sheet>, aim: Aimed<Sheet>, range: number): Aimed<Sheet> {
  const { system, state, actor, targets } = outlook;
  const [target] = aim.targets;
  const steps = stepsIn(outlook, aim.option.activity).length;
  if (!target || !areEnemies(target, actor) || (aim.worth * (steps - 1)) / steps < target.hp) return aim;
  const spare = targets.find(
    (each) => each !== target && isInReach(system.combat.movement, state, actor, each, range),
  );
  return spare ? { ...aim, targets: [spare, target] } : aim;
}

/** Adds the further marks that a use for several creatures would do good on. */
function withOthers<Sheet>(
  outlook: Outlook<Sheet>,
  aim: Aimed<Sheet>,
  range: number,
  use: ActivityUse<Sheet>,
): Aimed<Sheet> {
  const { system, state, actor, weights } = outlook;
  const most = weights.mostTargets?.(use) ?? 1;
  for (const mark of most > 1 ? marksFor(outlook, use.activity) : []) {
    if (aim.targets.length === most) break;
    if (aim.targets.includes(mark) || !isInReach(system.combat.movement, state, actor, mark, range)) continue;
    const worth = worthOf(outlook, use, mark, false);
    if (worth <= 0) continue;
    aim.targets.push(mark);
    aim.worth += worth;
  }
  return aim;
}

function atImplied<Sheet>(outlook: Outlook<Sheet>, option: Option): Aimed<Sheet> | undefined {
  const { system, state, actor } = outlook;
  const use = attempt(() => useOf(system, state, option.activity, declaredOn(actor, actor, option.options)));
  if (use.kind !== 'value') return undefined;
  return { option, targets: [], worth: worthOf(outlook, use.value, use.value.targets[0] ?? actor) };
}

/** Takes the first mark on which it does real good, so that a side's attacks stay on the same few enemies. */
function atOne<Sheet>(outlook: Outlook<Sheet>, option: Option, allowance: number): Aimed<Sheet> | undefined {
  const { system, state, actor } = outlook;
  const { movement, activities } = system.combat;
  let feeble: Aimed<Sheet> | undefined;
  for (const target of marksFor(outlook, option.activity)) {
    const use = useAt(outlook, option, target);
    const range = rangeOf(outlook, use);
    if ((distanceBetween(movement, actor, target) ?? 0) > range + allowance) continue;
    const isThere = isInReach(movement, state, actor, target, range);
    if ((!isThere && allowance === 0) || activities.whyNotAimed?.(state, use, target)) continue;
    const aim: Aimed<Sheet> = { option, targets: [target], worth: worthOf(outlook, use, target) };
    if (!isThere) aim.closesTo = range;
    if (aim.worth > LEAST_DAMAGE)
      return isThere ? (option.activity.sequence ? withSpare : withOthers)(outlook, aim, range, use) : aim;
    if (aim.worth > 0) feeble ??= aim;
  }
  return feeble;
}

function atArea<Sheet>(outlook: Outlook<Sheet>, option: Option, allowance: number): Aimed<Sheet> | undefined {
  const { state, actor } = outlook;
  const { area } = option.activity;
  const marks = marksFor(outlook, option.activity);
  if (area && state.field && (actor.at || isPlaced(area))) {
    const placement = new AreaAimer(outlook, option, area, marks).from(actor.at);
    if (placement) return { option, targets: [], tiles: [placement.tile], worth: placement.worth };
    const afar = allowance > 0 ? atOne(outlook, option, allowance) : undefined;
    return afar?.closesTo === undefined ? undefined : afar;
  }
  const aim: Aimed<Sheet> = { option, targets: [], worth: 0 };
  for (const mark of marks) {
    const worth = worthOf(outlook, useAt(outlook, option, mark), mark, aim.targets.length === 0);
    if (worth <= 0) continue;
    aim.worth += worth;
    if (aim.targets.push(mark) === CAUGHT_WITHOUT_FIELD) break;
  }
  return aim;
}

/** Whether a use only goes on with what its user is concentrating on. */
const isKeptUp = <Sheet>({ weights, actor }: Outlook<Sheet>, name: string): boolean =>
  !!weights.usesAgain && concentrationOf(actor)?.concentration === name;

/** The worth of a use, less what it gives up. */
const netOf = <Sheet>(
  outlook: Outlook<Sheet>,
  { name, uses, spends, concentration }: Activity,
  worth: number,
): number =>
  worth * ((uses ?? spends) ? THRIFT : 1) -
  (concentration && !isKeptUp(outlook, name) ? concentrationWorth(outlook) : 0);

/** The options that would do some good, the best first. With an `allowance`, a target may be that much out of range. */
export function aimed<Sheet>(
  outlook: Outlook<Sheet>,
  options: readonly Option[],
  allowance: number = 0,
): Aimed<Sheet>[] {
  const found: Aimed<Sheet>[] = [];
  for (const option of options) {
    const { activity } = option;
    const aim = activity.area
      ? atArea(outlook, option, allowance)
      : impliesTarget(outlook.system.combat.activities.terms, activity)
        ? atImplied(outlook, option)
        : atOne(outlook, option, allowance);
    if (!aim) continue;
    aim.worth = netOf(outlook, activity, aim.worth);
    if (aim.worth > 0) found.push(aim);
  }
  return rankedBy(found, ({ worth }) => -worth);
}

/** A way to a tile from which one of these options' areas is worth more than `toBeat`. It provokes nobody. */
export function wayToAim<Sheet>(
  outlook: Outlook<Sheet>,
  options: readonly Option[],
  gait: Gait,
  toBeat: number,
): Tile[] | undefined {
  let best: { path: Tile[]; worth: number } | undefined;
  for (const option of options) {
    const { activity } = option;
    if (!activity.area || (activity.concentration && concentrationWorth(outlook) > 0)) continue;
    const aimer = new AreaAimer(outlook, option, activity.area, marksFor(outlook, activity));
    // A move must gain something, and not only win back what thrift took off.
    best = aimer.afterMoving(gait, (best?.worth ?? toBeat / THRIFT) + LEAST_DAMAGE) ?? best;
  }
  return best?.path;
}

export const commandFor = <Sheet>(
  actor: Creature<Sheet>,
  { option, targets, tiles }: Omit<Aimed<Sheet>, 'worth'>,
): Command => act(actor, option.key, targets, { tiles, options: option.options });

/** The order in which a creature weighs what to do with its turn. */

import type { Values } from '../../../forms/values';
import { isPlaced } from '../../../grid/areas';
import { copyOfCreature } from '../../../model/copies';
import { areAllies } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { targetOf } from '../../../rules/activity/use';
import type { Command } from '../../../rules/registered';
import { usesLeft } from '../../../rules/resources';
import { sceneryOn } from '../../../rules/scenery';
import { covers, distanceBetween } from '../../../rules/space';
import type { RuleSystem } from '../../../rules/system/system';
import { chanceOf } from '../../../rules/test-odds';
import { aimed, commandFor, heals, wayToAim, type Aimed } from '../../../tactics/aiming';
import { approach, isInReach } from '../../../tactics/approach';
import { act } from '../../../tactics/commands';
import { extentOf, ownOptionsOf, rangeOf, type Option } from '../../../tactics/outlook';
import { RESCUE } from '../../../tactics/part-worth';
import { patientsOf } from '../../../tactics/targets';
import { worthOf } from '../../../tactics/worth';
import { onceFor } from '../../../util/memo';
import { rankedBy } from '../../../util/ranking';
import type { AbilityUse } from '../ability/ability-use';
import { advantageOver, attackOn } from '../ability/accuracy';
import { isUnloaded } from '../ability/arms';
import { generalAbility } from '../ability/general';
import { settingsOf, usualCostOf } from '../ability/settings';
import { costOf, hasHad } from '../ability/uses';
import { TERMS } from '../ability/vocabulary';
import { EXTRA_TILES } from '../charge';
import { speedOf, walking } from '../modifiers';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import { has } from '../statuses';
import { MOVEMENT, provokedAt } from '../threat';
import {
  betterByShifting,
  follow,
  getClear,
  hasAllyOn,
  legToward,
  takePosition,
  type Quarry,
} from './footwork';
import { general, GENERAL_OPTIONS, repertoireOf, useOn, type Fighter, type Outlook } from './repertoire';

/** Below this chance to hit, advantage is worth a feint. */
const FEINT_BELOW = 0.85;
/** An attack worth fewer hit points than this is given up for hindering the target, where an ally can profit. */
const FEEBLE = 1;
const HINDRANCES = ['trip', 'sap', 'grapple', 'disarm'] as const;
/** How many of its targets a creature seeks a way to. */
const MOST_PURSUED = 3;
/** The cost, in hit points, of giving a foe an attack of opportunity. */
const PROVOKING = 5;

const play = ({ actor }: Outlook, aim: Omit<Aimed<Sheet>, 'worth'>): Command => commandFor(actor, aim);

/** The options that would do some good from where the creature stands, the best first. A shot in melee provokes. */
function ranked(outlook: Outlook, options: readonly Option[]): Aimed<Sheet>[] {
  const { state, actor } = outlook;
  const found = aimed(outlook, options);
  const threats =
    found.length > 1 ? provokedAt(state, actor, actor.at).filter(({ hidden }) => !hidden).length : 0;
  if (threats === 0) return found;
  const net = ({ option, worth }: Aimed<Sheet>): number =>
    option.activity.test === 'attack' && useOn(outlook, option, actor).reach === 'ranged'
      ? worth - threats * PROVOKING
      : worth;
  return rankedBy(found, (aim) => -net(aim));
}

/** A creature as a target that is in range of anything. */
function anywhere(target: Fighter): Fighter {
  const copy = copyOfCreature(target);
  copy.at = null;
  return copy;
}

const isMainCost = (cost: string): boolean => cost === 'standard' || cost === 'full';

const isMain = (actor: Fighter, option: Pick<Option, 'activity'>): boolean =>
  isMainCost(costOf(actor, option.activity));

/** A creature stands where its best attack on one target can be made. It throws a weapon only as a last resort. */
export function quarryOf(outlook: Outlook, target: Fighter, options = repertoireOf(outlook)): Quarry {
  const inRange = anywhere(target);
  const attacks: { use: AbilityUse; reach: number }[] = [];
  for (const option of options) {
    if (option.activity.area || targetOf(TERMS, option.activity) !== 'foe' || !isMain(outlook.actor, option))
      continue;
    const use = useOn(outlook, option, inRange);
    attacks.push({ use, reach: rangeOf(outlook, use) });
  }
  const reach = attacks[0]?.reach ?? 1;
  if (attacks.every((attack) => attack.reach === reach)) return { target, reach };
  const [best] = rankedBy(attacks, ({ use }) => -worthOf(outlook, use, target));
  return { target, reach: best?.reach ?? 1 };
}

/** Whether there is surely nothing for `getReady` to do, as is usual. */
const isReady = ({ state, actor }: Outlook): boolean =>
  state.looseItems.length === 0 &&
  !has(actor, 'prone') &&
  !sceneryOn(state, actor) &&
  !isUnloaded(actor, 'weapon') &&
  !isUnloaded(actor, 'offHand');

function* getReady(outlook: Outlook): Iterable<Command> {
  const { state, actor } = outlook;
  const canMove = state.fight.actionsLeft.includes('move');
  if (canMove && has(actor, 'prone')) yield act(actor, 'stand');
  if (sceneryOn(state, actor)) yield* getClear(outlook);
  const dropped = state.looseItems.find(({ owner, holder }) => owner === actor.id && holder === null);
  if (dropped && (!dropped.at || covers([dropped.at], actor))) yield act(actor, 'retrieve');
  else if (dropped && canMove) {
    const leg = approach(MOVEMENT, state, actor, walking(actor), { target: dropped, reach: 0 });
    if (leg?.kind === 'move' && leg.arrives)
      yield act(actor, leg.cost === 1 ? 'shift' : 'move', [], { tiles: leg.path });
  }
  if (isUnloaded(actor, 'weapon') || isUnloaded(actor, 'offHand')) yield act(actor, 'reload');
}

/** Goes to a fallen ally whom it can reach with its move, and then tend. */
function* goToFallen(
  outlook: Outlook,
  options: readonly Option[],
  canMove: boolean,
): Generator<Command, boolean> {
  const { state, actor } = outlook;
  for (const target of patientsOf(state, actor)) {
    if (target.life === 'up') continue;
    for (const option of options) {
      const { activity: ability } = option;
      if (!heals(ability) || ability.area || targetOf(TERMS, ability) === 'self' || hasHad(target, ability))
        continue;
      const abilityUse = useOn(outlook, option, target);
      const farthest = abilityUse.range + (canMove ? speedOf(actor) : 0);
      if ((distanceBetween(MOVEMENT, actor, target) ?? 0) > farthest) continue;
      if (worthOf(outlook, abilityUse, target) < RESCUE / 2) continue;
      if (isInReach(MOVEMENT, state, actor, target, abilityUse.range)) return true;
      const leg =
        canMove && approach(MOVEMENT, state, actor, walking(actor), { target, reach: abilityUse.range });
      if (leg && leg.kind === 'move' && leg.arrives)
        yield act(actor, leg.cost === 1 && leg.provokes ? 'shift' : 'move', [], { tiles: leg.path });
    }
  }
  return false;
}

/** How many tiles an option lets its user shift, where it is used on nobody else. */
function shiftsBy({ activity }: Option): number {
  if (targetOf(TERMS, activity) === 'self')
    for (const part of activity.effect ?? []) if (part.kind === 'shift' && part.tiles > 0) return part.tiles;
  return 0;
}

function* shiftByAbility(outlook: Outlook, quarry: Quarry, options: readonly Option[]): Iterable<Command> {
  for (const option of options) {
    const tiles = shiftsBy(option);
    if (tiles && betterByShifting(outlook, quarry, tiles)) yield play(outlook, { option, targets: [] });
  }
}

const spreads = ({ activity: { area } }: Option): boolean => area !== undefined && !isPlaced(area);

/** A creature that is not yet in melee moves to where an area is worth more than any other attack. */
function* moveToAim(outlook: Outlook, options: readonly Option[]): Iterable<Command> {
  const { state, actor } = outlook;

  if (!actor.at || provokedAt(state, actor, actor.at).length > 0) return;
  const gait = walking(actor);
  const extent = Math.max(...options.map(({ activity: { area } }) => (area ? extentOf(area) : 0)));
  const isNear = (target: Fighter): boolean =>
    (distanceBetween(MOVEMENT, actor, target) ?? 0) <= gait.allowance + extent;
  // One enemy is served as well by the usual footwork.
  if (outlook.targets.filter(isNear).length < 2) return;
  const [best] = aimed(outlook, options, gait.allowance);
  const tiles = wayToAim(outlook, options, gait, best?.worth ?? 0);
  if (tiles) yield act(actor, 'move', [], { tiles });
  else if (best?.tiles && spreads(best.option)) yield play(outlook, best);
}

function feint(outlook: Outlook, { option, targets: [target] }: Aimed<Sheet>): Command | undefined {
  const { state, actor } = outlook;
  const trick = general(outlook, 'feint');
  if (!target || usesLeft(actor, trick.activity) <= 0 || isMain(actor, trick)) return undefined;
  const canFeint =
    state.fight.actionsLeft.includes(usualCostOf(trick.activity)) &&
    isInReach(MOVEMENT, state, actor, target, trick.activity.range ?? 1);
  if (!canFeint || option.activity.test !== 'attack') return undefined;
  const abilityUse = useOn(outlook, option, target);
  const isWorthIt =
    !advantageOver(state, abilityUse, target) &&
    (chanceOf(attackOn(state, abilityUse, target)) ?? 0) < FEINT_BELOW;
  return isWorthIt ? play(outlook, { option: trick, targets: [target] }) : undefined;
}

/** Charges where that beats all that it can do from here. */
function charge(outlook: Outlook, target: Fighter, rival: number): Command | undefined {
  const { state, actor } = outlook;
  const { range } = actor.sheet.weapon;
  if (!isMelee({ range }) || isInReach(MOVEMENT, state, actor, target, range) || has(actor, 'prone'))
    return undefined;
  const gait = walking(actor, EXTRA_TILES);
  if ((distanceBetween(MOVEMENT, actor, target) ?? 0) > gait.allowance + range) return undefined;
  if (worthOf(outlook, useOn(outlook, general(outlook, 'attack'), anywhere(target)), target) < rival)
    return undefined;
  const leg = legToward(outlook, { target, reach: range }, gait);
  if (leg?.kind !== 'move' || !leg.arrives || (leg.provokes && rival > 0)) return undefined;
  return play(outlook, { option: general(outlook, 'charge'), targets: [target], tiles: leg.path });
}

function* strike(outlook: Outlook, options: readonly Option[]): Iterable<Command> {
  const [target] = outlook.targets;
  const attacks = ranked(outlook, options);
  const [best] = attacks;
  const run = target && charge(outlook, target, best?.worth ?? 0);
  if (run) yield run;
  if (!best) return;
  if (target && best.worth < FEEBLE && hasAllyOn(outlook, target)) {
    const hindrances = HINDRANCES.map((key) => general(outlook, key));
    for (const each of aimed(outlook, hindrances)) if (each.worth > best.worth) yield play(outlook, each);
  }
  const trick = feint(outlook, best);
  if (trick) yield trick;
  for (const each of attacks) yield play(outlook, each);
  for (const each of aimed(outlook, [general(outlook, 'attack', { with: 'unarmed' })]))
    yield play(outlook, each);
}

/** The general abilities that this campaign ever lets a creature use for less than a standard action. */
const generalOptionsIn = onceFor((house: Values) =>
  GENERAL_OPTIONS.map((key) => ({ activity: generalAbility(key, house) })).filter(
    ({ activity }) => !isMainCost(usualCostOf(activity)) || settingsOf(activity).later,
  ),
);

/** Most turns end with only a minor action left and nothing to spend it on, which is far cheaper to see than to weigh. */
export function canDoMore(system: RuleSystem<Sheet>, state: PlayState<Sheet>, actor: Fighter): boolean {
  const [action, another] = state.fight.actionsLeft;
  if (action !== 'minor' || another) return action !== undefined;
  return (
    state.looseItems.length > 0 ||
    isUnloaded(actor, 'weapon') ||
    isUnloaded(actor, 'offHand') ||
    generalOptionsIn(state.house).some((option) => !isMain(actor, option)) ||
    ownOptionsOf(system, actor).inTurn.some((option) => !isMain(actor, option))
  );
}

/** The lesser actions come first, since what they give counts for the attack. */
export function* turnOf(outlook: Outlook): Iterable<Command> {
  const { state, actor, targets } = outlook;
  const left = state.fight.actionsLeft;
  const canStrike = left.includes('standard');
  const canMove = left.includes('move');
  const options = repertoireOf(outlook);
  const lesser: Option[] = [];
  const main: Option[] = [];
  let hasFullAction = false;
  for (const option of options) {
    const cost = costOf(actor, option.activity);
    if (cost === 'standard' || (cost === 'full' && canMove)) main.push(option);
    else if (cost === 'free' || left.includes(cost)) lesser.push(option);
    hasFullAction ||= cost === 'full' && canMove;
  }
  if (!isReady(outlook)) yield* getReady(outlook);
  const hasFallen = state.creatures.some(
    (each) => each.life !== 'up' && each.life !== 'dead' && areAllies(each, actor),
  );
  const isTending = hasFallen && (yield* goToFallen(outlook, canStrike ? options : lesser, canMove));
  const quarry =
    targets[0] && (canMove || (canStrike && lesser.some(shiftsBy))) && quarryOf(outlook, targets[0], options);
  if (canStrike && hasFullAction) {
    const [best] = ranked(outlook, main);
    if (best && costOf(actor, best.option.activity) === 'full') yield play(outlook, best);
  }
  if (quarry && canMove && !isTending) {
    if (canStrike && main.some(spreads)) yield* moveToAim(outlook, main);
    yield* takePosition(outlook, quarry);
  }
  if (lesser.length > 0) for (const each of ranked(outlook, lesser)) yield play(outlook, each);
  if (quarry && canStrike && !isTending && lesser.some(shiftsBy))
    yield* shiftByAbility(outlook, quarry, lesser);
  if (!canStrike) return;
  yield* strike(outlook, main);
  if (has(actor, 'prone')) yield act(actor, 'stand');
  for (const target of targets.slice(0, MOST_PURSUED)) {
    const leg = legToward(outlook, quarryOf(outlook, target, options));
    // Nobody may move through an enemy's tile, so one who lies in the only way is finished off.
    if (leg?.kind === 'body') yield* [act(actor, 'coup', [leg.body]), act(actor, 'attack', [leg.body])];
    yield* follow(outlook, leg);
  }
}

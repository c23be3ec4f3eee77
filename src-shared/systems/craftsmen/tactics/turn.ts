/** The order in which a creature weighs what to do with its turn. */

import { changed } from '../../../model/state';
import type { Command } from '../../../rules/registered';
import { covers, distanceBetween } from '../../../rules/space';
import { approach, isInReach } from '../../../tactics/approach';
import { patientsOf } from '../../../tactics/targets';
import { act } from '../../../tactics/turn';
import { advantageOver } from '../ability/accuracy';
import { isUnloaded } from '../ability/arms';
import { costOf, hasHad, usesLeft } from '../ability/uses';
import { EXTRA_TILES } from '../charge';
import { walking } from '../modifiers';
import { isMelee } from '../stats';
import { has } from '../statuses';
import { MOVEMENT } from '../threat';
import { aimed, heals, type Aimed } from './aiming';
import {
  betterByShifting,
  follow,
  getClear,
  hasAllyOn,
  legToward,
  takePosition,
  type Quarry,
} from './footwork';
import {
  commandFor,
  general,
  repertoireOf,
  useOn,
  type Fighter,
  type Option,
  type Outlook,
} from './repertoire';
import { chanceOf, RESCUE, worthOf } from './worth';

/** Below this chance to hit, advantage is worth a feint. */
const FEINT_BELOW = 0.85;
/** An attack worth fewer hit points than this is given up for hindering the target, where an ally can profit. */
const FEEBLE = 1;
const HINDRANCES = ['trip', 'sap', 'grapple', 'disarm'] as const;
/** How many of its targets a creature seeks a way to. */
const MOST_PURSUED = 3;

const play = ({ actor }: Outlook, { option, targets, tiles }: Aimed): Command =>
  commandFor(actor, option, targets, tiles);

function isMain(actor: Fighter, option: Option): boolean {
  const cost = costOf(actor, option.ability);
  return cost === 'standard' || cost === 'full';
}

/** A creature stands where its best attack on one target can be made. It throws a weapon only as a last resort. */
export function quarryOf(outlook: Outlook, target: Fighter, options = repertoireOf(outlook)): Quarry {
  const { state, actor } = outlook;
  const anywhere = changed(target, { at: null });
  const abilityUses = options
    .filter((option) => option.ability.target === 'foe' && !option.ability.area && isMain(actor, option))
    .map((option) => useOn(outlook, option, anywhere));
  const [first] = abilityUses;
  if (abilityUses.every(({ range }) => range === first?.range)) return { target, reach: first?.range ?? 1 };
  const [best] = abilityUses
    .map((abilityUse) => ({ reach: abilityUse.range, worth: worthOf(state, abilityUse, target) }))
    .sort((a, b) => b.worth - a.worth);
  return { target, reach: best?.reach ?? 1 };
}

function* getReady(outlook: Outlook): Iterable<Command> {
  const { state, actor } = outlook;
  const canMove = state.fight.actionsLeft.includes('move');
  if (canMove && has(actor, 'prone')) yield act(actor, 'stand');
  yield* getClear(outlook);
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
      const { ability } = option;
      if (!heals(ability) || ability.area || ability.target === 'self' || hasHad(target, ability)) continue;
      const abilityUse = useOn(outlook, option, target);
      if (worthOf(state, abilityUse, target) < RESCUE / 2) continue;
      if (isInReach(MOVEMENT, state, actor, target, abilityUse.range)) return true;
      const leg =
        canMove && approach(MOVEMENT, state, actor, walking(actor), { target, reach: abilityUse.range });
      if (leg && leg.kind === 'move' && leg.arrives)
        yield act(actor, leg.cost === 1 && leg.provokes ? 'shift' : 'move', [], { tiles: leg.path });
    }
  }
  return false;
}

function* shiftByAbility(outlook: Outlook, quarry: Quarry, options: readonly Option[]): Iterable<Command> {
  for (const option of options) {
    const { effect, target } = option.ability;
    const tiles =
      target === 'self' && effect.map((part) => part.kind === 'shift' && part.tiles).find(Boolean);
    if (tiles && betterByShifting(outlook, quarry, tiles)) yield commandFor(outlook.actor, option, []);
  }
}

function* feint(outlook: Outlook, { option, targets: [target] }: Aimed): Iterable<Command> {
  const { state, actor } = outlook;
  const trick = general(outlook, 'feint');
  if (!target || usesLeft(actor, trick.ability) <= 0 || isMain(actor, trick)) return;
  const abilityUse = useOn(outlook, option, target);
  if (
    state.fight.actionsLeft.includes(trick.ability.cost) &&
    isInReach(MOVEMENT, state, actor, target, trick.ability.range ?? 1) &&
    chanceOf(state, abilityUse, target) < FEINT_BELOW &&
    !advantageOver(state, abilityUse, target)
  )
    yield commandFor(actor, trick, [target]);
}

/** Charges where that beats all that it can do from here. */
function* charge(outlook: Outlook, target: Fighter, rival: number): Iterable<Command> {
  const { state, actor } = outlook;
  const { range } = actor.sheet.weapon;
  const gait = walking(actor, EXTRA_TILES);
  if (!isMelee({ range }) || (distanceBetween(MOVEMENT, actor, target) ?? 0) > gait.allowance + range) return;
  if (isInReach(MOVEMENT, state, actor, target, range) || has(actor, 'prone')) return;
  if (
    worthOf(state, useOn(outlook, general(outlook, 'attack'), changed(target, { at: null })), target) < rival
  )
    return;
  const leg = legToward(outlook, { target, reach: range }, gait);
  if (leg?.kind === 'move' && leg.arrives && !(leg.provokes && rival > 0))
    yield commandFor(actor, general(outlook, 'charge'), [target], leg.path);
}

function* strike(outlook: Outlook, options: readonly Option[]): Iterable<Command> {
  const [target] = outlook.targets;
  const attacks = aimed(outlook, options);
  const [best] = attacks;
  if (target) yield* charge(outlook, target, best?.worth ?? 0);
  if (!best) return;
  if (target && best.worth < FEEBLE && hasAllyOn(outlook, target)) {
    const hindrances = HINDRANCES.map((key) => general(outlook, key));
    for (const each of aimed(outlook, hindrances)) if (each.worth > best.worth) yield play(outlook, each);
  }
  yield* feint(outlook, best);
  for (const each of attacks) yield play(outlook, each);
  for (const each of aimed(outlook, [general(outlook, 'attack', { with: 'unarmed' })]))
    yield play(outlook, each);
}

/** The lesser actions come first, since what they give counts for the attack. */
export function* turnOf(outlook: Outlook): Iterable<Command> {
  const { state, actor, targets } = outlook;
  const left = state.fight.actionsLeft;
  const canStrike = left.includes('standard');
  const canMove = left.includes('move');
  const options = repertoireOf(outlook);
  const affordable = ['free', ...left];
  const lesser = options.filter(
    (option) => affordable.includes(costOf(actor, option.ability)) && !isMain(actor, option),
  );
  const main = options.filter(
    (option) => isMain(actor, option) && (canMove || costOf(actor, option.ability) !== 'full'),
  );
  yield* getReady(outlook);
  const isTending = yield* goToFallen(outlook, canStrike ? options : lesser, canMove);
  const quarry =
    targets[0] && (canMove || (canStrike && lesser.length > 0)) && quarryOf(outlook, targets[0], options);
  if (canStrike && main.some((option) => costOf(actor, option.ability) === 'full')) {
    const [best] = aimed(outlook, main);
    if (best && costOf(actor, best.option.ability) === 'full') yield play(outlook, best);
  }
  if (quarry && canMove && !isTending) yield* takePosition(outlook, quarry);
  if (lesser.length > 0) for (const each of aimed(outlook, lesser)) yield play(outlook, each);
  if (quarry && canStrike && !isTending) yield* shiftByAbility(outlook, quarry, lesser);
  if (!canStrike) return;
  yield* strike(outlook, main);
  if (has(actor, 'prone')) yield act(actor, 'stand');
  for (const target of targets.slice(0, MOST_PURSUED))
    yield* follow(outlook, legToward(outlook, quarryOf(outlook, target, options)));
}

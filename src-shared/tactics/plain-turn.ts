/** A turn for a game in which nothing provokes: one move, and then whichever option is worth most. */

import { areEnemies, type Creature } from '../model/creature';
import { targetOf } from '../rules/activity/use';
import type { Command } from '../rules/registered';
import { aimed, commandFor, wayToAim, type Aimed } from './aiming';
import { isInReach, type Goal } from './approach';
import { bestLeg, following } from './closing';
import { act, hasDone, type Turn } from './commands';
import { BASIC, rangeOf, useAt, type Option, type Outlook } from './outlook';

export interface Means<Sheet> {
  /** How far it can move this turn. */
  allowance: number;
  options: readonly Option[];
  /** Scores the tiles in reach of an enemy, where some are better than others. */
  prefers?(target: Creature<Sheet>, reach: number): Goal['prefers'];
}

/** A way to the enemies, as near as the option with the shortest range needs. */
export function advance<Sheet>(outlook: Outlook<Sheet>, turn: Turn<Sheet>, means: Means<Sheet>): Command[] {
  const { system, targets } = outlook;
  const [first] = targets;
  if (!first) return [];
  const ranges = means.options
    .filter(({ activity }) => !['self', 'ally'].includes(targetOf(system.combat.activities.terms, activity)))
    .map((option) => rangeOf(outlook, useAt(outlook, option, first)));
  if (ranges.length === 0) return [];
  const reach = Math.min(...ranges);
  const goals = targets.map((target) => ({ target, reach, prefers: means.prefers?.(target, reach) }));
  return following(turn, bestLeg(system.combat.movement, turn, means.allowance, goals)?.leg);
}

/** The move that leads to the best use, or none where that can be made from here. */
function moveFor<Sheet>(
  outlook: Outlook<Sheet>,
  turn: Turn<Sheet>,
  means: Means<Sheet>,
  wishes: readonly Aimed<Sheet>[],
): Command[] {
  const { system, actor } = outlook;
  const { allowance, options } = means;
  const tiles = wayToAim(outlook, options, { allowance, provokes: false }, wishes[0]?.worth ?? 0);
  if (tiles) return [act(actor, 'move', [], { tiles })];
  for (const { option, targets, tiles: area, closesTo } of wishes) {
    const target = targets.at(-1);
    if (area) return [];
    // What a creature does for itself, it can do as well on its way to the enemy.
    if (!target || target.id === actor.id) continue;
    const reach = closesTo ?? rangeOf(outlook, useAt(outlook, option, target));
    const prefers = areEnemies(target, actor) ? means.prefers?.(target, reach) : undefined;
    if (closesTo === undefined && !prefers) return [];
    const leg = bestLeg(system.combat.movement, turn, allowance, [{ target, reach, prefers }])?.leg;
    if (leg?.kind === 'move' && leg.arrives) return following(turn, leg);
    if (closesTo === undefined) return [];
  }
  return aimed(outlook, options).some(({ targets }) => targets.some(({ id }) => id !== actor.id))
    ? []
    : advance(outlook, turn, means);
}

/** With nothing but its basic attack, a creature has nothing to weigh. */
function* moveAndAttack<Sheet>(
  outlook: Outlook<Sheet>,
  turn: Turn<Sheet>,
  means: Means<Sheet>,
): Iterable<Command> {
  const { system, state, actor, targets } = outlook;
  const { movement } = system.combat;
  const reach = rangeOf(outlook, useAt(outlook, BASIC, targets[0] ?? actor));
  const near = targets.filter((target) => isInReach(movement, state, actor, target, reach));
  if (means.allowance > 0) {
    const [target] = near;
    const prefers = target && means.prefers?.(target, reach);
    if (!target) yield* advance(outlook, turn, means);
    else if (prefers)
      yield* following(turn, bestLeg(movement, turn, means.allowance, [{ target, reach, prefers }])?.leg);
  }
  for (const target of near) yield commandFor(actor, { option: BASIC, targets: [target] });
}

/** The game stops asking for this once the creature has had its action. */
export function* moveAndUse<Sheet>(
  outlook: Outlook<Sheet>,
  done: readonly Command[],
  given: Means<Sheet>,
): Iterable<Command> {
  const { state, actor } = outlook;
  const turn = { state, actor, done };
  const means = actor.at && !hasDone(turn, 'move') ? given : { ...given, allowance: 0 };
  const { allowance, options } = means;
  if (options.length === 1 && options[0] === BASIC) return yield* moveAndAttack(outlook, turn, means);
  const wishes = aimed(outlook, options, allowance);
  if (allowance > 0) yield* moveFor(outlook, turn, means, wishes);
  const needsMove = wishes.some(({ closesTo }) => closesTo !== undefined);
  for (const aim of needsMove ? aimed(outlook, options) : wishes) yield commandFor(actor, aim);
}

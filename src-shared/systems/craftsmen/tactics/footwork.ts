/** Chooses where a creature stands. */

import { Wayfinder } from '../../../features/movement/routes';
import { entersKnownTrap } from '../../../features/traps/places';
import type { Tile } from '../../../grid/geometry';
import { areAllies } from '../../../model/creature';
import type { Command } from '../../../rules/registered';
import { distanceBetween } from '../../../rules/space';
import { approach, isInReach, type Goal, type Leg } from '../../../tactics/approach';
import { act } from '../../../tactics/commands';
import { walking } from '../modifiers';
import { whyCannotShift } from '../movement';
import { isMelee } from '../stats';
import { areAdjacent, flankingPartner, MOVEMENT } from '../threat';
import type { Fighter, Outlook } from './repertoire';

/** A ranged attacker keeps at least this many tiles from its enemies. */
const ELBOW_ROOM = 4;

/** The target that a creature means to attack, and the range of that attack. */
export interface Quarry {
  target: Fighter;
  reach: number;
}

function roomAt({ actor: { size }, targets }: Outlook, at: Tile | null): number {
  const place = { at, size };
  let room = ELBOW_ROOM;
  for (const enemy of targets) room = Math.min(room, distanceBetween(MOVEMENT, place, enemy) ?? 0);
  return room;
}

const flanksFrom = ({ state, actor }: Outlook, target: Fighter, at: Tile): boolean =>
  flankingPartner(state, actor, target, at) !== undefined;

export const hasAllyOn = ({ state, actor }: Outlook, target: Fighter): boolean =>
  state.creatures.some(
    (ally) =>
      areAllies(ally, actor) &&
      ally.id !== actor.id &&
      ally.life === 'up' &&
      areAdjacent(state, ally, target),
  );

/** Scores tiles by flanking for a melee attacker, and by room for a ranged one. Undefined where all tiles are alike. */
function tileScorer(outlook: Outlook, { target, reach }: Quarry): Goal['prefers'] {
  if (!isMelee({ range: reach })) return (tile) => roomAt(outlook, tile) / ELBOW_ROOM;
  return hasAllyOn(outlook, target) ? (tile) => Number(flanksFrom(outlook, target, tile)) : undefined;
}

export function legToward(outlook: Outlook, quarry: Quarry, gait = walking(outlook.actor)): Leg | undefined {
  const { target, reach } = quarry;
  return approach(MOVEMENT, outlook.state, outlook.actor, gait, {
    target,
    reach,
    prefers: tileScorer(outlook, quarry),
  });
}

/** The best of these tiles to fight from, if any is better than the creature's own. */
export function betterTile(outlook: Outlook, quarry: Quarry, tiles: () => Tile[]): Tile | undefined {
  const { state, actor } = outlook;
  const { at: here, size } = actor;
  const scorer = tileScorer(outlook, quarry);
  const scoreOf = (at: Tile): number =>
    isInReach(MOVEMENT, state, { at, size }, quarry.target, quarry.reach) ? (scorer?.(at) ?? 1) : -1;
  if (!here) return undefined;
  let best: { tile?: Tile; score: number } = { score: scoreOf(here) };
  for (const tile of best.score < 1 ? tiles() : []) {
    const score = entersKnownTrap(state, actor, here, tile) ? -1 : scoreOf(tile);
    if (score > best.score) best = { tile, score };
  }
  return best.tile;
}

export const betterByShifting = (outlook: Outlook, quarry: Quarry, allowance: number): Tile | undefined =>
  betterTile(outlook, quarry, () =>
    whyCannotShift(outlook.state, outlook.actor)
      ? []
      : new Wayfinder(MOVEMENT, outlook.state, outlook.actor, { allowance, provokes: false })
          .reachable()
          .map(({ tile }) => tile),
  );

export function* follow({ actor }: Outlook, leg: Leg | undefined): Iterable<Command> {
  if (leg?.kind === 'move') yield act(actor, 'move', [], { tiles: leg.path });
  if (leg?.kind === 'door') yield { type: 'swing', door: leg.door.id, open: true };
}

/** A creature that a thrown object has landed on leaves by the shortest way, with a shift where that is enough. */
export function* getClear({ state, actor }: Outlook): Iterable<Command> {
  const [nearest] = new Wayfinder(MOVEMENT, state, actor, walking(actor))
    .reachable()
    .sort((a, b) => a.cost - b.cost);
  if (!nearest) return;
  yield act(actor, 'shift', [], { tiles: [nearest.tile] });
  yield act(actor, 'move', [], { tiles: [nearest.tile] });
}

/** Spends the move action on a place to attack from: in reach, flanking or out of harm's way, and never provoking. */
export function* takePosition(outlook: Outlook, quarry: Quarry): Iterable<Command> {
  const { state, actor } = outlook;
  if (!actor.at) return;
  const isThere = isInReach(MOVEMENT, state, actor, quarry.target, quarry.reach);
  if (isThere && (tileScorer(outlook, quarry)?.(actor.at) ?? 1) === 1) return;
  const isEngaged = roomAt(outlook, actor.at) <= 1;
  const tile = isEngaged && betterByShifting(outlook, quarry, 1);
  if (tile) yield act(actor, 'shift', [], { tiles: [tile] });
  const leg = isEngaged && isThere ? undefined : legToward(outlook, quarry);
  if (leg?.kind === 'door' || (leg?.kind === 'move' && !(leg.provokes && (isThere || isEngaged))))
    yield* follow(outlook, leg);
}

/** The moves that an activity makes: pushing, pulling, and a shift to wherever the DM points. */

import {
  directionFrom,
  overlaps,
  sameTile,
  squareAt,
  stepped,
  tileText,
  touches,
  type Rect,
  type Tile,
} from '../../grid/geometry';
import { obstacleBetween } from '../../grid/steps';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { fieldOf, footprintOf, hindranceAt } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import type { ActivityRules } from '../../rules/system/activities';
import { counted } from '../../util/text';
import { moveAlong } from '../traps/meeting';
import { walkPlainly } from './plain-movement';
import { Wayfinder } from './routes';

/** Nothing stops a creature that is forced over an edge. */
export function obstacleTo(ctx: StepContext, creature: Creature, to: Tile): string | undefined {
  const stride = {
    size: creature.size,
    rise: ctx.system.combat.movement.stepHeight(ctx.state.house),
    drop: Infinity,
  };
  return (
    (creature.at ? obstacleBetween(fieldOf(ctx.state), creature.at, to, stride) : undefined) ??
    hindranceAt(ctx.state, creature, to)
  );
}

/** A push keeps its line. A pull bends toward its source, and ends beside it. */
function forcedWay(
  ctx: StepContext,
  target: Creature,
  source: Creature | Rect,
  way: 'push' | 'pull',
  tiles: number,
): { path: Tile[]; obstacle?: string } {
  const from = 'at' in source ? footprintOf(source) : source;
  const start = footprintOf(target);
  const path: Tile[] = [];
  for (let at = target.at; at && from && start && path.length < tiles; path.push(at)) {
    const here = squareAt(at, target.size);
    if ((way === 'pull' ? touches : overlaps)(here, from)) break;
    const next = stepped(at, way === 'push' ? directionFrom(from, start) : directionFrom(here, from));
    const obstacle = obstacleTo(ctx, { ...target, at }, next);
    if (obstacle) return { path, obstacle };
    at = next;
  }
  return { path };
}

/**
 * Moves a creature away from another or from a trap, or toward it. That provokes nobody, and rough ground does not slow it.
 * `isStoppedAt` moves it one tile, and says whether a trap stops it there.
 */
export function force(
  ctx: StepContext,
  target: Creature,
  source: Creature | Rect,
  way: 'push' | 'pull',
  tiles: number,
  isStoppedAt: (tile: Tile) => boolean = (tile) => !moveAlong(ctx, target.id, [tile], { forced: true }),
): void {
  const { path, obstacle } = forcedWay(ctx, target, source, way, tiles);
  const gone = target.at ? path.length : Math.max(0, tiles);
  const distance = ctx.system.combat.movement.lengthText?.(gone) ?? counted(gone, 'tile');
  ctx.tell({
    text: `${target.name} is ${way}ed ${distance}${obstacle ? `, up against ${obstacle}` : ''}`,
    about: [target.id],
  });
  for (const tile of path) {
    const isStopped = isStoppedAt(tile);
    // A zone or a trap on the way may have thrown it elsewhere.
    if (!sameTile(ctx.creature(target.id).at ?? tile, tile)) return;
    if (isStopped && tile !== path.at(-1))
      return ctx.tell({
        text: `${target.name} goes no farther`,
        aside: `at ${tileText(tile)}`,
        about: [target.id],
      });
  }
}

/** Where a move that an activity grants ends: at `given` if that is in reach, or else where the DM says. */
export function destinationFor(
  ctx: StepContext,
  mover: Creature,
  gait: Gait,
  verb: string,
  given?: Tile,
): Tile | undefined {
  const most = Math.max(0, gait.allowance);
  const length = gait.lengthText?.(most) ?? counted(most, 'tile');
  if (!mover.at) return void ctx.tell({ text: `${mover.name} ${verb} up to ${length}`, about: [mover.id] });
  const tiles = new Wayfinder(ctx.system.combat.movement, ctx.state, mover, gait)
    .reachable()
    .map(({ tile }) => tile);
  if (given && tiles.some((tile) => sameTile(tile, given))) return given;
  return askWhereTo(ctx, mover, tiles, verb, length);
}

/** Asks the DM on which of these tiles a move ends, if on any. */
export function askWhereTo(
  ctx: StepContext,
  mover: Creature,
  tiles: readonly Tile[],
  verb: string,
  length: string,
): Tile | undefined {
  if (tiles.length === 0) return void ctx.tell({ text: `${mover.name} gets nowhere`, about: [mover.id] });
  const answer = ctx.ask({
    key: `tile ${mover.id}`,
    about: mover.id,
    label: `${mover.name} ${verb} where?`,
    detail: `Up to ${length}.`,
    choices: [
      { value: 'no', label: 'Stay' },
      ...tiles.map((tile) => ({ value: tileText(tile), label: tileText(tile), tile })),
    ],
  });
  return tiles.find((tile) => tileText(tile) === answer);
}

/** For a game in which nothing but a trap or a zone comes of being moved. */
export const PLAIN_MOVES: Pick<ActivityRules<unknown>, 'force' | 'shift'> = {
  force: (ctx, target, source, way, tiles) => force(ctx, target, source, way, tiles),
  shift(ctx, mover, allowance) {
    const gait = { allowance, provokes: false };
    const tile = destinationFor(ctx, mover, gait, 'shifts');
    if (tile) walkPlainly(ctx, mover, gait, [tile]);
  },
};

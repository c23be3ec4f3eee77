import TinyQueue from 'tinyqueue';
import { DIRECTIONS, sameTile, stepped, type Tile } from './geometry';
import { TileMap } from './tile-map';

export interface Walker {
  /** What one step costs, or null where it cannot be taken. */
  costOf(from: Tile, to: Tile): number | null;
  /** How much to avoid leaving this tile, among ways that cost the same. */
  riskOf?(tile: Tile): number;
}

export interface Reached {
  tile: Tile;
  cost: number;
  /** Settles which of two equally cheap ways is taken: the safer, and then the straighter. */
  tieBreak: number;
  from: Reached | null;
}

const DIAGONAL_PENALTY = 0.01;

const compare = (a: Reached, b: Reached): number => a.cost - b.cost || a.tieBreak - b.tieBreak;

/** Yields tiles nearest first, as far as the budget goes. It never looks beyond that, however large the map. */
export function* spread(start: Tile, budget: number, walker: Walker): Generator<Reached> {
  const first: Reached = { tile: start, cost: 0, tieBreak: 0, from: null };
  const best = new TileMap<Reached>();
  best.set(start, first);
  const queue = new TinyQueue([first], compare);
  for (let here = queue.pop(); here; here = queue.pop()) {
    if (best.get(here.tile) !== here) continue;
    yield here;
    if (here.cost >= budget) continue;
    const risk = walker.riskOf?.(here.tile) ?? 0;
    for (const direction of DIRECTIONS) {
      const tile = stepped(here.tile, direction);
      const known = best.get(tile);
      const cost = known && known.cost <= here.cost ? null : walker.costOf(here.tile, tile);
      if (cost === null || here.cost + cost > budget) continue;
      const tieBreak = here.tieBreak + risk + (direction.x !== 0 && direction.y !== 0 ? DIAGONAL_PENALTY : 0);
      const next = { tile, cost: here.cost + cost, tieBreak, from: here };
      if (known && compare(next, known) >= 0) continue;
      queue.push(best.set(tile, next));
    }
  }
}

export function nearest(
  start: Tile,
  budget: number,
  walker: Walker,
  isGoal: (tile: Tile) => boolean,
): Reached | undefined {
  for (const reached of spread(start, budget, walker)) if (isGoal(reached.tile)) return reached;
  return undefined;
}

/** The tiles stepped on, in order, without the start. */
export function pathTo(end: Reached): Tile[] {
  const path: Tile[] = [];
  for (let here = end; here.from; here = here.from) path.push(here.tile);
  return path.reverse();
}

/** The cheapest way to one tile, where no step costs less than 1. It heads for the goal, and gives up after `most` tiles. */
export function wayTo(start: Tile, goal: Tile, walker: Walker, most: number): Tile[] | undefined {
  const left = ({ x, y }: Tile): number => Math.max(Math.abs(goal.x - x), Math.abs(goal.y - y));
  const detours: Walker = {
    costOf(from, to) {
      const cost = walker.costOf(from, to);
      return cost && cost + left(to) - left(from);
    },
  };
  let tried = 0;
  for (const reached of spread(start, Infinity, detours)) {
    if (sameTile(reached.tile, goal)) return pathTo(reached);
    if (++tried >= most) break;
  }
  return undefined;
}

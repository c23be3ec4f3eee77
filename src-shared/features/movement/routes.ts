/** Finds and checks the routes of creatures across the field in a fight. */

import { upperFirst } from 'es-toolkit';
import { isInside } from '../../grid/battlefield';
import { sameTile, squareAt, stepped, stepsApart, tileText, type Tile } from '../../grid/geometry';
import { nearest, pathTo, spread, type Reached, type Walker } from '../../grid/paths';
import { terrainOf, type Footing, type Terrain } from '../../grid/terrain';
import { areEnemies, type Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { sceneryOn } from '../../rules/scenery';
import { fieldOf, hindranceAt, occupantInWay, zoneRoughnessOf } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import type { Movement } from '../../rules/system/movement';
import { refuse } from '../../util/refusal';
import { entersKnownTrap, firstTrapOn, type TrapAhead } from '../traps/places';

/** A way is looked for this far past the allowance, so that the DM can see by how much a move falls short. */
const SEARCH_BEYOND = 20;

export interface Route<Sheet = unknown> {
  path: Tile[];
  cost: number;
  provoked: Creature<Sheet>[];
  /** The reason for each rule that the route breaks. */
  objections: string[];
  /** The first trap on it, at which the DM will be asked. */
  trap?: TrapAhead;
}

/** A mover overlaps a creature while its top left tile is strictly within that creature's bounds. */
interface Bounds {
  name: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function nameOn(all: readonly Bounds[], { x, y }: Tile): string | undefined {
  for (const each of all)
    if (x > each.left && x < each.right && y > each.top && y < each.bottom) return each.name;
  return undefined;
}

/** One creature's ways across the field as it now stands. */
export class Wayfinder<Sheet> implements Walker {
  readonly start: Tile;
  readonly #terrain: Terrain;
  readonly #isZoned: ((tile: Tile) => boolean) | undefined;
  /** The creatures that bar the way, and those that only slow it. */
  readonly #foes: Bounds[] = [];
  readonly #crowd: Bounds[] = [];
  /** For a mover that starts under scenery, the field without its low scenery: it can crawl until it is clear. */
  readonly #crawlway: Terrain | undefined;

  constructor(
    private readonly movement: Movement<Sheet>,
    private readonly state: PlayState<Sheet>,
    private readonly mover: Creature<Sheet>,
    private readonly gait: Gait,
  ) {
    const field = fieldOf(state);
    const ledge = gait.climbs ? Infinity : movement.stepHeight(state.house);
    const stride = { size: mover.size, rise: ledge, drop: ledge, leaps: gait.leaps };
    this.#terrain = terrainOf(field, stride);
    this.#isZoned = zoneRoughnessOf(state, mover.size);
    for (const other of state.creatures) {
      const { name, at, size, life } = other;
      if (!at || life === 'dead' || other.id === mover.id) continue;
      const passing =
        movement.passing?.(mover, other, state.house) ??
        (areEnemies(other, mover) && (life === 'up' || !movement.crossesFallen) ? 'barred' : 'free');
      if (passing !== 'free')
        (passing === 'barred' ? this.#foes : this.#crowd).push({
          name,
          left: at.x - mover.size,
          right: at.x + size,
          top: at.y - mover.size,
          bottom: at.y + size,
        });
    }
    this.start = mover.at ?? refuse(`${mover.name} is not on the field.`);
    this.#crawlway =
      sceneryOn(state, mover) &&
      terrainOf({ ...field, scenery: field.scenery.filter(({ tall }) => tall) }, stride);
  }

  #terrainFrom(at: Tile): Terrain {
    return this.#crawlway && sceneryOn(this.state, { at, size: this.mover.size })
      ? this.#crawlway
      : this.#terrain;
  }

  obstacle(from: Tile, to: Tile): string | undefined {
    const terrain = this.#terrainFrom(from);
    return terrain.isOpen(from, to) ? nameOn(this.#foes, to) : terrain.obstacle(from, to);
  }

  costOf(from: Tile, to: Tile): number | null {
    const terrain = this.#terrainFrom(from);
    const here = terrain.at(from);
    const there = terrain.step(here, from, to);
    return there && !nameOn(this.#foes, to) ? this.#price(from, to, here, there) : null;
  }

  riskOf(tile: Tile): number {
    return this.provokedAt(tile).length;
  }

  provokedAt(tile: Tile, to?: Tile): Creature<Sheet>[] {
    return this.gait.provokes ? (this.movement.provokedAt?.(this.state, this.mover, tile, to) ?? []) : [];
  }

  #price(from: Tile, to: Tile, here: Footing, there: Footing): number {
    const diagonal = from.x !== to.x && from.y !== to.y;
    const onFoot = !this.gait.leaps;
    const usual = this.movement.stepCost(
      {
        diagonal,
        fromRough: onFoot && (here.isRough || (this.#isZoned?.(from) ?? false)),
        toRough: onFoot && (there.isRough || (this.#isZoned?.(to) ?? false) || !!nameOn(this.#crowd, to)),
        rise: there.height - here.height,
      },
      this.state.house,
    );
    return this.gait.costs ? this.gait.costs(usual) : usual;
  }

  #isFree(tile: Tile): boolean {
    return (
      this.#terrain.isClear(tile) && !occupantInWay(this.state, this.mover, tile, this.movement.crossesFallen)
    );
  }

  /** Every tile on which the move could end, going on from `from` with `spent` used up. */
  reachable(from: Tile = this.start, spent: number = 0): Reached[] {
    return [...spread(from, (this.gait.pacing?.unhurried ?? this.gait.allowance) - spent, this)].filter(
      ({ tile, cost }) => cost > 0 && this.#isFree(tile),
    );
  }

  /** As much of a path as the allowance pays for and nothing bars, ending on a free tile. */
  asFarAsItGoes(path: readonly Tile[]): Pick<Route, 'path' | 'cost'> {
    let at = this.start;
    let cost = 0;
    const paid: { tile: Tile; cost: number }[] = [];
    for (const tile of path) {
      const step = this.costOf(at, tile);
      if (step === null || (cost += step) > this.gait.allowance) break;
      paid.push({ tile: (at = tile), cost });
    }
    const last = paid.findLastIndex(({ tile }) => this.#isFree(tile));
    return { path: path.slice(0, last + 1), cost: paid[last]?.cost ?? 0 };
  }

  /** The nearest free tile that meets a condition. */
  seek(isGoal: (tile: Tile) => boolean): Tile | undefined {
    return nearest(
      this.start,
      this.gait.allowance + SEARCH_BEYOND,
      this,
      (tile) => isGoal(tile) && this.#isFree(tile),
    )?.tile;
  }

  /** A way that keeps off the traps that the party knows of, but for any at its end. */
  #detour(from: Tile, to: Tile, budget: number): Reached | undefined {
    const wary: Walker = {
      costOf: (a, b) =>
        !sameTile(b, to) && entersKnownTrap(this.state, this.mover, a, b) ? null : this.costOf(a, b),
      riskOf: (tile) => this.riskOf(tile),
    };
    return nearest(from, budget, wary, (tile) => sameTile(tile, to));
  }

  /** The cheapest way, or a straight one through whatever bars it. A neighbouring tile is always one step. */
  #leg(from: Tile, to: Tile, left: number): Tile[] {
    const steps = stepsApart(from, 1, to, 1);
    if (steps <= 1 && !this.obstacle(from, to)) return steps === 0 ? [] : [to];
    const found = nearest(from, this.gait.allowance + SEARCH_BEYOND, this, (tile) => sameTile(tile, to));
    if (found) {
      const way = pathTo(found);
      const isTrapped = way.some((tile, at) =>
        entersKnownTrap(this.state, this.mover, way[at - 1] ?? from, tile),
      );
      const detour = isTrapped && this.#detour(from, to, Math.min(left, found.cost + SEARCH_BEYOND));
      return detour ? pathTo(detour) : way;
    }
    const path: Tile[] = [];
    for (let at = from; !sameTile(at, to); path.push(at))
      at = stepped(at, { x: Math.sign(to.x - at.x), y: Math.sign(to.y - at.y) });
    return path;
  }

  route(waypoints: readonly Tile[]): Route<Sheet> {
    const { mover, gait, state } = this;
    const route: Route<Sheet> = { path: [], cost: 0, provoked: [], objections: [] };
    let at = this.start;
    let barred: string | undefined;
    for (const waypoint of waypoints) {
      if (!isInside(fieldOf(state), squareAt(waypoint, mover.size)))
        refuse(`At ${tileText(waypoint)}, ${mover.name} would be off the field.`);
      for (const next of this.#leg(at, waypoint, gait.allowance - route.cost)) {
        barred ??= this.obstacle(at, next);
        route.cost += this.#price(at, next, this.#terrain.at(at), this.#terrain.at(next));
        for (const foe of this.provokedAt(at, next))
          if (!route.provoked.includes(foe)) route.provoked.push(foe);
        route.path.push((at = next));
      }
    }
    const hindrance = !this.#isFree(at) && hindranceAt(state, mover, at, this.movement.crossesFallen);
    if (barred) route.objections.push(`${upperFirst(barred)} is in the way.`);
    else if (hindrance && route.path.length > 0)
      route.objections.push(`A move cannot end where ${hindrance} is.`);
    if (route.cost > gait.allowance)
      route.objections.push(
        `That takes ${gait.lengthText?.(route.cost) ?? `${route.cost} tiles`} of movement, and ${mover.name} has ${gait.lengthText?.(gait.allowance) ?? gait.allowance}.`,
      );
    const trap = firstTrapOn(state, mover, route.path);
    return trap ? { ...route, trap } : route;
  }
}

/** The cost of the part of a planned way that was walked. `state` is the table before the move. */
export const costOfPart = <Sheet>(
  movement: Movement<Sheet>,
  state: PlayState<Sheet>,
  mover: Creature<Sheet>,
  whole: Pick<Route, 'path' | 'cost'>,
  walked: readonly Tile[],
): number =>
  walked.length === whole.path.length
    ? whole.cost
    : new Wayfinder(movement, state, mover, { allowance: whole.cost, provokes: false }).route(walked).cost;

/** Plans a move for `decide`, and objects to each rule that it breaks. */
export function lawfulRoute<Sheet>(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  waypoints: readonly Tile[],
): Route<Sheet> {
  const route = new Wayfinder(ctx.system.combat.movement, ctx.state, mover, gait).route(waypoints);
  if (route.path.length === 0) refuse(`Choose where ${mover.name} goes.`);
  for (const objection of route.objections) ctx.forbid(objection);
  return route;
}

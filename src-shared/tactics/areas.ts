/** Places an area where it does the most good and harms no friend, and finds a better tile to aim one from. */

import { Wayfinder } from '../features/movement/routes';
import { entersKnownTrap } from '../features/traps/places';
import { anchorOf, boundsOf, isPlaced, reachOf, surrounds, type Shape } from '../grid/areas';
import { isInside } from '../grid/battlefield';
import { gapBetween, overlaps, squareAt, stepsApart, tilesUnder, type Tile } from '../grid/geometry';
import { pathTo, type Reached } from '../grid/paths';
import { areAllies, areEnemies, hasHp, type Creature } from '../model/creature';
import { fieldOf, occupantsOf, sightOf } from '../rules/space';
import type { Gait } from '../rules/system/actions';
import { extentOf, useAt, type Option, type Outlook } from './outlook';
import { worthOf } from './worth';

/** An area is aimed by so many of the creatures that it is meant for. It may catch more. */
const MOST_MARKS = 8;
/** How many tiles a creature considers moving to before it aims. */
const MOST_STANDPOINTS = 8;

export interface Placement<Sheet> {
  tile: Tile;
  caught: Creature<Sheet>[];
  worth: number;
}

/** One area, and the creatures that it is meant for. Each creature that it could catch is weighed once. */
export class AreaAimer<Sheet> {
  readonly #catchable: Creature<Sheet>[];
  readonly #worths = new Map<Creature<Sheet>, number>();

  constructor(
    private readonly outlook: Outlook<Sheet>,
    private readonly option: Option,
    private readonly shape: Shape,
    private readonly marks: readonly Creature<Sheet>[],
  ) {
    const { state, actor } = outlook;
    const { catches = 'foes' } = option.activity;
    this.#catchable = state.creatures.filter(
      (each) =>
        each.life !== 'dead' &&
        hasHp(each) &&
        (areEnemies(each, actor)
          ? catches !== 'allies' && outlook.targets.includes(each)
          : catches === 'everyone' || (catches === 'allies' && areAllies(each, actor))) &&
        (each.id !== actor.id || isPlaced(shape)),
    );
  }

  #worthOn(creature: Creature<Sheet>): number {
    let worth = this.#worths.get(creature);
    if (worth === undefined) {
      worth = worthOf(this.outlook, useAt(this.outlook, this.option, creature), creature, false);
      this.#worths.set(creature, worth);
    }
    return worth;
  }

  /** The marks that it might catch from a tile. */
  #near(from: Tile | null, slack: number = 0): Creature<Sheet>[] {
    const { shape, marks } = this;
    const most = extentOf(shape) + (isPlaced(shape) ? shape.size : 0) + slack;
    return marks.filter(
      ({ at, size }) => at && (!from || stepsApart(from, this.outlook.actor.size, at, size) <= most),
    );
  }

  /** Each mark's tile, the tile midway between each two and, for a placed area, tiles that put a mark at its edge. */
  #tilesToTry(from: Tile | null): Tile[] {
    const { shape } = this;
    const spots: Tile[] = [];
    for (const { at } of this.#near(from)) if (at && spots.length < MOST_MARKS) spots.push(at);
    if (from && surrounds(shape)) return spots.length > 0 ? [from] : [];
    const tiles = [...spots];
    const edge = !isPlaced(shape) ? 0 : shape.kind === 'area' ? shape.size >> 1 : shape.size;
    for (const [place, a] of spots.entries()) {
      for (const b of spots.slice(place + 1)) tiles.push({ x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 });
      if (edge === 0) continue;
      const { x, y } = a;
      tiles.push({ x: x + edge, y }, { x: x - edge, y }, { x, y: y + edge }, { x, y: y - edge });
    }
    return tiles;
  }

  #canPlace(from: Tile | null, tile: Tile): boolean {
    const { shape } = this;
    const { system, state, actor } = this.outlook;
    if (!isInside(fieldOf(state), squareAt(tile))) return false;
    if (!from || !isPlaced(shape)) return true;
    const source = squareAt(from, actor.size);
    return (
      system.combat.movement.distance(...gapBetween(source, anchorOf(shape, source, tile)), state.house) <=
        shape.within && sightOf(state, { at: from, size: actor.size }, { at: tile }) !== 'none'
    );
  }

  /** The best aim from a tile, or from nowhere for a lair, if one is worth more than `toBeat`. */
  from(from: Tile | null, toBeat: number = 0): Placement<Sheet> | undefined {
    const { shape } = this;
    const { state, actor } = this.outlook;
    let best: Placement<Sheet> | undefined;
    for (const tile of this.#tilesToTry(from)) {
      const source = squareAt(from ?? tile, actor.size);
      const bounds = boundsOf(shape, source, tile);
      const under = this.#catchable.filter(({ at, size }) => at && overlaps(squareAt(at, size), bounds));
      const least = best?.worth ?? toBeat;
      // Walls are costly to trace, so an aim that could not be the best even without them is dropped first.
      let most = 0;
      for (const each of under) if (this.marks.includes(each)) most += Math.max(0, this.#worthOn(each));
      if (most <= least || !this.#canPlace(from, tile)) continue;
      const reaches = reachOf(fieldOf(state), shape, source, tile);
      const caught = under.filter(({ at, size }) => at && tilesUnder(at, size).some(reaches));
      let worth = 0;
      for (const each of caught)
        worth += this.#worthOn(each) < 0 && !areEnemies(each, actor) ? -Infinity : this.#worthOn(each);
      if (worth > least) best = { tile, caught, worth };
    }
    return best;
  }

  /**
   * A way to a tile from which an area that spreads from its user is worth more than `toBeat`. Only a few of the tiles
   * that have the most marks near them are tried.
   */
  afterMoving(gait: Gait, toBeat: number): { path: Tile[]; worth: number } | undefined {
    const { system, state, actor } = this.outlook;
    if (!actor.at || isPlaced(this.shape)) return undefined;
    let most = 0;
    for (const mark of this.#near(actor.at, gait.allowance)) most += Math.max(0, this.#worthOn(mark));
    if (most <= toBeat) return undefined;

    const finder = new Wayfinder(system.combat.movement, state, actor, gait);
    const isSafe = ({ tile, from }: Reached): boolean =>
      !from ||
      (finder.provokedAt(from.tile).length === 0 &&
        !entersKnownTrap(state, actor, from.tile, tile) &&
        isSafe(from));
    let crowd = 1;
    let standpoints: Reached[] = [];
    for (const reached of finder.reachable()) {
      const { length } = this.#near(reached.tile);
      if (length < crowd || occupantsOf(state, squareAt(reached.tile, actor.size), actor.id).length > 0)
        continue;
      if (length > crowd) standpoints = [];
      crowd = length;
      standpoints.push(reached);
    }
    const stride = Math.ceil(standpoints.length / MOST_STANDPOINTS);
    let best: { path: Tile[]; worth: number } | undefined;
    for (const [place, reached] of standpoints.entries()) {
      const placement = place % stride === 0 && this.from(reached.tile, best?.worth ?? toBeat);
      if (placement && isSafe(reached)) best = { path: pathTo(reached), worth: placement.worth };
    }
    return best;
  }
}

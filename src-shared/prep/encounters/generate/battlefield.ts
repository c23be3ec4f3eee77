/** Generates the battlefield of an encounter from a kind of place and a seed. */

import { heightAt, isInside, type Battlefield } from '../../../grid/battlefield';
import { grown, sameTile, squareAt, tilesOf, type Rect, type Tile } from '../../../grid/geometry';
import { nearest, pathTo, type Walker } from '../../../grid/paths';
import { obstacleBetween } from '../../../grid/steps';
import { refuse } from '../../../util/refusal';
import { Chance } from '../../chance';
import { boundsOf } from '../../dungeon/shapes';
import { campsOn } from '../ground';
import type { Encounter } from '../model';
import { placeNamed } from './places';
import { Plot } from './plot';

/** The road between the two sides is level, and wide enough for a large creature, so that it serves in every game. */
const ROAD = { size: 2, rise: 0, drop: 0 };
/** How many steps around an obstacle are better than clearing it. */
const CLEARING_COST = 15;

/** The way between two tiles that needs the least clearing. */
function roadBetween(field: Battlefield, start: Tile, goal: Tile): Rect[] {
  const surveyor: Walker = {
    costOf(from, to) {
      const square = squareAt(to, ROAD.size);
      if ((from.x !== to.x && from.y !== to.y) || !isInside(field, square)) return null;
      const isLevel = tilesOf(square).every((tile) => heightAt(field, tile) === 0);
      return isLevel && !obstacleBetween(field, from, to, ROAD) ? 1 : CLEARING_COST;
    },
  };
  const end = nearest(start, Infinity, surveyor, (tile) => sameTile(tile, goal));
  const path = end ? pathTo(end) : [];
  return path.map((to, nth) => boundsOf([path[nth - 1] ?? start, to].map((at) => squareAt(at, ROAD.size))));
}

/** The same field for the same recipe and size. Each side has open ground to stand on, and a way to the other. */
export function generateBattlefield(
  { place, seed }: NonNullable<Encounter['recipe']>,
  width: number,
  height: number,
): Battlefield {
  const plot = new Plot(width, height, new Chance(`${place} ${seed}`));
  (placeNamed(place) ?? refuse(`There is no such place as “${place}”.`)).lay(plot);
  plot.settleWater();
  const { party, foes } = campsOn(plot);
  plot.clear([party, foes].map((camp) => grown(squareAt(camp), 1)));
  plot.clear(roadBetween(plot.field, party, foes));
  return plot.field;
}

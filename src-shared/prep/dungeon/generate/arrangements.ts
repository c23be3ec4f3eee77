import { centreOf, stepped, tilesOf, type Tile } from '../../../grid/geometry';
import { bearingOf, type Bearing } from '../../../grid/raster';
import { nth, type Chance } from '../../chance';
import { distance } from '../shapes';
import type { Site } from './site';

interface Arranger {
  /** The tiles to try, best first. */
  tiles(site: Site, chance: Chance): Tile[];
  /** The words by which the read-aloud text says where the placed things are. */
  where(site: Site, placed: readonly Tile[]): string;
}

const nearestTo = (point: Tile, tiles: readonly Tile[]): Tile[] =>
  tiles.toSorted((a, b) => distance(a, point) - distance(b, point));

const middleOf = ({ box }: Site): Tile => stepped(centreOf(box), { x: -0.5, y: -0.5 });

const byWalls = (site: Site): Tile[] => site.free.filter((tile) => site.wallsBeside(tile).length > 0);

export const wallBehind = (site: Site, tile: Tile): Bearing => bearingOf(nth(site.wallsBeside(tile), 0));

const around = (site: Site, tiles: readonly Tile[], chance: Chance): Tile[] =>
  tiles.length === 0 ? [] : nearestTo(chance.pick(tiles), site.free).slice(0, 14);

function aside(site: Site, placed: readonly Tile[]): string {
  const side = site.sideOf(placed);
  return side ? `on the ${side} side` : 'in the middle';
}

const ifSeveral =
  (phrase: string): Arranger['where'] =>
  (site, placed) =>
    placed.length > 2 ? phrase : placed.length === 2 ? 'a little apart' : aside(site, placed);

/** Pairs that face each other across the room's long axis, from both ends inward. */
function rows({ box: { x, y, w, h } }: Site): Tile[] {
  const long = Math.max(w, h);
  const short = Math.min(w, h);
  const inset = short >= 8 ? 2 : 1;
  const steps = [inset, inset + (long - 2 * inset >= 9 ? 3 : 2)].filter((step) => long - 1 - 2 * step >= 2);
  return steps
    .flatMap((step) => [step, long - 1 - step])
    .flatMap((along) =>
      [inset, short - 1 - inset].map((across) =>
        w >= h ? { x: x + along, y: y + across } : { x: x + across, y: y + along },
      ),
    );
}

function across(site: Site, chance: Chance): Tile[] {
  const { box } = site;
  const { x, y } = middleOf(site);
  const shift = chance.within([-1, 1]);
  return tilesOf(
    box.w >= box.h ? { ...box, x: Math.round(x) + shift, w: 1 } : { ...box, y: Math.round(y) + shift, h: 1 },
  );
}

export const PATTERNS = {
  middle: { tiles: (site) => nearestTo(middleOf(site), site.free), where: aside },
  /** The middle of one wall. */
  head: {
    tiles: (site) => nearestTo(middleOf(site), byWalls(site)),
    where: (site, placed) => `against the ${wallBehind(site, nth(placed, 0))} wall`,
  },
  walls: {
    tiles: (site, chance) => chance.shuffled(byWalls(site).filter(({ x, y }) => (x + y) % 2 === 0)),
    where: (site, placed) => (placed.length > 1 ? 'along the walls' : aside(site, placed)),
  },
  rows: { tiles: rows, where: ifSeveral('in two rows') },
  scattered: {
    tiles: (site, chance) => chance.shuffled(site.free.filter(({ x, y }) => (x + y) % 2 === 0)),
    where: ifSeveral('here and there'),
  },
  nook: {
    tiles(site, chance) {
      const corners = byWalls(site).filter((tile) => site.wallsBeside(tile).length > 1);
      return around(site, corners.length > 0 ? corners : site.free, chance);
    },
    where: aside,
  },
  patch: { tiles: (site, chance) => around(site, site.free, chance), where: aside },
  across: {
    tiles: across,
    where: ({ box }) => (box.w >= box.h ? 'from north to south' : 'from west to east'),
  },
} satisfies Record<string, Arranger>;
export type Pattern = keyof typeof PATTERNS;

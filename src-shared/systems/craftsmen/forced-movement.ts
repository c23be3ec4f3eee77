/** Forced movement: push, pull, stumble, and getting out from under a thrown object. */

import { plainDice } from '../../dice/notation';
import { meetTraps } from '../../features/traps/meeting';
import {
  directionFrom,
  DIRECTIONS,
  grown,
  overlaps,
  sameTile,
  squareAt,
  stepped,
  tilesOf,
  tileText,
  touches,
  type Tile,
} from '../../grid/geometry';
import { obstacleBetween } from '../../grid/steps';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { covers, fieldOf, footprintOf, hindranceAt } from '../../rules/space';
import { counted } from '../../util/text';
import type { Resolver } from './ability/resolver';
import { houseRules } from './house';
import { stepOver, whyCannotShift } from './movement';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { areAdjacent } from './threat';

/** Nothing stops a creature that is forced over an edge. */
function obstacleTo(ctx: StepContext<Sheet>, creature: Creature, to: Tile): string | undefined {
  const stride = { size: creature.size, rise: houseRules(ctx.state.house).stepHeight, drop: Infinity };
  return (
    (creature.at ? obstacleBetween(fieldOf(ctx.state), creature.at, to, stride) : undefined) ??
    hindranceAt(ctx.state, creature, to)
  );
}

const freeSteps = (ctx: StepContext<Sheet>, creature: Creature): Tile[] =>
  DIRECTIONS.flatMap((direction) => (creature.at ? stepped(creature.at, direction) : [])).filter(
    (tile) => !obstacleTo(ctx, creature, tile),
  );

/** Picks among tiles by a die with that many sides, counted in reading order. */
function randomTile(
  ctx: StepContext<Sheet>,
  tiles: readonly Tile[],
  purpose: string,
  label: string,
): Tile | undefined {
  return tiles.length < 2
    ? tiles[0]
    : tiles[ctx.roll(plainDice(1, tiles.length), { purpose, subject: null, label }).total - 1];
}

/** The tile on which a dropped weapon lands. With no free tile beside the creature, it lands at its feet. */
export function randomTileBeside(ctx: StepContext<Sheet>, creature: Creature): Tile | null {
  const footprint = footprintOf(creature);
  if (!footprint) return null;
  const free = tilesOf(grown(footprint, 1)).filter(
    (at) =>
      !overlaps(squareAt(at), footprint) &&
      !hindranceAt(ctx.state, { id: '', size: 1 }, at) &&
      areAdjacent(ctx.state, creature, { at }),
  );
  return randomTile(ctx, free, 'dropping', `Where ${creature.name}’s weapon lands`) ?? creature.at;
}

/** Forces a creature one tile, and says whether a trap stops it there. */
function forcedStep(resolver: Resolver, id: string, to: Tile): boolean {
  const { ctx } = resolver;
  const before = ctx.creature(id);
  stepOver(resolver, before, to);
  return meetTraps(ctx, id, before.at, true);
}

/** A push keeps its line. A pull bends toward its source, and ends beside it. */
function forcedWay(
  ctx: StepContext<Sheet>,
  target: Creature,
  source: Creature,
  way: 'push' | 'pull',
  tiles: number,
): { path: Tile[]; obstacle?: string } {
  const from = footprintOf(source);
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

/** Moves a creature away from another, or toward it. That provokes nobody, and rough ground does not slow it. */
export function force(
  resolver: Resolver,
  target: Creature,
  source: Creature,
  way: 'push' | 'pull',
  tiles: number,
): void {
  const { ctx } = resolver;
  const { path, obstacle } = forcedWay(ctx, target, source, way, tiles);
  const distance = counted(target.at ? path.length : Math.max(0, tiles), 'tile');
  ctx.tell({
    text: `${target.name} is ${way}ed ${distance}${obstacle ? `, up against ${obstacle}` : ''}`,
    about: [target.id],
  });
  for (const tile of path) {
    if (forcedStep(resolver, target.id, tile) && tile !== path.at(-1))
      return ctx.tell({
        text: `${target.name} goes no farther`,
        aside: `at ${tileText(tile)}`,
        about: [target.id],
      });
    // A zone on the way may have thrown it elsewhere.
    if (!sameTile(ctx.creature(target.id).at ?? tile, tile)) break;
  }
}

/** A step at random, which provokes everyone but the one who caused it. */
export function stumble(resolver: Resolver, target: Creature, cause: string): void {
  const { ctx } = resolver;
  const { id, name } = target;
  if (!target.at) return ctx.tell({ text: `${name} stumbles a tile`, about: [id] });
  const to = randomTile(ctx, freeSteps(ctx, target), 'stumbling', `Where ${name} stumbles`);
  if (!to) return ctx.tell({ text: `${name} has no room to stumble`, about: [id] });
  ctx.tell({ text: `${name} stumbles`, aside: `to ${tileText(to)}`, about: [id] });
  provoke(resolver, id, `${name} stumbles`, cause);
  if (ctx.creature(id).life === 'up' && !obstacleTo(ctx, ctx.creature(id), to)) forcedStep(resolver, id, to);
}

/** Gets a creature out from under a large thrown object. */
export function vacate(resolver: Resolver, creature: Creature, area: readonly Tile[] | null): void {
  const { ctx } = resolver;
  if (!area) return;
  const able = !incapacityOf(creature) && !whyCannotShift(ctx.state, creature);
  const to = able ? freeSteps(ctx, creature).find((at) => !covers(area, { ...creature, at })) : undefined;
  ctx.tell({
    text: to ? `${creature.name} shifts clear` : `${creature.name} must get clear as soon as it can`,
    about: [creature.id],
  });
  if (to) forcedStep(resolver, creature.id, to);
}

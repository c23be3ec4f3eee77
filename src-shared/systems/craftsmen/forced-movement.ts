/** Forced movement: push, pull, stumble, and getting out from under a thrown object. */

import { plainDice } from '../../dice/notation';
import { force, obstacleTo } from '../../features/movement/forced';
import { meetTraps } from '../../features/traps/meeting';
import {
  DIRECTIONS,
  grown,
  overlaps,
  squareAt,
  stepped,
  tilesOf,
  tileText,
  type Rect,
  type Tile,
} from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { covers, footprintOf, hindranceAt } from '../../rules/space';
import { stepOver, whyCannotShift } from './movement';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { areAdjacent } from './threat';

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
function forcedStep(ctx: StepContext<Sheet>, id: string, to: Tile): boolean {
  const before = ctx.creature(id);
  stepOver(ctx, before, to);
  return meetTraps(ctx, id, before.at, true);
}

/** A push or a pull can send a creature over a ledge, and drags its captive along. */
export function pushOrPull(
  ctx: StepContext<Sheet>,
  target: Creature,
  source: Creature | Rect,
  way: 'push' | 'pull',
  tiles: number,
): void {
  force(ctx, target, source, way, tiles, (tile) => forcedStep(ctx, target.id, tile));
}

/** A step at random, which provokes everyone but the one who caused it. */
export function stumble(ctx: StepContext<Sheet>, target: Creature, cause: string): void {
  const { id, name } = target;
  if (!target.at) return ctx.tell({ text: `${name} stumbles a tile`, about: [id] });
  const to = randomTile(ctx, freeSteps(ctx, target), 'stumbling', `Where ${name} stumbles`);
  if (!to) return ctx.tell({ text: `${name} has no room to stumble`, about: [id] });
  ctx.tell({ text: `${name} stumbles`, aside: `to ${tileText(to)}`, about: [id] });
  provoke(ctx, id, `${name} stumbles`, cause);
  if (ctx.creature(id).life === 'up' && !obstacleTo(ctx, ctx.creature(id), to)) forcedStep(ctx, id, to);
}

/** Gets a creature out from under a large thrown object. */
export function vacate(ctx: StepContext<Sheet>, creature: Creature, area: readonly Tile[] | null): void {
  if (!area) return;
  const able = !incapacityOf(creature) && !whyCannotShift(ctx.state, creature);
  const to = able ? freeSteps(ctx, creature).find((at) => !covers(area, { ...creature, at })) : undefined;
  ctx.tell({
    text: to ? `${creature.name} shifts clear` : `${creature.name} must get clear as soon as it can`,
    about: [creature.id],
  });
  if (to) forcedStep(ctx, creature.id, to);
}

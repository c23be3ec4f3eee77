/** Movement and shifting, a tile at a time. */

import { lawfulRoute, Wayfinder } from '../../features/movement/routes';
import { fallBack, meetTraps } from '../../features/traps/meeting';
import { FEET_PER_TILE, heightAt } from '../../grid/battlefield';
import { sameTile, tileText, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { fieldOf, roughnessOf } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import { counted } from '../../util/text';
import type { Ability } from './ability/ability';
import type { Resolver } from './ability/resolver';
import { offerImmediates } from './ability/triggers';
import { fall } from './fall-damage';
import { dragCaptive } from './grapple';
import { houseRules } from './house';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { has, statusAmong } from './statuses';
import { rollStealth } from './stealth';
import { areAdjacent } from './threat';
import { enterZones } from './zones';

/** The status, if any, that stops a move that is under way. */
const haltOf = (creature: Creature): string | undefined =>
  statusAmong(creature, ['dead', 'unconscious', 'stunned', 'helpless', 'grappled', 'prone']);

export function whyCannotShift(state: PlayState, creature: Creature): string | undefined {
  const status = statusAmong(creature, ['grappled', 'slowed']);
  if (status) return `${creature.name} is ${status}, and cannot shift.`;
  return creature.at && roughnessOf(state, creature.size)(creature.at)
    ? `${creature.name} cannot shift out of difficult terrain.`
    : undefined;
}

/** Moves a creature one tile, willingly or not. */
function stepTo(resolver: Resolver, id: string, to: Tile): void {
  const { ctx } = resolver;
  const before = ctx.creature(id);
  ctx.emit({ type: 'creatureMoved', creature: id, path: [to] });
  dragCaptive(resolver, before);
  enterZones(resolver, id, before);
}

/** Moves a creature one tile, and makes it fall if that is over a ledge. */
export function stepOver(resolver: Resolver, { id, at }: Creature, to: Tile): void {
  const { ctx } = resolver;
  const field = fieldOf(ctx.state);
  const drop = at ? heightAt(field, at) - heightAt(field, to) : 0;
  stepTo(resolver, id, to);
  if (drop > houseRules(ctx.state.house).stepHeight) fall(ctx, id, drop * FEET_PER_TILE);
}

function cutShort(ctx: StepContext<Sheet>, id: string, visited: readonly Tile[]): false {
  fallBack(ctx, id, visited);
  const { name, at } = ctx.creature(id);
  ctx.tell({ text: `${name}’s move is cut short`, ...(at && { aside: `at ${tileText(at)}` }), about: [id] });
  return false;
}

/** Goes a tile at a time, so that whatever a step sets off can stop the rest. Says whether it got there. */
function walk(resolver: Resolver, id: string, path: readonly Tile[], gait: Gait, stealth?: number): boolean {
  const { ctx } = resolver;
  const start = ctx.creature(id);
  const visited = start.at ? [start.at] : [];
  for (const [place, tile] of path.entries()) {
    const leaving = ctx.creature(id);
    const watchers = ctx.state.creatures.filter(
      (foe) => foe.side !== start.side && areAdjacent(ctx.state, foe, leaving),
    );
    const offer = (timing: Ability['timing']): void =>
      watchers.forEach((foe) => offerImmediates(resolver, 'foe-moves', timing, foe.id, id));
    offer('action');
    if (gait.provokes) provoke(resolver, id, `${start.name} moves`);

    const mover = ctx.creature(id);
    const halt = haltOf(mover);
    const expected = visited.at(-1);
    if ((halt && halt !== haltOf(start)) || !mover.at || !expected || !sameTile(mover.at, expected))
      return cutShort(ctx, id, visited);
    visited.push(tile);
    if (gait.climbs) stepTo(resolver, id, tile);
    else stepOver(resolver, mover, tile);
    const isLast = place === path.length - 1;
    // A leap passes over every trap but the one that it lands on.
    const isTrapped = gait.leaps ? isLast && meetTraps(ctx, id, start.at) : meetTraps(ctx, id, expected);
    offer('reaction');
    if (isTrapped && !isLast) return cutShort(ctx, id, visited);
  }
  rollStealth(ctx, id, stealth);
  return true;
}

/** Plans, tells and makes a move by the given tiles. */
export function moveBy(
  resolver: Resolver,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  waypoints: readonly Tile[],
  note?: string,
  stealth?: number,
): boolean {
  const { ctx } = resolver;
  const { path, cost } = lawfulRoute(ctx, mover, gait, waypoints);
  if (ctx.isWorded)
    ctx.tell({
      text: `${mover.name} ${verb} ${counted(path.length, 'tile')}`,
      aside: note ?? `${cost} of ${gait.allowance}`,
      about: [mover.id],
    });
  return walk(resolver, mover.id, path, gait, stealth);
}

/** A move that an ability grants. Where no tiles were given, the DM is asked for one. */
export function moveAsAsked(
  resolver: Resolver,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  given: readonly Tile[],
): void {
  const { ctx } = resolver;
  if (!mover.at) {
    ctx.tell({
      text: `${mover.name} ${verb} up to ${counted(Math.max(0, gait.allowance), 'tile')}`,
      about: [mover.id],
    });
    return;
  }
  if (has(mover, 'grappled')) return;
  const tiles = new Wayfinder(ctx.system.combat.movement, ctx.state, mover, gait)
    .reachable()
    .map(({ tile }) => tile);
  const [last] = given.slice(-1);
  if (last && tiles.some((tile) => sameTile(tile, last)))
    return void moveBy(resolver, mover, gait, verb, [last]);
  if (tiles.length === 0) return ctx.tell({ text: `${mover.name} gets nowhere`, about: [mover.id] });
  const answer = ctx.ask({
    key: `tile ${mover.id}`,
    about: mover.id,
    label: `${mover.name} ${verb} where?`,
    detail: `Up to ${counted(gait.allowance, 'tile')}.`,
    choices: [
      { value: 'no', label: 'Stay' },
      ...tiles.map((tile) => ({ value: tileText(tile), label: tileText(tile), tile })),
    ],
  });
  const chosen = tiles.find((tile) => tileText(tile) === answer);
  if (chosen) moveBy(resolver, mover, gait, verb, [chosen]);
}

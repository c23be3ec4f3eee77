import { lawfulRoute, Wayfinder } from '../../features/movement/routes';
import { fallBack, meetTraps } from '../../features/traps/meeting';
import type { Values } from '../../forms/values';
import { sameTile, tileText, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { roughnessOf } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import { counted } from '../../util/text';
import type { Ability } from './ability/ability';
import { offerImmediates } from './ability/triggers';
import { stepOver } from './forced-movement';
import { dragCaptive } from './grapple';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { has, statusAmong } from './statuses';
import { rollStealth } from './stealth';
import { areAdjacent } from './threat';
import { enterZones } from './zones';

/** What stops a move that is under way. */
const haltOf = (creature: Creature): string | undefined =>
  statusAmong(creature, ['dead', 'unconscious', 'stunned', 'helpless', 'grappled', 'prone']);

export function whyCannotShift(state: PlayState, creature: Creature): string | undefined {
  const status = statusAmong(creature, ['grappled', 'slowed']);
  if (status) return `${creature.name} is ${status}, and cannot shift.`;
  return creature.at && roughnessOf(state, creature.size)(creature.at)
    ? `${creature.name} cannot shift out of difficult terrain.`
    : undefined;
}

/** One step, willing or not. */
export function stepTo(ctx: StepContext<Sheet>, id: string, to: Tile): void {
  const before = ctx.creature(id);
  ctx.emit({ type: 'creatureMoved', creature: id, path: [to] });
  dragCaptive(ctx, before);
  enterZones(ctx, id, before);
}

function cutShort(ctx: StepContext<Sheet>, id: string, trodden: readonly Tile[]): false {
  fallBack(ctx, id, trodden);
  const { name, at } = ctx.creature(id);
  ctx.tell({
    text: `${name}’s move is cut short`,
    ...(at && { aside: `at ${tileText(at)}` }),
    about: [id],
  });
  return false;
}

/** Goes a tile at a time, so that whatever a step sets off can stop the rest. Says whether it got there. */
function walk(
  ctx: StepContext<Sheet>,
  id: string,
  path: readonly Tile[],
  gait: Gait,
  options: Values = {},
): boolean {
  const start = ctx.creature(id);
  const trodden = start.at ? [start.at] : [];
  for (const [place, tile] of path.entries()) {
    const leaving = ctx.creature(id);
    const watchers = ctx.state.creatures.filter(
      (foe) => foe.side !== start.side && areAdjacent(ctx.state, foe, leaving),
    );
    const offer = (timing: Ability['timing']): void =>
      watchers.forEach((foe) => offerImmediates(ctx, 'foe-moves', timing, foe.id, id));
    offer('action');
    if (gait.provokes) provoke(ctx, id, `${start.name} moves`);

    const mover = ctx.creature(id);
    const [halt, expected] = [haltOf(mover), trodden.at(-1)];
    if ((halt && halt !== haltOf(start)) || !mover.at || !expected || !sameTile(mover.at, expected))
      return cutShort(ctx, id, trodden);
    trodden.push(tile);
    if (gait.climbs) stepTo(ctx, id, tile);
    else stepOver(ctx, mover, tile);
    const isLast = place === path.length - 1;
    // A leap passes over every trap but the one that it lands on.
    const isTrapped = gait.leaps ? isLast && meetTraps(ctx, id, start.at) : meetTraps(ctx, id, expected);
    offer('reaction');
    if (isTrapped && !isLast) return cutShort(ctx, id, trodden);
  }
  rollStealth(ctx, id, options);
  return true;
}

/** Plans, tells and makes a move by the given tiles. */
export function moveBy(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  waypoints: readonly Tile[],
  note?: string,
  options?: Values,
): boolean {
  const { path, cost } = lawfulRoute(ctx, mover, gait, waypoints);
  ctx.tell({
    text: `${mover.name} ${verb} ${counted(path.length, 'tile')}`,
    aside: note ?? `${cost} of ${gait.allowance}`,
    about: [mover.id],
  });
  return walk(ctx, mover.id, path, gait, options);
}

/** A move that an ability grants. Where no tiles were given, the DM is asked for one. */
export function moveAsAsked(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  given: readonly Tile[],
): void {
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
  if (last && tiles.some((tile) => sameTile(tile, last))) return void moveBy(ctx, mover, gait, verb, [last]);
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
  if (chosen) moveBy(ctx, mover, gait, verb, [chosen]);
}

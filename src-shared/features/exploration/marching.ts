import { upperFirst } from 'es-toolkit';
import { sameTile, squareAt, tileText, type Tile } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import { isWithParty } from '../../model/creature';
import { MARCH_PACES } from '../../model/roll-table';
import { stageOf, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import { hindranceAt, lengthIn } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { passTime } from '../clock/clock';
import { dyingIn } from '../clock/passing-time';
import { requireOnField } from '../map-editing/painting';
import { inDungeon, visitOf } from '../rooms/rooms';
import { moveAlong } from '../traps/meeting';
import { moveOn } from './encounters';
import { inMarchingOrder, isStanding, makeRoom, requirePeace, SOME_HEROES, type Standing } from './party';
import { Pathfinder, type Way } from './ways';
import * as arg from '../../rules/commands/args';

/** The named heroes, or else the whole party, in marching order. The fallen are carried at the rear, and the dead are left. */
export function marchersOf<Sheet>(state: PlayState<Sheet>, ids: readonly string[]): Standing<Sheet>[] {
  return inMarchingOrder(state)
    .filter(isStanding)
    .filter(({ id, life }) => (ids.length > 0 ? ids.includes(id) : life !== 'dead'))
    .sort((a, b) => Number(a.life !== 'up') - Number(b.life !== 'up'));
}

/** Each follower takes the next free tile of the trail, which runs back from the leader. */
function fallIn(ctx: StepContext, followers: readonly Standing[], trail: readonly Tile[]): void {
  const stranded: Standing[] = [];
  let place = 0;
  for (const [rank, follower] of followers.entries()) {
    const { state, system } = ctx;
    const behind = followers.slice(rank).map(({ id }) => id);
    const settled = { ...state, creatures: state.creatures.filter(({ id }) => !behind.includes(id)) };
    const found = trail.findIndex((tile, at) => at >= place && !hindranceAt(settled, follower, tile));
    place = Math.max(place, found);
    const way = new Pathfinder(system, state, follower).to(trail[found] ?? follower.at, trail);
    if (way && !way.stop) moveAlong(ctx, follower.id, way.path);
    else stranded.push(follower);
  }
  if (stranded.length > 0)
    ctx.tell({ text: `${namesOf(stranded)} cannot follow`, about: stranded.map(({ id }) => id) });
}

/**
 * A march takes time only in a dungeon that checks for wandering monsters. While anyone is dying it takes none, so that
 * the party can still carry them off without a question at every step.
 */
function passMarchTime(ctx: StepContext, tiles: number): void {
  const { state } = ctx;
  const seconds = tiles * MARCH_PACES[state.exploration.visit?.wandering?.pace ?? 'none'];
  const isDying =
    dyingIn(ctx.system, state).length > 0 || state.creatures.some(({ life }) => life === 'dying');
  if (seconds > 0 && !isDying && stageOf(state) !== 'fighting') passTime(ctx, seconds);
}

/** The first marcher walks the way, and the rest fall in behind. Gives false if a trap stopped the leader. */
function lead(ctx: StepContext, marchers: readonly Standing[], way: Way): boolean {
  const [leader, ...followers] = marchers;
  if (!leader || way.path.length === 0) return true;
  const ids = marchers.map(({ id }) => id);
  // Out of a fight it costs nothing to get up.
  endEffectsWhere(ctx, ({ name }, { id, life }) => name === 'prone' && life === 'up' && ids.includes(id));
  const isAll = followers.length > 0 && marchers.length === marchersOf(ctx.state, []).length;
  const moves = isAll ? 'The party moves' : `${namesOf(marchers)} ${followers.length > 0 ? 'move' : 'moves'}`;
  let walked: Tile[] = [];
  const hasArrived = moveAlong(ctx, leader.id, way.path, {
    arrived(tiles) {
      walked = tiles;
      const stop = tiles.length === way.path.length && way.stop ? `, as far as ${way.stop}` : '';
      ctx.tell({
        text: `${moves} ${lengthIn(ctx.system.combat.movement, tiles.length)}${stop}`,
        about: ids,
      });
    },
  });
  fallIn(ctx, followers, [...walked.slice(0, -1).reverse(), ...marchers.map(({ at }) => at)]);
  makeRoom(ctx, ids);
  passMarchTime(ctx, walked.length);
  return hasArrived;
}

export const march = defineCommand({
  label: 'A march',
  args: { targets: SOME_HEROES, to: arg.tile('Goes to') },
  insertable: inDungeon,
  decide(ctx, { targets, to }): void {
    visitOf(ctx.state);
    requirePeace(ctx.state, 'the party marches on');
    const field = requireOnField(ctx, squareAt(to));
    const foe = targets.map((id) => ctx.creature(id)).find((each) => !isWithParty(each));
    if (foe) refuse(`${foe.name} is not of the party. Place it instead.`);
    const marchers = marchersOf(ctx.state, targets);
    const leader = marchers[0] ?? refuse('There is nobody to march. Add a hero first.');
    ctx.name(`Move ${targets.length > 0 ? namesOf(marchers) : 'the party'}`);
    if (leader.life !== 'up') ctx.forbid(`${leader.name} is ${leader.life}.`);
    moveOn(ctx);
    if (sameTile(leader.at, to)) refuse(`${leader.name} is there already.`);
    const obstacle = obstacleAt(field, to, leader.size);
    const way =
      new Pathfinder(ctx.system, ctx.state, leader).leadingTo(to) ??
      refuse(
        obstacle
          ? `${upperFirst(obstacle)} is in the way at ${tileText(to)}.`
          : `The party knows no way to ${tileText(to)}. To put someone there anyway, hold Alt (Option on a Mac) and drag.`,
      );
    if (way.path.length === 0) refuse(`${upperFirst(way.stop ?? 'something')} is in the way.`);
    lead(ctx, marchers, way);
  },
});

/** Some heroes walk up to the nearest of some tiles. Something on the way can stop them short. */
export function approach(
  ctx: StepContext,
  marchers: readonly Standing[],
  goals: readonly Tile[],
): 'there' | 'stopped' | 'no way' {
  const [leader] = marchers;
  if (leader?.life !== 'up') return 'no way';
  moveOn(ctx);
  const finder = new Pathfinder(ctx.system, ctx.state, leader);
  const gap = ({ x, y }: Tile): number => Math.hypot(x - leader.at.x, y - leader.at.y);
  for (const goal of goals.toSorted((a, b) => gap(a) - gap(b))) {
    const open = finder.to(goal);
    const way = open && !open.stop && finder.leadingTo(goal);
    if (way) return lead(ctx, marchers, way) && !way.stop ? 'there' : 'stopped';
  }
  return 'no way';
}

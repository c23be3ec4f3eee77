import { squareAt, sameTile, tileText, type Tile } from '../../field/geometry';
import { obstacleAt } from '../../field/steps';
import { refuse } from '../../refusal';
import { capitalised, counted, namesOf } from '../../text';
import type { CommandOf } from '../commands';
import { endEffectsWhere } from '../effects';
import { requireOnField } from '../painting';
import type { Ruling } from '../ruling';
import { hindranceAt } from '../space';
import type { PlayState } from '../state';
import { tread } from '../traps/meeting';
import { moveOn } from './encounters';
import { inMarchingOrder, isStanding, makeRoom, requirePeace, type Standing } from './party';
import { visitOf } from './state';
import { Pathfinder, type Way } from './ways';

/** Those named, or else the whole party, in marching order. The fallen are carried at the rear, and the dead left. */
export function marchersOf<Sheet>(state: PlayState<Sheet>, ids: readonly string[]): Standing<Sheet>[] {
  return inMarchingOrder(state)
    .filter(isStanding)
    .filter(({ id, life }) => (ids.length > 0 ? ids.includes(id) : life !== 'dead'))
    .sort((a, b) => Number(a.life !== 'up') - Number(b.life !== 'up'));
}

/** Each follower takes the next free tile of the trail, which runs back from the leader. */
function fallIn<Sheet>(
  ruling: Ruling<Sheet>,
  followers: readonly Standing<Sheet>[],
  trail: readonly Tile[],
): void {
  const stranded: Standing<Sheet>[] = [];
  let place = 0;
  for (const [rank, follower] of followers.entries()) {
    const { state, system } = ruling;
    const behind = followers.slice(rank).map(({ id }) => id);
    const settled = { ...state, creatures: state.creatures.filter(({ id }) => !behind.includes(id)) };
    const found = trail.findIndex((tile, at) => at >= place && !hindranceAt(settled, follower, tile));
    place = Math.max(place, found);
    const way = new Pathfinder(system, state, follower).to(trail[found] ?? follower.at, trail);
    if (way && !way.stop) tread(ruling, follower.id, way.path);
    else stranded.push(follower);
  }
  if (stranded.length > 0)
    ruling.tell({ text: `${namesOf(stranded)} cannot follow`, about: stranded.map(({ id }) => id) });
}

/** The first of them takes a way, and the rest fall in behind. Says whether no trap stopped it. */
function lead<Sheet>(ruling: Ruling<Sheet>, marchers: readonly Standing<Sheet>[], way: Way): boolean {
  const [leader, ...followers] = marchers;
  if (!leader || way.path.length === 0) return true;
  const ids = marchers.map(({ id }) => id);
  // Out of a fight it costs nothing to get up.
  endEffectsWhere(ruling, ({ name }, { id, life }) => name === 'prone' && life === 'up' && ids.includes(id));
  const isAll = followers.length > 0 && marchers.length === marchersOf(ruling.state, []).length;
  const moves = isAll ? 'The party moves' : `${namesOf(marchers)} ${followers.length > 0 ? 'move' : 'moves'}`;
  let walked: Tile[] = [];
  const hasArrived = tread(ruling, leader.id, way.path, {
    arrived(tiles) {
      walked = tiles;
      const stop = tiles.length === way.path.length && way.stop ? `, as far as ${way.stop}` : '';
      ruling.tell({ text: `${moves} ${counted(tiles.length, 'tile')}${stop}`, about: ids });
    },
  });
  fallIn(ruling, followers, [...walked.slice(0, -1).reverse(), ...marchers.map(({ at }) => at)]);
  makeRoom(ruling, ids);
  return hasArrived;
}

export function march<Sheet>(ruling: Ruling<Sheet>, { targets, to }: CommandOf<'march'>): void {
  visitOf(ruling.state);
  requirePeace(ruling.state, 'the party marches on');
  const field = requireOnField(ruling, squareAt(to));
  const foe = targets.map((id) => ruling.creature(id)).find(({ side }) => side !== 'party');
  if (foe) refuse(`${foe.name} is not of the party. Place it instead.`);
  const marchers = marchersOf(ruling.state, targets);
  const leader = marchers[0] ?? refuse('There is nobody to march. Add a hero first.');
  ruling.name(`Move ${targets.length > 0 ? namesOf(marchers) : 'the party'}`);
  if (leader.life !== 'up') ruling.object(`${leader.name} is ${leader.life}.`);
  moveOn(ruling);
  if (sameTile(leader.at, to)) refuse(`${leader.name} is there already.`);
  const obstacle = obstacleAt(field, to, leader.size);
  const way =
    new Pathfinder(ruling.system, ruling.state, leader).leadingTo(to) ??
    refuse(
      obstacle
        ? `${capitalised(obstacle)} is in the way at ${tileText(to)}.`
        : `The party knows no way to ${tileText(to)}. To put someone there anyway, hold Alt (Option on a Mac) and drag.`,
    );
  if (way.path.length === 0) refuse(`${capitalised(way.stop ?? 'something')} is in the way.`);
  lead(ruling, marchers, way);
}

/** Some heroes walk up to the nearest of some tiles. Something on the way can stop them short. */
export function approach<Sheet>(
  ruling: Ruling<Sheet>,
  marchers: readonly Standing<Sheet>[],
  goals: readonly Tile[],
): 'there' | 'stopped' | 'no way' {
  const [leader] = marchers;
  if (leader?.life !== 'up') return 'no way';
  moveOn(ruling);
  const finder = new Pathfinder(ruling.system, ruling.state, leader);
  const gap = ({ x, y }: Tile): number => Math.hypot(x - leader.at.x, y - leader.at.y);
  for (const goal of goals.toSorted((a, b) => gap(a) - gap(b))) {
    const open = finder.to(goal);
    const way = open && !open.stop && finder.leadingTo(goal);
    if (way) return lead(ruling, marchers, way) && !way.stop ? 'there' : 'stopped';
  }
  return 'no way';
}

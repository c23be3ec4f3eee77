/** Aims an area for a DM who names whom it should catch, and no tile. */

import { minBy, sortBy, sum, sumBy, uniqBy } from 'es-toolkit';
import { anchorOf, isPlaced, reachOf, surrounds, type Shape } from '../../../grid/areas';
import { isInside } from '../../../grid/battlefield';
import {
  gapBetween,
  grown,
  squareAt,
  stepsApart,
  tilesOf,
  tilesUnder,
  type Rect,
  type Tile,
} from '../../../grid/geometry';
import type { Activity } from '../../../model/activity';
import { hasHp, type Creature } from '../../../model/creature';
import { changedUse, isCaught } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { coverageOf, fieldOf, footprintOf, sightOf } from '../../../rules/space';
import type { Use } from '../../../rules/system/actions';
import type { ActivityUse } from '../../../rules/system/activities';
import { namesOf } from '../../../util/text';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';

/** How far from the first target a tile is tried. It bounds the search for an area as large as a storm. */
const FARTHEST_TRIED = 12;

function tilesToTry(
  { state, system }: StepContext<Sheet>,
  actor: Creature,
  shape: Shape,
  first: Creature & { at: Tile },
): Tile[] {
  if (surrounds(shape)) return [actor.at ?? first.at];
  const around = isPlaced(shape) ? Math.min(shape.size, FARTHEST_TRIED) : FARTHEST_TRIED / 2;
  const source = footprintOf(actor);
  return tilesOf(grown(squareAt(first.at, first.size), around)).filter((tile) => {
    if (!isInside(fieldOf(state), squareAt(tile))) return false;
    if (!isPlaced(shape) || !source) return true;
    const distance = system.combat.movement.distance(
      ...gapBetween(source, anchorOf(shape, source, tile)),
      state.house,
    );
    return distance <= shape.within && sightOf(state, actor, { at: tile }) !== 'none';
  });
}

type OnField = Creature<Sheet> & { at: Tile };

/** Of the tiles around `first`, the one that catches the most of `named`, and then the fewest whom the use does not name. */
function bestAim(
  ctx: StepContext<Sheet>,
  activity: Activity,
  use: Use<Sheet>,
  shape: Shape,
  first: OnField,
  named: readonly OnField[],
): { tile: Tile; missed: OnField[]; misses: number } | undefined {
  const { actor } = use;
  const { creatures } = ctx.state;
  const field = fieldOf(ctx.state);
  const others = creatures.filter(
    (each) =>
      !use.targets.includes(each) && hasHp(each) && each.life !== 'dead' && isCaught(activity, actor, each),
  );
  const tries = tilesToTry(ctx, actor, shape, first).map((tile) => {
    const reaches = reachOf(field, shape, footprintOf(actor) ?? squareAt(tile), tile);
    const catches = ({ at, size }: Creature): boolean => !!at && tilesUnder(at, size).some(reaches);
    const missed = named.filter((each) => !catches(each));
    const spread = sumBy(named, ({ at, size }) => stepsApart(at, size, tile, 1) ** 2);
    return { tile, missed, misses: missed.length, bystanders: others.filter(catches).length, spread };
  });
  const [best] = sortBy(tries, ['misses', 'bystanders', 'spread']);
  return best;
}

/** A use's targets, and all whom its area catches at each of these tiles. */
function withCaught(
  { state }: StepContext<Sheet>,
  { area: shape, catches = 'foes' }: Activity,
  { actor, targets }: Pick<ActivityUse<Sheet>, 'actor' | 'targets'>,
  tiles: readonly Tile[],
): Creature<Sheet>[] {
  const caught =
    shape && state.field
      ? tiles.flatMap((tile) => coverageOf(state, actor, { kind: 'area', shape, catches }, tile).caught)
      : [];
  return uniqBy([...targets, ...caught], ({ id }) => id);
}

/** The use, aimed so as to catch all who are named and as few others as can be. It forbids one that must miss any of them. */
export function aimedAtNamed(ctx: StepContext<Sheet>, activity: Activity, use: Use<Sheet>): Use<Sheet> {
  const { field } = ctx.state;
  const { area: shape, name } = activity;
  const { actor, tiles } = use;
  if (settingsOf(activity).areas) return { ...use, targets: withCaught(ctx, activity, use, tiles) };
  if (!field || !shape || tiles.length > 0 || (!actor.at && !isPlaced(shape))) return use;
  const named = use.targets.filter(
    (each): each is OnField => each.at !== null && (isPlaced(shape) || each.id !== actor.id),
  );
  const [first] = named;
  if (!first || (surrounds(shape) && activity.zone)) return use;
  const best = bestAim(ctx, activity, use, shape, first, named);
  // With no tile in range, the kernel says how far away the target is.
  if (!best) return use;
  if (best.misses > 0)
    ctx.forbid(
      `${name} cannot catch ${namesOf(named)} from where ${actor.name} is` +
        (best.misses < named.length ? `: at best it misses ${namesOf(best.missed)}.` : '.'),
    );
  return { ...use, tiles: [best.tile] };
}

/** How many more squares it takes to join these up, each to the nearest of those that are joined already. */
function linksBetween([first, ...rest]: readonly Rect[]): number {
  const joined = first ? [first] : [];
  const links = (square: Rect): number =>
    Math.min(
      ...joined.map((other) => {
        const steps = gapBetween(square, other).map((gap) => Math.ceil(gap / square.w));
        return Math.max(0, sum(steps) - 1);
      }),
    );
  let total = 0;
  for (let next = minBy(rest, links); next; next = minBy(rest, links)) {
    total += links(next);
    joined.push(...rest.splice(rest.indexOf(next), 1));
  }
  return total;
}

/** Lays up to so many areas: on the tiles that are given, and over those who are named. The use then has all whom they catch, each of them once. */
export function inSeveralAreas(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  most: number,
): ActivityUse<Sheet> {
  const { activity, actor, declared } = use;
  const { area: shape, name } = activity;
  if (!ctx.state.field || !shape) return use;
  const aimedAt = [...declared.tiles];
  const covered = withCaught(ctx, activity, { actor, targets: [] }, aimedAt).map(({ id }) => id);
  let left = use.targets.filter((each): each is OnField => each.at !== null && !covered.includes(each.id));
  for (let [first] = left; first; [first] = left) {
    const best = bestAim(ctx, activity, declared, shape, first, left);
    if (!best || best.misses === left.length) break;
    aimedAt.push(best.tile);
    left = best.missed;
  }
  const squares = aimedAt.map((tile) => anchorOf(shape, squareAt(tile), tile));
  const needed = aimedAt.length + (settingsOf(activity).areasTouch ? linksBetween(squares) : 0);
  if (needed > most || left.length > 0)
    ctx.forbid(`The ${most} areas of ${name} cannot catch ${namesOf(use.targets)} together.`);
  // The areas spread from several tiles, so nobody has cover from any one of them.
  return changedUse(use, { targets: withCaught(ctx, activity, use, aimedAt), aimedAt: [] });
}

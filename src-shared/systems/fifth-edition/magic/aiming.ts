/** Aims an area for a DM who names whom it should catch, and no tile. */

import { sortBy, sumBy } from 'es-toolkit';
import { anchorOf, isPlaced, reachOf, surrounds, type Shape } from '../../../grid/areas';
import { isInside } from '../../../grid/battlefield';
import {
  gapBetween,
  grown,
  squareAt,
  stepsApart,
  tilesOf,
  tilesUnder,
  type Tile,
} from '../../../grid/geometry';
import type { Activity } from '../../../model/activity';
import { hasHp, type Creature } from '../../../model/creature';
import { isCaught } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { fieldOf, footprintOf, sightOf } from '../../../rules/space';
import type { Use } from '../../../rules/system/actions';
import { namesOf } from '../../../util/text';
import type { Sheet } from '../sheet/sheet';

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

/** The use, aimed so as to catch all who are named and as few others as can be. It forbids one that must miss any of them. */
export function aimedAtNamed(ctx: StepContext<Sheet>, activity: Activity, use: Use<Sheet>): Use<Sheet> {
  const { field, creatures } = ctx.state;
  const { area: shape, name } = activity;
  const { actor, tiles } = use;
  if (!field || !shape || tiles.length > 0 || (!actor.at && !isPlaced(shape))) return use;
  const named = use.targets.filter(
    (each): each is Creature<Sheet> & { at: Tile } =>
      each.at !== null && (isPlaced(shape) || each.id !== actor.id),
  );
  const [first] = named;
  if (!first || (surrounds(shape) && activity.zone)) return use;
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
  // With no tile in range, the kernel says how far away the target is.
  if (!best) return use;
  if (best.misses > 0)
    ctx.forbid(
      `${name} cannot catch ${namesOf(named)} from where ${actor.name} is` +
        (best.misses < named.length ? `: at best it misses ${namesOf(best.missed)}.` : '.'),
    );
  return { ...use, tiles: [best.tile] };
}

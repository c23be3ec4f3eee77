/** A shift serves for a teleport, so neither the ground, a hold nor whoever stands between bears on it. */

import { upperFirst } from 'es-toolkit';
import { askWhereTo } from '../../../features/movement/forced';
import { moveAlong } from '../../../features/traps/meeting';
import { isInside } from '../../../grid/battlefield';
import { grown, sameTile, squareAt, tilesOf, tileText, type Tile } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { whyOutOfReach } from '../../../rules/activity/legality';
import type { StepContext } from '../../../rules/context';
import { fieldOf, hindranceAt } from '../../../rules/space';
import { refuse } from '../../../util/refusal';
import { distance } from '../house';
import type { Sheet } from '../sheet/sheet';
import { feetText } from './speed';

/** It is measured from corner to corner, so that a large creature goes no farther than a small one. */
const whyTooFar = (state: PlayState, mover: Creature, tiles: number, at: Tile): string | undefined =>
  whyOutOfReach({ distance, lengthText: feetText }, state, { ...mover, size: 1 }, tiles, {
    name: `the tile ${tileText(at)}`,
    at,
  });

function freeTilesAround(state: PlayState, mover: Creature, from: Tile, tiles: number): Tile[] {
  return tilesOf(grown(squareAt(from), tiles)).filter(
    (tile) =>
      isInside(fieldOf(state), squareAt(tile, mover.size)) &&
      !sameTile(tile, from) &&
      !hindranceAt(state, mover, tile) &&
      !whyTooFar(state, mover, tiles, tile),
  );
}

/** Takes a creature to `given`, or else to whichever tile in its sight the DM chooses. */
export function teleport(ctx: StepContext<Sheet>, mover: Creature<Sheet>, tiles: number, given?: Tile): void {
  const { state } = ctx;
  const { id, name, at } = mover;
  if (!at) return ctx.tell({ text: `${name} moves up to ${feetText(tiles)}`, about: [id] });
  if (given) {
    const hindrance = hindranceAt(state, mover, given);
    if (hindrance) refuse(`${name} cannot arrive at ${tileText(given)}, because of ${hindrance}.`);
    const tooFar = whyTooFar(state, mover, tiles, given);
    if (tooFar) ctx.forbid(upperFirst(tooFar));
  }
  const tile =
    given ?? askWhereTo(ctx, mover, freeTilesAround(state, mover, at, tiles), 'moves', feetText(tiles));
  if (!tile) return;
  ctx.tell({ text: `${name} moves, and provokes nobody`, about: [id] });
  moveAlong(ctx, id, [tile], { forced: true });
}

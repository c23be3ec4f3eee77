import type { Route } from '#shared/features/movement/routes';
import { isKnown } from '#shared/features/traps/machine';
import type { TrapAhead } from '#shared/features/traps/places';
import { grown, keyOf, squareAt, tilesOf, type Tile } from '#shared/grid/geometry';
import type { Reached } from '#shared/grid/paths';
import type { Creature } from '#shared/model/creature';
import { footprintOf } from '#shared/rules/space';
import type { Gait } from '#shared/rules/system/actions';
import { counted, namesOf } from '#shared/util/text';
import type { Marks } from '../state/aim';

/** Tiles as the outline of an SVG path. */
export const squares = (tiles: readonly Tile[] = []): string =>
  tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');

/** Every tile that a creature of this size could cover, from the places that its corner can reach. */
export const reachOf = (corners: readonly Reached[], size: number): Tile[] => [
  ...new Map(
    corners.flatMap(({ tile }) => tilesOf(squareAt(tile, size))).map((tile) => [keyOf(tile), tile]),
  ).values(),
];

/** A creature's path and its destination, with no label. */
export function plainPathMarks({ at, size }: Creature, path: readonly Tile[]): Marks {
  const end = path.at(-1);
  if (!end || !at) return {};
  return {
    path: [at, ...path].map(({ x, y }) => ({ x: x + size / 2, y: y + size / 2 })),
    ghosts: [squareAt(end, size)],
  };
}

/** A creature's path, with the zones of the foes that it provokes. `objection` is shown in place of their names. */
export function pathMarks(
  mover: Creature,
  path: readonly Tile[],
  provoked: readonly Creature[],
  text: string,
  objection?: string,
): Marks {
  const end = path.at(-1);
  if (!end || !mover.at) return {};
  return {
    ...plainPathMarks(mover, path),
    danger: provoked.flatMap((foe) => tilesOf(grown(footprintOf(foe) ?? squareAt(end), 1))),
    label: {
      at: { x: end.x + mover.size / 2, y: end.y + mover.size },
      text,
      warning: objection ?? (provoked.length > 0 ? `provokes ${namesOf(provoked)}` : undefined),
    },
  };
}

/** Shows the mover stopped on the trap. The rest of the path stays drawn, since the DM may let the move go on. */
function withTrapStop(
  marks: Marks,
  { size }: Creature,
  path: readonly Tile[],
  { trap, steps }: TrapAhead,
): Marks {
  const at = path[steps - 1];
  if (!at || !marks.label) return marks;
  const halt = `${isKnown(trap) ? 'crosses' : 'stops on'} ${trap.raw.name}`;
  const { warning } = marks.label;
  return {
    ...marks,
    ...(!isKnown(trap) && { ghosts: [squareAt(at, size)] }),
    label: { ...marks.label, warning: warning ? `${warning}, ${halt}` : halt },
  };
}

export function routeMarks(
  mover: Creature,
  { path, cost, provoked, objections, trap }: Route,
  { allowance, pacing, lengthText }: Gait,
): Marks {
  const isOnlyTooFar = cost > allowance && objections.length === 1;
  const marks = pathMarks(
    mover,
    path,
    provoked,
    pacing?.describe(cost) ??
      (lengthText
        ? `${lengthText(cost)} of ${lengthText(allowance)}`
        : `${cost} of ${counted(allowance, 'tile')}`),
    isOnlyTooFar ? 'too far' : objections[0],
  );
  return trap ? withTrapStop(marks, mover, path, trap) : marks;
}

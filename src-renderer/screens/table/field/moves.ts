// What a drag on the field and the field's menus both do.

import { aimOf } from '#shared/features/actions/actions';
import { LARGEST_SIDE, overlaps, squareAt, type Rect, type Tile } from '#shared/grid/geometry';
import { roomToStand } from '#shared/grid/room-to-stand';
import { obstacleAt } from '#shared/grid/steps';
import type { Creature } from '#shared/model/creature';
import { fieldOf, footprintOf } from '#shared/rules/space';
import type { Action, Gait } from '#shared/rules/system/actions';
import { clamp } from '#shared/util/clamp';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import ActionPanel from '../panels/ActionPanel.svelte';

/** The action that moves a creature by the rules: the open one if it follows a path, or else the game's first that does. */
export function moveActionOf(
  table: TableUi,
  mover: Creature,
): { action: Action<unknown>; gait: Gait } | undefined {
  const { system, state } = table.session;
  const open = [table.propsOf(ActionPanel)?.action ?? []].flat();
  for (const action of [...open, ...system.combat.actions]) {
    const aim = aimOf(system, state, action, mover, {});
    if (aim.kind === 'path') return { action, gait: aim.gait };
  }
  return undefined;
}

/** The nearest corner at which a creature of this size is wholly on the field. */
export function keptOnField({ state }: Session, { x, y }: Tile, size: number): Tile {
  const { width, height } = fieldOf(state);
  return { x: clamp(x, 0, width - size), y: clamp(y, 0, height - size) };
}

export const idsWithin = ({ order }: Session, rect: Rect): string[] =>
  order.filter(({ at, size }) => at && overlaps(squareAt(at, size), rect)).map(({ id }) => id);

/** Puts one creature on a tile, or several on the free tiles nearest to it. */
export function putNear(table: TableUi, creatures: readonly Creature[], tile: Tile): void {
  const { session } = table;
  const field = fieldOf(session.state);
  const taken = session.state.creatures.flatMap((each) =>
    creatures.includes(each) ? [] : (footprintOf(each) ?? []),
  );
  const places = creatures.map(({ id, size }) => {
    const start = keptOnField(session, tile, size);
    const isFree = (at: Tile): boolean =>
      !obstacleAt(field, at, size) && !taken.some((each) => overlaps(each, squareAt(at, size)));
    const { x, y } = (creatures.length > 1 && roomToStand(field, start, LARGEST_SIDE, isFree)) || start;
    taken.push(squareAt({ x, y }, size));
    return { creature: id, at: { x, y } };
  });
  table.send({ type: 'place', places });
}

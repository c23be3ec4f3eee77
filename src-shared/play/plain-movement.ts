import type { Tile } from '../field/geometry';
import { counted } from '../text';
import { lawfulRoute } from './routes';
import type { Ruling } from './ruling';
import type { Creature } from './state';
import type { Gait, Movement } from './system';

/** For a game that says nothing of the grid: a diagonal costs 1, and entering rough ground 2. */
export const PLAIN_MOVEMENT: Omit<Movement<unknown>, 'provokedAt'> = {
  distance: (columns, rows) => Math.max(columns, rows),
  stepCost: ({ toRough }) => (toRough ? 2 : 1),
  stepHeight: () => 1,
};

/** Makes a move that nothing can interrupt, and tells of it. */
export function walkPlainly<Sheet>(
  ruling: Ruling<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  waypoints: readonly Tile[],
): void {
  const { path, cost } = lawfulRoute(ruling, mover, gait, waypoints);
  ruling.emit({ type: 'creatureMoved', creature: mover.id, path });
  ruling.tell({
    text: `${mover.name} moves ${counted(path.length, 'tile')}`,
    aside: `${cost} of ${gait.allowance}`,
    about: [mover.id],
  });
}

import type { Tile } from '../field/geometry';
import { counted } from '../text';
import { costOfPart, lawfulRoute } from './routes';
import type { Ruling } from './ruling';
import type { Creature } from './state';
import type { Gait, Movement } from './system';
import { tread } from './traps/meeting';

/** For a game that says nothing of the grid: a diagonal costs 1, and entering rough ground 2. */
export const PLAIN_MOVEMENT: Omit<Movement<unknown>, 'provokedAt'> = {
  distance: (columns, rows) => Math.max(columns, rows),
  stepCost: ({ toRough }) => (toRough ? 2 : 1),
  stepHeight: () => 1,
};

/** Makes a move that only a trap can interrupt, and tells of it. */
export function walkPlainly<Sheet>(
  ruling: Ruling<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  waypoints: readonly Tile[],
): void {
  const { system, state } = ruling;
  const route = lawfulRoute(ruling, mover, gait, waypoints);
  tread(ruling, mover.id, route.path, {
    arrived: (walked) =>
      ruling.tell({
        text: `${mover.name} moves ${counted(walked.length, 'tile')}`,
        aside: `${costOfPart(system.movement, state, mover, route, walked)} of ${gait.allowance}`,
        about: [mover.id],
      }),
  });
}

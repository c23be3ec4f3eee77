import type { Segment } from '#shared/grid/geometry';
import { gameFrom, seededRoller } from './games';

/** A square field with short walls at any angle, one for every four tiles, and a fight under way near its middle. */
export function fieldGame(side: number, tokens: number) {
  const middle = `${side / 2},${side / 2}`;
  const game = gameFrom(`campaign craftsmen
field ${side}x${side}
add Hero party weapon=1d8 init=99 at ${middle}
add ${tokens - 1} Goblin foes weapon=1d6 at ${side / 2 + 4},${side / 2}
start`);
  const roll = seededRoller(2);
  const point = () => 1 + roll((side - 2) * 100) / 100;
  const segments = Array.from({ length: (side * side) / 4 }, (): Segment => {
    const [x, y] = [point(), point()];
    return [x, y, x + (roll(200) - 100) / 101, y + (roll(200) - 100) / 101];
  });
  if (game.play({ type: 'build', what: 'wall', segments }).kind !== 'step')
    throw new Error('The walls were refused.');
  return game;
}

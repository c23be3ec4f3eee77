import { Wayfinder } from '#shared/features/movement/routes';
import { squareAt } from '#shared/grid/geometry';
import { sightBetween } from '#shared/grid/sight';
import { fieldGame } from './maps';
import { interleaved, timeEach, type Figure } from './measure';

/** The same queries, of radius 6, from each of 25 tiles around the middle. Both maps hold the same eight tokens. */
function queriesOn(side: number) {
  const { system, state } = fieldGame(side, 8);
  const starts = Array.from({ length: 25 }, (_, n) => ({
    x: side / 2 - 3 + (n % 5),
    y: side / 2 - 2 + Math.floor(n / 5),
  }));
  // A field keeps what has been asked of it, so each query gets a copy that knows only its index of walls.
  const unasked = () => ({ ...state.field! });
  const finder = (at: { x: number; y: number }) =>
    new Wayfinder(
      system.combat.movement,
      { ...state, field: unasked() },
      { ...state.creatures[0], at },
      { allowance: 6, provokes: true },
    );
  const each = (query: (at: { x: number; y: number }) => unknown) => () =>
    timeEach(1, () => starts.forEach(query)) / starts.length;
  const goals = new Map(starts.map((at) => [at, finder(at).reachable().at(-1)?.tile ?? at]));
  return {
    reach: each((at) => finder(at).reachable()),
    path: each((at) => finder(at).route([goals.get(at)!])),
    sight: each((at) => sightBetween(unasked(), squareAt(at), squareAt({ x: at.x - 6, y: at.y + 3 }))),
  };
}

export function queryFigures(): Figure[] {
  const [small, large] = [queriesOn(20), queriesOn(200)];
  return (['reach', 'path', 'sight'] as const).flatMap((query): Figure[] => {
    const times = interleaved(30, { small: small[query], large: large[query] });
    return [
      { key: `${query}Micros`, label: `A ${query} query on 20x20`, value: times.small, unit: 'µs' },
      {
        key: `${query}Ratio`,
        label: `The same on 200x200 with 10,000 walls`,
        value: times.large / times.small,
        unit: 'x',
        limit: 2,
      },
    ];
  });
}

import { sum } from 'es-toolkit';
import { squareAt, tilesOf, type Tile } from '../../../grid/geometry';
import type { RoomFoe } from '../../../model/dungeon';
import type { Chance, NumberRange } from '../../chance';
import type { NewId } from '../dungeons';
import type { Site } from './site';
import type { Stock, StockedFoe } from './stock';

/** The foes' strength, in percent of the party's. At 100 the fight would be an even one. */
export const THREAT = { guard: [30, 55], lair: [65, 85] } satisfies Record<string, NumberRange>;
const MOST_FOES = 8;
const BOSS = 'boss';

const orElse = <Item>(items: Item[], otherwise: readonly Item[]): readonly Item[] =>
  items.length > 0 ? items : otherwise;

/** A leader, and as many of one kindred kind as the party can face. Where even the weakest is too much, it comes alone. */
export function bandFor(
  stock: Stock,
  tag: string,
  threat: keyof typeof THREAT,
  chance: Chance,
): StockedFoe[] {
  const budget = (stock.strength * chance.within(THREAT[threat])) / 100;
  const affordable = stock.foes.filter(({ strength }) => strength <= budget);
  const natives = orElse(
    affordable.filter(({ tags }) => tags.includes(tag)),
    affordable,
  );
  if (natives.length === 0) {
    const [weakest] = orElse(
      stock.foes.filter(({ tags }) => tags.includes(tag)),
      stock.foes,
    );
    return weakest ? [weakest] : [];
  }
  const troops = orElse(
    natives.filter(({ tags }) => !tags.includes(BOSS)),
    natives,
  );
  const leaders =
    threat === 'lair'
      ? orElse(
          natives.filter(({ tags }) => tags.includes(BOSS)),
          natives.slice(-2),
        )
      : orElse(
          troops.filter(({ strength }) => strength * MOST_FOES >= budget),
          troops.slice(-2),
        );
  const leader = chance.pick(leaders);
  const left = budget - leader.strength;
  const fitting = troops.filter(({ strength }) => strength <= left);
  if (fitting.length === 0) return [leader];
  const follower = chance.pick(
    orElse(
      fitting.filter(({ tags }) => tags[0] === leader.tags[0]),
      fitting,
    ),
  );
  const count = Math.min(MOST_FOES - 1, Math.floor(left / follower.strength));
  return [leader, ...Array<StockedFoe>(count).fill(follower)];
}

/** They stand well back from the ways in. One that finds no room is left out. */
export function stand(
  site: Site,
  band: readonly StockedFoe[],
  hidden: boolean,
  chance: Chance,
  newId: NewId,
): { roomFoes: RoomFoe[]; strength: number } {
  const depthOf = ({ x, y }: Tile): number =>
    Math.min(4, ...site.thresholds.map((way) => Math.max(Math.abs(way.x - x), Math.abs(way.y - y))));
  const spots = chance.shuffled(site.free).sort((a, b) => depthOf(b) - depthOf(a));
  const standing = band.flatMap((foe) => {
    const at = spots.find((spot) => tilesOf(squareAt(spot, foe.size)).every((tile) => site.isFree(tile)));
    if (at) for (const tile of tilesOf(squareAt(at, foe.size))) site.take(tile);
    return at ? [{ foe, at }] : [];
  });
  return {
    roomFoes: standing.map(({ foe, at }) => ({ id: newId(), foe: foe.id, name: foe.name, at, hidden })),
    strength: sum(standing.map(({ foe }) => foe.strength)),
  };
}

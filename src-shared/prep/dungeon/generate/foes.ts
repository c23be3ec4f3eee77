import { sum } from 'es-toolkit';
import { tilesUnder, type Tile } from '../../../grid/geometry';
import type { RoomFoe } from '../../../model/dungeon';
import type { Chance, NumberRange } from '../../chance';
import type { NewId } from '../dungeons';
import type { Site } from './site';
import type { RatedFoe, Stock } from './stock';

/** The foes' strength, in percent of the party's. At 100 the fight would be an even one. */
export const THREAT = { guard: [30, 55], lair: [65, 85] } satisfies Record<string, NumberRange>;
const MOST_FOES = 8;
/** A bestiary of this many has a choice of foes at every strength, so a band need not make do. */
const MANY_FOES = 100;

/** The foes that pass a test or, where none does, the `otherwise`. */
function preferring(
  foes: readonly RatedFoe[],
  test: (foe: RatedFoe) => boolean,
  otherwise: readonly RatedFoe[] = foes,
): readonly RatedFoe[] {
  const passing = foes.filter(test);
  return passing.length > 0 ? passing : otherwise;
}

const isBoss = ({ tags }: RatedFoe): boolean => tags.includes('boss');

/** A leader, and as many of one kindred kind as the party can face. Where even the weakest is too much, it comes alone. */
export function bandFor(stock: Stock, tag: string, threat: keyof typeof THREAT, chance: Chance): RatedFoe[] {
  const budget = (stock.strength * chance.within(THREAT[threat])) / 100;
  const affordable = stock.foes.filter(({ strength }) => strength <= budget);
  const isNative = ({ tags }: RatedFoe): boolean => tags.includes(tag);
  const natives = preferring(affordable, isNative);
  if (natives.length === 0) return preferring(stock.foes, isNative).slice(0, 1);

  const troops = preferring(natives, (foe) => !isBoss(foe));
  const hasChoice = stock.foes.length >= MANY_FOES;
  const mighty = preferring(
    natives,
    ({ strength }) => hasChoice && strength * 2 >= budget,
    natives.slice(-2),
  );
  const leaders =
    threat === 'lair'
      ? preferring(natives, isBoss, mighty)
      : preferring(troops, ({ strength }) => strength * MOST_FOES >= budget, troops.slice(-2));
  const leader = chance.pick(leaders);
  const left = budget - leader.strength;
  const fitting = troops.filter(
    ({ strength }) => strength <= left && (!hasChoice || strength * 2 * MOST_FOES >= budget),
  );
  if (fitting.length === 0) return [leader];
  const follower = chance.pick(preferring(fitting, ({ tags }) => tags[0] === leader.tags[0]));
  const count = Math.min(MOST_FOES - 1, Math.floor(left / follower.strength));
  return [leader, ...Array<RatedFoe>(count).fill(follower)];
}

/** Places a band well back from the ways in. A foe that finds no room is left out. */
export function stand(
  site: Site,
  band: readonly RatedFoe[],
  hidden: boolean,
  chance: Chance,
  newId: NewId,
): { roomFoes: RoomFoe[]; strength: number } {
  const depthOf = ({ x, y }: Tile): number =>
    Math.min(4, ...site.thresholds.map((way) => Math.max(Math.abs(way.x - x), Math.abs(way.y - y))));
  const spots = chance.shuffled(site.free).sort((a, b) => depthOf(b) - depthOf(a));
  const standing = band.flatMap((foe) => {
    const at = spots.find((spot) => tilesUnder(spot, foe.size).every((tile) => site.isFree(tile)));
    if (at) for (const tile of tilesUnder(at, foe.size)) site.take(tile);
    return at ? [{ foe, at }] : [];
  });
  return {
    roomFoes: standing.map(({ foe, at }) => ({ id: newId(), foe: foe.id, name: foe.name, at, hidden })),
    strength: sum(standing.map(({ foe }) => foe.strength)),
  };
}

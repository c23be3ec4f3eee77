/** Bands of distance, such as near and far, in a game that has them. Everything is still kept in tiles. */

export interface RangeBand {
  name: string;
  /** The farthest that it reaches. */
  tiles: number;
}

/** The bands are listed from the nearest. */
interface Banded {
  ranges?: readonly RangeBand[];
}

/** The name of the band that ends exactly so far off. */
export const bandEndingAt = ({ ranges }: Banded, tiles: number): string | undefined =>
  ranges?.find((band) => band.tiles === tiles)?.name;

/** The band in which something lies that is so far off, such as "near" or "beyond far". */
export function bandAt({ ranges = [] }: Banded, tiles: number): string | undefined {
  const last = ranges.at(-1);
  return ranges.find((band) => tiles <= band.tiles)?.name ?? (last && `beyond ${last.name}`);
}

/** What a field of tiles needs in order to take the bands' names too. */
export const takingBands = ({ ranges }: Banded): { named?: ReadonlyMap<string, number> } =>
  ranges ? { named: new Map(ranges.map(({ name, tiles }) => [name, tiles])) } : {};

import type { Rect, Tile } from './geometry';

const LIFTED = '+';
const FOGGED = ' ';

/** Rows of characters, like the ground. A row ends at its last lifted tile, so fog fits a field of any size. */
export type Fog = readonly string[];

export const isLifted = (fog: Fog, { x, y }: Tile): boolean => fog[y]?.[x] === LIFTED;

export function withFog(fog: Fog, rects: readonly Rect[], lifted: boolean): Fog {
  const rows = [...fog];
  for (const { x, y, w, h } of rects) {
    while (rows.length < y + h) rows.push('');
    const run = (lifted ? LIFTED : FOGGED).repeat(w);
    for (let at = y; at < y + h; at++) {
      const row = rows[at] ?? '';
      rows[at] = (row.slice(0, x).padEnd(x, FOGGED) + run + row.slice(x + w)).trimEnd();
    }
  }
  return rows;
}

/** Distinct tiles as runs along their rows, which is how facts carry them. */
export function runsOf(tiles: readonly Tile[]): Rect[] {
  const runs: Rect[] = [];
  for (const { x, y } of tiles.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.w === x) last.w++;
    else runs.push({ x, y, w: 1, h: 1 });
  }
  return runs;
}

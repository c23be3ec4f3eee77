/**
 * The map as play sees it: ground, heights, walls, doors and scenery. The rest of this folder measures, looks and walks
 * on it.
 */

import { z } from 'zod';
import { LARGEST_SIDE, segmentSchema, tileSchema, tilesUnder, type Rect, type Tile } from './geometry';

export const GROUNDS = {
  floor: { mark: '.', label: 'Floor' },
  rock: { mark: '#', label: 'Solid rock' },
  difficult: { mark: ':', label: 'Difficult' },
  water: { mark: '~', label: 'Water' },
  chasm: { mark: 'o', label: 'Chasm' },
} as const;
export type Ground = keyof typeof GROUNDS;

const GROUND_OF_CODE = Array.from({ length: 128 }, (_, code) =>
  (Object.keys(GROUNDS) as Ground[]).find((ground) => GROUNDS[ground].mark.charCodeAt(0) === code),
);
const ZERO = '0'.charCodeAt(0);

export const HIGHEST = 9;
export const FEET_PER_TILE = 5;
export const MOST_WALLS = 100_000;
export const MOST_SCENERY = 5000;

export const doorSchema = z.object({
  id: z.string(),
  segment: segmentSchema,
  open: z.boolean(),
  locked: z.boolean().optional(),
  /** The door looks like wall until it is found. */
  secret: z.boolean().optional(),
  /** A shut portcullis stops movement but not sight. */
  portcullis: z.boolean().optional(),
  /** The difficulty of picking, forcing or finding the door. Without one, the game's usual figure applies. */
  difficulty: z.int().optional(),
  /** For the DM alone. */
  note: z.string().optional(),
});
export type Door = z.infer<typeof doorSchema>;

export const passesForWall = ({ secret, open }: Door): boolean => secret === true && !open;

export const scenerySchema = z.object({
  id: z.string(),
  name: z.string(),
  at: tileSchema,
  /** A tall thing blocks sight as well as movement. */
  tall: z.boolean(),
  hp: z.int(),
  maxHp: z.int(),
  /** What an attack must reach, and what is taken off its damage. */
  defence: z.int(),
  hardness: z.int(),
  /** The ids of the parcels that it holds. */
  parcels: z.array(z.string()).optional(),
});
export type Scenery = z.infer<typeof scenerySchema>;

export const sideLengthSchema = z.int().min(1).max(LARGEST_SIDE);

/** Tiles are rows of characters, so that the state stays small and painting copies only the rows that it touches. */
export interface Battlefield {
  width: number;
  height: number;
  ground: readonly string[];
  /** One digit a tile, in steps of a tile's own width. */
  heights: readonly string[];
  walls: readonly z.infer<typeof segmentSchema>[];
  doors: readonly Door[];
  scenery: readonly Scenery[];
}

export const battlefieldSchema: z.ZodType<Battlefield> = z.object({
  width: sideLengthSchema,
  height: sideLengthSchema,
  ground: z.array(z.string()),
  heights: z.array(z.string()),
  walls: z.array(segmentSchema),
  doors: z.array(doorSchema),
  scenery: z.array(scenerySchema),
});

export const isInside = ({ width, height }: Battlefield, { x, y, w, h }: Rect): boolean =>
  x >= 0 && y >= 0 && x + w <= width && y + h <= height;

/** All that lies beyond the edge is rock. */
export const groundAt = ({ ground }: Battlefield, { x, y }: Tile): Ground =>
  GROUND_OF_CODE[ground[y]?.charCodeAt(x) || 0] ?? 'rock';

export const heightAt = ({ heights }: Battlefield, { x, y }: Tile): number =>
  (heights[y]?.charCodeAt(x) || ZERO) - ZERO;

export const isRough = (ground: Ground): boolean => ground === 'difficult' || ground === 'water';

export const isRoughUnder = (field: Battlefield, at: Tile, size: number): boolean =>
  tilesUnder(at, size).some((tile) => isRough(groundAt(field, tile)));

export const painted = (rows: readonly string[], { x, y, w, h }: Rect, mark: string): string[] =>
  rows.map((row, at) =>
    at >= y && at < y + h ? (row.slice(0, x) + mark.repeat(w) + row.slice(x + w)).slice(0, row.length) : row,
  );

/** The box around all that is not rock, with a tile to spare for the walls. */
export function dugOutOf({ ground, width, height }: Battlefield): Tile & { width: number; height: number } {
  const rows = ground.flatMap((row, y) => {
    const open = [...row].map((mark) => mark !== GROUNDS.rock.mark);
    return open.includes(true) ? { y, left: open.indexOf(true), right: open.lastIndexOf(true) } : [];
  });
  const top = rows[0];
  const bottom = rows.at(-1);
  if (!top || !bottom) return { x: 0, y: 0, width, height };
  const left = Math.min(...rows.map((row) => row.left));
  const right = Math.max(...rows.map((row) => row.right));
  return { x: left - 1, y: top.y - 1, width: right - left + 3, height: bottom.y - top.y + 3 };
}

/** A field of a new size that keeps whatever of the old one still fits. */
export function resized(field: Battlefield | null, width: number, height: number): Battlefield {
  const fitted = (rows: readonly string[] | undefined, mark: string): string[] =>
    Array.from({ length: height }, (_, y) => (rows?.[y] ?? '').slice(0, width).padEnd(width, mark));
  const fits = ([x1, y1, x2, y2]: Door['segment']): boolean =>
    Math.max(x1, x2) <= width && Math.max(y1, y2) <= height;
  return {
    width,
    height,
    ground: fitted(field?.ground, GROUNDS.floor.mark),
    heights: fitted(field?.heights, '0'),
    walls: field?.walls.filter(fits) ?? [],
    doors: field?.doors.filter(({ segment }) => fits(segment)) ?? [],
    scenery: field?.scenery.filter(({ at }) => at.x < width && at.y < height) ?? [],
  };
}

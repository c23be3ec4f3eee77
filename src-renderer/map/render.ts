import { tilesOf, type Tile } from '#shared/grid/geometry';
import type { Level } from '#shared/model/dungeon';
import { rectsOver } from '#shared/prep/dungeon/shapes';
import { refuse } from '#shared/util/refusal';
import { mapBitmap } from '../storage/pictures.svelte';
import { drawTerrain } from './draw-terrain';
import { box, clipped, colour } from './ink/pen';

const LONGEST_SIDE = 16_000;
const MOST_PIXELS = 64e6;
const PIECE_TILES = 24;
/** A room number's radius as a share of the map's longer side, so that it is legible with the whole map on one page. */
const NUMBER_SHARE = 1 / 85;

interface Rendering {
  tilePixels: number;
  players?: boolean;
  /** Room numbers, traps and foes. */
  keyed?: boolean;
  /** The CSS colour token for the background. Without one, the rock is transparent. */
  paper?: string;
  /** Tiles of the underlay to blot out. */
  blotted?: readonly Tile[];
  /** Receives progress from 0 to 1. It can cancel the work by throwing. */
  onprogress?(done: number): void;
}

/** The tile size nearest to `wanted` at which the level still fits in one picture. */
export const tilePixelsFor = ({ field: { width, height } }: Level, wanted: number): number =>
  Math.floor(
    Math.min(wanted, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height))),
  );

/** Draws a whole level, a piece at a time so that the window stays responsive. */
export async function renderLevel(
  level: Level,
  { tilePixels, players, keyed, paper, blotted = [], onprogress }: Rendering,
): Promise<HTMLCanvasElement> {
  const { field, underlay } = level;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: field.width * tilePixels,
    height: field.height * tilePixels,
  });
  const pen = canvas.getContext('2d') ?? refuse('There is not enough memory for a picture of that size.');
  const picture = underlay && (await mapBitmap(underlay.hash));
  await document.fonts.load('700 1em "Inter Variable"');
  const numberRadius = Math.max(field.width, field.height) * NUMBER_SHARE;
  const view = { field, dressing: level, players, picture, key: keyed ? level : undefined, numberRadius };
  pen.scale(tilePixels, tilePixels);
  if (paper) {
    pen.fillStyle = colour(paper);
    pen.fillRect(0, 0, field.width, field.height);
  }
  const pieces = tilesOf({
    x: 0,
    y: 0,
    w: Math.ceil(field.width / PIECE_TILES),
    h: Math.ceil(field.height / PIECE_TILES),
  });
  for (const [done, { x, y }] of pieces.entries()) {
    const rect = { x: x * PIECE_TILES, y: y * PIECE_TILES, w: PIECE_TILES, h: PIECE_TILES };
    clipped(pen, box(rect.x, rect.y, rect.w, rect.h), () => drawTerrain(pen, view, rect, tilePixels));
    await new Promise((resume) => setTimeout(resume));
    onprogress?.((done + 1) / pieces.length);
  }
  pen.fillStyle = colour('wall');
  for (const { x, y, w, h } of picture ? rectsOver(blotted) : []) pen.fillRect(x, y, w, h);
  return canvas;
}

export const pngOf = async (canvas: HTMLCanvasElement): Promise<Blob> =>
  (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))) ??
  refuse('There is not enough memory for a picture of that size. Choose fewer pixels to a square.');

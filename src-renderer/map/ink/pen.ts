// The ink folder draws the parts of a map on a canvas, in a hand-drawn style. This module has the shared primitives.

import outlines from 'virtual:game-icons';
import type { Battlefield } from '#shared/grid/battlefield';
import type { Rect, Segment, Tile } from '#shared/grid/geometry';

/** A canvas context that is scaled so that one unit is one tile. */
export type Pen = CanvasRenderingContext2D;

/** One piece of a map as it is being drawn. */
export interface Piece {
  pen: Pen;
  field: Battlefield;
  /** The piece, plus the margin whose contents can draw into it. */
  around: Rect;
  /** The tiles of `around` that are not rock. */
  open: readonly Tile[];
  /** One pixel, in tiles. */
  pixel: number;
  /** Whether tiles are large enough to show grid lines and texture. */
  detailed: boolean;
  players: boolean;
  isCave(x: number, y: number): boolean;
}

const ICON_BOX = 512;
/** Text is set large and scaled down, since a font of under a pixel is drawn badly. */
const TYPE_SIZE = 64;

const colours = new Map<string, string>();

export function colour(token: string, opacity: number = 1): string {
  const value =
    colours.get(token) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${token}`).trim();
  colours.set(token, value);
  return `${value}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')}`;
}

/** A pseudo-random number from 0 to 1 that depends only on the position, so that neighbouring pieces agree. */
export function noise(x: number, y: number, salt: number = 0): number {
  let mixed = Math.imul(x * 8, 0x27d4eb2d) ^ Math.imul(y * 8, 0x165667b1) ^ Math.imul(salt + 1, 0x3c6ef372);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export function lines(segments: Iterable<Segment>): Path2D {
  const path = new Path2D();
  for (const [x1, y1, x2, y2] of segments) {
    path.moveTo(x1, y1);
    path.lineTo(x2, y2);
  }
  return path;
}

export function box(x: number, y: number, w: number, h: number): Path2D {
  const path = new Path2D();
  path.rect(x, y, w, h);
  return path;
}

export function disc(x: number, y: number, radius: number, path: Path2D = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function stroke(pen: Pen, path: Path2D, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function fill(pen: Pen, path: Path2D, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fill(path);
}

/** Fills a path and outlines it in the wall colour. */
export function fillAndOutline(pen: Pen, path: Path2D, style: string, width: number = 0.05): void {
  fill(pen, path, style);
  stroke(pen, path, colour('wall'), width);
}

export function clipped(pen: Pen, path: Path2D, draw: () => void): void {
  pen.save();
  pen.clip(path);
  draw();
  pen.restore();
}

/** Draws with the origin at a point, turned by an angle. */
export function drawAt(pen: Pen, { x, y }: Tile, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

export function drawText(pen: Pen, text: string, at: Tile, size: number, style: string): void {
  drawAt(pen, at, 0, () => {
    pen.scale(size / TYPE_SIZE, size / TYPE_SIZE);
    Object.assign(pen, {
      font: `700 ${TYPE_SIZE}px "Inter Variable"`,
      textAlign: 'center',
      fillStyle: style,
    });
    pen.fillText(text, 0, TYPE_SIZE * 0.36);
  });
}

export function drawIcon(pen: Pen, icon: string, at: Tile, size: number, style: string): void {
  drawAt(pen, { x: at.x - size / 2, y: at.y - size / 2 }, 0, () => {
    pen.scale(size / ICON_BOX, size / ICON_BOX);
    fill(pen, new Path2D(outlines[icon]), style);
  });
}

// The map folder draws battlefields and dungeon levels for the DM's screens, the player display and exported pictures.
// This module paints the layers in order with the routines in `ink/`. The map editor is in `editor/`.

import { groundAt, passesForWall, type Battlefield } from '#shared/grid/battlefield';
import { grown, overlaps, tilesOf, type Rect } from '#shared/grid/geometry';
import { doorsAt, sceneryAt, wallsAt } from '#shared/grid/lookup';
import type { Dressing } from '#shared/model/dungeon';
import { common, holds } from '#shared/prep/dungeon/shapes';
import { drawDoor, drawStair } from './ink/fittings';
import { drawScenery } from './ink/furniture';
import {
  drawChasms,
  drawGrid,
  drawHeights,
  drawRubble,
  drawWater,
  drawWear,
  labelHeights,
} from './ink/ground';
import { drawKey, type Key } from './ink/key';
import { drawDark, drawFlame, drawGlow } from './ink/light';
import { pathOf } from './ink/outline';
import { clipped, colour, fill, lines, stroke, type Pen, type Piece } from './ink/pen';
import { hatchRock, rockFace } from './ink/rock';

export interface MapView {
  field: Battlefield;
  dressing?: Dressing;
  /** Secret doors are wall, and no lock shows. */
  players?: boolean;
  /** The underlay's picture, once it has loaded. */
  picture?: ImageBitmap | null;
  /** Room numbers, traps and foes. */
  key?: Key;
  /** The smallest radius of a room's number, in tiles. */
  numberRadius?: number;
}

/** Smaller than this, a tile has no room for its grid line or texture. */
const DETAILED_TILE = 9;
/** Each piece traces its own outlines, which are wrong within this many tiles of where they are cut off. */
const MARGIN = 3;
const WALL = 0.15;

function pieceOf(
  pen: Pen,
  { field, dressing, players = false }: MapView,
  rect: Rect,
  tilePixels: number,
): Piece {
  const around = grown(rect, MARGIN);
  const caves = dressing?.caves?.filter((cave) => overlaps(cave, grown(around, 1))) ?? [];
  const onField = common(around, { x: 0, y: 0, w: field.width, h: field.height });
  return {
    pen,
    field,
    around,
    open: onField ? tilesOf(onField).filter((tile) => groundAt(field, tile) !== 'rock') : [],
    pixel: 1 / tilePixels,
    detailed: tilePixels >= DETAILED_TILE,
    players,
    isCave: (x, y) => caves.some((cave) => holds(cave, { x, y })),
  };
}

/** Draws one piece of the map. It looks only at the tiles in and just around `rect`. The pen's unit is one tile. */
export function drawTerrain(pen: Pen, view: MapView, rect: Rect, tilePixels: number): void {
  const { field, picture, key, dressing: { underlay, stairs = [], lights = [], dark = [] } = {} } = view;
  const piece = pieceOf(pen, view, rect, tilePixels);
  const { around, open, detailed, pixel, players } = piece;
  const isPictured = underlay && picture;
  // The edge of a picture is not rock, so it must not snap to a curved wall that touches it.
  const face = rockFace(isPictured ? { ...piece, field: { ...field, walls: [] } } : piece);
  const floor = pathOf(face);
  const doors = [...new Set(open.flatMap((tile) => doorsAt(field, tile)))];
  const walls = lines([
    ...new Set(open.flatMap((tile) => wallsAt(field, tile))),
    ...doors.filter(passesForWall).map(({ segment }) => segment),
  ]);
  const flames = lights.filter((light) => holds(around, light));
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', imageSmoothingQuality: 'medium' });

  if (!isPictured) hatchRock(piece, face, floor);
  fill(pen, floor, colour('floor'));
  if (isPictured) {
    const sheet = new Path2D(`M0 0H${field.width}V${field.height}H0z`);
    clipped(pen, sheet, () => pen.drawImage(picture, underlay.x, underlay.y, underlay.w, underlay.h));
  }
  clipped(pen, floor, () => {
    drawHeights(piece);
    if (detailed && !isPictured) drawWear(piece);
    drawRubble(piece);
    drawWater(piece);
    if (detailed) drawGrid(piece);
    drawChasms(piece);
    labelHeights(piece);
    if (isPictured || !detailed) return;
    // One path, so that a secret door casts the very same shade as the rock beside it.
    const feet = new Path2D(floor);
    feet.addPath(walls);
    stroke(pen, feet, colour('floor-ink', 0.13), 0.5);
    for (const light of flames) drawGlow(piece, light);
  });
  for (const stair of stairs) if (holds(around, stair.at)) drawStair(piece, stair);
  for (const thing of open.flatMap((tile) => sceneryAt(field, tile) ?? [])) drawScenery(piece, thing);
  if (dark.length > 0) clipped(pen, floor, () => drawDark(piece, dark, lights));

  walls.addPath(floor);
  // A picture shows its own walls, so only the DM gets a line for the walls that block movement.
  if (!isPictured) stroke(pen, walls, colour('wall'), Math.max(WALL, pixel));
  else if (!players) stroke(pen, walls, colour('accent-fill', 0.75), Math.max(0.05, pixel));
  for (const door of doors) drawDoor(piece, door);
  if (detailed && !(isPictured && players)) for (const light of flames) drawFlame(piece, light);
  if (key) drawKey(piece, key, view.numberRadius);
}

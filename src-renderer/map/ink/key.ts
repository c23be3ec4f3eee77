import { groundAt } from '#shared/grid/battlefield';
import { centreOf, grown, overlaps, sameTile, squareAt, tilesOf, type Tile } from '#shared/grid/geometry';
import { sceneryAt } from '#shared/grid/lookup';
import type { Level, PlacedTrap, Room, RoomFoe } from '#shared/model/dungeon';
import { iconOf } from '../../ui/creature-icon';
import { colour, disc, drawIcon, drawText, fill, fillAndOutline, stroke, type Piece } from './pen';

/** The room numbers, foes and traps, which only the DM's map shows. */
export type Key = Pick<Level, 'rooms' | 'traps'>;

const SMALLEST_NUMBER_PIXELS = 7;

/** The free tile that is nearest the middle of the room's largest part. */
function placeOfNumber({ field }: Piece, { traps }: Key, { rects, foes }: Room): Tile {
  const largest = rects.reduce((a, b) => (b.w * b.h > a.w * a.h ? b : a));
  const middle = centreOf(largest);
  const away = ({ x, y }: Tile): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
  const free = tilesOf(grown(squareAt({ x: Math.floor(middle.x), y: Math.floor(middle.y) }), 3))
    .sort((a, b) => away(a) - away(b))
    .find(
      (tile) =>
        overlaps(largest, squareAt(tile)) &&
        groundAt(field, tile) !== 'rock' &&
        !sceneryAt(field, tile) &&
        !foes.some(({ at }) => at && sameTile(at, tile)) &&
        !traps.some(({ rect }) => overlaps(rect, squareAt(tile))),
    );
  return free ? centreOf(squareAt(free)) : middle;
}

function drawTrap({ pen, pixel }: Piece, { rect, on }: PlacedTrap): void {
  const area = new Path2D();
  area.roundRect(rect.x + 0.06, rect.y + 0.06, rect.w - 0.12, rect.h - 0.12, 0.08);
  fill(pen, area, colour('zone', 0.16));
  pen.setLineDash([0.14, 0.12]);
  stroke(pen, area, colour('zone'), Math.max(0.055, pixel));
  pen.setLineDash([]);
  // On a trapped door or chest the mark goes in a corner, so that the object still shows.
  const [at, radius] = on ? [{ x: rect.x + 0.2, y: rect.y + 0.2 }, 0.24] : [centreOf(rect), 0.34];
  fill(pen, disc(at.x, at.y, radius), colour('zone'));
  drawIcon(pen, 'tool-trap', at, radius * 1.55, colour('token-text'));
}

function drawRoomFoe({ pen }: Piece, { at, name, hidden }: RoomFoe): void {
  if (!at) return;
  const middle = centreOf(squareAt(at));
  const token = disc(middle.x, middle.y, 0.41);
  fill(pen, token, colour('token', hidden ? 0.7 : 1));
  pen.setLineDash(hidden ? [0.1, 0.15] : []);
  stroke(pen, token, colour('token-foes'), 0.07);
  pen.setLineDash([]);
  drawIcon(pen, iconOf({ icon: null, name, side: 'foes' }), middle, 0.56, colour('token-foes'));
}

export function drawKey(piece: Piece, key: Key, numberRadius: number = 0): void {
  const { pen, around, pixel } = piece;
  for (const trap of key.traps) if (overlaps(trap.rect, around)) drawTrap(piece, trap);
  for (const foe of key.rooms.flatMap(({ foes }) => foes))
    if (foe.at && overlaps(squareAt(foe.at), around)) drawRoomFoe(piece, foe);
  const radius = Math.max(0.46, numberRadius, SMALLEST_NUMBER_PIXELS * pixel);
  for (const room of key.rooms) {
    if (!room.rects.some((rect) => overlaps(grown(rect, radius), around))) continue;
    const at = placeOfNumber(piece, key, room);
    fillAndOutline(pen, disc(at.x, at.y, radius), colour('token-text'), radius * 0.11);
    drawText(pen, `${room.number}`, at, radius * (room.number > 99 ? 0.9 : 1.2), colour('floor-ink'));
  }
}

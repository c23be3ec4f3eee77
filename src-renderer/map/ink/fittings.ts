import { passesForWall, type Door } from '#shared/grid/battlefield';
import { centreOf, squareAt, type Segment } from '#shared/grid/geometry';
import type { Stair } from '#shared/model/dungeon';
import { halfway } from './outline';
import {
  box,
  colour,
  disc,
  drawAt,
  drawText,
  fill,
  fillAndOutline,
  lines,
  stroke,
  type Pen,
  type Piece,
} from './pen';

const POST = 0.14;
const LEAF = 0.24;
const TURNS = { east: 0, south: 1, west: 2, north: 3 };
const PADLOCK = {
  body: new Path2D('M-.12 -.04h.24v.19h-.24z'),
  shackle: new Path2D('M-.07 -.04v-.04a.07 .07 0 0 1 .14 0v.04'),
};

/** Draws a door along the x axis, from the origin. */
function drawLeaf(pen: Pen, { open, portcullis }: Door, length: number): void {
  const span = length - 2 * POST;
  if (portcullis) {
    const bars = new Path2D();
    const count = Math.max(2, Math.round(span / 0.19));
    for (let n = 0; n < count; n++) disc(POST + (span * (n + 0.5)) / count, 0, open ? 0.05 : 0.07, bars);
    if (open) stroke(pen, bars, colour('wall'), 0.025);
    else fill(pen, bars, colour('wall'));
  } else if (open) {
    const swing = new Path2D();
    const reach = Math.min(span, 1);
    swing.arc(POST, 0, reach, -Math.PI * 0.42, 0);
    pen.setLineDash([0.05, 0.08]);
    stroke(pen, swing, colour('floor-ink', 0.7), 0.028);
    pen.setLineDash([]);
    drawAt(pen, { x: POST, y: 0 }, -Math.PI * 0.42, () =>
      fillAndOutline(pen, box(0, -0.07, reach, 0.14), colour('wood'), 0.04),
    );
  } else {
    fillAndOutline(pen, box(POST, -LEAF / 2, span, LEAF), colour('wood'));
    if (length > 1.5)
      stroke(pen, lines([[length / 2, -LEAF / 2, length / 2, LEAF / 2]]), colour('wall'), 0.05);
  }
  for (const x of [-0.04, length - POST]) fill(pen, box(x, -0.17, POST + 0.04, 0.34), colour('wall'));
}

/** A secret door has been drawn as wall already. The DM gets a mark on it. */
export function drawDoor({ pen, players }: Piece, door: Door): void {
  const [x1, y1, x2, y2] = door.segment;
  const from = { x: x1, y: y1 };
  const middle = halfway(from, { x: x2, y: y2 });
  if (!passesForWall(door))
    drawAt(pen, from, Math.atan2(y2 - y1, x2 - x1), () => drawLeaf(pen, door, Math.hypot(x2 - x1, y2 - y1)));
  if (players) return;
  if (passesForWall(door)) {
    fillAndOutline(pen, disc(middle.x, middle.y, 0.3), colour('zone'));
    drawText(pen, 'S', middle, 0.46, colour('token-text'));
  } else if (door.locked && !door.open) {
    drawAt(pen, middle, 0, () => {
      fillAndOutline(pen, disc(0, 0, 0.25), colour('accent-fill'), 0.04);
      fill(pen, PADLOCK.body, colour('wall'));
      stroke(pen, PADLOCK.shackle, colour('wall'), 0.04);
    });
  }
}

/** Treads that narrow into the dark as they go down, and that keep their width and grow pale as they go up. */
export function drawStair({ pen, pixel }: Piece, { at, way, facing }: Stair): void {
  const middle = centreOf(squareAt(at));
  drawAt(pen, middle, (TURNS[facing] * Math.PI) / 2, () => {
    const tile = box(-0.5, -0.5, 1, 1);
    const shade = pen.createLinearGradient(-0.5, 0, 0.5, 0);
    shade.addColorStop(0, colour('floor'));
    shade.addColorStop(1, way === 'down' ? colour('wall-halo') : '#fffaf0');
    fill(pen, tile, shade);
    const treads = [0, 1, 2, 3, 4].map((n): Segment => {
      const half = way === 'down' ? 0.46 - n * 0.07 : 0.46;
      return [n * 0.19 - 0.42, -half, n * 0.19 - 0.42, half];
    });
    stroke(pen, lines(treads), colour('wall'), Math.max(0.045, 0.7 * pixel));
    const sides = way === 'down' ? 'M-.5 -.5H.5V-.12zM-.5 .5H.5V.12z' : 'M-.5 -.48H.5M-.5 .48H.5';
    fillAndOutline(pen, new Path2D(sides), colour('wall-halo'));
    if (way === 'up') fillAndOutline(pen, new Path2D('M-.12 -.2L.24 0L-.12 .2z'), colour('token-text'), 0.04);
  });
}

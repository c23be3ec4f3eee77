import outlines from 'virtual:game-icons';
import {
  FEET_PER_TILE,
  groundAt,
  heightAt,
  type Battlefield,
  type Door,
  type Scenery,
} from '../../src-shared/field/battlefield';
import { grown, stepped, tilesOf, type Rect, type Segment, type Tile } from '../../src-shared/field/geometry';
import { doorsAt, sceneryAt, wallsAt } from '../../src-shared/field/lookup';
import type { Dressing } from '../../src-shared/play/dungeon/model';
import { folded } from '../../src-shared/text';
import { scenery as SCENERY_ICONS } from '../ui/icons.json';

export interface MapView {
  field: Battlefield;
  dressing?: Dressing;
  players?: boolean;
  picture?: ImageBitmap | null;
}

type Pen = CanvasRenderingContext2D;

/** Smaller than this, a tile has no room for its grid line, texture or icon. */
const DETAILED_TILE = 12;
const ICON_BOX = 512;

const colours = new Map<string, string>();

function colour(token: string): string {
  const value =
    colours.get(token) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);
  colours.set(token, value);
  return value;
}

function stroke(pen: Pen, segments: Iterable<Segment>, style: string, width: number): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of segments) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
  Object.assign(pen, { strokeStyle: style, lineWidth: width });
  pen.stroke();
}

function fill(pen: Pen, tiles: readonly Tile[], style: string): void {
  pen.beginPath();
  for (const { x, y } of tiles) pen.rect(x, y, 1, 1);
  pen.fillStyle = style;
  pen.fill();
}

/** The sides of these tiles across which `differs` holds. */
function edges(tiles: readonly Tile[], differs: (tile: Tile, neighbour: Tile) => boolean): Segment[] {
  return tiles.flatMap((tile) => {
    const { x, y } = tile;
    const sides: [Tile, Segment][] = [
      [{ x: 0, y: -1 }, [x, y, x + 1, y]],
      [{ x: 0, y: 1 }, [x, y + 1, x + 1, y + 1]],
      [{ x: -1, y: 0 }, [x, y, x, y + 1]],
      [{ x: 1, y: 0 }, [x + 1, y, x + 1, y + 1]],
    ];
    return sides.filter(([direction]) => differs(tile, stepped(tile, direction))).map(([, side]) => side);
  });
}

const hatching = ({ x, y }: Tile): Segment[] =>
  [0.25, 0.5, 0.75, 1].flatMap((t): Segment[] => [
    [x + t, y, x, y + t],
    ...(t < 1 ? [[x + 1, y + t, x + t, y + 1] as Segment] : []),
  ]);

const ripples = ({ x, y }: Tile): Segment[] =>
  (x + y) % 2 === 0
    ? [
        [x + 0.15, y + 0.35, x + 0.5, y + 0.35],
        [x + 0.45, y + 0.65, x + 0.85, y + 0.65],
      ]
    : [];

function drawHeights(pen: Pen, field: Battlefield, open: readonly Tile[], detailed: boolean): void {
  const raised = open.filter((tile) => heightAt(field, tile) > 0);
  for (const tile of raised)
    fill(pen, [tile], `rgb(255 250 232 / ${Math.min(0.75, 0.2 + heightAt(field, tile) * 0.11)})`);
  const ledges = edges(
    raised,
    (tile, next) => heightAt(field, next) < heightAt(field, tile) && groundAt(field, next) !== 'rock',
  );
  stroke(pen, ledges, 'rgb(40 30 10 / 18%)', 0.26);
  stroke(pen, ledges, colour('stone'), 0.07);
  if (!detailed) return;
  for (const tile of raised) {
    const isLevelWith = (x: number, y: number): boolean =>
      heightAt(field, stepped(tile, { x, y })) === heightAt(field, tile);
    if (isLevelWith(1, 0) || isLevelWith(0, 1)) continue;
    pen.save();
    pen.translate(tile.x + 0.92, tile.y + 0.88);
    pen.scale(0.01, 0.01);
    Object.assign(pen, {
      font: '600 29px "Inter Variable"',
      textAlign: 'right',
      fillStyle: colour('floor-ink'),
    });
    pen.fillText(`${heightAt(field, tile) * FEET_PER_TILE} ft`, 0, 0);
    pen.restore();
  }
}

function drawScenery(pen: Pen, { at, name, tall, hp, maxHp }: Scenery, detailed: boolean): void {
  pen.beginPath();
  if (tall) pen.arc(at.x + 0.5, at.y + 0.5, 0.38, 0, 2 * Math.PI);
  else pen.roundRect(at.x + 0.12, at.y + 0.12, 0.76, 0.76, 0.1);
  Object.assign(pen, {
    fillStyle: colour(tall ? 'stone' : 'wood'),
    strokeStyle: colour('wall'),
    lineWidth: 0.06,
  });
  pen.fill();
  pen.stroke();
  if (!detailed) return;
  pen.save();
  pen.translate(at.x + 0.25, at.y + 0.25);
  pen.scale(0.5 / ICON_BOX, 0.5 / ICON_BOX);
  pen.fillStyle = colour(tall ? 'floor' : 'wall');
  pen.fill(new Path2D(outlines[Object.hasOwn(SCENERY_ICONS, folded(name)) ? folded(name) : 'thing']));
  pen.restore();
  if (hp < maxHp)
    stroke(
      pen,
      [[at.x + 0.12, at.y + 0.94, at.x + 0.12 + (0.76 * hp) / maxHp, at.y + 0.94]],
      colour('danger'),
      0.08,
    );
}

/** An open door stands swung out from its first end. */
function leafOf({ open, segment }: Door): Segment {
  const [x1, y1, x2, y2] = segment;
  return open ? [x1, y1, x1 + (y2 - y1) * 0.8, y1 - (x2 - x1) * 0.8] : segment;
}

/** Draws one piece of the map. It looks only at the tiles in and just around `rect`. The pen's unit is one tile. */
export function drawTerrain(
  pen: Pen,
  { field, dressing, picture }: MapView,
  rect: Rect,
  tilePixels: number,
): void {
  const tiles = tilesOf(grown(rect, 1));
  const detailed = tilePixels >= DETAILED_TILE;
  const having = (ground: string): Tile[] => tiles.filter((tile) => groundAt(field, tile) === ground);
  const open = tiles.filter((tile) => groundAt(field, tile) !== 'rock');
  const rockFaces = edges(open, (_tile, next) => groundAt(field, next) === 'rock');
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });

  stroke(pen, rockFaces, colour('wall-halo'), 0.7);
  fill(pen, open, colour('floor'));
  fill(pen, having('water'), colour('water'));
  const under = dressing?.underlay;
  if (under && picture) pen.drawImage(picture, under.x, under.y, under.w, under.h);
  drawHeights(pen, field, open, detailed);
  if (detailed) {
    stroke(
      pen,
      edges(open, (tile, next) => next.x > tile.x || next.y > tile.y),
      'rgb(40 30 10 / 14%)',
      1 / tilePixels,
    );
    stroke(pen, having('water').flatMap(ripples), 'rgb(255 255 255 / 40%)', 0.035);
    stroke(pen, having('difficult').flatMap(hatching), 'rgb(40 30 10 / 36%)', 0.035);
  } else {
    fill(pen, having('difficult'), 'rgb(40 30 10 / 20%)');
  }
  fill(pen, having('chasm'), colour('wall'));
  stroke(
    pen,
    edges(having('chasm'), (_tile, next) => groundAt(field, next) !== 'chasm'),
    colour('stone'),
    0.12,
  );

  const walls = new Set(tiles.flatMap((tile) => wallsAt(field, tile)));
  stroke(pen, [...rockFaces, ...walls], colour('wall'), Math.max(0.14, 1 / tilePixels));
  const leaves = [...new Set(tiles.flatMap((tile) => doorsAt(field, tile)))].map(leafOf);
  pen.lineCap = 'butt';
  stroke(pen, leaves, colour('wall'), 0.32);
  stroke(pen, leaves, colour('wood'), 0.2);
  for (const thing of tiles.flatMap((tile) => sceneryAt(field, tile) ?? []))
    drawScenery(pen, thing, detailed);
}

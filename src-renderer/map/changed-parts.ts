import { grown, overlaps, squareAt, type Rect, type Segment, type Tile } from '#shared/grid/geometry';
import type { Light } from '#shared/model/dungeon';
import type { MapView } from './draw-terrain';

/** How many tiles away a change can affect the drawing, by bending an outline or moving a room's number. */
const REACH = 11;

const around = ({ x, y }: Tile): Rect => squareAt({ x: Math.floor(x), y: Math.floor(y) });
const litBy = (light: Light): Rect => grown(around(light), Math.ceil(light.range));

function along([x1, y1, x2, y2]: Segment): Rect {
  const x = Math.floor(Math.min(x1, x2));
  const y = Math.floor(Math.min(y1, y2));
  return { x, y, w: Math.ceil(Math.max(x1, x2)) - x + 1, h: Math.ceil(Math.max(y1, y2)) - y + 1 };
}

/** The items that are in only one list. Comparing by identity works because an edit reuses unchanged objects. */
function differing<Item>(before: readonly Item[] = [], after: readonly Item[] = []): Item[] {
  if (before === after) return [];
  const old = new Set(before);
  const kept = new Set(after);
  return [...before.filter((item) => !kept.has(item)), ...after.filter((item) => !old.has(item))];
}

const differingRuns = (before: readonly string[], after: readonly string[]): Rect[] =>
  after.flatMap((row, y) => {
    const old = before[y] ?? '';
    if (row === old) return [];
    let from = 0;
    let to = row.length;
    while (row[from] === old[from]) from++;
    while (row[to - 1] === old[to - 1]) to--;
    return { x: from, y, w: to - from, h: 1 };
  });

/** The areas, in tiles, in which two views of a map can differ, or null if the whole map must be redrawn. */
export function changedParts(before: MapView, after: MapView): Rect[] | null {
  const { field: old, dressing: was = {} } = before;
  const { field, dressing: now = {} } = after;
  const wholes = ({ field: { width, height }, dressing, picture, players }: MapView): unknown[] => [
    width,
    height,
    dressing?.underlay,
    picture,
    players,
  ];
  if (wholes(before).some((each, nth) => each !== wholes(after)[nth])) return null;
  const built = [
    ...differingRuns(old.ground, field.ground),
    ...differingRuns(old.heights, field.heights),
    ...differing(old.walls, field.walls).map(along),
    ...differing(old.doors, field.doors).map(({ segment }) => along(segment)),
    ...differing(old.scenery, field.scenery).map(({ at }) => squareAt(at)),
  ];
  const shaded = now.dark?.length ? (now.lights ?? []).map(litBy) : [];
  return [
    ...built,
    ...shaded.filter((lit) => built.some((rect) => overlaps(grown(rect, 1), lit))),
    ...differing(was.lights, now.lights).map(litBy),
    ...differing(was.dark, now.dark),
    ...differing(was.caves, now.caves),
    ...differing(was.stairs, now.stairs).map(({ at }) => squareAt(at)),
    ...differing(before.key?.traps, after.key?.traps).map(({ rect }) => rect),
    ...differing(before.key?.rooms, after.key?.rooms).flatMap(({ rects, foes }) => [
      ...rects,
      ...foes.flatMap(({ at }) => (at ? squareAt(at) : [])),
    ]),
  ].map((rect) => grown(rect, REACH));
}

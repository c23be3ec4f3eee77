import { tilesOf, type Tile } from '../grid/geometry';
import type { Level } from '../model/dungeon';
import { boundsOfField, isDug } from '../prep/dungeon/digging';
import { loopsAround } from '../prep/dungeon/loops';
import { endsOf, middleOf } from '../prep/dungeon/shapes';

const FORMAT = 0.3;
const PILLAR_RADIUS = 0.35;
const FLAME = 'ffffd678';

/** Keeps only the corners of a loop, and repeats the first, which is how the format closes a line. */
function closed(loop: readonly Tile[]): Tile[] {
  const corners = loop.filter((_, at) => {
    const before = loop.at(at - 1);
    const after = loop[(at + 1) % loop.length];
    return before?.x !== after?.x && before?.y !== after?.y;
  });
  return [...corners, ...corners.slice(0, 1)];
}

const octagonOn = ({ x, y }: Tile): Tile[] =>
  Array.from({ length: 9 }, (_, n) => ({
    x: Number((x + 0.5 + PILLAR_RADIUS * Math.cos((n * Math.PI) / 4)).toFixed(3)),
    y: Number((y + 0.5 + PILLAR_RADIUS * Math.sin((n * Math.PI) / 4)).toFixed(3)),
  }));

/** One level as Universal VTT. `image` is a picture of the whole level in base64. The format knows no lock or secret. */
export function writeUvtt(level: Level, image: string, pixelsPerTile: number): string {
  const { field, lights } = level;
  const floor = tilesOf(boundsOfField(field)).filter((tile) => isDug(level, tile));
  return JSON.stringify({
    format: FORMAT,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: field.width, y: field.height },
      pixels_per_grid: pixelsPerTile,
    },
    line_of_sight: [...loopsAround(floor).map(closed), ...field.walls.map(endsOf)],
    objects_line_of_sight: field.scenery.filter(({ tall }) => tall).map(({ at }) => octagonOn(at)),
    portals: field.doors.map(({ segment }) => ({
      position: middleOf(segment),
      bounds: endsOf(segment),
      rotation: Math.atan2(segment[3] - segment[1], segment[2] - segment[0]),
      // Foundry's importer makes a window that nobody can pass of a portal that is not closed.
      closed: true,
      freestanding: false,
    })),
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    lights: lights.map(({ x, y, range }) => ({
      position: { x, y },
      range,
      intensity: 1,
      color: FLAME,
      shadows: true,
    })),
    image,
  });
}

import { sum, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { MOST_WALLS, resized, type Door } from '../../grid/battlefield';
import { boxOf, grown, type Rect, type Segment, type Tile } from '../../grid/geometry';
import { boundsOf, holds } from '../../prep/dungeon/shapes';
import { attempt, refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import {
  atMost,
  levelOf,
  lineIf,
  MAP_FORMATS,
  skipped,
  tally,
  titleOf,
  underlayRemark,
  type Imported,
  type MapChoices,
  type MapFile,
} from './imported';
import { listOf, numeric, pointSchema, shaped, wordsSchema } from './json';
import { readPicture, type Picture } from './picture';
import { isStretched } from './plain-picture';
import { canBeWalked, clipped, hasLength, onField, unstacked } from './segments';

// Node and the browser both have this, but neither's types are loaded here.
declare const atob: (base64: string) => string;

const KNOWN_FORMATS = [0.2, 0.3, 1];
const MOST_PORTALS = 5000;
const MOST_LIGHTS = 5000;
/** The total length in tiles. It is limited because each tile that a wall passes is indexed. */
const MOST_WALL_LENGTH = 1_000_000;
/** Writers round their figures, so this much past a whole square is not another square. */
const SLACK = 0.01;
const DIM = 0x80;
const OUTSIDE = '{lies|lie} outside the picture';

const positive = numeric.pipe(z.number().positive());
const polylines = listOf(z.array(pointSchema));
const uvttSchema = z.object({
  format: wordsSchema,
  resolution: z.object({
    map_origin: pointSchema.default({ x: 0, y: 0 }),
    map_size: z.object({ x: positive, y: positive }),
    pixels_per_grid: positive.optional(),
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: listOf(
    z.object({ bounds: z.tuple([pointSchema, pointSchema]), closed: z.boolean().default(true) }),
  ),
  environment: z.object({ baked_lighting: z.boolean().nullish(), ambient_light: wordsSchema }).nullish(),
  lights: listOf(z.object({ position: pointSchema, range: numeric })),
  image: z.string().nullish(),
});
type Uvtt = z.infer<typeof uvttSchema>;

const between = (a: Tile, b: Tile): Segment => [a.x, a.y, b.x, b.y];

const segmentsOf = (lines: readonly Tile[][]): Segment[] =>
  lines.flatMap((points) => points.slice(1).map((point, at) => between(points[at] ?? point, point)));

/** The file's squares stay our tiles, so a fractional origin moves the picture and not the grid. */
function wholeSquares({ x, y, w, h }: Rect): Rect {
  const left = Math.floor(x + SLACK);
  const top = Math.floor(y + SLACK);
  const right = Math.ceil(x + w - SLACK);
  const bottom = Math.ceil(y + h - SLACK);
  return { x: left, y: top, w: Math.max(1, right - left), h: Math.max(1, bottom - top) };
}

function decoded(base64: string): Uint8Array {
  let letters: string;
  try {
    letters = atob(base64.replace(/^data:[^,]*,/, ''));
  } catch {
    return refuse('The picture is not in base64.');
  }
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * A picture of another shape than the map is incomplete, and is laid at its own scale. Any other is fitted to the map.
 */
function extentOf(
  { map_origin, map_size, pixels_per_grid }: Uvtt['resolution'],
  picture: Picture | null,
): Rect {
  return picture && pixels_per_grid && isStretched(picture, { width: map_size.x, height: map_size.y })
    ? { ...map_origin, w: picture.width / pixels_per_grid, h: picture.height / pixels_per_grid }
    : { ...map_origin, w: map_size.x, h: map_size.y };
}

/** Colours are AARRGGBB. */
function isDim({ environment }: Uvtt): boolean {
  const channels = /^..(..)(..)(..)$/.exec(environment?.ambient_light ?? '')?.slice(1) ?? [];
  return channels.length > 0 && channels.every((hex) => parseInt(hex, 16) < DIM);
}

interface OpenedUvtt {
  file: Uvtt;
  name: string;
  picture: Picture | null;
  /** The walls, and the outlines of objects. */
  lines: Segment[];
  frame: Rect;
  warnings: string[];
}

function build({ file, name, picture, lines, frame, warnings }: OpenedUvtt, choices: MapChoices): Imported {
  const portals = file.portals.map(({ bounds, closed }) => ({ line: between(...bounds), closed }));
  const boxes = choices.uncropped ? [...lines, ...portals.map(({ line }) => line)].map(boxOf) : [];
  const area = wholeSquares(boundsOf([frame, ...boxes]));
  const level = levelOf({ width: area.w, height: area.h });
  const kept = (line: Segment): Segment[] => {
    const part = clipped(line, area);
    return part ? [onField(part, area)] : [];
  };

  const inside = lines.flatMap(kept);
  const walls = uniqBy(inside.filter(hasLength), String);
  const open = choices.windows
    ? { open: false, portcullis: true, locked: true, note: 'A window.' }
    : { open: true };
  const listed = portals.flatMap(({ line, closed }, at) =>
    kept(line)
      .filter(hasLength)
      .map((segment): Door => ({ id: `door-${at}`, segment, ...(closed ? { open: false } : open) })),
  );
  const doors = unstacked(listed);
  const length = sum([...walls, ...doors.map(({ segment }) => segment)].map(boxOf).map(({ w, h }) => w + h));
  atMost(Math.round(length), MOST_WALL_LENGTH, 'tiles’ length of wall');
  const lights = file.lights
    .map(({ position, range }) => ({ ...position, range: Math.max(0, range) }))
    .filter((light) => holds(grown(area, light.range), light))
    .map(({ x, y, range }, at) => ({ id: `light-${at}`, x: x - area.x, y: y - area.y, range }));
  const field = { ...resized(null, area.w, area.h), walls, doors };
  const extent = extentOf(file.resolution, picture);
  const underlay = picture && { ...extent, hash: '', x: extent.x - area.x, y: extent.y - area.y };
  const isIncomplete = extent.w !== frame.w || extent.h !== frame.h;
  const losesLight = lights.length > 0 && !file.environment?.baked_lighting;
  const of = (all: readonly unknown[]): string => `# of ${withCommas(all.length)}`;

  return {
    dungeon: { name, notes: '', levels: [{ ...level, field, lights, underlay }] },
    remarks: [
      ...(picture ? [underlayRemark(picture)] : []),
      ...tally(
        file.objects_line_of_sight.length,
        'The {outline of # object is|outlines of # objects are} walls.',
      ),
      ...tally(
        doors.filter((door) => door.open || door.portcullis).length,
        `# {portal is|portals are} not closed, and came in as ${choices.windows ? '{a window|windows}' : '{an open door|open doors}'}.`,
      ),
      'The format has no rooms, locks or secret doors. Mark them in the editor.',
    ],
    warnings: [
      ...warnings,
      ...skipped(lines.length - inside.length, `${of(lines)} wall segments ${OUTSIDE}`),
      ...skipped(portals.length - listed.length, `${of(portals)} portals ${OUTSIDE} or {has|have} no width`),
      ...skipped(listed.length - doors.length, '# {portal lies|portals lie} on top of another'),
      ...skipped(file.lights.length - lights.length, `${of(file.lights)} lights ${OUTSIDE}`),
      ...skipped(
        inside.length - walls.length,
        '# wall {segment has|segments have} no length on the map or {repeats|repeat} another',
      ),
      ...tally(
        doors.filter((door) => !canBeWalked(field, door)).length,
        '# {door lies|doors lie} so far off the grid that no step passes through. Widen {it|them} in the editor.',
      ),
      ...lineIf(isIncomplete, 'The picture is not the shape of the map, and may be incomplete.'),
      ...lineIf(losesLight, 'Lights keep their place and range, but not their colour or strength.'),
      ...lineIf(
        isDim(file),
        'The file’s ambient light is dim, but the map is left lit. Mark the dark in the editor.',
      ),
    ],
  };
}

export function openUvtt(json: unknown, fileName: string): MapFile {
  const file = shaped(uvttSchema, json, MAP_FORMATS.uvtt);
  const frame = extentOf(file.resolution, null);
  const area = wholeSquares(frame);
  levelOf({ width: area.w, height: area.h });
  const lines = segmentsOf([...file.line_of_sight, ...file.objects_line_of_sight]);
  atMost(lines.length, MOST_WALLS, 'wall segments');
  atMost(file.portals.length, MOST_PORTALS, 'portals');
  atMost(file.lights.length, MOST_LIGHTS, 'lights');

  const read = attempt(() =>
    file.image
      ? (readPicture(decoded(file.image)) ?? refuse('The picture is not a PNG, JPEG or WebP.'))
      : refuse('The file holds no picture.'),
  );
  const picture = read.kind === 'value' ? read.value : null;
  const format = file.format.slice(0, 20) || 'none';
  const warnings = KNOWN_FORMATS.includes(Number(file.format))
    ? []
    : [`Its format, “${format}”, is not one that Retcon knows. It was read as 0.3.`];
  if (read.kind === 'refusal') warnings.push(`${read.reason} The map is drawn from its walls alone.`);
  const isCropped = [...lines, ...file.portals.map(({ bounds }) => between(...bounds))].some(
    (line) => !clipped(line, area),
  );
  const name = titleOf(null, fileName);
  const source = { file: { ...file, image: null }, name, picture, lines, frame, warnings };
  const asks: MapFile['asks'] = file.portals.some(({ closed }) => !closed) ? ['windows'] : [];
  if (isCropped) asks.push('uncropped');
  return { format: 'uvtt', picture, asks, build: (choices) => build(source, choices) };
}

import { sum } from 'es-toolkit';
import { z } from 'zod';
import { MOST_WALLS, resized, type Door } from '../../grid/battlefield';
import { boxOf, grown, type Rect, type Segment, type Tile } from '../../grid/geometry';
import { boundsOf, holds } from '../../prep/dungeon/shapes';
import { attempt, refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import {
  atMost,
  levelOf,
  MAP_FORMATS,
  tally,
  titleOf,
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
/** In tiles, all told. Each tile that a wall passes is indexed. */
const MOST_WALL_LENGTH = 1_000_000;
/** Writers round their figures, so this much past a whole square is not another square. */
const SLACK = 0.01;
const DIM = 0x80;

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
  const [left, top] = [Math.floor(x + SLACK), Math.floor(y + SLACK)];
  const [right, bottom] = [Math.ceil(x + w - SLACK), Math.ceil(y + h - SLACK)];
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

/** A picture of another shape than the map is incomplete, and is laid at its own scale. One of the same shape is fitted. */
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

interface Source {
  file: Uvtt;
  name: string;
  picture: Picture | null;
  /** The walls, and the outlines of objects. */
  lines: Segment[];
  frame: Rect;
  warnings: string[];
}

function build({ file, name, picture, lines, frame, warnings }: Source, choices: MapChoices): Imported {
  const portals = file.portals.map(({ bounds, closed }) => ({ line: between(...bounds), closed }));
  const boxes = choices.uncropped ? [...lines, ...portals.map(({ line }) => line)].map(boxOf) : [];
  const area = wholeSquares(boundsOf([frame, ...boxes]));
  const level = levelOf({ width: area.w, height: area.h });
  const kept = (line: Segment): Segment[] => {
    const part = clipped(line, area);
    return part ? [onField(part, area)] : [];
  };

  const inside = lines.flatMap(kept);
  const walls = [...new Map(inside.filter(hasLength).map((wall) => [String(wall), wall])).values()];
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
    .filter(({ position, range }) => holds(grown(area, Math.max(0, range)), position))
    .map(({ position: { x, y }, range }, at) => ({
      id: `light-${at}`,
      x: x - area.x,
      y: y - area.y,
      range: Math.max(0, range),
    }));
  const field = { ...resized(null, area.w, area.h), walls, doors };
  const extent = extentOf(file.resolution, picture);
  const underlay = picture && { ...extent, hash: '', x: extent.x - area.x, y: extent.y - area.y };
  const of = (all: readonly unknown[]): string => `# of ${withCommas(all.length)}`;

  return {
    dungeon: { name, notes: '', levels: [{ ...level, field, lights, underlay }] },
    remarks: [
      ...(picture
        ? [`A ${picture.type} of ${picture.width}x${picture.height} pixels lies under the grid.`]
        : []),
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
      ...tally(
        lines.length - inside.length,
        `${of(lines)} wall segments {lies|lie} outside the picture, and {was|were} skipped.`,
      ),
      ...tally(
        portals.length - listed.length,
        `${of(portals)} portals {lies|lie} outside the picture or {has|have} no width, and {was|were} skipped.`,
      ),
      ...tally(
        listed.length - doors.length,
        '# {portal lies|portals lie} on top of another, and {was|were} skipped.',
      ),
      ...tally(
        file.lights.length - lights.length,
        `${of(file.lights)} lights {lies|lie} outside the picture, and {was|were} skipped.`,
      ),
      ...tally(
        inside.length - walls.length,
        '# wall {segment has|segments have} no length on the map or {repeats|repeat} another, and {was|were} skipped.',
      ),
      ...tally(
        doors.filter((door) => !canBeWalked(field, door)).length,
        '# {door lies|doors lie} so far off the grid that no step passes through. Widen {it|them} in the editor.',
      ),
      ...(extent.w !== frame.w || extent.h !== frame.h
        ? ['The picture is not the shape of the map, and may be incomplete.']
        : []),
      ...(lights.length > 0 && !file.environment?.baked_lighting
        ? ['Lights keep their place and range, but not their colour or strength.']
        : []),
      ...(isDim(file)
        ? ['The file’s ambient light is dim, but the map is left lit. Mark the dark in the editor.']
        : []),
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
  const warnings = [
    ...(KNOWN_FORMATS.includes(Number(file.format))
      ? []
      : [
          `Its format, “${file.format.slice(0, 20) || 'none'}”, is not one that Retcon knows. It was read as 0.3.`,
        ]),
    ...(read.kind === 'refusal' ? [`${read.reason} The map is drawn from its walls alone.`] : []),
  ];
  const isCropped = [...lines, ...file.portals.map(({ bounds }) => between(...bounds))].some(
    (line) => !clipped(line, area),
  );
  const source = {
    file: { ...file, image: null },
    name: titleOf(null, fileName),
    picture,
    lines,
    frame,
    warnings,
  };
  return {
    format: 'uvtt',
    picture,
    asks: [
      ...(file.portals.some(({ closed }) => !closed) ? (['windows'] as const) : []),
      ...(isCropped ? (['uncropped'] as const) : []),
    ],
    build: (choices) => build(source, choices),
  };
}

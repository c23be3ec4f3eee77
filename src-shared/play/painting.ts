import {
  FEET_PER_TILE,
  GROUNDS,
  HIGHEST,
  isInside,
  MOST_SCENERY,
  MOST_WALLS,
  type Battlefield,
  type Ground,
  type Scenery,
} from '../field/battlefield';
import {
  LARGEST_SIDE,
  overlaps,
  squareAt,
  tilesOf,
  tileText,
  type Rect,
  type Segment,
} from '../field/geometry';
import { sceneryAt } from '../field/lookup';
import { refuse } from '../refusal';
import { capitalised, counted, folded } from '../text';
import type { CommandOf } from './commands';
import { endEffectsWhere } from './effects';
import { readField, readFields, readNumber, readText, type Field } from './fields';
import { findRoomFor } from './placing';
import type { Ruling } from './ruling';
import { ANY_SCENERY, SCENERY_FIELDS, SCENERY_KINDS } from './scenery';
import { fieldOf, occupantsOf } from './space';
import type { PlayState } from './state';

const BRUSH: Field = {
  key: 'brush',
  label: 'The ground',
  kind: 'choice',
  choices: Object.entries(GROUNDS).map(([value, { label }]) => ({ value, label })),
};

export function requireOnField<Sheet>(ruling: Ruling<Sheet>, rect: Rect): Battlefield {
  const field = fieldOf(ruling.state);
  const last = tileText({ x: field.width - 1, y: field.height - 1 });
  return isInside(field, rect)
    ? field
    : refuse(`That is off the field, whose tiles run from 0,0 to ${last}.`);
}

const tilesText = ({ w, h }: Rect): string => counted(w * h, 'tile');

function requireOwnField({ exploration }: PlayState): void {
  if (exploration.visit)
    refuse('This field is a dungeon’s. Leave the dungeon first, or change it on the Dungeons screen.');
}

export function layField<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'field'>): void {
  requireOwnField(ruling.state);
  const width = readNumber('The width', command.width, 2, LARGEST_SIDE);
  const height = readNumber('The height', command.height, 2, LARGEST_SIDE);
  ruling.announce(`${ruling.state.field ? 'The field is now' : 'A field of'} ${width} by ${height} tiles`);
  ruling.emit({ type: 'fieldSized', width, height });
  const cutOff = ruling.state.traps.filter(({ rect }) => !isInside(fieldOf(ruling.state), rect));
  if (cutOff.length > 0) ruling.emit({ type: 'trapsRemoved', ids: cutOff.map(({ id }) => id) });
  for (const { id, at, size } of ruling.state.creatures) {
    if (!at || !isInside(fieldOf(ruling.state), squareAt(at, size))) findRoomFor(ruling, id);
  }
}

export function clearField<Sheet>(ruling: Ruling<Sheet>): void {
  fieldOf(ruling.state);
  requireOwnField(ruling.state);
  ruling.announce('The field is removed');
  endEffectsWhere(ruling, ({ zone }) => zone !== undefined);
  ruling.emit({ type: 'fieldCleared' });
}

export function paint<Sheet>(ruling: Ruling<Sheet>, { brush, rect }: CommandOf<'paint'>): void {
  requireOnField(ruling, rect);
  const ground = readField(BRUSH, brush) as Ground;
  const [buried] = ground === 'rock' || ground === 'chasm' ? occupantsOf(ruling.state, rect) : [];
  if (buried) ruling.object(`${buried.name} is standing there.`);
  ruling.announce(`${GROUNDS[ground].label} on ${tilesText(rect)}`);
  ruling.emit({ type: 'groundPainted', rect, ground });
}

export function elevate<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'elevate'>): void {
  requireOnField(ruling, command.rect);
  const height = readNumber('The height, in tiles,', command.height, 0, HIGHEST);
  ruling.announce(`${capitalised(tilesText(command.rect))} at a height of ${height * FEET_PER_TILE} feet`);
  ruling.emit({ type: 'groundRaised', rect: command.rect, height });
}

/** A wall along the grid is cut at every tile, so that a door or the eraser can take one tile's worth of it. */
export function cutAtTiles(segment: Segment): Segment[] {
  const [x1, y1, x2, y2] = segment;
  if (!segment.every(Number.isInteger) || (x1 !== x2 && y1 !== y2)) return [segment];
  const [x, y, across] = [Math.min(x1, x2), Math.min(y1, y2), y1 === y2];
  return Array.from({ length: Math.abs(x2 - x1 + y2 - y1) }, (_, n) =>
    across ? [x + n, y, x + n + 1, y] : [x, y + n, x, y + n + 1],
  );
}

export function build<Sheet>(ruling: Ruling<Sheet>, { what, segments }: CommandOf<'build'>): void {
  const field = fieldOf(ruling.state);
  for (const [x1, y1, x2, y2] of segments) {
    if (x1 === x2 && y1 === y2) refuse(`A ${what} needs two different ends.`);
    requireOnField(ruling, { x: 0, y: 0, w: Math.max(x1, x2), h: Math.max(y1, y2) });
  }
  const pieces = segments.flatMap(cutAtTiles);
  if (field.walls.length + field.doors.length + pieces.length > MOST_WALLS)
    refuse(`A field holds at most ${MOST_WALLS} pieces of wall.`);
  ruling.announce(`Build a ${what}`);
  const covered = new Set(pieces.map(String));
  const replaced = field.doors.filter(({ segment }) =>
    cutAtTiles(segment).every((piece) => covered.has(String(piece))),
  );
  if (replaced.length > 0) ruling.emit({ type: 'thingsRemoved', ids: replaced.map(({ id }) => id) });
  ruling.emit({ type: 'wallsChanged', razed: pieces, built: what === 'wall' ? pieces : [] });
  if (what === 'door') {
    ruling.emit({
      type: 'doorsSet',
      doors: segments.map((segment) => ({ id: ruling.ids.next(), segment, open: false })),
    });
  }
}

export function furnish<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'furnish'>): void {
  const field = requireOnField(ruling, command.rect);
  if (field.scenery.length + command.rect.w * command.rect.h > MOST_SCENERY)
    refuse(`A field holds at most ${MOST_SCENERY} pieces of scenery.`);
  const name = capitalised(readText('The scenery’s name', command.name, 40));
  const kind = Object.hasOwn(SCENERY_KINDS, folded(name)) ? SCENERY_KINDS[folded(name)] : undefined;
  const { hp, tall, hardness, defence } = {
    defence: 0,
    ...(kind ?? ANY_SCENERY),
    ...readFields(SCENERY_FIELDS, command.traits),
  };
  const isTaken = (rect: Rect): boolean =>
    ruling.state.creatures.some(({ at, size }) => at && overlaps(squareAt(at, size), rect));
  const scenery = tilesOf(command.rect)
    .filter((at) => !sceneryAt(field, at) && !isTaken(squareAt(at)))
    .map((at): Scenery => ({ id: ruling.ids.next(), name, at, tall, hp, maxHp: hp, hardness, defence }));
  if (scenery.length === 0) refuse('Something stands there already.');
  ruling.announce(`${name} on ${counted(scenery.length, 'tile')}`);
  ruling.emit({ type: 'scenerySet', scenery });
}

export function erase<Sheet>(ruling: Ruling<Sheet>, { rect }: CommandOf<'erase'>): void {
  const field = requireOnField(ruling, rect);
  const isWithin = ([x1, y1, x2, y2]: Segment): boolean => {
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    return x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h;
  };
  const razed = field.walls.filter(isWithin);
  const things = [
    ...field.doors.filter(({ segment }) => isWithin(segment)),
    ...field.scenery.filter(({ at }) => overlaps(squareAt(at), rect)),
  ];
  if (razed.length + things.length === 0)
    refuse('There is no wall, door or scenery there. To clear the ground, paint it as floor.');
  ruling.announce(`Erase ${tilesText(rect)}`);
  if (razed.length > 0) ruling.emit({ type: 'wallsChanged', razed, built: [] });
  if (things.length > 0) ruling.emit({ type: 'thingsRemoved', ids: things.map(({ id }) => id) });
}

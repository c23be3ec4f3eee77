import { upperFirst } from 'es-toolkit';
import { readField, readFields, readNumber, readText, type FormField } from '../../forms/fields';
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
} from '../../grid/battlefield';
import {
  LARGEST_SIDE,
  overlaps,
  squareAt,
  tilesOf,
  tileText,
  type Rect,
  type Segment,
} from '../../grid/geometry';
import { sceneryAt } from '../../grid/lookup';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import type { CommandOf } from '../../rules/registered';
import { ANY_SCENERY, SCENERY_FIELDS, SCENERY_KINDS } from '../../rules/scenery';
import { fieldOf, occupantsOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { counted, normalized } from '../../util/text';
import { findRoomFor } from '../roster/placing';

const BRUSH: FormField = {
  key: 'brush',
  label: 'The ground',
  kind: 'choice',
  choices: Object.entries(GROUNDS).map(([value, { label }]) => ({ value, label })),
};

export function requireOnField<Sheet>(ctx: StepContext<Sheet>, rect: Rect): Battlefield {
  const field = fieldOf(ctx.state);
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

export function layField<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'field'>): void {
  requireOwnField(ctx.state);
  const width = readNumber('The width', command.width, 2, LARGEST_SIDE);
  const height = readNumber('The height', command.height, 2, LARGEST_SIDE);
  ctx.announce(`${ctx.state.field ? 'The field is now' : 'A field of'} ${width} by ${height} tiles`);
  ctx.emit({ type: 'fieldSized', width, height });
  const cutOff = ctx.state.traps.filter(({ rect }) => !isInside(fieldOf(ctx.state), rect));
  if (cutOff.length > 0) ctx.emit({ type: 'trapsRemoved', ids: cutOff.map(({ id }) => id) });
  for (const { id, at, size } of ctx.state.creatures) {
    if (!at || !isInside(fieldOf(ctx.state), squareAt(at, size))) findRoomFor(ctx, id);
  }
}

export function clearField<Sheet>(ctx: StepContext<Sheet>): void {
  fieldOf(ctx.state);
  requireOwnField(ctx.state);
  ctx.announce('The field is removed');
  endEffectsWhere(ctx, ({ zone }) => zone !== undefined);
  ctx.emit({ type: 'fieldCleared' });
}

export function paint<Sheet>(ctx: StepContext<Sheet>, { brush, rect }: CommandOf<'paint'>): void {
  requireOnField(ctx, rect);
  const ground = readField(BRUSH, brush) as Ground;
  const [buried] = ground === 'rock' || ground === 'chasm' ? occupantsOf(ctx.state, rect) : [];
  if (buried) ctx.forbid(`${buried.name} is standing there.`);
  ctx.announce(`${GROUNDS[ground].label} on ${tilesText(rect)}`);
  ctx.emit({ type: 'groundPainted', rect, ground });
}

export function elevate<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'elevate'>): void {
  requireOnField(ctx, command.rect);
  const height = readNumber('The height, in tiles,', command.height, 0, HIGHEST);
  ctx.announce(`${upperFirst(tilesText(command.rect))} at a height of ${height * FEET_PER_TILE} feet`);
  ctx.emit({ type: 'groundRaised', rect: command.rect, height });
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

export function build<Sheet>(ctx: StepContext<Sheet>, { what, segments }: CommandOf<'build'>): void {
  const field = fieldOf(ctx.state);
  for (const [x1, y1, x2, y2] of segments) {
    if (x1 === x2 && y1 === y2) refuse(`A ${what} needs two different ends.`);
    requireOnField(ctx, { x: 0, y: 0, w: Math.max(x1, x2), h: Math.max(y1, y2) });
  }
  const pieces = segments.flatMap(cutAtTiles);
  if (field.walls.length + field.doors.length + pieces.length > MOST_WALLS)
    refuse(`A field holds at most ${MOST_WALLS} pieces of wall.`);
  ctx.announce(`Build a ${what}`);
  const covered = new Set(pieces.map(String));
  const replaced = field.doors.filter(({ segment }) =>
    cutAtTiles(segment).every((piece) => covered.has(String(piece))),
  );
  if (replaced.length > 0) ctx.emit({ type: 'thingsRemoved', ids: replaced.map(({ id }) => id) });
  ctx.emit({ type: 'wallsChanged', razed: pieces, built: what === 'wall' ? pieces : [] });
  if (what === 'door') {
    ctx.emit({
      type: 'doorsSet',
      doors: segments.map((segment) => ({ id: ctx.ids.next(), segment, open: false })),
    });
  }
}

export function furnish<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'furnish'>): void {
  const field = requireOnField(ctx, command.rect);
  if (field.scenery.length + command.rect.w * command.rect.h > MOST_SCENERY)
    refuse(`A field holds at most ${MOST_SCENERY} pieces of scenery.`);
  const name = upperFirst(readText('The scenery’s name', command.name, 40));
  const kind = Object.hasOwn(SCENERY_KINDS, normalized(name)) ? SCENERY_KINDS[normalized(name)] : undefined;
  const { hp, tall, hardness, defence } = {
    defence: 0,
    ...(kind ?? ANY_SCENERY),
    ...readFields(SCENERY_FIELDS, command.traits),
  };
  const isTaken = (rect: Rect): boolean =>
    ctx.state.creatures.some(({ at, size }) => at && overlaps(squareAt(at, size), rect));
  const scenery = tilesOf(command.rect)
    .filter((at) => !sceneryAt(field, at) && !isTaken(squareAt(at)))
    .map((at): Scenery => ({ id: ctx.ids.next(), name, at, tall, hp, maxHp: hp, hardness, defence }));
  if (scenery.length === 0) refuse('Something stands there already.');
  ctx.announce(`${name} on ${counted(scenery.length, 'tile')}`);
  ctx.emit({ type: 'scenerySet', scenery });
}

export function erase<Sheet>(ctx: StepContext<Sheet>, { rect }: CommandOf<'erase'>): void {
  const field = requireOnField(ctx, rect);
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
  ctx.announce(`Erase ${tilesText(rect)}`);
  if (razed.length > 0) ctx.emit({ type: 'wallsChanged', razed, built: [] });
  if (things.length > 0) ctx.emit({ type: 'thingsRemoved', ids: things.map(({ id }) => id) });
}

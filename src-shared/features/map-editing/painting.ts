/** The commands that change the field during play: its size, ground, walls, doors and scenery. */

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
  type Tile,
} from '../../grid/geometry';
import { sceneryAt } from '../../grid/lookup';
import type { PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import { ANY_SCENERY, SCENERY_FIELDS, SCENERY_KINDS } from '../../rules/scenery';
import { fieldOf, occupantsOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { counted, normalized } from '../../util/text';
import { findRoomFor } from '../roster/placing';
import * as arg from '../../rules/commands/args';

const BRUSH: FormField = {
  key: 'brush',
  label: 'The ground',
  kind: 'choice',
  choices: Object.entries(GROUNDS).map(([value, { label }]) => ({ value, label })),
};

export function requireOnField(ctx: StepContext, rect: Rect): Battlefield {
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

export const layField = defineCommand({
  label: 'A field, or its size',
  args: { width: arg.text('Width'), height: arg.text('Height') },
  setsUp: true,
  decide(ctx, command): void {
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
  },
});

export const clearField = defineCommand({
  label: 'Removing the field',
  args: {},
  insertable: ({ state }) => !!state.field,
  setsUp: true,
  decide(ctx): void {
    fieldOf(ctx.state);
    requireOwnField(ctx.state);
    ctx.announce('The field is removed');
    endEffectsWhere(ctx, ({ zone }) => zone !== undefined);
    ctx.emit({ type: 'fieldCleared' });
  },
});

export const paint = defineCommand({
  label: 'Painting the ground',
  args: {
    brush: arg.text('Ground', { field: { ...BRUSH, label: 'Ground' }, initial: () => 'floor' }),
    rect: arg.rect(),
  },
  verb: {
    example: 'paint water 2,3 to 6,5',
    help: 'Paints a tile or a rectangle as floor, rock, difficult, water or chasm.',
    keywords: () => Object.keys(GROUNDS),
  },
  setsUp: true,
  decide(ctx, { brush, rect }): void {
    requireOnField(ctx, rect);
    const ground = readField(BRUSH, brush) as Ground;
    const [buried] = ground === 'rock' || ground === 'chasm' ? occupantsOf(ctx.state, rect) : [];
    if (buried) ctx.forbid(`${buried.name} is standing there.`);
    ctx.announce(`${GROUNDS[ground].label} on ${tilesText(rect)}`);
    ctx.emit({ type: 'groundPainted', rect, ground });
  },
});

export const elevate = defineCommand({
  label: 'The height of the ground',
  args: { height: arg.text('Height'), rect: arg.rect() },
  verb: { example: 'height 2 8,0 to 11,3', help: 'Sets the ground’s height, in steps of 5 feet.' },
  setsUp: true,
  decide(ctx, command): void {
    requireOnField(ctx, command.rect);
    const height = readNumber('The height, in tiles,', command.height, 0, HIGHEST);
    ctx.announce(`${upperFirst(tilesText(command.rect))} at a height of ${height * FEET_PER_TILE} feet`);
    ctx.emit({ type: 'groundRaised', rect: command.rect, height });
  },
});

/** A wall along the grid is cut at every tile, so that a door or the eraser can take one tile's worth of it. */
export function cutAtTiles(segment: Segment): Segment[] {
  const [x1, y1, x2, y2] = segment;
  if (!segment.every(Number.isInteger) || (x1 !== x2 && y1 !== y2)) return [segment];
  const x = Math.min(x1, x2);
  const y = Math.min(y1, y2);
  const across = y1 === y2;
  return Array.from({ length: Math.abs(x2 - x1 + y2 - y1) }, (_, n) =>
    across ? [x + n, y, x + n + 1, y] : [x, y + n, x, y + n + 1],
  );
}

export const build = defineCommand({
  label: 'A wall or a door',
  args: { what: arg.choice('What', { wall: 'A wall', door: 'A door' }), segments: arg.segments() },
  verb: [
    {
      example: 'wall 5,0 5,8 9,10',
      help: 'Builds a wall through the top left corners of tiles, at any angle.',
      fixed: { what: 'wall' },
    },
    {
      example: 'door 5,2 5,3',
      help: 'Puts a shut door between two corners, in place of any wall there.',
      fixed: { what: 'door' },
    },
  ],
  setsUp: true,
  decide(ctx, { what, segments }): void {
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
  },
});

export const furnish = defineCommand({
  label: 'Scenery',
  args: { name: arg.text('Name'), traits: arg.options(SCENERY_FIELDS), rect: arg.rect() },
  setsUp: true,
  decide(ctx, command): void {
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
  },
});

export const erase = defineCommand({
  label: 'Erasing walls, doors and scenery',
  args: { rect: arg.rect() },
  verb: {
    example: 'erase 2,3 to 6,5',
    help: 'Removes the walls, doors and scenery on and around some tiles.',
  },
  setsUp: true,
  decide(ctx, { rect }): void {
    const field = requireOnField(ctx, rect);
    const isWithin = ([x1, y1, x2, y2]: Segment): boolean => {
      const x = (x1 + x2) / 2;
      const y = (y1 + y2) / 2;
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
  },
});

/** The segments that join some points, each to the next. */
export const segmentsThrough = (points: readonly Tile[]): Segment[] =>
  points.flatMap(({ x, y }, at): Segment[] => {
    const next = points[at + 1];
    return next ? [[x, y, next.x, next.y]] : [];
  });

import { dequal } from 'dequal';
import type { FormField } from '../../forms/fields';
import { int } from '../../forms/specs';
import { isInside, resized } from '../../grid/battlefield';
import { sameTile, squareAt, tilesOf, type Tile } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import type { Level } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import type { Campaign } from '../binder';
import { boundsOfField } from '../dungeon/digging';
import { cutOffLevel, type MapPart } from '../dungeon/map-part';
import { surveyed } from '../dungeon/selection';
import { without } from '../dungeon/shapes';
import { withMember, withStockReturned } from './foes';
import { generateBattlefield } from './generate/battlefield';
import { groundOf, levelOver } from './ground';
import { withEachMember, type Encounter } from './model';
import { arrangementOf, specimenIn } from './placing';

export const USUAL_SIZE = { width: 20, height: 15 };
export type Size = typeof USUAL_SIZE;

export const sizeOf = ({ field }: Encounter): Size =>
  field ? { width: field.width, height: field.height } : USUAL_SIZE;

export const sideField = (label: string): FormField => int(label, 10, 100, { key: label });

type GroundChoice = Partial<Pick<Encounter, 'field' | 'recipe' | 'room'>>;

/** On new ground everyone goes back to their side. Traps stay from one field to the next, unless they rigged something. */
export function withGround(
  encounter: Encounter,
  { field = null, recipe = null, room = null }: GroundChoice,
): Encounter {
  return {
    ...encounter,
    field,
    recipe,
    room,
    traps: encounter.traps.filter(({ on, rect }) => encounter.field && field && !on && isInside(field, rect)),
    partyAt: [],
    groups: withStockReturned(encounter).groups.map((group) => withEachMember(group, () => ({ at: null }))),
  };
}

export const withBlankField = (encounter: Encounter, { width, height }: Size): Encounter =>
  withGround(encounter, { field: resized(null, width, height) });

export const withBattlefield = (
  encounter: Encounter,
  recipe: NonNullable<Encounter['recipe']>,
  { width, height }: Size,
): Encounter => withGround(encounter, { recipe, field: generateBattlefield(recipe, width, height) });

/** Whether a field is just as it was generated, with nothing of the DM's on it. */
const isAsGenerated = ({ field, recipe, traps }: Encounter): boolean =>
  field !== null &&
  recipe !== null &&
  traps.length === 0 &&
  dequal(field, generateBattlefield(recipe, field.width, field.height));

/** A generated field is generated again, unless it has been drawn on. Any other keeps whatever still fits. */
export function withSize(encounter: Encounter, size: Size): Encounter {
  if (dequal(size, sizeOf(encounter))) return encounter;
  if (encounter.recipe && isAsGenerated(encounter)) return withBattlefield(encounter, encounter.recipe, size);
  const field = resized(encounter.field, size.width, size.height);
  return { ...encounter, field, traps: encounter.traps.filter(({ rect }) => isInside(field, rect)) };
}

/** The part of the DM's drawing that would be cut off at this size. */
export function cutOffField(encounter: Encounter, size: Size): MapPart {
  const drawn = isAsGenerated(encounter) ? null : encounter.field;
  const sheet = { ...levelOver(drawn ?? resized(null, 1, 1)), traps: encounter.traps };
  const part = cutOffLevel(sheet, size.width, size.height);
  const { field } = sheet;
  // Unlike a dungeon, a field starts as plain floor, so rock on it is something that was drawn.
  const tiles = without([boundsOfField(field)], [{ x: 0, y: 0, w: size.width, h: size.height }])
    .flatMap(tilesOf)
    .map((tile) => surveyed(field, tile))
    .filter(({ ground, height }) => ground !== 'floor' || height > 0);
  return { ...part, tiles };
}

/** The ground as it is drawn on, with the dungeon's traps and then the encounter's own. */
export function sheetOf(campaign: Campaign, encounter: Encounter): Level | undefined {
  const level = groundOf(campaign, encounter)?.level;
  return level && { ...level, rooms: [], traps: [...level.traps, ...encounter.traps] };
}

/** Takes the drawing on `sheetOf` back into the encounter. In a dungeon, only the encounter's own traps may change. */
export function withSheet(campaign: Campaign, encounter: Encounter, sheet: Level): Encounter {
  if (!encounter.room) return { ...encounter, field: sheet.field, traps: sheet.traps };
  const level = groundOf(campaign, encounter)?.level ?? refuse('That room has been deleted.');
  const traps = sheet.traps.filter(({ id }) => !level.traps.some((trap) => trap.id === id));
  const theirs = sheet.traps.filter((trap) => !traps.includes(trap));
  const parts = ({ field, stairs, lights }: Level): unknown[] => [field, stairs, lights];
  if (!dequal([...parts(sheet), theirs], [...parts(level), level.traps]))
    refuse('That is part of the dungeon. Change it on the Dungeons screen.');
  return { ...encounter, traps };
}

/** One of a group or, with a null group, one of the party's places. */
export interface TokenAddress {
  group: string | null;
  nth: number;
}

/** Moves a token, which swaps with any that stood on that tile. Everyone else is fixed where they were shown. */
export function withFigureAt(
  campaign: Campaign,
  encounter: Encounter,
  figure: TokenAddress,
  at: Tile,
): Encounter {
  const { field } = groundOf(campaign, encounter)?.level ?? refuse('Choose the ground first.');
  const { groups, partyAt, stock } = arrangementOf(campaign, encounter);
  const group = groups.find(({ id }) => id === figure.group);
  const size = (group && specimenIn(campaign, group)?.size) ?? 1;
  const obstacle = isInside(field, squareAt(at, size))
    ? obstacleAt(field, at, size)
    : 'the edge of the field';
  if (obstacle) refuse(`Nobody can stand there, because of ${obstacle}.`);
  const isThere = (tile: Tile | null): boolean => tile !== null && sameTile(tile, at);
  const resident = stock.find(({ members }) => members.some((member) => isThere(member.at)));
  if (resident) refuse(`The dungeon’s ${resident.name} stands there.`);

  const from = (group ? group.members[figure.nth]?.at : partyAt[figure.nth]) ?? at;
  const parted = {
    ...encounter,
    partyAt: partyAt.map((tile) => (isThere(tile) ? from : tile)),
    groups: groups.map((each) => withEachMember(each, (member) => (isThere(member.at) ? { at: from } : {}))),
  };
  return group
    ? withMember(parted, group.id, figure.nth, { at })
    : { ...parted, partyAt: parted.partyAt.map((tile, nth) => (nth === figure.nth ? at : tile)) };
}

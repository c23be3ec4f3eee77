import { sum } from 'es-toolkit';
import { heightAt } from '../../../grid/battlefield';
import { tilesOf } from '../../../grid/geometry';
import type { Dungeon, Level, Room } from '../../../model/dungeon';
import { refuse } from '../../../util/refusal';
import { withCommas } from '../../../util/text';
import { Chance } from '../../chance';
import { dugAmong, raised, withField, withGround } from '../digging';
import type { NewId } from '../dungeons';
import { isInRoom, within, without } from '../shapes';
import { fillRoom, ROLES, type Role, type Stow } from './fill';
import { THEMES } from './recipe';
import type { Stock } from './stock';
import type { Chamber, Theme } from './theme';
import { CAVE } from './themes/cave';
import { KEEP } from './themes/keep';

const LARGEST_REROLLED = 2500;

function emptied(level: Level, room: Room): Level {
  const { field } = level;
  const floor = dugAmong(level, room.rects.flatMap(tilesOf));
  // A room that the DM has raised as a whole stays at that height.
  const lowest = Math.min(...floor.map((tile) => heightAt(field, tile)));
  const scenery = field.scenery.filter(({ at }) => !isInRoom(room, at));
  return {
    ...withField(raised(withGround(level, floor, 'floor'), floor, lowest), { scenery }),
    dark: without(level.dark, room.rects),
    lights: level.lights.filter((light) => !isInRoom(room, light)),
    traps: level.traps.filter(({ rect }) => within([rect], room.rects).length === 0),
  };
}

function kindOf(level: Level, room: Room, theme: Theme, chance: Chance): [Role, readonly Chamber[]] {
  const isOneOf = (chambers: readonly Chamber[]): boolean => chambers.some(({ name }) => name === room.name);
  if (isOneOf(theme.lairs)) return ['lair', theme.lairs];
  if (isOneOf(theme.vaults)) return ['vault', theme.vaults];
  const isWayIn = level.stairs.some(({ at, way }) => way === 'up' && isInRoom(room, at));
  return [isWayIn ? 'entrance' : chance.pick(ROLES), theme.chambers];
}

/** Replaces all that is in a room. Its outline, doors, stairs and number stay, as does the rest of the level. */
export function rerollRoom(
  { recipe }: Dungeon,
  level: Level,
  room: Room,
  stock: Stock,
  newId: NewId,
  stow?: Stow,
): Level {
  if (sum(room.rects.map(({ w, h }) => w * h)) > LARGEST_REROLLED)
    refuse(`A room of more than ${withCommas(LARGEST_REROLLED)} tiles cannot be rerolled.`);
  // An id is never given twice, so neither is this roll.
  const chance = new Chance(`${recipe?.seed} ${room.id} ${newId()}`);
  const isCave = within(level.caves ?? [], room.rects).length > 0;
  const theme = Object.entries(THEMES).find(([key]) => key === recipe?.theme)?.[1] ?? (isCave ? CAVE : KEEP);
  const [role, chambers] = kindOf(level, room, theme, chance);
  const others = chambers.filter(({ name }) => name !== room.name);
  const unused = others.filter(({ name }) => !level.rooms.some((each) => each.name === name));
  const chamber = chance.pick(unused.length > 0 ? unused : others);
  return fillRoom(emptied(level, room), room, { theme, stock, role, chamber, chance, newId, stow });
}

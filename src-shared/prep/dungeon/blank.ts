import { GROUNDS, resized } from '../../grid/battlefield';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import { fitted } from './patch';

/** Solid rock, to be dug out. */
export const blankLevel = (id: string, name: string, width: number = 36, height: number = 26): Level => ({
  id,
  name,
  field: { ...resized(null, width, height), ground: fitted([], [width, height], GROUNDS.rock.mark) },
  dark: [],
  lights: [],
  rooms: [],
  stairs: [],
  traps: [],
  underlay: null,
});

export const blankRoom = (id: string, number: number, rects: Room['rects']): Room => ({
  id,
  number,
  name: '',
  rects,
  readAloud: '',
  notes: '',
  foes: [],
  surprised: 'nobody',
  loot: '',
});

export const blankDungeon = (name: string): Dungeon => ({
  name,
  notes: '',
  levels: [blankLevel('first', 'Level 1')],
});

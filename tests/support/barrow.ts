import { painted, type Door } from '#shared/grid/battlefield';
import type { Rect } from '#shared/grid/geometry';
import type { Dungeon, Level, Room } from '#shared/model/dungeon';
import { bestiaryOf } from '#shared/prep/bestiary';
import { blankLevel } from '#shared/prep/dungeon/blank';
import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { tableOf } from './table';
import { harmfulTrap } from './traps';

const rect = (x: number, y: number, w: number, h: number): Rect => ({ x, y, w, h });

const room = (number: number, name: string, area: Rect, more: Partial<Room> = {}): Room => ({
  ...{ id: `r${number}`, number, name, rects: [area], readAloud: '', notes: '', loot: '' },
  ...{ foes: [], surprised: 'nobody' as const },
  ...more,
});

function dug(level: Level, passages: Rect[], doors: Door[]): Level {
  const floors = [...level.rooms.flatMap(({ rects }) => rects), ...passages];
  const ground = floors.reduce((rows, floor) => painted(rows, floor, '.'), level.field.ground);
  return { ...level, field: { ...level.field, ground, doors } };
}

const roomFoe = (id: string, x: number, y: number, hidden = false) => ({
  id,
  foe: 'ghoul',
  name: 'Ghoul',
  at: { x, y },
  hidden,
});

/**
 * A passage runs east from room 1, over a pit at 9,3, to the door of room 2. South of room 1 is a locked door to the dark
 * room 3, with the stairs. Room 2 has a secret door to room 4, and a portcullis parts room 3 from room 5.
 */
export function barrow(): Dungeon {
  const upper: Level = {
    ...blankLevel('upper', 'Upper halls', 28, 18),
    rooms: [
      room(1, 'Porch', rect(1, 1, 5, 5), { readAloud: 'Roots hang through the roof.' }),
      room(2, 'Larder', rect(13, 1, 7, 6), {
        readAloud: 'Bones are stacked by size along the walls.',
        notes: 'The ghouls are **former priests**.',
        foes: [roomFoe('g1', 17, 2), roomFoe('g2', 16, 5), roomFoe('g3', 19, 6, true)],
        surprised: 'party',
        loot: 'A silver censer',
      }),
      room(3, 'Crypt', rect(1, 8, 12, 8)),
      room(4, 'Hoard', rect(22, 2, 4, 4), { foes: [{ ...roomFoe('g4', 0, 0), at: null }] }),
      room(5, 'Cell', rect(15, 10, 4, 3)),
    ],
    dark: [rect(1, 8, 12, 8)],
    lights: [{ id: 'lamp', x: 12.5, y: 15.5, range: 1 }],
    stairs: [
      { id: 'out', at: { x: 1, y: 3 }, way: 'up', facing: 'west', to: null },
      { id: 'down', at: { x: 2, y: 14 }, way: 'down', facing: 'south', to: 'up' },
    ],
    traps: [
      {
        id: 'pit',
        rect: rect(9, 3, 1, 1),
        on: null,
        ...harmfulTrap({ name: 'Pit', fall: '10', notice: '12' }, '3'),
      },
    ],
  };
  const lower: Level = {
    ...blankLevel('lower', 'Lower halls', 10, 10),
    rooms: [room(6, 'Well', rect(2, 2, 5, 5))],
    stairs: [{ id: 'up', at: { x: 3, y: 3 }, way: 'up', facing: 'north', to: 'down' }],
  };
  const doors: Door[] = [
    { id: 'plain', segment: [13, 3, 13, 4], open: false },
    { id: 'locked', segment: [3, 8, 4, 8], open: false, locked: true, difficulty: 8 },
    { id: 'secret', segment: [20, 3, 20, 4], open: false, secret: true, difficulty: 9 },
    { id: 'bars', segment: [14, 11, 14, 12], open: false, portcullis: true },
  ];
  const passages = [rect(6, 3, 7, 1), rect(3, 6, 1, 2), rect(20, 3, 2, 1), rect(13, 11, 2, 1)];
  return { name: 'The Barrow', notes: '', levels: [dug(upper, passages, doors), dug(lower, [], [])] };
}

/** Three heroes, and the barrow ready in prep. */
export function beforeTheBarrow(system: string, seed = 1, dungeon = barrow()) {
  const table = tableOf(
    system,
    'add Maren party hp=30\nadd Tobbin party hp=30\nadd Ysolde party hp=30',
    seed,
  );
  const ghoul = {
    id: 'ghoul',
    name: 'Ghoul',
    traits: { hp: '9' },
    abilities: [],
    tags: [],
    archived: false,
    ours: false,
  };
  bestiaryOf(table.game).put('Add Ghoul', ghoul);
  return { table, id: addDungeon(table.game, dungeon) };
}

export const inTheBarrow = (system = 'freeform', seed = 1) =>
  beforeTheBarrow(system, seed).table.play('enter');

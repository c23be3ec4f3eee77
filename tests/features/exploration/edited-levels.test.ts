import { describe, expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { visitOf } from '#shared/features/rooms/rooms';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import type { Door } from '#shared/grid/battlefield';
import { isLifted } from '#shared/grid/fog';
import { tilesOf, type Rect, type Tile } from '#shared/grid/geometry';
import { Journal } from '#shared/log/journal';
import type { Level } from '#shared/model/dungeon';
import { dug, withField, withGround } from '#shared/prep/dungeon/digging';
import { changeLevel, withLevel } from '#shared/prep/dungeon/dungeons';
import { movedBy } from '#shared/prep/dungeon/moving';
import { clipOfArea } from '#shared/prep/dungeon/selection';
import { playersViewOf } from '#shared/views/view';
import { barrow, beforeTheBarrow } from '../../support/barrow';
import { Table } from '../../support/table';

const PORCH = { x: 1, y: 1, w: 5, h: 5 };
const CRYPT = { x: 1, y: 8, w: 12, h: 8 };
const HOARD = { x: 22, y: 2, w: 4, h: 4 };
const idol = (at: Tile) => ({
  id: 'idol',
  name: 'Golden idol',
  at,
  tall: false,
  hp: 5,
  maxHp: 5,
  defence: 0,
  hardness: 0,
});

/** The party is in the porch and has explored the crypt. The hoard, with its idol, is still behind its secret door. */
function explored() {
  const dungeon = withLevel(barrow(), 'upper', (level) =>
    withField(level, { scenery: [idol({ x: 23, y: 3 })] }),
  );
  const { table, id } = beforeTheBarrow('freeform', 1, dungeon);
  table.play('enter\nunfog 3');
  return {
    table,
    edit: (change: (level: Level) => Level) =>
      changeLevel(table.game, { dungeon: id, level: 'upper' }, 'Edit', change),
    shown: () => playersViewOf(table.game),
    liftedIn: (rect: Rect) =>
      tilesOf(rect).filter((tile) => isLifted(visitOf(table.state).memory.fog, tile)).length,
  };
}

const moving = (room: Rect, to: Tile) => (level: Level) =>
  movedBy(level, clipOfArea(level, [room], 'Room'), { x: to.x - room.x, y: to.y - room.y });

describe.each([
  ['the changes are brought in', '', 'refresh'],
  ['the party comes back', 'leave', 'enter'],
])('when %s', (_when, before, after) => {
  function edited(change: (level: Level) => Level) {
    const party = explored();
    const was = party.shown().map;
    if (before) party.table.play(before);
    party.edit(change);
    party.table.play(after);
    return { ...party, was };
  }

  test('a room that was moved onto explored tiles stays under fog until it is seen', () => {
    const { table, shown, liftedIn } = edited(moving(HOARD, { x: 8, y: 11 }));
    expect(JSON.stringify(shown())).not.toMatch(/idol|Fog returns/);
    expect({ hoard: liftedIn({ ...HOARD, x: 8, y: 11 }), porch: liftedIn(PORCH) }).toEqual({
      hoard: 0,
      porch: 25,
    });
    table.play('place Maren 9,11');
    expect(shown().map?.field.scenery).toMatchObject([{ name: 'Golden idol' }]);
  });

  test.each<[string, (level: Level) => Level]>([
    ['scenery', (level) => withField(level, { scenery: [idol({ x: 9, y: 12 })] })],
    [
      'stairs',
      (level) => ({
        ...level,
        stairs: [...level.stairs, { ...level.stairs[0], id: 'new', at: { x: 9, y: 12 } }],
      }),
    ],
    [
      'a light',
      (level) => ({ ...level, lights: [...level.lights, { id: 'new', x: 9.5, y: 12.5, range: 1 }] }),
    ],
    ['water', (level) => withGround(level, [{ x: 9, y: 12 }], 'water')],
    ['a passage', (level) => dug(level, [{ x: 9, y: 16 }], 'built')],
    ['a slanted wall', (level) => withField(level, { walls: [[9, 12, 9.3, 12.2]] })],
    ['a picture', (level) => ({ ...level, underlay: { hash: 'new', x: 0, y: 0, w: 28, h: 18 } })],
  ])('an explored room that has been given %s is covered again', (_what, change) => {
    const { liftedIn } = edited(change);
    expect({ crypt: liftedIn(CRYPT), porch: liftedIn(PORCH) }).toEqual({ crypt: 0, porch: 25 });
  });

  test('floor that is dug where fog had been brushed off the rock is covered', () => {
    const ROCK = { x: 20, y: 10, w: 3, h: 3 };
    const party = explored();
    party.table.game.play({ type: 'fogBrush', rect: ROCK, lifted: true });
    expect(party.liftedIn(ROCK)).toBe(9);
    if (before) party.table.play(before);
    party.edit((level) => dug(level, tilesOf(ROCK), 'built'));
    party.table.play(after);
    expect(party.liftedIn(ROCK)).toBe(0);
  });

  test('edits that players could not see change nothing on their map', () => {
    const { was, shown } = edited((level) => {
      const secret: Door = { id: 'new', segment: [9, 16, 10, 16], open: false, secret: true };
      const doors = [...level.field.doors.map((door) => ({ ...door, locked: true })), secret];
      return {
        ...withField(dug(level, [{ x: 9, y: 16 }], 'built'), { doors }),
        rooms: level.rooms.map((room) => ({ ...room, name: 'Renamed' })),
        traps: [...level.traps, { ...level.traps[0], id: 'new trap', rect: { x: 9, y: 12, w: 1, h: 1 } }],
      };
    });
    expect(shown().map).toEqual(was);
  });
});

test('heroes go with their room, and do not see the one that is moved into its place', () => {
  const { table, edit, shown } = explored();
  expect(table.at('Maren')).toBe('1,3');
  edit(moving(PORCH, { x: 21, y: 11 }));
  edit(moving(HOARD, PORCH));
  expect(table.play('refresh').at('Maren')).toBe('21,13');
  expect(shown().map?.field.scenery).toEqual([]);
});

test('a hero whose floor is filled in steps to explored ground, and not into the secret room next door', () => {
  const { table, edit, shown, liftedIn } = explored();
  table.play('place Maren 19,3');
  edit((level) => withGround(level, tilesOf({ x: 17, y: 1, w: 3, h: 6 }), 'rock'));
  expect(table.play('refresh').at('Maren')).toBe('16,3');
  expect({ lifted: liftedIn(HOARD), scenery: shown().map?.field.scenery }).toEqual({
    lifted: 0,
    scenery: [],
  });
});

test('what the party remembers of a level survives an export', () => {
  const { game } = explored().table.play('leave');
  const campaign = { name: 'Barrow', system: game.system.id, records: game.journal.records };
  const left = (records: readonly unknown[]) =>
    JSON.stringify(records.at(-1)).match(/"looks":.*?"underlay":null/)?.[0];
  expect(left(game.journal.records)).toContain('stairs down');
  expect(left(readCampaignFile(writeCampaignFile(campaign)).records)).toBe(left(game.journal.records));
});

test('a level that format 1 left, with no record of its looks, is covered where it has changed and nowhere else', () => {
  const { table, edit } = explored();
  table.play('leave');
  edit(moving(HOARD, { x: 8, y: 11 }));
  const stored = JSON.parse(
    JSON.stringify(table.records, (key, value) => (key === 'looks' ? undefined : value)),
  );
  const old = new Table(new Game(table.game.system, new Journal({ campaign: 'test', stored, now: () => 0 })));
  expect(JSON.stringify(old.play('enter').players)).not.toContain('idol');
  expect(old.players).toEqual(table.play('enter').players);
  expect(old.play('leave').state).toEqual(table.play('leave').state);
});

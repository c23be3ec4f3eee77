import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAmendment, previewAmendment } from '#shared/amend/amendment';
import { visitOf, waitingIn } from '#shared/features/rooms/rooms';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { resized } from '#shared/grid/battlefield';
import { isLifted } from '#shared/grid/fog';
import { squareAt, type Segment } from '#shared/grid/geometry';
import { sightBetween } from '#shared/grid/sight';
import { changeLevel } from '#shared/prep/dungeon/dungeons';
import { entering } from '#shared/prep/encounters/visiting';
import { hindranceAt } from '#shared/rules/space';
import { SYSTEMS } from '#shared/systems/registry';
import { barrow, beforeTheBarrow, inTheBarrow } from '../../support/barrow';
import { freeform, type Table } from '../../support/table';

const sees = ({ state }: Table, x: number, y: number) => isLifted(visitOf(state).memory.fog, { x, y });
const door = ({ state }: Table, id: string) => state.field!.doors.find((each) => each.id === id)!;
const places = (table: Table) => ['Maren', 'Tobbin', 'Ysolde'].map((name) => table.at(name));
const waiting = ({ state }: Table, room: number) =>
  waitingIn(visitOf(state), visitOf(state).level.rooms[room - 1]);
const OPEN_THE_LARDER = 'open 12,3 answers no';

describe.each(SYSTEMS)('in $id', ({ id, round: { surprise } }) => {
  test('the party marches in file, opens a door on an ambush, and finds the survivors next week', () => {
    const table = inTheBarrow(id).play('marching Tobbin\nmarch to 8,3');
    expect(places(table)).toEqual(['7,3', '8,3', '6,3']);
    expect(sees(table, 13, 3)).toBe(false);

    table.play(`${OPEN_THE_LARDER}\nrouse`);
    expect([sees(table, 13, 6), sees(table, 20, 3)]).toEqual([true, false]);
    expect([table.at('Ghoul 1'), table.at('Ghoul 2')]).toEqual(['17,2', '16,5']);
    expect(table.players.combatants).toHaveLength(5);
    expect(table.state.fight.surprised).toHaveLength(surprise ? 3 : 0);

    table.play('start');
    expect(table.refusal('leave')).toMatch(/fight is under way/);
    expect(table.refusal('enter level 2')).toMatch(/fight is under way/);
    table.play('set "Ghoul 1" state=dead\ndamage "Ghoul 2" 4\nplace "Ghoul 2" 14,1\nend\nplunder\nleave');
    expect(table.state).toMatchObject({ field: null, traps: [], exploration: { visit: null } });

    const later = table.reloaded().play('enter');
    expect([door(later, 'plain').open, sees(later, 13, 6)]).toEqual([true, true]);
    expect(later.refusal('plunder 2')).toMatch(/has been taken/);
    later.play('rouse 2');
    expect([later.hp('Ghoul 2'), later.at('Ghoul 2'), later.hp('Ghoul 3')]).toEqual([5, '14,1', 9]);
    expect(later.state.fight.surprised).toEqual([]);
  });

  test('a lock is picked or bashed by the game’s own roll, and that takes time', () => {
    const table = inTheBarrow(id);
    const { clock } = table.state;
    expect(table.objection('open 3,7')).toBe('That door is locked.');
    table.play('overrule pick Tobbin 3,7 total=7');
    expect([table.at('Tobbin'), door(table, 'locked').locked]).toEqual(['3,7', true]);
    table.play('overrule pick Tobbin 3,7 total=8');
    expect(door(table, 'locked')).toMatchObject({ locked: false, open: false });
    expect(table.state.clock - clock).toBe(120);
    table.play('lock 3,7\noverrule break Tobbin 3,7 mod=99');
    expect(table.lastStep.rolls.length).toBeGreaterThan(0);
    expect(door(table, 'locked')).toMatchObject({ locked: false, open: true });
  });
});

describe('fog', () => {
  test('is put back by undoing the move that lifted it', () => {
    const table = inTheBarrow();
    expect(sees(table, 3, 7)).toBe(false);
    expect(sees(table.play('march to 3,5'), 3, 7)).toBe(true);
    expect(sees(table.play('undo'), 3, 7)).toBe(false);
  });

  test('in the dark lifts only where there is light', () => {
    const table = inTheBarrow().play('torch off\nunlock 3,7\nopen 3,7\nmarch to 3,9');
    expect([sees(table, 4, 10), sees(table, 5, 11), sees(table, 12, 15)]).toEqual([true, false, true]);
    expect(sees(table.play('torch 3 Ysolde'), 6, 9)).toBe(false);
    table.play('torch 3 Maren');
    expect([sees(table, 6, 9), sees(table, 7, 9)]).toEqual([true, false]);
  });

  test('lifts by hand alone, or by room, and what is covered stays so until somebody moves', () => {
    const table = inTheBarrow().play('fog room 1\nnote Smoke');
    expect(sees(table, 5, 5)).toBe(false);
    table.play('fog by hand\nmarch to 4,3');
    expect(sees(table, 5, 5)).toBe(false);
    expect(sees(table.play('unfog 4,4 to 5,5'), 5, 5)).toBe(true);
    expect(sees(table.play('unfog Hoard'), 25, 5)).toBe(true);
    table.play('fog by room\nopen 12,3 remotely\nmarch to 12,3 answers no');
    expect(sees(table, 14, 3)).toBe(false);
    expect(sees(table.play('march to 13,3'), 13, 6)).toBe(true);
  });
});

describe('doors', () => {
  test('a march stops at a shut one, and on the threshold of a room where foes wait', () => {
    const table = inTheBarrow().play('march to 18,4 answers no');
    expect(table.told).toEqual(['The party moves 11 tiles, as far as a shut door']);
    expect(
      table
        .play(
          'open 12,3 remotely\nundo\nmarch to 4,3 answers no\nopen 12,3 remotely\nmarch to 18,4 answers no',
        )
        .at('Maren'),
    ).toBe('13,3');
  });

  test('a portcullis stops a step but not a look', () => {
    const table = inTheBarrow().play('unlock 3,7\nopen 3,7\nmarch to 16,11');
    expect([table.at('Maren'), sees(table, 17, 11)]).toEqual(['13,11', true]);
    expect(sightBetween(table.state.field!, squareAt({ x: 13, y: 11 }), squareAt({ x: 16, y: 11 }))).toBe(
      'clear',
    );
    expect(table.play('init Maren 99\nstart').objection('move Maren to 15,11')).toBe(
      'A portcullis is in the way.',
    );
    expect(table.play('end').refusal('march to 15,11')).toBe('A portcullis is in the way.');
  });

  test('a secret one is wall until a search finds it, and players learn nothing before that', () => {
    const table = inTheBarrow().play(`${OPEN_THE_LARDER}\nmarch to 15,3`);
    expect(table.refusal('march to 23,3')).toMatch(/knows no way/);
    expect(table.objection('open 19,3')).toMatch(/not found/);
    const { clock } = table.state;
    table.play('search Maren total=8\nrouse 4');
    expect([door(table, 'secret').secret, table.state.clock - clock]).toEqual([true, 600]);
    expect(table.playersLog.join('\n')).not.toMatch(/secret|Ghoul|Larder|Hoard|Barrow|Pit/i);
    table.play('search Maren total=9\nopen 19,3\nmarch to 21,3');
    expect(table.playersLog.slice(-3)).toEqual(['A secret door is found', 'A door opens', 'Ghoul appears']);
  });
});

describe('traps', () => {
  test('a march stops in the pit, until the notice roll is amended', () => {
    const table = inTheBarrow().play('march to 12,3 answers total 3');
    expect([places(table), table.hp('Maren')]).toEqual([['9,3', '8,3', '7,3'], 27]);
    expect(table.play('leave\nenter').state.traps[0].status).toBe('sprung');
    table.amend('march to 12,3 answers total 3', 'march to 12,3 answers total 15');
    expect([table.hp('Maren'), table.state.traps[0].status]).toEqual([30, 'noticed']);
  });

  test('an alarm wakes the nearest room, unseen until its door opens', () => {
    const dungeon = barrow();
    Object.assign(dungeon.levels[0].traps[0], { raw: { name: 'Bell', alarm: 'on' }, activities: [] });
    const table = beforeTheBarrow('freeform', 1, dungeon).table.play('enter\nmarch to 12,3 answers spring');
    expect([table.state.creatures.length, table.players.combatants.length]).toEqual([6, 3]);
    expect(table.play('open 12,3').players.combatants).toHaveLength(5);
  });
});

describe('levels', () => {
  test('the stairs lead down and back, and only one map is held, once', () => {
    const table = inTheBarrow().play(
      'unlock 3,7\nopen 3,7\nscenery crate 5,9\nscenery crate 6,9\ndamage 5,9 99',
    );
    expect(table.refusal('stairs down')).toMatch(/no such stairs/);
    const { field } = table.play('march to 2,13').state;
    table.play('stairs down');
    expect([table.at('Maren'), table.state.field!.width]).toEqual(['3,3', 10]);
    expect(JSON.stringify(table.lastStep).match(/"ground"\s*:\["/g)).toHaveLength(1);
    expect(JSON.stringify(table.state)).not.toContain('Larder');
    expect(table.play('stairs').state.field).toMatchObject(field!);
    expect(table.at('Maren')).toBe('2,14');
  });

  test('an edit reaches play only when it is asked for, and what was done is kept', () => {
    const { table, id } = beforeTheBarrow('freeform');
    table.play(`enter\n${OPEN_THE_LARDER}\nrouse\nremove "Ghoul 1"`);
    changeLevel(table.game, { dungeon: id, level: 'upper' }, 'Edit', (level) => ({
      ...level,
      field: {
        ...level.field,
        doors: level.field.doors.map((each) => ({ ...each, locked: true, note: 'Oak' })),
      },
    }));
    expect(door(table, 'bars').locked).toBeUndefined();
    table.play('refresh');
    expect(door(table, 'bars').locked).toBe(true);
    expect(door(table, 'plain')).toMatchObject({ open: true, locked: false, note: 'Oak' });
    expect([table.at('Maren'), waiting(table, 2).map((each) => each.id)]).toEqual(['12,3', ['g2', 'g3']]);
  });

  test('a fight that is being set up is not cleared away unasked', () => {
    const { table } = beforeTheBarrow('freeform');
    expect(table.play('add Ogre foes hp=30').objection('enter')).toMatch(/Ogre is being set up/);
    expect(table.refusal('enter Nowhere')).toMatch(/no dungeon called/);
    expect(table.play('overrule enter').refusal('field off')).toMatch(/Leave the dungeon first/);
  });
});

const GOALS = ['4,4', '8,3', '12,3', '15,3', '19,3', '24,4', '3,7', '2,13', '12,11', '17,11', '5,5'];
const DOORS = ['12,3', '3,7', '19,3', '13,11'];
const lines = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom('', '', 'Tobbin'), fc.constantFrom(...GOALS))
      .map(([who, to]) => `march ${who} to ${to}`),
  },
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom('open', 'open', 'shut', 'pick', 'break', 'unlock'), fc.constantFrom(...DOORS))
      .map((words) => words.join(' ')),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      'search',
      'stairs',
      'enter',
      'enter level 2',
      'leave',
      'refresh',
      'plunder',
      'torch off',
      'torch 3 Maren',
      'marching Ysolde',
      'fog room 1',
      'unfog 3',
      'fog by room',
      'fog by sight',
    ),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom('rouse', 'rouse 2', 'start', 'next', 'end', 'end', 'damage foes 5', 'new'),
  },
);

test.each(SYSTEMS)(
  'in $id, undo, a reload and an amendment that changes nothing agree over random exploring',
  ({ id }) => {
    let played = 0;
    fc.assert(
      fc.property(fc.nat(), fc.array(lines, { minLength: 30, maxLength: 40 }), (seed, script) => {
        const table = inTheBarrow(id, seed + 1);
        const { game } = table;
        const entered = game.steps.length - 1;
        for (const line of script) {
          const before = table.state;
          if (table.attempt(line)) continue;
          const after = table.state;
          played++;
          expect(table.play('undo').state).toEqual(before);
          expect(table.play('redo').state).toEqual(after);
          const living = after.creatures.filter(({ at, life }) => at && life !== 'dead');
          expect(living.flatMap((each) => hindranceAt(after, each, each.at!) ?? [])).toEqual([]);
        }
        const { state } = table;
        const file = writeCampaignFile({ name: 'Barrow', system: id, records: table.records });
        expect(readCampaignFile(file).records).toEqual(table.records);
        expect(table.reloaded().state).toEqual(state);
        const edit = {
          kind: 'change' as const,
          index: entered,
          command: game.steps[entered].command,
          why: '',
          tags: [],
        };
        const amendment = previewAmendment(game, edit, {});
        if (amendment.kind === 'refusal') throw new Error(amendment.reason);
        applyAmendment(game, amendment);
        expect(table.state).toEqual(state);
      }),
      { seed: 8, numRuns: 5, endOnFailure: true },
    );
    expect(played).toBeGreaterThan(50);
  },
);

test('on a map with no stairs or rooms, the party does not start in a corner that a wall cuts off', () => {
  const { game } = freeform('add Maren party hp=9');
  const field = { ...resized(null, 8, 8), walls: [[0, 2.4, 2.4, 0] as Segment] };
  const level = {
    id: 'open',
    name: 'Yard',
    field,
    dark: [],
    lights: [],
    rooms: [],
    stairs: [],
    traps: [],
    underlay: null,
  };
  game.play(entering({ dungeon: { id: 'yard', name: 'Yard' }, level, foes: [] }));
  expect(game.state.creatures[0].at).toEqual({ x: 4, y: 7 });
});

test('foes that come into sight together have the same numbers for players as for the DM', () => {
  const { players } = inTheBarrow().play('place Maren 12,3\nopen 12,3\nrouse');
  const ghouls = players.combatants.filter(({ side }) => side === 'foes');
  expect(ghouls.map(({ name }) => name)).toEqual(['Ghoul 1', 'Ghoul 2']);
});

test('the prone get up to walk to a door', () => {
  const table = inTheBarrow('craftsmen').play('march to 3,3\ncondition Maren prone\noverrule pick Maren 3,7');
  expect(table.combatant('Maren').conditions).toEqual([]);
});

test('the prone get up as the party moves on, and nobody is stood on an armed trap', () => {
  const table = inTheBarrow('craftsmen').play('condition Maren prone\nmarch to 8,3');
  expect(table.conditions('Maren')).toEqual([]);
  const spot = table.play('absent Maren\npresent Maren').at('Maren');
  table.play(`absent Maren\ntrap lay "Pit trap" ${spot}\npresent Maren`);
  expect(table.at('Maren')).not.toBe(spot);
});

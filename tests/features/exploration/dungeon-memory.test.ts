import { describe, expect, test } from 'vitest';
import { rolledBy } from '#shared/dice/rolls';
import { foesOf } from '#shared/features/rooms/room-foes';
import { roomOf, visitOf, waitingIn } from '#shared/features/rooms/rooms';
import { rewardWaitingIn } from '#shared/features/spoils/waiting-rewards';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { spoilsIn } from '#shared/model/spoils';
import { HOUR } from '#shared/model/time';
import { bestiaryOf } from '#shared/prep/bestiary';
import { dungeonOf } from '#shared/prep/dungeon/dungeons';
import { foesText } from '#shared/prep/dungeon/key';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withCount, withFoes, withStockTaken, withTraits, withWave } from '#shared/prep/encounters/foes';
import { encounterForRoom } from '#shared/prep/encounters/making';
import type { Encounter } from '#shared/prep/encounters/model';
import { commandToRun, commandToStartRoomFight } from '#shared/prep/encounters/running';
import { asStocked } from '#shared/prep/encounters/visiting';
import { usualAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { SYSTEMS } from '#shared/systems/registry';
import { barrow, beforeTheBarrow, inTheBarrow } from '../../support/barrow';
import { parcelOfOne } from '../../support/parcels';
import { seededRoller } from '../../support/seeded';
import type { Table } from '../../support/table';

const trapsOn = ({ state }: Table) => state.traps.map(({ raw, status }) => `${raw.name} ${status}`);
const foesAt = ({ state }: Table) => state.creatures.filter(({ side }) => side === 'foes');
const waiting = ({ state }: Table, room: string) => waitingIn(visitOf(state), roomOf(visitOf(state), room));
const spoils = ({ state }: Table) => spoilsIn(state).items.map(({ name }) => name);

function send(table: Table, command: Command | undefined) {
  const decision = table.game.play(command!, rolledBy(seededRoller(7)), usualAnswers);
  expect(decision).toMatchObject({ kind: 'step' });
  return table;
}

const begin = (table: Table, room: string) =>
  send(table, commandToStartRoomFight(table.game, table.state, room));

describe.each(['leave\nenter', 'refresh', 'enter level 2\nenter'])('after “%s”', (away) => {
  test('a trap laid at the Table is there as it was left, and one removed there is not', () => {
    const table = inTheBarrow('craftsmen').play('trap lay "Pit trap" 4,5\ntrap reveal 4,5\ntrap remove 9,3');
    expect(trapsOn(table.play(away))).toEqual(['Pit trap noticed']);
    expect(trapsOn(table.reloaded().play(away))).toEqual(['Pit trap noticed']);
    expect(trapsOn(table.play(`trap remove 4,5\n${away}`))).toEqual([]);
  });

  test.each(SYSTEMS)('in $id, a foe is as the party left it', ({ id }) => {
    const table = inTheBarrow(id).play(`rouse 4\nstart\ndamage Ghoul 2\ntemp Ghoul 3\ngain Ghoul Key
condition Ghoul petrified\ncondition Ghoul rattled until fight\nset Ghoul name=Gnash\nend`);
    const [{ hp, tempHp, effects, items, sheet, at }] = foesAt(table);
    const later = table.play(away).reloaded().play('rouse 4');
    expect(foesAt(later)).toMatchObject([{ name: 'Gnash', hp, tempHp, effects, items, sheet, at }]);
    expect(later.conditions('Gnash')).toContain('petrified');
    expect(later.conditions('Gnash')).not.toContain('rattled');
  });
});

test('a survivor’s secret condition stays secret', () => {
  const table = inTheBarrow().play('place Maren 23,3\nrouse 4\nstart\ncondition Ghoul marked');
  table.play('secretly condition Ghoul doomed\nend\nnew\nrouse 4');
  expect(table.conditions('Ghoul')).toEqual(['doomed', 'marked']);
  expect(table.players.combatants.at(-1)).toMatchObject({ name: 'Ghoul', conditions: ['marked'] });
  expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toContain('doomed');
});

test.each(['new', 'leave', 'pause'])(
  'hiding a step hides the condition that it gave to a foe who waits after “%s”',
  (away) => {
    const table = inTheBarrow().play('place Maren 23,3\nrouse 4\nstart\ncondition Ghoul doomed');
    const step = table.game.steps.length;
    table.play(`end\nnew\n${away === 'new' ? '' : away}\nconceal step ${step}`);
    table.play({ new: '', leave: 'enter\nplace Maren 23,3', pause: 'unpause' }[away]!);
    if (foesAt(table).length === 0) table.play('rouse 4');
    expect(table.conditions('Ghoul')).toEqual(['doomed']);
    expect(JSON.stringify([table.players, table.recap])).not.toContain('doomed');
  },
);

test('a survivor’s timed condition runs out while it waits', () => {
  const table = inTheBarrow().play(
    'rouse 4\ncondition Ghoul slowed for 1 hour\ncondition Ghoul hexed for 3 hours',
  );
  expect(table.play('leave\nwait 2 hours\nenter\nrouse 4').conditions('Ghoul')).toEqual(['hexed']);
});

test('only a survivor whose name is taken gets another', () => {
  const table = inTheBarrow().play('rouse 2\nstart\ndamage "Ghoul 1" 99\nend\nnew');
  table.play('add 2 Ghoul foes hp=1\nrouse 2');
  expect(
    foesAt(table).map(({ name, at }) => (at?.x === 16 || at?.x === 19 ? `${name} at ${at.x}` : name)),
  ).toEqual(['Ghoul 1', 'Ghoul 2', 'Ghoul 4 at 16', 'Ghoul 3 at 19']);
});

describe('a survivor’s affliction', () => {
  /** No roll can reach its level, so it worsens every time. */
  function backAfter(time: string, raw: Record<string, string>) {
    const table = inTheBarrow().play('place Maren 23,3\nrouse 4\nstart');
    const affliction = { name: 'Rot', level: '99', speed: '1 hour', 'signs-1': 'Pale', ...raw };
    send(table, { type: 'afflict', targets: [foesAt(table)[0].id], affliction, options: {}, secret: true });
    const { clock } = table.state;
    return { table: table.play(`end\nnew\nwait ${time}\nrouse 4`), caught: clock };
  }

  test('makes the rolls that it missed, keeps its beat, and stays secret', () => {
    const { table, caught } = backAfter('210 minutes', { 'stage-2': '1 damage', 'stage-3': '2 damage' });
    expect(foesAt(table)).toMatchObject([
      { hp: 4, effects: [{ course: { stage: 3, due: caught + 4 * HOUR } }] },
    ]);
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toContain('Rot');
  });

  test('can have killed it', () => {
    expect(foesAt(backAfter('2 hours', { 'stage-2': 'death' }).table)).toMatchObject([{ life: 'dead' }]);
  });

  test('skips the rolls past the limit, so that the room can still be played', () => {
    const { table } = backAfter('50 days', {});
    expect(table.game.steps.at(-1)!.rolls).toHaveLength(1000);
    expect(foesAt(table)[0].effects[0].course?.due).toBe(table.state.clock + HOUR);
  });
});

describe('a level whose exploring is paused', () => {
  const afterTheFight = () =>
    inTheBarrow().play(`place Maren 2,13\nrouse 4\nstart\npause\nenter level 2
trap lay "Pit trap" 4,4`);

  test('is reached by the stairs, with all that it remembers', () => {
    const table = afterTheFight();
    const { fog } = visitOf(table.state).memory;
    table.play('unpause\ndamage foes 99\nend\nadd Wren party hp=5\nstairs down');
    expect(table.state.elsewhere).toEqual([]);
    expect(visitOf(table.state).memory.fog).toEqual(fog);
    expect(trapsOn(table)).toEqual(['Pit trap hidden']);
    expect(table.state.fight.order).toEqual(table.state.creatures.map(({ id }) => id));
    expect(table.playersLog.at(-1)).toBe('The party goes to another level');
    expect(table.reloaded().state).toEqual(table.state);
    expect(waiting(table.play('stairs up'), 'r4')).toEqual([]);
  });

  test.each(['enter', 'unpause'])(
    'gives back on “%s” what a Craftsmen hero spent in the last fight',
    (back) => {
      const table = inTheBarrow('craftsmen').play(
        'pause\nstart\nend\ndamage Maren 9\noverrule aid Maren Maren',
      );
      expect(table.state.creatures[0].counters).not.toEqual({});
      expect(table.play(back).state.creatures[0].counters).toEqual({});
    },
  );

  test('is not one whose fight is paused', () => {
    expect(afterTheFight().refusal('stairs up')).toMatch(/is paused on that level/);
  });
});

test('a survivor takes an edit of its bestiary entry, and keeps its wounds and conditions', () => {
  const table = inTheBarrow().play('rouse 4\ndamage Ghoul 2\ncondition Ghoul petrified\nleave');
  const bestiary = bestiaryOf(table.game);
  bestiary.put('Toughen', { ...bestiary.get('ghoul')!, traits: { hp: '20' } });
  expect(foesAt(table.play('enter\nrouse 4'))).toMatchObject([
    { hp: 18, maxHp: 20, effects: [{ name: 'petrified' }] },
  ]);
});

test('later steps find the same survivor when an amendment changes who else survived', () => {
  const table = inTheBarrow().play(
    'rouse 2\nstart\ndamage "Ghoul 1" 1\nend\nnew\nrouse 2\ndamage "Ghoul 2" 4',
  );
  table.amend('damage "Ghoul 1" 1', 'damage "Ghoul 1" 99');
  expect(foesAt(table).map(({ at, hp }) => ({ ...at, hp }))).toEqual([
    { x: 16, y: 5, hp: 5 },
    { x: 19, y: 6, hp: 9 },
  ]);
});

test('a foe that was added by hand waits in the room in which it was left, and not in a passage', () => {
  const table = inTheBarrow().play(
    'add Ogre foes hp=30 at 5,5\nadd Rat foes hp=2 at 11,3\nstart\ndamage Ogre 4\nend',
  );
  expect(waiting(table.play('leave\nenter'), 'r1')).toMatchObject([{ name: 'Ogre', wounds: 4 }]);
  table.play('rouse 1\nstart\nend\nnew\nrouse 1');
  expect(foesAt(table)).toMatchObject([{ name: 'Ogre', hp: 26 }]);
  expect(waiting(table.play('start\nset Ogre state=dead\nend\nnew'), 'r1')).toEqual([]);
});

describe('a room’s encounter', () => {
  /** Room 2 is tuned from three ghouls to two stronger ones. Room 5 has only an encounter, with a wave and a reward. */
  function withFights(system = 'freeform', dungeon = barrow()) {
    const { table, id } = beforeTheBarrow(system, 1, dungeon);
    const { game } = table;
    const { rooms } = dungeonOf(game, id)!.levels[0];
    const [larder, cell] = [rooms[1], rooms[4]].map((room) => encounterForRoom(game, id, 'upper', room));
    const change = (encounter: string, work: (old: Encounter, newId: () => string) => Encounter) =>
      encountersOf(game).change(encounter, 'Edit', work);
    const ghoul = bestiaryOf(game).get('ghoul')!;
    change(larder, (old) =>
      withTraits(game, withCount(withStockTaken(game, old), 'g1', 2), 'g1', { hp: '14' }),
    );
    const parcels = [parcelOfOne(game, 'Crown')];
    change(cell, (old, newId) => ({
      ...withFoes(withWave(withFoes(old, ghoul, 2, null, newId), 'late'), ghoul, 1, 'late', newId),
      traps: [{ id: 'snare', rect: { x: 15, y: 12, w: 1, h: 1 }, on: null, raw: { name: 'Snare' } }],
      parcels,
    }));
    return { table, id, larder, cell, change };
  }

  test('has its foes waiting and its traps laid before it is begun, on paper too', () => {
    const { table, id } = withFights();
    table.play('enter');
    expect(waiting(table, 'r2')).toHaveLength(2);
    expect(waiting(table, 'r5')).toHaveLength(2);
    expect(trapsOn(table)).toEqual(['Pit hidden', 'Snare hidden']);
    const [printed] = asStocked(table.game, id, dungeonOf(table.game, id)!).levels;
    expect(printed.rooms.map(({ foes }) => foesText(foes))).toEqual([
      '',
      '2 × Ghoul',
      '',
      'Ghoul',
      '2 × Ghoul',
    ]);
    expect(printed.traps).toHaveLength(2);
  });

  test.each(SYSTEMS)('in $id, tuned foes that the party fled from wait as they were', ({ id }) => {
    const table = begin(withFights(id).table.play('enter'), 'r2');
    table.play('start\nset "Ghoul 1" hp=5\nend\nleave');
    const file = writeCampaignFile({ name: 'Barrow', system: id, records: table.records });
    expect(readCampaignFile(file).records).toEqual(table.records);
    const later = table.reloaded().play('enter');
    const visit = visitOf(later.state);
    expect(foesOf(visit, roomOf(visit, 'r2'))).toHaveLength(2);
    expect(foesAt(begin(later, 'r2'))).toMatchObject([
      { hp: 5, maxHp: 14 },
      { hp: 14, maxHp: 14 },
    ]);
    expect(later.state.fight.surprised).toEqual([]);
  });

  test('sends each wave once, and keeps its reward until the party has won', () => {
    const { table, cell } = withFights();
    begin(table.play('enter'), 'r5').play('start\nend answers no\nnew');
    expect(spoils(table)).toEqual([]);
    begin(table, 'r5').play('start\nwave\nset "Ghoul 1" state=dead\nend answers no\nleave\nenter');
    expect(foesAt(begin(table, 'r5'))).toHaveLength(2);
    expect(table.state.encounter?.waves).toEqual([]);
    expect(spoils(table.play('start\ndamage foes 99\nend\nnew'))).toEqual(['Crown']);
    expect(commandToStartRoomFight(table.game, table.state, 'r5')).toBeUndefined();

    send(table, commandToRun(table.game, encountersOf(table.game).get(cell)!));
    expect(foesAt(table).map(({ hp }) => hp)).toEqual([9, 9]);
    expect(table.state.encounter?.waves).toHaveLength(1);
  });

  test.each([
    'start\nend answers no\ndamage foes 99\nnew',
    'start\nend answers no\nremove foes',
    'damage foes 99\nmarch to 7,3',
    'damage foes 99\nleave\nenter',
    'start\ndamage foes 99\nset party state=down\nend\nset party state=up\nnew',
  ])('has its reward waiting after %j, and gives it once', (script) => {
    const table = begin(withFights().table.play('enter'), 'r5');
    const reward = () => rewardWaitingIn(table.state, roomOf(visitOf(table.state), 'r5'));
    expect(reward()).toBeUndefined();
    expect(spoils(table.play(script))).toEqual([]);
    expect(reward()?.name).toBe('Room 5, Cell');
    expect(spoils(table.play('reward'))).toEqual(['Crown']);
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toContain('Cell');
    expect(spoils(begin(table, 'r2').play('start\ndamage foes 99\nend\nleave\nenter'))).toEqual(['Crown']);
    expect(reward()).toBeUndefined();
  });

  test('numbers the foes that are added to it on from a survivor, who keeps its name', () => {
    const { table, larder, change } = withFights();
    begin(table.play('enter'), 'r2').play('start\ndamage "Ghoul 1" 99\ndamage "Ghoul 2" 3\nend\nnew');
    change(larder, (old) => withCount(old, 'g1', 4));
    expect(foesAt(begin(table.play('refresh'), 'r2'))).toMatchObject([
      { name: 'Ghoul 2', hp: 11 },
      { name: 'Ghoul 3', hp: 14 },
      { name: 'Ghoul 4', hp: 14 },
    ]);
  });

  test('pays once, though foes that gave up are fought again', () => {
    const table = begin(withFights().table.play('enter'), 'r5').play('start\nend answers won\nnew');
    expect(spoils(begin(table, 'r5').play('start\ndamage foes 99\nend'))).toEqual(['Crown']);
  });

  test('joins another room’s fight with its waves and its reward, and tells players neither', () => {
    const { table, cell } = withFights();
    begin(table.play('enter'), 'r2').play('start').nextTurns(2);
    begin(table.play('round 4'), 'r5');
    expect(table.state.encounter?.waves).toMatchObject([{ round: 6 }]);
    expect(table.game.takenPrep).toContain(cell);
    expect(JSON.stringify([table.players, table.playersLog])).not.toMatch(/Cell|Larder|Wave|Crown|Ghoul/);
    expect(spoils(table.play('damage foes 99\nend'))).toEqual(['Crown']);
  });

  test('is what an alarm wakes, and is not left on the table when the party goes', () => {
    const dungeon = barrow();
    Object.assign(dungeon.levels[0].traps[0], { raw: { name: 'Bell', alarm: 'on' }, activities: [] });
    const table = withFights('freeform', dungeon).table.play('enter\nmarch to 12,3 answers spring');
    expect(foesAt(table).map(({ hp }) => hp)).toEqual([14, 14]);
    expect(table.state.encounter?.name).toBe('Room 2, Larder');
    expect(table.play('leave').state.encounter).toBeUndefined();
  });

  test('begins as it now stands, though it was changed after the party came in', () => {
    const { table, larder, change } = withFights();
    table.play('enter\npause');
    change(larder, (old) => withCount(old, 'g1', 4));
    expect(foesAt(begin(table.play('unpause'), 'r2'))).toHaveLength(4);
    expect(waiting(table.play('start\nend\nnew'), 'r2')).toHaveLength(4);
  });
});

import { describe, expect, test } from 'vitest';
import { noDice } from '#shared/dice/rolls';
import { evolve } from '#shared/engine/evolve';
import type { Step } from '#shared/engine/step';
import { roomOf, visitOf, waitingFoesOf } from '#shared/features/rooms/rooms';
import { addCommandFor } from '#shared/features/roster/foe-sheet';
import { isBodyPart } from '#shared/features/spoils/body-parts';
import { waitingText } from '#shared/features/spoils/offering';
import { isLooted, lootLeftIn } from '#shared/features/spoils/plunder';
import { systemOf } from '#shared/systems/registry';
import { fromFormat1 } from '#shared/upgrade/format-1';
import type { Room } from '#shared/model/dungeon';
import { spoilsIn } from '#shared/model/spoils';
import { changeLevel } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { blankEncounter } from '#shared/prep/encounters/model';
import { commandToRun } from '#shared/prep/encounters/running';
import { changeParcel, keepItem, parcelOf } from '#shared/prep/loot/editing';
import { noAnswers } from '#shared/rules/questions';
import { SYSTEMS } from '#shared/systems/registry';
import { beforeTheBarrow, inTheBarrow } from '../../support/barrow';
import { parcelOfOne, trinket } from '../../support/parcels';
import { prepared } from '../../support/prepared';
import { tableOf, type Table } from '../../support/table';

const spoils = ({ state }: Table) => spoilsIn(state).items.map(({ name, count }) => `${count} ${name}`);

describe.each(SYSTEMS)('in $id, a fight’s reward', ({ id }) => {
  function fighting() {
    const table = tableOf(id, 'add Maren party hp=9\nadd Tobbin party hp=9');
    const parcels = [parcelOfOne(table.game, 'Crown')];
    table.game.play(
      commandToRun(table.game, { ...blankEncounter('ford', 'The ford'), parcels, experience: 40 }),
    );
    return table.play('add Ogre foes hp=30\nstart');
  }

  test('is not offered after a total defeat, even where the foes fell too', () => {
    expect(fighting().play('set party state=down\nend').state.spoils).toBeUndefined();
    expect(fighting().play('set party state=down\nset Ogre state=dead\nend').state.spoils).toBeUndefined();
  });

  test('is offered unasked once the foes have fallen, and on the DM’s word where some stand', () => {
    const table = fighting();
    expect(table.game.decide({ type: 'end' }, noDice, noAnswers)).toMatchObject({
      question: { label: 'Has the party won “The ford”?' },
    });
    expect(spoils(table.play('end answers no'))).toEqual([]);
    expect(spoils(table.play('undo\nend answers yes'))).toEqual(['1 Crown']);
    table.play('undo\nset Maren state=down\nset Ogre state=dead');
    table.game.play({ type: 'end' }, noDice, noAnswers);
    expect(spoils(table)).toEqual(['1 Crown']);
  });

  test('that was held can be given after later fights, once', () => {
    const table = fighting().play('end answers no\nnew\nadd Vermin foes hp=1\nstart\nend\nnew').reloaded();
    expect(waitingText(table.game.system, table.state)).toBe('1 reward to give');
    expect(table.refusal('reward bridge')).toBe('No reward of “bridge” is waiting.');
    expect(spoils(table.play('reward ford'))).toEqual(['1 Crown']);
    expect(spoilsIn(table.state).experience).toBe(table.game.system.sheet.experience ? 40 : 0);
    expect(table.refusal('reward')).toBe('No such reward is waiting.');
    table.play('undo').game.play({ type: 'reward', origin: 'ford', dropped: true });
    expect(spoils(table)).toEqual([]);
    expect(table.refusal('reward')).toBe('No such reward is waiting.');
  });

  test('waits for heroes who fell with their foes, and not for those who lost', () => {
    const drawn = fighting().play('set party state=down\nset Ogre state=dead\nend');
    expect(drawn.refusal('reward')).toBe('No such reward is waiting.');
    expect(spoils(drawn.play('set party state=up\nreward'))).toEqual(['1 Crown']);
    const lost = fighting().play('set party state=down\nend\nset party state=up');
    expect(lost.refusal('reward')).toBe('No such reward is waiting.');
  });

  test('whose foes fell before the start is given once', () => {
    const table = fighting().play('undo\nset Ogre state=dead\nreward');
    expect(spoils(table.play('start\nend'))).toEqual(['1 Crown']);
    expect(table.refusal('reward')).toBe('No such reward is waiting.');
  });
});

test('Detailed Scale’s foes are worth nothing after a defeat, and those left waiting count once, when they fall', () => {
  const table = inTheBarrow('detailed-scale').play('rouse 2\nset foes worth=10\nstart');
  const experience = () => spoilsIn(table.state).experience;
  table.play('set "Ghoul 1" state=dead\nend\nnew');
  expect(experience()).toBe(10);
  table.play('rouse 2\nstart\nset foes state=dead\nend\nnew');
  expect(experience()).toBe(30);
  table.play('rouse 4\nset foes worth=10\nstart\nset foes state=dead\nset party state=down\nend\nnew');
  expect(experience()).toBe(30);
});

describe('a parcel', () => {
  function inTheLarder() {
    const { table, id } = beforeTheBarrow('freeform');
    const parcel = parcelOfOne(table.game, 'Crown');
    changeParcel(table.game, parcel, 'Name it', { name: 'Regalia' });
    const stock = (room: string, changes: Partial<Room>) =>
      changeLevel(table.game, { dungeon: id, level: 'upper' }, 'Stock', (level) => ({
        ...level,
        rooms: level.rooms.map((each) => (each.id === room ? { ...each, ...changes } : each)),
      }));
    stock('r2', { parcels: [parcel] });
    const larder = () => roomOf(visitOf(table.state), 'r2');
    return { table: table.play('enter'), parcel, stock, larder };
  }

  test('is offered once, and again only by an overrule or for what has been added', () => {
    const { table, parcel } = inTheLarder();
    table.play('offer Regalia');
    expect(table.reloaded().objection('offer Regalia')).toBe(
      'All that is in Regalia has been offered already.',
    );
    keepItem(table.game, parcel, trinket('Orb'));
    expect(spoils(table.play('offer Regalia'))).toEqual(['1 Crown', '1 Orb']);
    expect(spoils(table.play('overrule offer Regalia'))).toHaveLength(4);
    expect(spoils(table.play('undo\nundo\nundo\noffer Regalia\noffer Bead\noffer Bead'))).toHaveLength(4);
  });

  test('does not come once from its room and once by hand, in either order', () => {
    expect(inTheLarder().table.play('plunder 2').objection('offer Regalia')).toMatch(/offered already/);
    expect(spoils(inTheLarder().table.play('offer Regalia\nplunder 2'))).toEqual(['1 Crown']);
  });

  test('that the DM has put in two rooms is found in both', () => {
    const { table, parcel, stock } = inTheLarder();
    stock('r3', { parcels: [parcel] });
    expect(spoils(table.play('refresh\nplunder 2\nplunder 3'))).toEqual(['1 Crown', '1 Crown']);
  });

  test('or a line that is added to a looted room can be taken, without what was taken before', () => {
    const { table, parcel, stock, larder } = inTheLarder();
    expect(isLooted(table.play('plunder 2\nrefresh').state, larder())).toBe(true);
    stock('r2', { loot: 'A silver censer\nA map' });
    expect(lootLeftIn(table.play('refresh').state, larder())).toEqual({ parcels: [], text: 'A map' });

    stock('r2', { parcels: [parcel, parcelOfOne(table.game, 'Orb')] });
    keepItem(table.game, parcel, trinket('Crown', 3), parcelOf(table.game, parcel).items[0].id);
    expect(spoils(table.play('leave\nenter\nplunder 2'))).toEqual(['1 Crown', '2 Crown', '1 Orb']);
    expect(table.refusal('plunder 2')).toMatch(/has been taken/);
  });
});

test.each(['craftsmen', 'soterion', 'detailed-scale'])(
  'in %s, a wolf leaves nothing, and a goblin its weapon',
  (id) => {
    const table = tableOf(id, 'add Maren party hp=9');
    for (const foe of table.game.system.content.foes!.ready.filter(({ name }) =>
      ['Wolf', 'Goblin'].includes(name),
    ))
      table.game.play(addCommandFor(foe));
    table.play('set foes state=dead');
    expect(table.refusal('salvage Wolf')).toBe('Wolf has nothing to take.');
    expect(spoils(table.play('salvage'))[0]).toMatch(/Shiv|Hatchet/);
  },
);

test('a part of the body is told from a thing that is named after one', () => {
  const parts = [
    'Jaws',
    'Three maws',
    'Bite (venomous)',
    'Teeth or claws',
    'Thick hide',
    'Natural armor',
    'Bite attack',
    'Claws x2',
    'Claw, claw, bite',
    'Tail swipe',
    'Scales',
    'Horns',
  ];
  const things = [
    'Claw hammer',
    'Staff of Fangs',
    'Hand axe',
    'Hide armor',
    'Frostbite',
    'Scale vest',
    'Dragon scale',
    'Studded hide',
    'War horn',
    'Hide',
    'Scale',
    'Dragon fang',
    'Winter’s Bite',
    'Turtle shell',
  ];
  expect([...parts, ...things].filter(isBodyPart)).toEqual(parts);
});

test('the foes of a room’s fight that format 1 played do not wait there again', () => {
  const { table, game, inRoom } = prepared('freeform');
  encountersOf(game).change(inRoom, 'Add', (old) => ({ ...old, room: { ...old.room!, replaces: [] } }));
  const { state } = table.play('enter');
  const command = commandToRun(game, encountersOf(game).get(inRoom)!);
  const record = { lane: 'play', kind: 'commit', steps: [{ id: 's', command, facts: [] }] };
  const { steps } = fromFormat1(systemOf('craftsmen'), record as never) as unknown as { steps: Step[] };
  const waiting = (now = state) =>
    waitingFoesOf(visitOf(now), roomOf(visitOf(now), 'r2')).map(({ id }) => id);
  expect(waiting()).toHaveLength(4);
  expect(waiting(steps[0].facts.reduce(evolve, state))).toEqual(['g1', 'g2', 'g3']);
});

test('two of a thing can be claimed at once from two bodies, and no more than there are', () => {
  const table = tableOf('freeform', 'add Ada party hp=9\nadd 2 Orc foes hp=1\ngain foes Axe\nstart');
  expect(table.refusal('salvage')).toBe('No fallen foe has anything to take.');
  table.play('damage foes 1\nend\nsalvage');
  expect(table.refusal('claim Ada Axe count=3')).toBe('There are only 2 of Axe.');
  expect(table.play('claim Ada Axe count=2').state.creatures[0].items).toMatchObject([
    { name: 'Axe', count: 2 },
  ]);
  expect(table.state.spoils).toBeUndefined();
});

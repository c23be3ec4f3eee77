import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rolledBy } from '#shared/dice/rolls';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { resized } from '#shared/grid/battlefield';
import type { Band, EncounterCopy } from '#shared/model/encounter';
import { copyIn, type LevelCopy } from '#shared/model/level';
import { stageOf, type PlayState } from '#shared/model/state';
import { usualAnswers } from '#shared/rules/questions';
import { SYSTEMS } from '#shared/systems/registry';
import { beforeTheBarrow, inTheBarrow } from '../../support/barrow';
import { seededRoller } from '../../support/seeded';
import { tableOf, type Table } from '../../support/table';
import { throughJson } from '../../support/values';

const band = (name: string, ...members: Partial<Band['members'][number]>[]): Band => ({
  name,
  traits: { hp: '9' },
  abilities: [],
  members: members.map((member) => ({ at: null, hidden: false, surprised: false, ...member })),
});

const ford = (changes: Partial<EncounterCopy> = {}): EncounterCopy => ({
  origin: 'ford',
  name: 'The ford',
  field: resized(null, 12, 8),
  traps: [],
  partyAt: [{ x: 1, y: 2 }],
  bands: [band('Bandit', { at: { x: 9, y: 1 } }, { at: { x: 9, y: 6 }, hidden: true })],
  waves: [
    { id: 'late', name: 'Archers', round: 2, bands: [band('Archer', { at: { x: 11, y: 0 } })] },
    { id: 'cued', name: 'The hound', round: null, bands: [band('Hound', {})] },
  ],
  partySurprised: null,
  reward: { parcels: [], experience: 0 },
  ...changes,
});

function run(table: Table, copy = ford(), level?: LevelCopy) {
  const decision = table.game.play(
    { type: 'encounter', copy, level },
    rolledBy(seededRoller(7)),
    usualAnswers,
  );
  if (decision.kind !== 'step') throw new Error('reason' in decision ? decision.reason : 'It asked.');
  return table;
}

function playUntil(table: Table, done: () => boolean) {
  for (let turns = 0; !done(); turns++) {
    expect(turns).toBeLessThan(200);
    table.play('next');
  }
  return table;
}

/** All of a fight but its number, which counts fights as they come to the table. */
const fightOf = ({ creatures, fight, field, traps, exploration, encounter }: PlayState) =>
  throughJson({ creatures, fight: { ...fight, number: 0 }, field, traps, exploration, encounter });

const PARTY = 'add Maren party hp=30\nadd Tobbin party hp=30';

describe.each(SYSTEMS)('in $id', ({ id, round: { surprise } }) => {
  test('an encounter is set up in one step, and one undo takes it all back', () => {
    const table = tableOf(id, PARTY);
    const before = table.state;
    const [maren] = before.creatures;
    run(table, ford({ partySurprised: { but: [maren.id] } }));
    expect(['Maren', 'Bandit 1', 'Bandit 2'].map((name) => table.at(name))).toEqual(['1,2', '9,1', '9,6']);
    expect(table.state.creatures.map(({ hidden }) => hidden)).toEqual([false, false, false, true]);
    expect(table.state.fight.surprised).toEqual(surprise ? [before.creatures[1].id] : []);
    expect(table.reloaded().state).toEqual(table.state);
    expect(table.play('undo').state).toEqual(before);
  });

  test('a wave comes as its round begins and has a turn in it, and another waits for its cue', () => {
    const table = run(tableOf(id, PARTY)).play('start');
    expect(table.names).not.toContain('Archer');
    playUntil(table, () => table.report.round === 2);
    expect(table.at('Archer')).toBe('11,0');
    playUntil(table, () => table.report.active === 'Archer');
    expect(table.report.round).toBe(2);
    expect(table.names).not.toContain('Hound');
    expect(table.play('wave the').turn).toBe('2 Archer');
    expect(table.names).toContain('Hound');
    expect(table.refusal('wave')).toBe('No such wave is waiting.');
  });

  test('a wave for round 1 is in the order, and one that is called off never comes', () => {
    const waves = ford().waves.map((wave) => ({ ...wave, round: 1 }));
    const table = run(tableOf(id, PARTY), ford({ waves })).play('wave "The hound" off\nstart');
    playUntil(table, () => table.report.active === 'Archer');
    expect(table.report.round).toBe(1);
    expect(table.names).not.toContain('Hound');
  });

  test('a paused fight is untouched by whatever is run meanwhile', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(8), fc.nat(8), (seed, first, second) => {
        const table = tableOf(id, `${PARTY}\nfield 9x9\nadd 2 Wolf foes hp=40\nstart`, seed);
        table.play('damage Maren 7\ncondition Tobbin shaken until "Wolf 1" end').nextTurns(first);
        const left = fightOf(table.state);

        run(table).play('start\ndamage party 11\ncondition Maren marked').nextTurns(second);
        expect(table.names).not.toContain('Wolf 1');
        expect(table.conditions('Tobbin')).not.toContain('shaken');
        const later = table.play('end').reloaded().play('unpause');
        expect(fightOf(later.state)).toEqual(left);
        expect(later.state.elsewhere).toEqual([]);
        expect(stageOf(later.play('next').state)).toBe('fighting');
      }),
      { seed: 9, numRuns: 10 },
    );
  });
});

test('heroes can come back with the wounds of the other fight, and keep what they gained either way', () => {
  const table = tableOf('craftsmen', `${PARTY}\nadd Wolf foes hp=9\nstart\ndamage Maren 5\npause`);
  table.play('damage Maren 10\ncoins Maren gold=3');
  expect(table.play('unpause answers now').hp('Maren')).toBe(15);
  expect(table.play('undo\nunpause').hp('Maren')).toBe(25);
  expect(table.state.creatures[0].coins).toMatchObject({ gold: 3 });
});

test('resuming one fight pauses the other, and a hero who has come or gone since is made room for', () => {
  const table = tableOf('freeform', `${PARTY}\nadd Wolf foes hp=9\ninit Maren 30\nstart`);
  run(table).play('start\nremove Maren\nadd Ysolde party hp=20\nunpause against');
  expect(table.state.elsewhere.map(({ name }) => name)).toEqual(['The ford']);
  expect(table.report.order.toSorted()).toEqual(['Tobbin', 'Wolf', 'Ysolde']);
  expect(table.report.order).toContain(table.report.active);
  expect(table.refusal('unpause nothing')).toBe('Say which: “The ford”, not “nothing”.');
});

test('what a hero has spent in a paused Craftsmen fight stays spent', () => {
  const table = tableOf('craftsmen', `${PARTY}\nadd Wolf foes hp=90\ninit Maren 30\nstart\ndamage Maren 9`);
  const { counters } = table.play('overrule aid Maren Maren').state.creatures[0];
  expect(counters).not.toEqual({});
  expect(run(table).play('start\nend\nunpause').state.creatures[0].counters).toEqual(counters);
});

test('an encounter in a room joins the dungeon as it stands, and one elsewhere keeps the party’s place', () => {
  const table = inTheBarrow().play('march to 8,3');
  const { dungeon, level } = table.state.exploration.visit!;
  const exploring = fightOf(table.state);
  run(table).play('start\nend');
  expect(table.play('enter').at('Maren')).toBe('8,3');
  table.play('undo');
  expect(fightOf(table.play('unpause').state)).toEqual(exploring);

  const stock = { bands: [band('Ghoul', {}, {}, {})], traps: [] };
  const room = { dungeon: dungeon.id, level: level.id, id: level.rooms[1].id, stock };
  const larder = ford({ room, field: level.field, bands: [band('Wight', { at: { x: 18, y: 3 } })] });
  expect(run(table, larder).names.slice(3)).toEqual(['Ghoul 1', 'Ghoul 2', 'Ghoul 3', 'Wight']);
  expect([table.at('Maren'), table.state.elsewhere]).toEqual(['8,3', []]);
  expect(() => run(table, larder)).toThrow(/at the table already/);
  expect(run(beforeTheBarrow('freeform').table, larder).names.slice(3)).toEqual(table.names.slice(3));
});

test('a room’s encounter that is run from outside takes the party in, and players see that room alone', () => {
  const level = copyIn(inTheBarrow().state.exploration.visit!);
  const [{ id: dungeon }, { id, rooms }] = [level.dungeon, level.level];
  const room = { dungeon, level: id, id: rooms[1].id, stock: { bands: [], traps: [] } };
  const larder = ford({ room, partyAt: [{ x: 14, y: 3 }], bands: [] });
  const table = run(beforeTheBarrow('freeform').table.play('damage Maren 1'), larder, level);
  expect([table.at('Maren'), table.at('Ghoul 1')]).toEqual(['14,3', '17,2']);
  expect(table.players.map!.field.width).toBeLessThan(level.level.field.width / 2);
  expect(table.lastStep.command).not.toHaveProperty('level');
  expect(table.amend('damage Maren 1', 'damage Maren 2').at('Ghoul 1')).toBe('17,2');
  expect(() => run(table.play('start'), larder, level)).toThrow(/A fight is under way/);
});

describe('later steps find the same foes after an amendment', () => {
  const wounds = ({ state }: Table) =>
    state.creatures.filter(({ hp, maxHp }) => hp < maxHp).map(({ name }) => name);

  test('that has the encounter pause another fight', () => {
    const table = run(tableOf('freeform', 'add Ada party hp=9\nnote Nothing yet')).play(
      'damage "Bandit 2" 1',
    );
    table.play('amend 3 add Rat foes hp=1');
    expect([table.state.elsewhere.length, wounds(table), table.remarks]).toEqual([1, ['Bandit 2'], []]);
  });

  test('that has another step begin the round in which their wave comes', () => {
    const table = run(tableOf('freeform', 'add Ada party hp=9'), ford({ bands: [band('Bandit', {})] }));
    table.play('init Ada 20\ninit Bandit 10\nstart\nnext\nnext dice 1\ndamage Archer 1\nnext');
    table.play('amend 5 init Bandit 30');
    expect([wounds(table), table.combatant('Archer').initiative]).toEqual([['Archer'], 1]);
  });
});

test('a wave that cannot be read is refused at once', () => {
  const waves = [{ ...ford().waves[0], bands: [{ ...band('Archer', {}), traits: { hp: 'many' } }] }];
  expect(() => run(tableOf('freeform', PARTY), ford({ waves }))).toThrow(/many/);
});

test('an encounter survives an amendment of the step before it, and a trip through a campaign file', () => {
  const table = run(tableOf('freeform', `${PARTY}\ndamage Maren 4`)).play('start\npause');
  table.amend('damage Maren 4', 'damage Maren 6').play('unpause');
  expect([table.hp('Maren'), table.at('Bandit 1')]).toEqual([24, '9,1']);
  const file = writeCampaignFile({ name: 'Test', system: 'freeform', records: table.records });
  expect(readCampaignFile(file).records).toHaveLength(table.records.length);
});

test('a wave still comes after the game has lost its formula for health', () => {
  const archer = { ...band('Archer', {}), traits: {} };
  const copy = ford({ waves: [{ id: 'late', name: 'Archers', round: 2, bands: [archer] }] });
  const table = run(tableOf('freeform', 'game pool\nadd Ada party'), copy).play(
    'start\ndefine health max=""',
  );
  playUntil(table, () => table.names.includes('Archer'));
  expect([table.hp('Archer'), table.told]).toEqual([
    1,
    expect.arrayContaining([expect.stringContaining('so it has 1')]),
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { groundAt, heightAt, isInside } from '#shared/grid/battlefield';
import { keyOf, sameTile, squareAt, tilesOf } from '#shared/grid/geometry';
import { nearest } from '#shared/grid/paths';
import { obstacleBetween } from '#shared/grid/steps';
import { Journal } from '#shared/log/journal';
import { spoilsIn } from '#shared/model/spoils';
import { findFoes } from '#shared/prep/bestiary';
import { addDungeon, deleteDungeon } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { USUAL_RECIPE } from '#shared/prep/dungeon/generate/recipe';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { oddsOfApproaches, withApproach } from '#shared/prep/encounters/approaches';
import { copyOf } from '#shared/prep/encounters/copy';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes, withTraits, withWave } from '#shared/prep/encounters/foes';
import { generateBattlefield } from '#shared/prep/encounters/generate/battlefield';
import { PLACES } from '#shared/prep/encounters/generate/places';
import { campsOn } from '#shared/prep/encounters/ground';
import { encounterForRoom, exampleEncounter, startEncounter } from '#shared/prep/encounters/making';
import { blankEncounter } from '#shared/prep/encounters/model';
import { commandToRun } from '#shared/prep/encounters/running';
import { withBattlefield, withFigureAt } from '#shared/prep/encounters/staging';
import { castOf, findEncounters } from '#shared/prep/encounters/summary';
import { rollParcel } from '#shared/prep/loot/rolling';
import { parcelsOf } from '#shared/prep/parcels';
import { played } from '../../support/script';

const PARTY = 'campaign craftsmen\nadd Maren party str=6 con=4\nadd Tobbin party dex=6 con=4';

function prepared() {
  const { game } = played(PARTY);
  const encounters = encountersOf(game);
  const id = startEncounter(game, 'fight');
  const [goblin] = findFoes(game, 'goblin');
  encounters.change(id, 'Add', (old, newId) => withFoes(old, goblin, 3, null, newId));
  return { game, encounters, id, goblin, now: () => encounters.get(id)! };
}

test('an edit stores only what it changed, undoes, and survives an export', () => {
  const { game, encounters, id, now } = prepared();
  const recipe = { place: 'ruins', seed: '1' };
  encounters.change(id, 'Roll', (old) => withBattlefield(old, recipe, { width: 40, height: 30 }));
  expect(now().field).toEqual(generateBattlefield(recipe, 40, 30));
  const before = now();
  encounters.change(id, 'Rename', (old) => ({ ...old, name: 'Toll' }));
  expect(encounters.edits.at(-1)).toEqual({
    title: 'Rename',
    id,
    patch: [{ path: [], set: { name: 'Toll' } }],
  });

  const file = writeCampaignFile({ name: 'A', system: 'craftsmen', records: game.journal.records });
  const journal = new Journal({ campaign: 'test', now: () => 0, stored: readCampaignFile(file).records });
  expect(encountersOf({ system: game.system, journal }).all).toEqual([now()]);
  encounters.undo();
  expect(now()).toEqual(before);
});

test('a copy plays with its places, overrides and waves', () => {
  const { game, goblin, now } = prepared();
  const group = now().groups[0].id;
  const placed = withFigureAt(game, now(), { group, nth: 1 }, { x: 9, y: 2 });
  const waved = withFoes(withWave(placed, 'w'), goblin, 2, 'w', () => 'late');
  game.play(commandToRun(game, withTraits(game, waved, group, { hp: '7' })));
  const foes = game.state.creatures.filter(({ side }) => side === 'foes');
  expect(foes.map(({ maxHp }) => maxHp)).toEqual([7, 7, 7]);
  expect(foes[1].at).toEqual({ x: 9, y: 2 });
  expect(game.state.encounter?.waves).toMatchObject([{ round: 3, bands: [{ members: [{}, {}] }] }]);
  expect(() => withFigureAt(game, now(), { group, nth: 0 }, { x: 20, y: 2 })).toThrow('the edge');
  expect(() => withFoes(now(), goblin, 98, null, () => '')).toThrow('at most 100');
});

test('a room’s encounter takes in the dungeon’s foes, on the whole level', () => {
  const { game } = played(PARTY);
  const dungeon = generateDungeon({ ...USUAL_RECIPE, seed: 'owl' }, stockOf(game, game.state));
  const [level] = dungeon.levels;
  const room = level.rooms.find(({ foes }) => foes.length > 0)!;
  const shelved = addDungeon(game, dungeon);
  const id = encounterForRoom(game, shelved, level.id, room);
  expect(encounterForRoom(game, shelved, level.id, room)).toBe(id);
  const encounter = encountersOf(game).get(id)!;
  game.play(commandToRun(game, encounter));
  expect(game.state.field).toEqual(level.field);
  const places = game.state.creatures.flatMap(({ side, at }) => (side === 'foes' ? keyOf(at!) : []));
  expect(places.sort()).toEqual(room.foes.map(({ at }) => keyOf(at!)).sort());
  deleteDungeon(game, shelved);
  expect(copyOf(game, encounter).field).toBeNull();
});

test('a scene has exact odds, pauses a fight, and offers its reward once it is won', () => {
  const { game } = played(`${PARTY}\nadd Wolf foes hp=9\nstart`);
  const parcel = rollParcel(game, game, 'seed');
  const bare = withApproach(game, game.state, blankEncounter('e', 'The gate', 'diplomatic'), 'a');
  const approaches = [{ ...bare.approaches[0], options: { difficulty: '3' } }];
  const scene = { ...bare, approaches, parcels: [parcel] };
  const [{ heroes, together }] = oddsOfApproaches(game, game.state, scene);
  expect(heroes[0].chance).toBeCloseTo(0.5);
  expect(together?.any).toBeCloseTo(0.75);

  game.play(commandToRun(game, scene));
  expect(game.state.elsewhere).toHaveLength(1);
  game.play({ type: 'endScene', outcome: 'won', surprised: [], stay: false });
  const things = parcelsOf(game)
    .get(parcel)!
    .items.filter(({ kind }) => kind !== 'currency');
  expect(things.length).toBeGreaterThan(0);
  expect(spoilsIn(game.state).items.map(({ id }) => id)).toEqual(things.map(({ id }) => id));
});

test('a fight or a scene counts as played until that is undone', () => {
  const { game, now } = prepared();
  for (const encounter of [now(), blankEncounter('e', 'The gate', 'puzzle')]) {
    game.play(commandToRun(game, encounter));
    expect(game.takenPrep.has(encounter.id)).toBe(true);
    game.undo();
    expect(game.takenPrep.has(encounter.id)).toBe(false);
  }
});

test.each([
  ['', '3'],
  ['\nadd Ysolde party interpersonality=5', '8'],
])('a new approach takes the scale that suits the party, and is found by its label', (more, difficulty) => {
  const { game } = played(PARTY + more);
  const id = encountersOf(game).add((id) =>
    withApproach(game, game.state, blankEncounter(id, 'The gate', 'diplomatic'), 'a'),
  );
  const [{ options, label }] = encountersOf(game).get(id)!.approaches;
  expect(options).toEqual({ difficulty });
  expect(findEncounters(game, label)).toHaveLength(1);
});

test('the example has foes in a game whose bestiary starts empty', () => {
  const { game } = played('campaign freeform\nadd Ash party hp=20\nadd Bo party hp=20');
  const id = exampleEncounter(game, game.state);
  expect(castOf(game, encountersOf(game).get(id)!)).toContain('Bandit');
});

test('a ford’s river runs level and unbroken from edge to edge', () => {
  for (let seed = 0; seed < 30; seed++) {
    const field = generateBattlefield({ place: 'ford', seed: `${seed}` }, 20, 15);
    const river = tilesOf({ x: 0, y: 0, w: 20, h: 15 }).filter((tile) => groundAt(field, tile) === 'water');
    expect(river.filter((tile) => heightAt(field, tile) > 0)).toEqual([]);
    const swimmer = {
      costOf: (_: unknown, to: (typeof river)[0]) => (river.some((tile) => sameTile(tile, to)) ? 1 : null),
    };
    expect(river[0].y).toBe(0);
    expect(nearest(river[0], Infinity, swimmer, ({ y }) => y === 14)).toBeDefined();
  }
});

test.each(Object.keys(PLACES))('a %s lies inside its field, and a large creature can cross it', (place) => {
  const side = fc.integer({ min: 10, max: 26 });
  const crossable = fc.property(fc.string(), side, side, (seed, width, height) => {
    const field = generateBattlefield({ place, seed }, width, height);
    expect(field.ground.map(({ length }) => length)).toEqual(Array(height).fill(width));
    expect(field.scenery.length).toBeGreaterThan(0);
    expect(field.scenery.every(({ at }) => isInside(field, squareAt(at)))).toBe(true);
    expect(field.walls.every(([, , x, y]) => x <= width && y <= height)).toBe(true);
    const { party, foes } = campsOn(field);
    const stride = { size: 2, rise: 0, drop: 0 };
    const way = nearest(
      party,
      Infinity,
      { costOf: (from, to) => (obstacleBetween(field, from, to, stride) ? null : 1) },
      (tile) => sameTile(tile, foes),
    );
    expect(way).toBeDefined();
  });
  fc.assert(crossable, { seed: 1, numRuns: 8 });
});

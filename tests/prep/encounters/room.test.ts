import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { visitOf, waitingFoesOf } from '#shared/features/rooms/rooms';
import { heroesIn } from '#shared/model/state';
import { addDungeon, dungeonOf } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { USUAL_RECIPE } from '#shared/prep/dungeon/generate/recipe';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { foesMatching, stocked } from '#shared/prep/dungeon/stocking';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withCount, withStockReturned, withStockTaken } from '#shared/prep/encounters/foes';
import { encounterForRoom } from '#shared/prep/encounters/making';
import { fightsOn, keyWith } from '#shared/prep/encounters/on-level';
import { commandToRun } from '#shared/prep/encounters/running';
import { withBlankField } from '#shared/prep/encounters/staging';
import { castOf } from '#shared/prep/encounters/summary';
import { freeTitle } from '#shared/prep/names';
import { ImportIds } from '#shared/prep/sharing/new-ids';
import { partyOf } from '#shared/simulation/opening';
import type { FightRunner } from '#shared/simulation/series';
import { tune } from '#shared/simulation/tuning';
import { played } from '../../support/script';

const PARTY = 'campaign craftsmen\nadd Ash party hp=20\nadd Bo party hp=20';

function withSixGoblins() {
  const { game } = played(PARTY);
  const generated = generateDungeon(
    { ...USUAL_RECIPE, size: 'small', seed: 'owl' },
    stockOf(game, game.state),
  );
  const [bare] = generated.levels;
  const [goblin] = foesMatching(game, 'goblin').matches;
  let made = 0;
  const level = stocked(bare, bare.rooms[0].id, goblin, 6, () => `goblin ${made++}`);
  const dungeon = addDungeon(game, { ...generated, levels: [level] });
  const id = encounterForRoom(game, dungeon, level.id, level.rooms[0]);
  return { game, dungeon, level, encounter: encountersOf(game).get(id)! };
}

test('foes that a room is stocked with each get a tile of their own', () => {
  const places = withSixGoblins().level.rooms[0].foes.map(({ at }) => `${at!.x},${at!.y}`);
  expect(new Set(places).size).toBe(6);
});

test('tuning thins out a room’s own foes, for its encounter alone', async () => {
  const { game, dungeon, level, encounter } = withSixGoblins();
  const runner: FightRunner = {
    size: 2,
    async play({ party, copy }, seed) {
      const count = sum([...copy.bands, ...copy.room!.stock.bands].map(({ members }) => members.length));
      const heroes = heroesIn(party).map(({ id }) => ({
        id,
        hpLost: [0, 0, 7][count] ?? 20,
        wentDown: false,
        died: false,
      }));
      return { seed, ending: 'won', rounds: 3, heroes };
    },
  };
  const party = partyOf(game.system, game.state, false);
  const [proposal] = (await tune({ campaign: game, encounter, party, aim: 'fair', runner })).proposals;
  expect(proposal.text).toBe('Goblin: 6 → 2');
  encountersOf(game).change(encounter.id, 'Tune', proposal.apply);
  expect(dungeonOf(game, dungeon)!.levels[0]).toEqual(level);

  const fights = fightsOn(game, dungeon, level);
  expect(fights.get(level.rooms[0].id)!.foes).toHaveLength(2);
  expect(keyWith(level, fights).rooms[0].foes).toEqual([]);

  game.play(commandToRun(game, encountersOf(game).get(encounter.id)!));
  expect(game.state.creatures.filter(({ side }) => side === 'foes')).toHaveLength(2);
  expect(waitingFoesOf(visitOf(game.state), level.rooms[0])).toEqual([]);
});

test('an encounter gives a room’s foes back, and leaves them behind on other ground', () => {
  const { game, encounter } = withSixGoblins();
  const taken = withStockTaken(game, encounter);
  const fewer = withCount(taken, taken.groups[0].id, 3);
  expect(castOf(game, fewer)).toBe('Goblin × 3');
  expect(withStockReturned(fewer)).toEqual(encounter);
  let made = 0;
  const imported = new ImportIds(() => `new ${made++}`).encounter(fewer);
  expect(withStockReturned(imported).groups).toEqual([]);
  expect(withBlankField(fewer, { width: 10, height: 10 }).groups).toEqual([]);
});

test('a forecast takes whoever is coming, in the middle of a fight too', () => {
  const { game } = played(`${PARTY}\nadd Cy party hp=20\nadd Wolf foes hp=9\nstart`);
  const [ash, bo] = heroesIn(game.state).map(({ id }) => id);
  game.play({ type: 'attend', targets: [ash], here: false });
  const coming = (turnout = {}) =>
    heroesIn(partyOf(game.system, game.state, false, turnout))
      .map(({ name }) => name)
      .sort();
  expect(coming()).toEqual(['Bo', 'Cy']);
  expect(coming({ [ash]: true, [bo]: false })).toEqual(['Ash', 'Cy']);
});

test('a taken title gets the first free number, within the longest that a title can be', () => {
  expect(freeTitle([{ name: 'ford' }, { name: 'Ford (2)' }], 'Ford')).toBe('Ford (3)');
  expect(freeTitle([{ name: 'x'.repeat(80) }], 'x'.repeat(90))).toBe(`${'x'.repeat(76)} (2)`);
});

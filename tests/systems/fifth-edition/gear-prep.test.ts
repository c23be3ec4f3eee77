import { describe, expect, test } from 'vitest';
import { specimenOf, strengthOf } from '#shared/features/roster/foe-sheet';
import { bestiaryOf, findFoes } from '#shared/prep/bestiary';
import { Chance } from '#shared/prep/chance';
import { bandFor } from '#shared/prep/dungeon/generate/foes';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { copyOf } from '#shared/prep/encounters/copy';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { blankEncounter } from '#shared/prep/encounters/model';
import { bookDifficultyIn } from '#shared/simulation/by-the-book';
import { FoeTuner } from '#shared/simulation/dials';
import { openingOf, partyOf } from '#shared/simulation/opening';
import { CHALLENGES } from '#shared/systems/fifth-edition/words/scores';
import { tableOf, type Table } from '../../support/table';

const partyAt = (level: number, heroes = 4, edition = '2014') =>
  tableOf('5e', `house edition ${edition}\nadd ${heroes} Hero party hp=${8 * level} level=${level}`);
const bookOf = ({ game, state }: Table) => bookDifficultyIn(game.system, state);
const foeNamed = ({ game }: Table, name: string) => findFoes(game, name).find((foe) => foe.name === name)!;
const newId = () => 'new';

describe('the book’s difficulty', () => {
  test.each([
    [4, 4, 'Deadly', '200 XP × 2 = 400'],
    [4, 3, 'Hard', '150 XP × 2 = 300'],
    [4, 2, 'Easy', '100 XP × 1.5 = 150'],
    [4, 1, 'Trivial', '50 XP'],
    [2, 1, 'Easy', '50 XP × 1.5 = 75'],
    [6, 4, 'Medium', '200 XP × 1.5 = 300'],
  ])('in 2014, %i heroes of level 1 against %i goblins: %s', (heroes, goblins, label, sum) => {
    expect(bookOf(partyAt(1, heroes).play(`add ${goblins} Goblin foes`))).toMatchObject({ label, sum });
  });

  test.each([
    [4, 1, 200, 'Low'],
    [4, 1, 201, 'Moderate'],
    [5, 3, 1125, 'Moderate'],
    [6, 15, 46_800, 'High'],
    [6, 15, 46_801, 'Above high'],
  ])('in 2024, %i heroes of level %i against %i XP: %s', (heroes, level, worth, label) => {
    const table = partyAt(level, heroes, '2024').play(`add Thing foes hp=10 worth=${worth}`);
    expect(bookOf(table)?.label).toBe(label);
  });

  test('says so where it has to guess a level or a challenge', () => {
    const table = tableOf('5e', 'add Ada party hp=40\nadd Thing foes hp=30');
    expect(bookOf(table)?.detail).toContain('Hit points stand in for the level or challenge of 2 creatures.');
  });

  test('counts the waves that are still to come', () => {
    const table = partyAt(3);
    const ogre = foeNamed(table, 'Ogre');
    const first = withWave(withFoes(blankEncounter('e', 'Ambush'), ogre, 1, null, newId), 'wave');
    const copy = copyOf(
      table.game,
      withFoes(first, ogre, 2, 'wave', () => 'later'),
    );
    const { state } = openingOf(table.game.system, table.state, copy);
    expect(bookDifficultyIn(table.game.system, state)?.sum).toBe('1,350 XP × 2 = 2,700');
  });

  test('is missing in a game that has none', () => {
    expect(bookOf(tableOf('freeform', 'add Ada party hp=9\nadd Rat foes hp=2'))).toBeUndefined();
  });
});

test('a quick foe can be made at every challenge rating, each stronger than the last', () => {
  const { system } = partyAt(1).game;
  const strengths = CHALLENGES.map(({ text: cr }) =>
    strengthOf(system, specimenOf(system, system.content.foes!.recipe!.make({ cr, role: 'archer' })), {}),
  );
  expect(new Set(strengths).size).toBe(CHALLENGES.length);
  expect(strengths).toEqual(strengths.toSorted((a, b) => a - b));
});

test('tuning can swap a foe for its kin of a nearby challenge', () => {
  const table = partyAt(3);
  const encounter = withFoes(blankEncounter('e', 'Tomb'), foeNamed(table, 'Ghoul'), 3, null, newId);
  const ratingsOf = (way: 1 | -1) =>
    new FoeTuner(table.game, encounter, {}).swapDial(way).map(({ apply }) => {
      const [group] = apply(encounter, newId).groups;
      const { type, cr } = bestiaryOf(table.game).get(group.foe)!.traits;
      return `${group.members.length} ${type} ${cr}`;
    });
  expect(ratingsOf(1).slice(0, 2)).toEqual(['3 undead 2', '3 undead 3']);
  expect(ratingsOf(-1)).toEqual(['3 undead 1/2', '3 undead 1/4']);
});

test('stock heroes stand in while there is no party, and only then', () => {
  const { game, state } = tableOf('5e');
  const { creatures } = partyOf(game.system, state, true, {}, 5);
  expect(creatures.map(({ name }) => name)).toEqual(['Fighter', 'Cleric', 'Rogue', 'Wizard']);
  expect(creatures.map(({ sheet }) => sheet)).toMatchObject(Array(4).fill({ level: 5 }));
  expect(partyOf(game.system, partyAt(1, 2).state, true).creatures).toHaveLength(2);
  expect(stockOf(game, state).strength).toBe(stockOf(game, partyAt(1).state).strength);
});

describe('the generator', () => {
  const bandsOf = (level: number, tag: string, threat: 'guard' | 'lair') => {
    const { game, state } = partyAt(level);
    const stock = stockOf(game, state);
    return Array.from({ length: 30 }, (_, seed) =>
      bandFor(stock, tag, threat, new Chance(`${seed}`)).map(({ id }) => bestiaryOf(game).get(id)!),
    );
  };

  test.each([1, 5, 11, 17])(
    'fills a crypt for level %i with the dead, their keepers and their cults',
    (level) => {
      const foes = [...bandsOf(level, 'crypt', 'guard'), ...bandsOf(level, 'crypt', 'lair')].flat();
      expect(
        foes.filter(({ name, traits }) => !/undead|construct/.test(traits.type) && !/Cult/.test(name)),
      ).toEqual([]);
    },
  );

  test('never picks a sea creature, a mount, a good creature or one of challenge 0', () => {
    const { game, state } = partyAt(1);
    const names = stockOf(game, state).foes.map(({ name }) => name);
    expect(
      names.filter((name) => /Shark|Whale|Octopus|Sea Horse|Riding|Unicorn|Gold|^Rat$/.test(name)),
    ).toEqual([]);
    expect(names).toEqual(expect.arrayContaining(['Goblin', 'Warhorse Skeleton', 'Giant Rat', 'Troll']));
  });
});

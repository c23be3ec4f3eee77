import { describe, expect, test } from 'vitest';
import type { RuleSystem } from '#shared/rules/system/system';
import { SYSTEMS } from '#shared/systems/registry';
import { nextOffered } from '#shared/tactics/offer';
import { craftsmen, freeform, tableOf } from '../support/table';

/** For each game: two sheets, how its fight reaches Ada's turn, a check that she makes and one that she fails, and her weapon hit. */
const GAMES = {
  craftsmen: {
    ada: 'dex=3 str=4 weapon=1d8,strong',
    ogre: 'armor=C',
    made: 'dc=8 dice 6,5,2',
    failed: 'dc=8 dice 6,4,2',
    blow: { dice: ' dice 5', dealt: 5 + 4 - 2 },
  },
  'shape-shifter': {
    ada: 'dex=3 str=2 weapon=1d8',
    made: 'dc=15 dice 12',
    failed: 'dc=15 dice 11',
    blow: { dice: ' dice 5', dealt: 5 + 2 },
  },
  'detailed-scale': {
    ada: 'dex=3 str=2 primary=longsword',
    made: 'dc=15 dice 12',
    failed: 'dc=15 dice 11',
    blow: { dice: ' dice 2,3,3', dealt: 8 + 2 },
  },
  soterion: {
    ada: 'ag=17 dv=4',
    made: 'dc=27 dice 3,3,4',
    failed: 'dc=27 dice 3,3,3',
    blow: { dice: '', dealt: 4 },
  },
  freeform: {
    ada: 'damage=1d8+1',
    made: 'dc=15 bonus=3 dice 12',
    failed: 'dc=15 bonus=3 dice 11',
    blow: { dice: ' dice 5', dealt: 6 },
  },
};

describe.each(Object.entries(GAMES))('a stunt in %s', (id, game) => {
  const { ada, made, failed, blow } = game;
  const peace = () =>
    tableOf(
      id,
      `field 12x9
      add Ada party hp=30 ${ada} at 2,4
      add Ogre foes hp=40 ${'ogre' in game ? game.ogre : ''} at 5,4`,
    );
  function fight() {
    const table = peace();
    if (id !== 'shape-shifter') return table.play('init Ada 19\ninit Ogre 2\nstart');
    table.play('start dice 18,2');
    while (table.state.fight.beat !== null) table.play('next');
    return table;
  }

  test('that just meets its difficulty does all that it says, from any distance, in one step', () => {
    const table = fight();
    const steps = table.game.steps.length;
    table.play(`stunt Ada Ogre name="Chandelier swing" damage=6 prone push=2 ${made}`);
    expect({ hp: table.hp('Ogre'), at: table.at('Ogre'), steps: table.game.steps.length }).toEqual({
      hp: 34,
      at: '7,4',
      steps: steps + 1,
    });
    expect(table.conditions('Ogre').join()).toMatch(/prone/i);
    expect(table.playersLog.join(' ')).toContain('Ada: Chandelier swing on Ogre');
    expect(table.reloaded().state).toEqual(table.state);
  });

  test('that falls short costs only the doer', () => {
    const table = fight().play(`stunt Ada Ogre damage=6 fall hurt=3 ${failed}`);
    expect({ ada: table.hp('Ada'), ogre: table.hp('Ogre') }).toEqual({ ada: 27, ogre: 40 });
    expect(table.conditions('Ada').join()).toMatch(/prone/i);
  });

  test('can hit like a weapon, with no roll', () =>
    expect(fight().play(`stunt Ada Ogre weapon${blow.dice}`).hp('Ogre')).toBe(40 - blow.dealt));

  test('takes a called total, and can be amended', () => {
    const table = fight().play('stunt Ada Ogre dc=30 total=31 damage=6');
    expect(table.hp('Ogre')).toBe(34);
    table.amend('stunt Ada Ogre dc=30 total=31 damage=6', 'stunt Ada Ogre dc=30 total=4 damage=6');
    expect(table.hp('Ogre')).toBe(40);
  });

  test('waits for its doer’s turn, unless it is free', () => {
    const table = fight();
    expect(table.objection('stunt Ogre Ada prone')).toMatch(/turn/);
    expect(table.play('stunt Ogre Ada damage=2 cost=free').hp('Ada')).toBe(28);
  });

  test.each([
    ['', false],
    ['cost=free', true],
  ])('with “%s”, whether an attack is still offered is %s', (cost, isOffered) => {
    const table = fight().play(`place Ada 4,4\nstunt Ada Ogre damage=1 ${cost}`);
    const offered = nextOffered(table.game);
    expect(offered.type === 'act' && offered.action === 'attack').toBe(isOffered);
  });

  test('makes an opening that adds 2 to the doer’s attacks', () => {
    const table = fight().play('place Ada 4,4');
    const [before] = table.forecasts('attack Ada Ogre');
    const [after] = table.play('stunt Ada Ogre opening cost=free').forecasts('attack Ada Ogre');
    const sum = (forecast: typeof before) => forecast.bonuses.reduce((all, { value }) => all + value, 0);
    expect(Math.abs(sum(after) - sum(before))).toBe(2);
  });

  test('needs no fight and no target', () => {
    const table = peace().play(`stunt Ada opening=on note="The rope holds" ${made}`);
    expect(table.told).toContain('Stunt: The rope holds');
    expect(table.playersLog.join(' ')).not.toContain('rope');
    const over = fight().play('end').play('stunt Ada opening=on');
    expect(over.combatant('Ada')).not.toEqual(fight().play('end').combatant('Ada'));
  });

  test('in secret is not told to the players', () =>
    expect(fight().play(`stunt Ada name=Sabotage secret=on ${made}`).playersLog.join(' ')).not.toMatch(
      /Sabotage|Success/,
    ));

  test.runIf(['craftsmen', 'soterion', 'detailed-scale'].includes(id))('takes the place of the attack', () =>
    expect(
      fight().play('place Ada 4,4\nstunt Ada Ogre push=1\nplace Ada 5,4').objection('attack Ada Ogre'),
    ).toMatch(/no standard action|already attacked|made its attacks/),
  );
});

const stepsIn = (system: RuleSystem) =>
  system.combat.actions.find(({ key }) => key === 'stunt')!.difficulties!({}).flatMap(({ steps }) =>
    steps.map(({ value }) => value),
  );

test('the named difficulties are the rulebooks’ own, where they have any', () =>
  expect(Object.fromEntries(SYSTEMS.map((system) => [system.id, stepsIn(system)]))).toEqual({
    craftsmen: [5, 8, 11, 0, 3, 6],
    soterion: [9, 15, 21, 27, 36, 48],
    'shape-shifter': [10, 15, 20],
    'detailed-scale': [10, 15, 20],
    freeform: [10, 15, 20],
    '5e': [5, 10, 15, 20, 25, 30],
  }));

test('Freeform’s difficulties follow the campaign’s dice', () =>
  expect(stepsIn(freeform('house check-dice 2d6').game.system)).toEqual([7, 8, 11]));

test('the odds are exact, with a stat or a skill', () => {
  const table = craftsmen('add Ada party dex=3 trickery=5');
  expect(table.forecasts('stunt Ada dc=8')[0].chance).toBeCloseTo(56 / 216, 10);
  expect(table.forecasts('stunt Ada dc=8 stat=trickery')[0].chance).toBeCloseTo(108 / 216, 10);
});

test('a hidden target is not named to the players', () => {
  const table = freeform(
    'add Ada party hp=9\nadd Ghost foes hp=9 hidden=on\nstunt Ada Ghost prone opening dc=1',
  );
  expect(table.playersLog.join(' ')).not.toContain('Ghost');
});

test.each([
  ['stunt Ada prone=on', 'Choose a target for Ada.'],
  ['stunt Ada total=12', 'A stunt with a total or an outcome needs a difficulty.'],
  ['stunt Ada Ada condition=bloodied', 'Bloodied follows from hit points, so no stunt can give it.'],
])('“%s” is refused', (line, reason) => expect(craftsmen('add Ada party').refusal(line)).toBe(reason));

test('a weapon hit needs a weapon', () =>
  expect(freeform('add Ada party hp=9\nadd Imp foes hp=9').objection('stunt Ada Imp weapon')).toContain(
    'no weapon damage',
  ));

import { describe, expect, test } from 'vitest';
import { rolledBy } from '#shared/dice/rolls';
import { BLANK_DEFINITION, rawOf, type RawDefinition } from '#shared/model/definition/index';
import { changedSections, effectsOnValues, shownFieldsIn, summaryOf } from '#shared/prep/game/draft';
import { sampleTable, traitsOf } from '#shared/prep/game/sample-table';
import { testOdds, throwTest, type TestOdds } from '#shared/prep/game/test-roll';
import { diagramOf } from '#shared/rules/rounds/diagram';
import { sectionsOf } from '#shared/rules/sheet-sections';
import { systemOf } from '#shared/systems/registry';
import { FORMULA_GUIDE } from '../../src-renderer/screens/game/sections';

const definable = systemOf('freeform').definable!;
const defined = (raw: RawDefinition) => definable.read(raw, BLANK_DEFINITION).definition;
const tableOf = (raw: RawDefinition, hero = {}, foe = {}) =>
  sampleTable(definable, defined(raw), { name: 'Ada', hero, foe });
const chances = ({ outcomes }: TestOdds) =>
  Object.fromEntries(outcomes!.map(({ name, chance }) => [name, Number(chance.toFixed(6))]));
const faces = (...list: number[]) => rolledBy(() => list.shift()!);

const POOL: RawDefinition = {
  stats: [
    { name: 'might', default: '2' },
    { name: 'armour', default: '0' },
  ],
  attack: { roll: '(skill+bonus)d6>=5', skill: 'might', against: '1' },
  check: { roll: '(skill+bonus)d6>=5', skill: 'might' },
  save: { roll: '2d6', skill: 'might' },
  harm: { damage: '2+margin', armour: 'armour' },
};

describe('the test roll', () => {
  test('a pool hits unless every die fails, and a hit’s harm counts its margin and the armour', () => {
    const odds = testOdds(tableOf(POOL, {}, { armour: '1' }), 'attack', {});
    expect(chances(odds)).toEqual({ Hit: 0.555556, Miss: 0.444444 });
    // Of the five ninths that hit, four deal 2 and one deals 3, less 1 for armour.
    expect(odds.meanHarm).toBeCloseTo(1.2);
  });

  test('a check and a save take the stat, the difficulty and the modifier', () => {
    const table = tableOf(POOL, { armour: '1' });
    expect(chances(testOdds(table, 'check', { with: 'armour', dc: '2', mod: '1' })).Success).toBe(0.111111);
    expect(chances(testOdds(table, 'save', { dc: '13' })).Success).toBe(0.083333);
    expect(chances(testOdds(table, 'save', { dc: '13', save: 'armour' })).Success).toBe(0.027778);
  });

  test('a critical that needs a second roll has its true chance', () => {
    const band = {
      test: 'attack',
      when: 'natural at least',
      value: '19',
      outcome: 'critical',
      confirmed: 'on',
    };
    const odds = testOdds(
      tableOf({ attack: { against: '11' }, bands: [band], harm: { damage: '4', critical: 'double' } }),
      'attack',
      {},
    );
    expect(chances(odds)).toEqual({ 'Critical hit': 0.05, Hit: 0.45, Miss: 0.5 });
    expect(odds.meanHarm).toBeCloseTo(4.4);
  });

  test('the least harm counts in the mean', () => {
    expect(testOdds(tableOf({ harm: { damage: '1d4-2', least: '1' } }), 'attack', {}).meanHarm).toBeCloseTo(
      1.25,
    );
  });

  test('there is no mean where the DM types the damage, and no odds for unwieldy dice', () => {
    expect(testOdds(tableOf({}), 'attack', {}).meanHarm).toBeNull();
    expect(testOdds(tableOf({ attack: { roll: '100d1000!kh50' } }), 'attack', {}).outcomes).toBeNull();
  });

  test('a throw is played by the rules', () => {
    expect(throwTest(tableOf(POOL), 'attack', {}, faces(5, 6))).toMatchObject([
      { text: 'Ada hits Target for 3', verdict: 'Hit' },
    ]);
  });

  test.each(definable.starters)('$name has a sheet, and odds and a throw for each test', ({ definition }) => {
    const table = tableOf(definition);
    for (const kind of ['attack', 'check', 'save'] as const) {
      const { outcomes } = testOdds(table, kind, { edge: 'advantage' });
      expect(outcomes!.reduce((all, { chance }) => all + chance, 0)).toBeCloseTo(1);
      expect(
        throwTest(
          table,
          kind,
          {},
          rolledBy(() => 2),
        )[0].verdict,
      ).toBeDefined();
    }
  });

  test('a draft with problems still has a sheet and odds', () => {
    const table = tableOf({
      stats: [{}, {}, { name: 'hp' }, { name: 'grit', default: 'lots' }, { name: 'grit' }],
      figures: [{ name: 'a', formula: 'b' }, { name: 'b', formula: 'a' }, {}],
      counters: [{}, { name: 'stress', max: '1/0' }],
      attack: { roll: 'nonsense', against: 'a' },
    });
    expect(sectionsOf(table.system, table.hero, {})).not.toEqual([]);
    expect(testOdds(table, 'attack', {}).outcomes).not.toBeNull();
  });
});

describe('the draft', () => {
  const before = defined(POOL);
  const [might] = rawOf(before).stats;

  test('says what a rename and a removal do, and shows a hero’s values under the new name', () => {
    const { definition } = definable.read({ stats: [{ ...might, name: 'brawn' }] }, before);
    expect(effectsOnValues(before, definition)).toEqual([
      expect.stringContaining('might becomes brawn'),
      expect.stringContaining('Removed: armour'),
    ]);
    const { hero } = tableOf(POOL, { might: '5' });
    expect(traitsOf(definable.systemOf(definition), definition, hero)).toEqual({ brawn: '5', hp: '10' });
  });

  test('a default that is typed out is no change, and a problem is one', () => {
    const typed = { round: { roll: '1d20' }, advantage: { means: 'luck' } };
    expect(changedSections(typed, before, definable.read(typed, before))).toEqual(['advantage']);
  });

  test('shows the fields that matter, however a choice is spelt, and never the key', () => {
    const keys = shownFieldsIn('stats', { kind: 'CHOICE', key: 'might' }).map(({ key }) => key);
    expect(keys).toContain('choices');
    expect(keys).not.toContain('key');
    expect(summaryOf('stats', might)).toEqual({ name: 'might', details: ['Starts as: 2'] });
  });

  test('every formula of the guide can be used', () => {
    const figures = Object.keys({ ...FORMULA_GUIDE.dice, ...FORMULA_GUIDE.numbers }).map(
      (formula, place) => ({ name: 'abcdefghijkl'[place].repeat(3), formula }),
    );
    expect(definable.read({ figures }, before).problems).toEqual([]);
  });
});

test('the diagram of a round has its phases, and a way into and out of every state', () => {
  const { procedure } = definable.systemOf(
    defined({ round: { surprise: 'none' }, phases: [{ name: 'Orders', kind: 'pause' }, { name: 'Melee' }] }),
  ).round;
  const { groups, states, arrows } = diagramOf(procedure);
  expect(groups.map(({ label }) => label)).toEqual(['The fight', 'A round', 'Melee', 'A turn']);
  expect(states.find(({ label }) => label === 'Orders')).toMatchObject({ rests: true, loops: ['act'] });
  const ids = new Set(states.map(({ id }) => id));
  expect(arrows.filter(({ from }) => from === 'fighting').map(({ label }) => label)).toEqual([
    'end the fight',
    'if nobody is left',
  ]);
  expect(new Set(arrows.map(({ from }) => from))).toEqual(new Set([...ids, 'fighting']));
  expect(new Set(arrows.map(({ to }) => to))).toEqual(ids);
});

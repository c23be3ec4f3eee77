import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingOf } from '#shared/features/encounters/pausing';
import { Chronicle } from '#shared/history/chronicle';
import {
  everyoneAnywhereIn,
  IN_FOCUS,
  locationOf,
  locationsIn,
  withFocusLeft,
  withFocusOn,
} from '#shared/model/focus';
import { finderFor } from '#shared/search/finder';
import { evenings, playEvening } from '../../support/random-play';
import { freeform, type Table } from '../../support/table';
import { throughJson } from '../../support/values';

/** Its steps are 1 to 7. */
const ambush = () =>
  freeform(`add Maren party hp=30 init=9
    add Wolf foes hp=9 init=7
    add Tobbin party hp=30 init=5
    add Bear foes hp=40 init=3
    field 9x9
    start`);

const idOf = ({ state }: Table, name: string) =>
  everyoneAnywhereIn(state).find((each) => each.name === name)!.id;
const namesIn = ({ creatures }: { creatures: readonly { name: string }[] }) =>
  creatures.map(({ name }) => name);

test('a pause leaves the foes in their location, and takes the heroes to an empty one', () => {
  const table = ambush().play('pause\nabsent Tobbin');
  expect(locationsIn(table.state).map(namesIn)).toEqual([['Maren'], ['Wolf', 'Bear']]);
  expect(locationOf(table.state, idOf(table, 'Maren'))).toMatchObject({ id: IN_FOCUS, field: null });
  expect(locationOf(table.state, idOf(table, 'Wolf'))).toMatchObject({
    name: 'Against Bear',
    field: { width: 9 },
  });
  expect(locationOf(table.state, idOf(table, 'Tobbin'))).toBeUndefined();
});

test('in any evening, no creature is in two places', () => {
  let pauses = 0;
  fc.assert(
    fc.property(evenings, (evening) => {
      const { game } = playEvening('freeform', evening).table;
      for (const index of game.steps.keys()) {
        const state = game.stateAfter(index + 1);
        const ids = everyoneAnywhereIn(state).map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
        pauses += state.elsewhere.length;
      }
    }),
    { seed: 3, numRuns: 12 },
  );
  expect(pauses).toBeGreaterThan(0);
});

test.each([[[]], [['Tobbin']], [['Maren', 'Tobbin']]])(
  'a location that %j leave comes back into focus as it was',
  (names: string[]) => {
    const { state } = ambush();
    const left = withFocusLeft(state, { id: 'glade', name: 'The glade' }, ({ name }) => names.includes(name));
    expect(namesIn(left)).toEqual(names);
    expect(throughJson(withFocusOn(left, 'glade', []))).toEqual(throughJson(state));
  },
);

test('a paused fight names the hero whose turn it is as she is now called', () => {
  const { state } = ambush().play('pause\nset Maren name=Mara');
  expect(standingOf(state, state.elsewhere[0])).toBe('Round 1, Mara to act');
});

test('a fight goes on without a hero who has changed sides since its pause', () => {
  const table = ambush().play('pause\nset Tobbin side=foes\nunpause');
  expect(locationsIn(table.state).map(namesIn)).toEqual([['Maren', 'Wolf', 'Bear'], ['Tobbin']]);
});

test('the search finds a foe in its paused fight', () => {
  const { game, state } = ambush().play('damage Wolf 2\npause');
  const find = finderFor({ campaign: game, state, chronicle: new Chronicle(game), book: [] });
  expect(find('wolf', 5).find(({ heading }) => heading === 'Creatures')?.hits).toMatchObject([
    { title: 'Wolf', hint: 'Paused in “Against Bear”, 7 / 9 HP' },
  ]);
});

test('an amendment reaches the foes and the waiting conditions of a paused fight', () => {
  const table = ambush().play('damage Wolf 2\ncondition Maren dazed until fight\npause');
  table.amend('damage Wolf 2', 'damage Wolf 5');
  table.amend('condition Maren dazed until fight', 'condition Tobbin dazed until fight');
  table.play('unpause');
  expect(table.hp('Wolf')).toBe(4);
  expect(table.conditions('Maren')).toEqual([]);
  expect(table.conditions('Tobbin')).toEqual(['dazed']);
});

describe('a step that is hidden while its fight is paused', () => {
  const shown = (table: Table) => JSON.stringify([table.players, table.recap]);

  test.each([
    ['condition Maren hexed until fight', /hexed/i],
    ['condition Wolf hexed', /hexed/i],
    ['add Imp foes hp=3', /Imp/],
  ])('hides what came of %j when the fight goes on', (line, secret) => {
    const table = ambush().play(`${line}\npause`);
    expect(shown(table.reloaded().play('unpause'))).toMatch(secret);
    expect(shown(table.play('conceal step 8'))).not.toMatch(secret);
    expect(shown(table.play('unpause'))).not.toMatch(secret);
  });

  test('hides an item in the pack of one who stayed behind', () => {
    const table = ambush().play('gain Tobbin Locket\nset Tobbin side=foes\npause\nconceal step 8\nunpause');
    expect(table.state.creatures[2].items).toMatchObject([{ name: 'Locket', hidden: true }]);
  });
});

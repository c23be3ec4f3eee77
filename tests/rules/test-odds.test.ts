import { describe, expect, test } from 'vitest';
import type { Die } from '#shared/dice/die';
import { parseFormula } from '#shared/dice/notation';
import { evolve } from '#shared/engine/evolve';
import { OUTCOMES } from '#shared/model/outcome';
import { StepContext } from '#shared/rules/context';
import { usualAnswers } from '#shared/rules/questions';
import type { Test } from '#shared/rules/system/tests';
import { resolveTest } from '#shared/rules/test';
import { chanceOf } from '#shared/rules/test-odds';
import { SYSTEMS } from '#shared/systems/registry';
import { tableOf, type Table } from '../support/table';
import { range } from '../support/values';

class Unthrown extends Error {
  constructor(readonly sides: number) {
    super();
  }
}

/** Plays a test with every face of every die that it asks for, and adds up the chance of each outcome. */
function enumerated(
  { game: { system }, state }: Table,
  given: Test,
  faces: number[] = [],
  chance = 1,
  found = new Map<string, number>(),
) {
  let next = 0;
  const dice = (key: Omit<Die, 'face' | 'typed'>): Die => {
    if (next === faces.length) throw new Unthrown(key.sides);
    return { ...key, face: faces[next++], typed: false };
  };
  const command = { type: 'next' } as const;
  const ctx = new StepContext({
    system,
    state,
    stepId: 's',
    command,
    flags: {},
    dice,
    answers: usualAnswers,
    played: [],
    isWorded: false,
    evolve,
  });
  try {
    const { outcome } = resolveTest(ctx, given, { purpose: 'test', subject: null, label: '' });
    found.set(outcome, (found.get(outcome) ?? 0) + chance);
  } catch (error) {
    if (!(error instanceof Unthrown)) throw error;
    for (const face of range(1, error.sides))
      enumerated({ game: { system }, state } as Table, given, [...faces, face], chance / error.sides, found);
  }
  return found;
}

const MODIFIERS = {
  'no modifier': [],
  advantage: [{ what: '', label: 'Luck', amount: 0, edge: 'advantage' as const }],
  disadvantage: [{ what: '', label: 'Gloom', amount: 0, edge: 'disadvantage' as const }],
  'a die taken off': [{ what: '', label: 'Bane', amount: 0, dice: '-1d2' }],
  'a floor': [{ what: '', label: 'Talent', amount: 0, floor: 10 }],
};

describe.each(SYSTEMS)('the exact odds of $name agree with enumeration', (system) => {
  const table = tableOf(system.id).play('add Ada party hp=10');
  const { state } = table;
  const { tests, activities } = system.combat;
  const { defences, saves, usualDifficulty } = activities.terms;
  const made = {
    attack: (bonus: number) =>
      tests.attack(state, state.creatures[0], defences[0].value, [{ label: 'Bonus', value: bonus }]),
    save: (bonus: number) =>
      tests.save(
        state,
        state.creatures[0],
        saves[0]?.value ?? '',
        usualDifficulty,
        [{ label: 'Bonus', value: bonus }],
        {},
      ),
  };

  function compare(given: Test) {
    const found = enumerated(table, given);
    for (const outcome of OUTCOMES)
      expect(
        chanceOf(given, (each) => each === outcome),
        outcome,
      ).toBeCloseTo(found.get(outcome) ?? 0, 10);
  }

  test.each(['attack', 'save'] as const)('for every %s from hopeless to certain', (kind) => {
    for (const bonus of [-30, -7, -1, 0, 4, 30]) compare(made[kind](bonus));
  });

  test.each(Object.entries(MODIFIERS))('for an attack with %s', (_name, modifiers) => {
    const attack = made.attack(-2);
    // Two throws of 3d8 with explosions fall in too many ways to play, so smaller dice stand in for them.
    const small = {
      roll: { dice: parseFormula('2d4!o'), bonuses: [] },
      against: { label: '', value: 2 },
      botch: { faces: [2, 2], chance: 1 / 16, text: '' },
    };
    compare({ ...attack, ...(attack.botch && small), modifiers });
  });
});

import { describe, expect, test } from 'vitest';
import { specimenOf } from '#shared/features/roster/foe-sheet';
import { BLANK_DEFINITION, rawOf } from '#shared/model/definition/index';
import { simulateFight } from '#shared/simulation/fight';
import { systemOf } from '#shared/systems/registry';
import { whyCannotFight } from '#shared/tactics/turn';
import { played } from '../../support/script';
import { range } from '../../support/values';

const definable = systemOf('freeform').definable!;

describe.each(definable.starters)('$name', ({ definition: raw, sample }) => {
  const { definition, problems } = definable.read(raw, BLANK_DEFINITION);

  test('it has no problem, and reads back the same once it is written out', () =>
    expect({ problems, again: definable.read(rawOf(definition), BLANK_DEFINITION).definition }).toEqual({
      problems: [],
      again: definition,
    }));

  test('it has a few foes, which can all fight by themselves', () => {
    const system = definable.systemOf(definition);
    const foes = sample.foes ?? [];
    expect(foes.length).toBeGreaterThanOrEqual(3);
    expect(foes.flatMap((foe) => whyCannotFight(system, specimenOf(system, foe)) ?? [])).toEqual([]);
  });

  test('its sample opens on a hero’s turn, in a fight that the party usually wins and can lose', () => {
    const { system, state } = played(sample.script).game;
    expect(state.creatures.find(({ id }) => id === state.fight.active)?.side).toBe('party');
    const endings = range(1, 60).map((seed) => simulateFight(system, state, seed).ending);
    const wins = endings.filter((ending) => ending === 'won').length;
    expect({ ended: !endings.includes('stalemate'), usually: wins > 30, always: wins === 60 }).toEqual({
      ended: true,
      usually: true,
      always: false,
    });
  });
});

import { describe, expect, test } from 'vitest';
import { addCommandFor, specimenOf } from '#shared/features/roster/foe-sheet';
import { updateCommandFor } from '#shared/features/roster/foe-update';
import { ourFoe } from '#shared/rules/ready-foes';
import { SYSTEMS } from '#shared/systems/registry';
import { freeform, tableOf, type Table } from '../support/table';

const maxima = (table: Table) => table.report.combatants.map(({ maxHp }) => maxHp);
const ORCS = 'add 3 Orc foes hp=2d8+6 dice 1,2,3,4,8,8';

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  test('hit points are rolled for each', () => {
    const table = tableOf(system, ORCS);
    expect(table.report.combatants.map(({ hp, maxHp }) => `${hp}/${maxHp}`)).toEqual([
      '9/9',
      '13/13',
      '22/22',
    ]);
    expect(table.logEntries.at(-1)?.aside).toBe('9, 13 and 22 HP');
    expect(maxima(table.reloaded())).toEqual([9, 13, 22]);
  });
});

test('the dice can be spaced out, and give at least 1', () => {
  expect(maxima(freeform('add Orc foes hp=2d8 + 6 dice 1,2\nadd Rat foes hp=1d4-3 dice 1'))).toEqual([9, 1]);
});

test('each keeps its dice through an amendment', () => {
  expect(maxima(freeform(ORCS).amend(ORCS, 'add 2 Gnoll foes hp=2d8+1'))).toEqual([4, 8]);
  expect(maxima(freeform(ORCS).amend(ORCS, 'add 4 Orc foes hp=2d8+6')).slice(0, 3)).toEqual([9, 13, 22]);
});

test('a copy rolls afresh, until the DM sets a maximum', () => {
  const table = freeform('add Orc foes hp=2d8+6 dice 1,2\nadd 1 orc dice 5,5');
  expect(maxima(table.play('set Orc max=30\nadd 1 orc').reloaded())).toEqual([30, 16, 30]);
});

test('players are sent neither the dice nor the totals', () => {
  expect(freeform(ORCS).players).toEqual(freeform('add 3 Orc foes hp=50').players);
});

test('a foe of the bestiary is shown at its average, and an update keeps what was rolled', () => {
  const foe = ourFoe('Giant', 'big', { hp: '1d1000' });
  const table = freeform();
  expect(specimenOf(table.game.system, foe).maxHp).toBe(500);
  table.send(addCommandFor(foe, 2));
  const rolled = table.lastStep.rolls.map(({ face }) => face);
  const ids = table.state.creatures.map(({ id }) => id);
  expect(table.send(updateCommandFor([foe], ids))).toBeNull();
  expect(maxima(table)).toEqual(rolled);
  table.send(updateCommandFor([{ ...foe, traits: { hp: '2d8+6' } }], ids));
  expect(maxima(table)).toEqual([15, 15]);
});

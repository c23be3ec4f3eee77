import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { tableOf } from '../support/table';

const OWN = 'Ada cannot be its own target.';
const onAdasTurn = (system: string, before = '') =>
  tableOf(system, `add Ada party hp=20 init=30\nadd Rat foes hp=20 init=1\n${before}\nstart`);

describe.each(SYSTEMS)('an attack on oneself in $id', ({ id }) => {
  test('is objected to, in the odds as well', () => {
    expect(onAdasTurn(id).objection('attack Ada Ada')).toBe(OWN);
    expect(onAdasTurn(id).forecasts('attack Ada Ada')[0].objection).toBe(OWN);
  });

  test('can be insisted on', () =>
    expect(onAdasTurn(id).play('overrule attack Ada Ada').overruled).toEqual([OWN]));
});

test.each([
  ['soterion', 'backstab Ada Ada'],
  ['soterion', 'intimidate Ada Ada'],
  ['detailed-scale', 'cast Ada Ada harm=3'],
  ['detailed-scale', 'item Ada Ada harm=3'],
  ['freeform', 'attack Ada Rat Ada'],
])('in %s, so is “%s”', (system, line) => expect(onAdasTurn(system).objection(line)).toBe(OWN));

test('a harmful ability is not played on its user alone, but can catch her among others', () => {
  const table = onAdasTurn('shape-shifter', 'ability Ada Blast damage=3');
  expect(table.objection('use Ada Blast Ada')).toBe(OWN);
  expect(table.play('use Ada Blast Ada Rat').hp('Ada')).toBe(17);
});

test('healing oneself is no attack', () =>
  expect(onAdasTurn('detailed-scale', 'damage Ada 5').play('cast Ada Ada heal=3').hp('Ada')).toBe(18));

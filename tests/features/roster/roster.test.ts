import { expect, test } from 'vitest';
import { craftsmen } from '../../support/table';

test.each([
  ['add Goblin foes', ['Goblin']],
  ['add 2 Goblin foes', ['Goblin 1', 'Goblin 2']],
  ['add Goblin foes\nadd goblin foes', ['Goblin', 'Goblin 2']],
  ['add 2 Goblin foes\nremove "Goblin 1"\nadd 2 gob', ['Goblin 2', 'Goblin 3', 'Goblin 4']],
  ['add Goblin foes\nadd Goblin Chief foes', ['Goblin', 'Goblin Chief']],
])('%j seats %j', (lines, names) => {
  expect(craftsmen(lines).report.combatants.map(({ name }) => name)).toEqual(names);
});

test('more of a kind get its sheet, but not its wounds or conditions', () => {
  const table = craftsmen(`
    add Goblin foes hp=9 dex=4 armor=B
    damage Goblin 5
    condition Goblin dazed
    add gob`);
  expect(table.sheet('Goblin 2')).toEqual(table.sheet('Goblin'));
  expect([table.hp('Goblin 2'), table.conditions('Goblin 2')]).toEqual([9, []]);
});

test('a creature can be renamed, but not to a name in use', () => {
  const table = craftsmen('add 2 Goblin foes\nset "Goblin 1" name="Old Snag"');
  expect(table.report.order).toEqual(['Old Snag', 'Goblin 2']);
  expect(table.refusal('set Goblin name="old snag"')).toContain('There is already');
});

test('the table holds 200 creatures', () => {
  expect(craftsmen('add 200 Rat foes').refusal('add Cat party')).toBe(
    'The table holds at most 200 creatures.',
  );
});

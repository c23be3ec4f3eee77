import { expect, test } from 'vitest';
import { duplicateDesign, findDesigns, keepDesign } from '#shared/prep/designs';
import { designsOf, kindsOf } from '#shared/prep/workshop';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, tableOf } from '../support/table';

test.each(SYSTEMS)('every ready design of $id has a card, and a name of its own', (system) => {
  for (const kind of kindsOf(system)) {
    const titles = kind.ready.map(({ raw, activities }) => kind.card(raw, {}, activities).title);
    expect([...new Set(titles)]).toEqual(kind.ready.map(({ raw }) => raw.name));
  }
});

test('a game with abilities designs them, and one without does not', () => {
  const keys = (id: string) => kindsOf(tableOf(id).game.system).filter(({ key }) => key === 'ability');
  expect([keys('craftsmen').length, keys('shape-shifter').length, keys('freeform').length]).toEqual([
    1, 1, 0,
  ]);
});

test('a changed design becomes the DM’s, leaves play alone, and undoes in its own lane', () => {
  const table = craftsmen('character Maren weapon=Maul');
  const kind = kindsOf(table.game.system).find(({ key }) => key === 'weapon')!;
  const weapons = designsOf(table.game, 'weapon');
  const [{ id, raw }] = findDesigns(weapons.all, 'MAUL two');
  keepDesign(table.game, kind, {}, { raw: { ...raw, die: '3d6' } }, id);
  expect([weapons.get(id)?.source, table.sheet('Maren').Damage]).toEqual(['yours', '2d6']);
  expect(weapons.get(duplicateDesign(table.game, kind, {}, { raw }))?.raw.name).toBe('Maul 2');
  expect(() => keepDesign(table.game, kind, {}, { raw: { name: 'club' } })).toThrow('already called');
  expect(() => keepDesign(table.game, kind, {}, { raw: { name: 'Odd', die: 'big' } })).toThrow('big');
  weapons.undo();
  weapons.undo();
  expect(weapons.get(id)).toEqual({ id, raw, source: 'ours' });
});

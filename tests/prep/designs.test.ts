import { expect, test } from 'vitest';
import { designSource } from '#shared/prep/deleted/collections';
import { duplicateDesign, findDesigns, keepDesign } from '#shared/prep/designs';
import { designsOf, kindsOf } from '#shared/prep/workshop';
import { SYSTEMS } from '#shared/systems/registry';
import { activityIn, designAbility, kindIn } from '../support/designs';
import { craftsmen, tableOf } from '../support/table';

test.each(SYSTEMS)('every ready design of $id has a card, and a name of its own', (system) => {
  for (const kind of kindsOf(system)) {
    const titles = kind.ready.map(({ raw, activities }) => kind.card(raw, {}, activities).title);
    expect([...new Set(titles)]).toEqual(kind.ready.map(({ raw }) => raw.name));
  }
});

test.each(SYSTEMS)('an ability of $id is kept as an activity, found by its card, and copied', ({ id }) => {
  const table = tableOf(id);
  const { game } = table;
  const typed = { name: 'Scorch', effect: '2d6 fire damage' };
  const designs = designsOf(game, 'ability');
  const design = designs.get(designAbility(table, typed))!;
  expect(design).toMatchObject({ raw: { name: 'Scorch' }, activities: [activityIn(table, typed)] });
  expect(findDesigns(game.system, designs.all, 'yours 2d6 fire')).toEqual([design]);
  expect(designSource(game, kindIn(table, 'ability')).describe(design).text).toContain(
    'Effect: 2d6 fire damage',
  );
  const copy = designs.get(duplicateDesign(game, kindIn(table, 'ability'), {}, design));
  expect(copy?.activities).toEqual([activityIn(table, { ...typed, name: 'Scorch 2' })]);
});

test('a changed design becomes the DM’s, leaves play alone, and undoes in its own lane', () => {
  const table = craftsmen('character Maren weapon=Maul');
  const kind = kindsOf(table.game.system).find(({ key }) => key === 'weapon')!;
  const weapons = designsOf(table.game, 'weapon');
  const [{ id, raw }] = findDesigns(table.game.system, weapons.all, 'MAUL two');
  keepDesign(table.game, kind, {}, { raw: { ...raw, die: '3d6' } }, id);
  expect([weapons.get(id)?.source, table.sheet('Maren').Damage]).toEqual(['yours', '2d6']);
  expect(weapons.get(duplicateDesign(table.game, kind, {}, { raw }))?.raw.name).toBe('Maul 2');
  expect(() => keepDesign(table.game, kind, {}, { raw: { name: 'club' } })).toThrow('already called');
  expect(() => keepDesign(table.game, kind, {}, { raw: { name: 'Odd', die: 'big' } })).toThrow('big');
  weapons.undo();
  weapons.undo();
  expect(weapons.get(id)).toEqual({ id, raw, source: 'ours' });
});

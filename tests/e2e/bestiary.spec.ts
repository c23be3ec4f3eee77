import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { typePhrases } from './ability-editor';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const statBlock = ({ page }: Retcon) => page.getByRole('region', { name: 'Stat block' });

test('four goblins join in eight inputs, and follow an edit only when asked', async ({ retcon }) => {
  await retcon.load('campaign craftsmen\nfield 12x12\nadd Maren party\nstart');
  await retcon.press('+', '4', 'Space', 'g', 'o', 'b');
  await retcon.clickTile(6, 6);
  await expect(retcon.order).toHaveCount(5);
  await retcon.command('damage "Goblin 2" 5');

  await retcon.press('ControlOrMeta+4', 'f');
  await retcon.type('gob');
  await expect(statBlock(retcon)).toContainText(/Goblin\s*Ready-made, not the book’s/);
  await retcon.field('HP').fill('many');
  await retcon.press('Tab');
  await expect(retcon.page.getByText('HP must be a whole number').first()).toBeVisible();
  await retcon.field('HP').fill('20');
  await retcon.press('ControlOrMeta+1');
  await expect(retcon.row('Goblin 2')).toContainText(/7\s*\/\s*12/);

  await retcon.press('ControlOrMeta+4');
  await retcon.field('Search the bestiary').fill('gob');
  await expectAccessible(retcon);
  await retcon.button('Update those at the table').click();
  await expect(retcon.row('Goblin 2')).toContainText(/15\s*\/\s*20/);
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.row('Goblin 2')).toContainText(/7\s*\/\s*12/);
});

test('a quick foe is given an ability, duplicated, archived and brought to the table', async ({ retcon }) => {
  await retcon.load('campaign craftsmen');
  await retcon.press('ControlOrMeta+4', 'q');
  await retcon.field('Role').selectOption('Soldier');
  await retcon.field('Item level').fill('2');
  await retcon.field('Role').focus();
  await retcon.press('Enter');
  await expect(statBlock(retcon)).toContainText(/Soldier[^]*36\s*HP/);

  await retcon.press('b');
  await retcon.type('Trample');
  await retcon.field('Roll').selectOption('attack');
  await typePhrases(retcon, 'Hit', '1[W] damage, prone');
  await retcon.press('Enter');
  await expect(statBlock(retcon).getByRole('article', { name: 'Trample' })).toBeVisible();

  await retcon.press('d', 'Delete');
  await expect(statBlock(retcon)).toContainText(/Soldier \(2\)\s*Archived/);
  await retcon.press('ControlOrMeta+z');
  await retcon.field('How many').fill('3');
  await retcon.button('Add to the table').click();
  await expect(retcon.order).toHaveCount(3);
});

test('a spreadsheet is previewed, mended, imported as one undo, and exported', async ({ retcon }) => {
  await retcon.load('campaign freeform');
  await retcon.press('ControlOrMeta+4');
  const buffer = Buffer.from(
    'Monster;Hit Points;Guard\r\nNäcken;12 (3d8);14\r\n=Rat;3;9\r\nBat;few;9\r\n',
    'latin1',
  );
  await retcon.field('Spreadsheet file').setInputFiles({ name: 'foes.csv', mimeType: 'text/csv', buffer });
  await expect(retcon.field('Preview')).toContainText('Näcken');
  await retcon.page.getByRole('combobox', { name: 'Encoding' }).selectOption('utf-8');
  await expect(retcon.page.getByRole('alert')).toContainText('This is not UTF-8 text');
  await retcon.page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await retcon.field('Guard holds').selectOption('Defence');
  await expect(retcon.field('Bad rows')).toContainText('Row 4 HP must be a whole number, not “few”.');
  await expect(retcon.button('Import 2 foes')).toBeDisabled();
  await expectAccessible(retcon);
  await retcon.field('Import without the bad row').check();
  await retcon.button('Import 2 foes').click();
  await expect(statBlock(retcon)).toContainText(/Näcken[^]*Defence\s*14/);

  const file = await retcon.willSaveAs('foes.csv');
  await retcon.press('x');
  await expect(retcon.page.getByText('Exported 2 foes.')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe(
    "\ufeffName,HP,Tags,Defence,Notes,Archived\r\n'=Rat,3,,9,,no\r\nNäcken,12,,14,Hit dice: 3d8,no\r\n",
  );
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.page.getByText('The bestiary is empty')).toBeVisible();
});

test('a new foe is made a lair with a tick, and needs no hit points', async ({ retcon }) => {
  const dialog = retcon.page.getByRole('dialog', { name: 'New foe' });
  await retcon.load('campaign freeform');
  await retcon.press('ControlOrMeta+4', 'n');
  await dialog.getByLabel('Name').fill('The tide');
  await dialog.getByLabel('Lair or hazard').check();
  await dialog.getByLabel('Acts on initiative').fill('20');
  await retcon.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(statBlock(retcon)).toContainText('The tide');
  await expect(retcon.field('Lair or hazard')).toBeChecked();
  await expect(retcon.field('Acts on initiative')).toHaveValue('20');
});

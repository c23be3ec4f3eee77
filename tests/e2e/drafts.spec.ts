import { expect, test } from './fixture';

test('half-made work is in the log: a design that cannot be read, and a character', async ({ retcon }) => {
  const openWorkshop = () => retcon.button('Workshop').click();
  await retcon.load('campaign craftsmen');
  await retcon.press('ControlOrMeta+3', 'n');
  await retcon.field('Name').fill('Ysolde');
  await openWorkshop();
  await retcon.page.getByRole('tab', { name: 'Traps' }).click();
  await retcon.button('New trap').click();
  await retcon.button('No roll').click();
  await retcon.field('Dice').fill('lots and lots');
  await retcon.field('Name').fill('Scythe');
  await retcon.press('Tab');
  await expect(retcon.page.getByRole('alert')).toContainText('Not kept yet');

  await retcon.page.evaluate(() => localStorage.clear());
  await retcon.restart();
  await retcon.position.waitFor();
  await openWorkshop();
  await expect(retcon.field('Name')).toHaveValue('Scythe');
  await expect(retcon.field('Dice')).toHaveValue('lots and lots');
  await retcon.field('Dice').fill('2d6');
  await retcon.press('Tab');
  await expect(retcon.page.getByRole('list', { name: 'Traps' })).toContainText('Scythe');
  await retcon.press('ControlOrMeta+3', 'n');
  await expect(retcon.field('Name')).toHaveValue('Ysolde');
});

test('a draft that was discarded by a slip can be brought back', async ({ retcon }) => {
  await retcon.load('campaign freeform\nadd Maren party hp=20');
  await retcon.press('Shift+D');
  await retcon.field('Read aloud').fill('A beam blocks the road.');
  await retcon.press('Escape', 'Shift+D');
  await retcon.button('Discard the draft').click();
  await expect(retcon.field('Read aloud')).toHaveValue('');
  await retcon.button('Bring it back').click();
  await expect(retcon.field('Read aloud')).toHaveValue('A beam blocks the road.');
});

import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import { goTo } from './forms';
import type { Retcon } from './retcon';

const card = ({ page }: Retcon) => page.getByRole('status', { name: 'The card' });

test('an enchantment is written in Freeform, put on a sword, wielded and played', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load('campaign freeform\nadd Ada party hp=20 init=20\nadd Orc foes hp=40 init=5');

  await test.step('it is written, and a half-typed power outlasts a restart', async () => {
    await goTo(retcon, 'workshop', '#Enchantments', '+n');
    await retcon.type('Ember');
    await retcon.field('Text').fill('It remembers the forge.');
    await retcon.field('Weapons').check();
    await retcon.button('Add a power').click();
    await retcon.button('When you hit').click();
    await retcon.field('Dice').fill('2d');
    await retcon.field('Name').fill('Ember Heart');
    await retcon.press('Tab');
    await expect(page.getByRole('alert')).toContainText('Not kept yet');
    await retcon.restart();
    await retcon.position.waitFor();
    await goTo(retcon, 'workshop', '#Enchantments');
    await expect(retcon.field('Name')).toHaveValue('Ember Heart');
    await expect(retcon.field('Dice')).toHaveValue('2d');
    await retcon.field('Dice').fill('5');
    await retcon.field('Type').fill('fire');
    await retcon.press('Tab');
    await expect(card(retcon)).toContainText(/Ember Heart.*Fits: Weapons.*You hit.*5 fire damage/s);
    await expectAccessible(retcon);
  });

  await test.step('it goes on a sword in a parcel', async () => {
    await goTo(retcon, 'loot', 'Start empty', '+a');
    await retcon.field('Kind').selectOption('Equipment');
    await retcon.field('Gear from the Workshop').selectOption({ label: 'Sword' });
    await retcon.field('Add an enchantment').selectOption('Ember Heart');
    await retcon.button('Add it').click();
    await expect(retcon.page.getByRole('article').last()).toContainText(/Sword.*Magic weapon.*Ember Heart/s);
    await goTo(retcon, 'loot', '+o');
  });

  await test.step('it plays under the sword’s name, and the TV does not name it', async () => {
    const display = await retcon.openDisplay();
    await retcon.press('ControlOrMeta+b');
    await retcon.command('claim Ada Sword equip', 'start', 'attack Ada Orc dice 18,3');
    await retcon.expectLogged('Sword’s enchantment');
    await expect(retcon.row('Orc')).toContainText('32');
    await expect(display.locator('body')).toContainText('Orc');
    await expect(display.locator('body')).not.toContainText(/Ember|forge/);
  });
});

test('an ability is designed in the Workshop and taught, and a ready enchantment is copied', async ({
  retcon,
}) => {
  await retcon.load('campaign craftsmen\nadd Maren party str=6');
  await goTo(retcon, 'workshop', '+n');
  await retcon.type('Mend');
  await retcon.button('Healing').click();
  await retcon.field('Dice').fill('2d4');
  await retcon.press('Tab');
  await retcon.button('Teach').click();
  await expect(retcon.page.getByText('Maren now knows Mend.')).toBeVisible();

  await goTo(retcon, 'workshop', '#Enchantments', /^Banked Coals/, '+d');
  await retcon.field('Dice').fill('3d4');
  await expect(card(retcon)).toContainText(/Banked Coals 2.*3d4 true fire damage/s);
  await goTo(retcon, 'workshop', /^Banked Coals Ready/);
  await expect(retcon.field('Dice')).toHaveValue('1d4');
  await goTo(retcon, 'party', '#Abilities');
  await expect(retcon.page.getByRole('article', { name: 'Mend' })).toContainText('Heal 2d4');
});

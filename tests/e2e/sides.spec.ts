import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('an ally, a neutral and a lair take their places in a fight, on both windows', async ({ retcon }) => {
  await retcon.load(`campaign freeform
    add Maren party hp=30 init=12
    add Brannoc allies hp=23 damage=1d6 init=15
    add Ogre foes hp=40 damage=1d8 init=8`);
  const nameField = 'Name, or a number and a name';

  await retcon.button('Add combatants').click();
  await retcon.field(nameField).fill('Hask');
  await retcon.field('Side').selectOption('neutral');
  await retcon.button('Add to the neutrals').click();
  await expect(retcon.page.getByRole('group', { name: 'The neutrals' })).toContainText('Hask');
  await expect(retcon.row('Hask')).not.toContainText('/');

  await retcon.button('Add combatants').click();
  await retcon.field(nameField).fill('The lair');
  await retcon.field('Lair or hazard').check();
  await expect(retcon.field('HP')).toBeHidden();
  await retcon.button('Add to the foes').click();
  await retcon.command('init "The lair" 20', 'init Hask 2', 'field 14x8', 'start');
  await expect(retcon.position).toContainText('The lair');
  await expect(retcon.token('Hask')).toBeVisible();
  await expect(retcon.token('The lair')).toBeHidden();
  await expectAccessible(retcon);

  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  await expect(tv.getByRole('listitem').filter({ hasText: 'The lair' }).first()).toContainText('Now');
  await expect(tv.getByRole('img', { name: 'The lair' })).toBeHidden();
  await expect(tv.locator('body')).not.toContainText('23');
  const colourOf = (name: string) =>
    tv
      .getByRole('img', { name, exact: true })
      .locator('.ring')
      .evaluate((ring) => getComputedStyle(ring).color);
  expect(new Set(await Promise.all(['Maren', 'Brannoc', 'Hask', 'Ogre'].map(colourOf))).size).toBe(4);

  await retcon.press('n');
  await expect(retcon.button(/^Play it: .*attack Ogre/)).toBeVisible();

  await retcon.command('set Hask side=foes hp=9');
  await expect(retcon.row('Hask')).toContainText('9 / 9');
  await expect.poll(() => colourOf('Hask')).toBe(await colourOf('Ogre'));
});

import { typePhrases } from './ability-editor';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('a weapon is designed in the Workshop, and given to a hero', async ({ retcon }) => {
  const { page } = retcon;
  const card = page.getByRole('status', { name: 'The card' });
  const weapons = page.getByRole('list', { name: 'Weapons' });
  await retcon.load('campaign craftsmen\ncharacter Maren str=3 dex=3');
  await retcon.press('ControlOrMeta+8', 'ArrowRight', 'n');

  await test.step('the card follows the form, and a phrase is finished by a click', async () => {
    await expect(retcon.field('Name')).toBeFocused();
    await retcon.type('Ash Pole\t');
    await retcon.field('Hit die').fill('1d6');
    await retcon.field('Scales with').selectOption('Prowess');
    await retcon.field('Hands').selectOption('Two-handed');
    await retcon.field('Properties').fill('+1 mel');
    await retcon.button('+1 melee evasion').click();
    await expect(retcon.field('Properties')).toHaveValue('+1 melee evasion');
    await expect(card).toContainText('Weapon ✦ Prowessed, Two-handed');
    await expect(weapons.getByRole('button', { name: 'Ash Pole' })).toContainText('Yours');
    await expectAccessible(retcon);
  });

  await test.step('a wrong field says why, and is still there after a visit elsewhere', async () => {
    await retcon.field('Accuracy').fill('lots');
    await retcon.press('Tab');
    await expect(page.locator('.problem')).toContainText('Accuracy must be a whole number');
    await retcon.press('ControlOrMeta+1', 'ControlOrMeta+8');
    await expect(retcon.field('Accuracy')).toHaveValue('lots');
    await retcon.field('Accuracy').fill('1');
    await retcon.press('Tab', 'Escape');
  });

  await test.step('duplicate, delete and undo stay in the tab’s lane', async () => {
    await retcon.press('d');
    await expect(retcon.field('Name')).toHaveValue('Ash Pole 2');
    await retcon.press('Escape', 'Delete');
    await expect(weapons).not.toContainText('Ash Pole 2');
    await retcon.press('ControlOrMeta+z');
    await expect(retcon.field('Name')).toHaveValue('Ash Pole 2');
    await retcon.button('Give').click();
    await expect(retcon.button(/^Undo: Maren gets Ash Pole 2/)).toBeVisible();
  });
});

test('a character is built with a home-made ability, outlives a restart half made, and levels up', async ({
  retcon,
}) => {
  const sheet = () => retcon.page.getByRole('region', { name: 'The sheet so far' });
  const guidelines = () => retcon.page.getByRole('status', { name: 'Guidelines' });
  await retcon.load('campaign craftsmen');
  await retcon.press('ControlOrMeta+3', 'n');

  await test.step('name, template and stats', async () => {
    await retcon.field('Name').fill('Maren');
    await retcon.field('Knight').check();
    await retcon.press('PageDown');
    await retcon.field('Templates from the Workshop').selectOption('Undead');
    await retcon.press('PageDown');
    await retcon.field('Strength').fill('6');
    await retcon.button('More Constitution').click();
    await expect(sheet()).toContainText('21 HP');
    await expect(guidelines()).toContainText('3 combat points still to spend');
    await expectAccessible(retcon);
  });

  await test.step('the draft is there after a restart', async () => {
    await retcon.press('Escape');
    await retcon.restart();
    await retcon.position.waitFor();
    await retcon.press('ControlOrMeta+3', 'n');
    await expect(sheet()).toContainText('Undead Human');
  });

  await test.step('a weapon and an ability, with guidelines unmet', async () => {
    await retcon.button(/Equipment/).click();
    await retcon.field('Weapon from the Workshop').selectOption('Greatsword');
    await retcon.button(/Combat abilities/).click();
    const offered = retcon.page.getByLabel(/from the Workshop$/).first();
    const sheetBefore = await sheet().innerText();
    await offered.press('ArrowDown');
    await expect.poll(() => offered.evaluate((list) => list.matches(':open'))).toBe(true);
    await retcon.press('ArrowDown', 'Escape');
    expect(await sheet().innerText()).toBe(sheetBefore);
    await retcon.button('New ability').click();
    await retcon.type('Hew');
    await retcon.field('Roll').selectOption('An attack');
    await typePhrases(retcon, 'Hit', '1[W] damage, slowed for 2 rounds');
    await expect(retcon.page.getByRole('status', { name: 'The card' })).toContainText('slowed for 2 rounds');
    await retcon.field('Name').focus();
    await retcon.press('Enter');
    await expect(retcon.page.getByRole('list', { name: 'Against the guidelines' })).toContainText(
      'At-wills 1 of 2',
    );
    await retcon.press('ControlOrMeta+Enter');
    await expect(retcon.page.getByRole('article', { name: 'Sheet of Maren' })).toContainText('21 HP');
  });

  await test.step('a level moves a point, and is one undo', async () => {
    const hero = retcon.page.getByRole('article', { name: 'Sheet of Maren' });
    await retcon.press('l');
    await retcon.field('Take a point from').selectOption('Strength');
    await retcon.field('Give it to').selectOption('Constitution');
    await expect(sheet()).toContainText('21 → 24 HP');
    await retcon.press('ControlOrMeta+Enter');
    await expect(hero).toContainText('24 HP');
    await retcon.press('ControlOrMeta+z');
    await expect(hero).toContainText('21 HP');
  });
});

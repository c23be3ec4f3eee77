import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('a crowded ambush can be read at the Table and on the TV, and a portrait is shown', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(`campaign craftsmen
    add Maren party con=4
    add Wolf foes hp=9
    start
    pause
    field 16x10
    add 12 Goblin foes hp=9 init=5 at 9,4
    init Maren 30
    surprise "Goblin 1"
    start`);
  await retcon.unfold('Goblins');
  await expect(retcon.order.nth(11)).toBeInViewport();
  await expect(retcon.button('Resume')).toBeInViewport();
  await expectAccessible(retcon);

  await retcon.press('e');
  await retcon.field('Picture').setInputFiles('build/icon.png');
  await expect(page.getByRole('form').locator('img')).toBeVisible();
  await retcon.press('Enter');
  const tv = await retcon.openDisplay();
  await retcon.resize(1280, 720, tv);
  await retcon.press('ControlOrMeta+b');
  const order = tv.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(order.filter({ hasText: 'Surprised' })).toHaveText([/Goblin 1\b/]);
  await expect(order.last()).toBeInViewport({ ratio: 1 });
  expect((await order.last().locator('strong').boundingBox())!.height).toBeGreaterThan(20);

  await retcon.press('ControlOrMeta+p');
  await page.getByRole('dialog').getByRole('button', { name: /Maren/ }).click();
  await expect(tv.getByRole('region', { name: 'Shown by the DM' }).locator('img')).toBeVisible();
});

import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const PARTY = `campaign craftsmen
add Maren party str=6 con=4 level=4 armor=C weapon=1d10,strong,two-handed profession=blacksmith
add Tobbin party dex=7 con=3 level=4 armor=B weapon=1d6,dextrous,heirloom`;

test('a parcel is rolled, locked, rerolled, added to from a table, and offered', async ({ retcon }) => {
  const { page } = retcon;
  const cards = page.getByRole('article');
  const names = () => cards.locator('strong').allTextContents();
  await retcon.load(PARTY);
  await retcon.press('ControlOrMeta+7');
  await retcon.field('Of size').selectOption('Large');
  await retcon.button('Roll a parcel').click();
  await cards.nth(1).getByLabel('Lock').check();
  const before = await names();
  await retcon.press('r');
  await expect.poll(names).not.toEqual(before);
  expect((await names())[1]).toBe(before[1]);
  await retcon.press('ControlOrMeta+z');
  await expect.poll(names).toEqual(before);
  await retcon.button('Add a unique item').click();
  await expect(cards.last()).toContainText('Unique');
  await expect(cards.last()).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(retcon);

  await retcon.press('a');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Kind').selectOption('Equipment');
  await dialog.getByLabel('Gear from the Workshop').selectOption({ label: 'Rapier' });
  await dialog.getByLabel('Add an enchantment').selectOption('Belfry');
  await retcon.button('Add it').click();
  await expect(cards.last()).toContainText(/Rapier.*Rare weapon.*Belfry/s);

  await retcon.press('t', 'n');
  await retcon.field('Rows').fill('3: 2d6 gold\ntable Pockets');
  await expect(page.getByRole('list', { name: 'Chances' })).toContainText(/75%.*circle: Pockets → Pockets/s);
  await expectAccessible(retcon);
  await retcon.field('Rows').fill('Tin whistle (3 silver)');
  await retcon.button('Roll into a parcel').click();
  await expect.poll(names).toEqual(['Tin whistle']);
  await retcon.press('o');
  await expect(page.getByText('Spoils: Tin whistle').first()).toBeVisible();
  await retcon.button('Sell Tin whistle').click();
  await retcon.press('Enter');
  await expect(page.getByText(/Tin whistle.* for 3 silver/).first()).toBeVisible();
});

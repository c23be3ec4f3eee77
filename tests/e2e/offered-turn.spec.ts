import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('a foe’s turn is played on one key, stops for typed dice, and is one undo', async ({ retcon }) => {
  await retcon.load(`campaign detailed-scale
    field 14x8
    add Maren party hp=60 armor=chain-shirt primary=longsword at 3,4
    add Brigand foes hp=11 level=1 primary=short-sword at 7,4
    init Brigand 9
    init Maren 3
    start
    rolls foes typed`);
  const offer = retcon.button(/^Play it: Move to 4,4, then attack Maren \(\d+%\)$/);
  await expect(offer).toBeVisible();
  await expect(retcon.page.locator('polyline.way')).toHaveAttribute('points', /^7.5,4.5 .* 4.5,4.5$/);
  await expectAccessible(retcon);
  const before = await retcon.table();

  await retcon.press(';');
  await expect.poll(() => retcon.place('Brigand')).toBe('4,4');
  await expect(retcon.position).toContainText('Brigand');
  await retcon.type('2\n');
  await retcon.expectLogged('Brigand misses Maren');
  await expect(retcon.position).toContainText('Maren');
  await expect(retcon.button(/^Play:/)).toBeHidden();

  await retcon.press('ControlOrMeta+z');
  await expect(offer).toBeVisible();
  expect(await retcon.place('Brigand')).toBe('7,4');
  expect(await retcon.table()).toEqual(before);

  await retcon.command('auto dice 2');
  await expect(retcon.position).toContainText('Maren');
});

import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('a stunt takes four clicks or four keys, and its form fits the side panel', async ({ retcon }) => {
  await retcon.load(`campaign craftsmen
    field 12x9
    add Maren party dex=20 init=9 at 2,4
    add Ogre foes hp=40 init=1 at 6,4
    start`);
  const form = retcon.page.getByRole('form', { name: 'Improvise' });

  await retcon.button('Improvise').click();
  await retcon.button('Hard 11: 100%').click();
  await form.getByRole('button', { name: 'Push' }).click();
  await expectAccessible(retcon);
  expect(await form.locator('.body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
  await retcon.token('Ogre').click();
  await expect.poll(() => retcon.place('Ogre')).toBe('8,4');
  expect((await retcon.table()).actions).toEqual(['Move', 'Minor']);

  await retcon.press('ControlOrMeta+z', 'ControlOrMeta+t', '5', 'Alt+3', 'o');
  await expect(retcon.latest).toContainText('vs 5');
  await retcon.token('Ogre').click();
  await expect(retcon.side).toContainText(/prone/i);
});

import { wolvesOnThePorch } from '../support/wolves-on-the-porch';
import { expect, test } from './fixture';

test('foes that are only in a room’s encounter wait there, through a flight and a restart, until the reward is won', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.importGame(wolvesOnThePorch().play('enter').game);
  const key = page.getByRole('region', { name: 'Where the party is' });
  await expect(page.getByRole('img', { name: 'Wolf, waiting' })).toHaveCount(2);
  await expect(key).toContainText('2 × Wolf');

  await retcon.press('n');
  await expect(retcon.row('Wolf 2')).toBeVisible();
  await retcon.command('start', 'condition "Wolf 1" petrified', 'damage "Wolf 2" 3');
  await retcon.press('Shift+E');
  await retcon.button('No: hold the reward').click();
  await retcon.button('Keep exploring').click();
  await retcon.restart();
  await expect(retcon.page.getByRole('region', { name: 'Where the party is' })).toContainText(
    'Wolf, petrified',
  );

  await retcon.button('Begin the encounter').click();
  await expect(retcon.row('Wolf 1')).toContainText(/petrified/i);
  await retcon.command('start');
  await retcon.press('Shift+E');
  await retcon.button('Yes: offer the reward').click();
  await expect(retcon.page.getByRole('region', { name: 'Spoils', exact: true })).toContainText('Crown');
  await retcon.press('Escape', 'ControlOrMeta+7');
  await retcon.button('Offer at the Table').click();
  await expect(retcon.page.getByText(/has been offered already/)).toBeVisible();
});

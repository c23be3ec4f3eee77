import { expect, test } from './fixture';

test('arrows move between tabs, and a dialog keeps Tab inside it and gives the focus back', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.createCampaign('Focus');
  await page.getByRole('navigation').getByText('Loot').click();
  const parcels = page.getByRole('tab', { name: 'Parcels' });
  await parcels.click();
  await retcon.press('ArrowRight');
  await expect(parcels, 'After a click, the arrow keys belong to the screen').toHaveAttribute(
    'aria-selected',
    'true',
  );
  await parcels.focus();
  await retcon.press('ArrowRight');
  const tab = page.getByRole('tab', { name: 'Roll tables', selected: true });
  await expect(tab).toBeFocused();
  await retcon.press('ControlOrMeta+f', 'Tab', 'Shift+Tab', 'Shift+Tab');
  await expect(retcon.field('Find')).toBeFocused();
  await retcon.press('Escape');
  await expect(tab).toBeFocused();
});

test('the focus stays on History’s tabs as the recap opens', async ({ retcon }) => {
  await retcon.createCampaign('Focus');
  await retcon.press('ControlOrMeta+2');
  await retcon.page.getByRole('tab', { name: 'Steps' }).focus();
  await retcon.press('End');
  await expect(retcon.page.getByRole('tab', { name: 'Recap', selected: true })).toBeFocused();
});

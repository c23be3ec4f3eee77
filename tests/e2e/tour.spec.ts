import type { Locator } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

/** Clicks what the card asks for, which Playwright refuses to do while the card covers it. */
async function follow({ tour }: Retcon, words: string | RegExp, element: Locator) {
  await expect(tour).toContainText(words);
  await element.click();
}

test('the tour walks the sample through an attack, an amendment and an undo, and starts only once', async ({
  retcon,
}) => {
  await retcon.button(/^Take the tour/).click();
  await expect(retcon.tour).toContainText('1 of 6');
  await expectAccessible(retcon);
  await retcon.button('Next').click();

  await retcon.press('Alt+ArrowRight');
  await follow(retcon, 'out of view', retcon.button('Show me'));
  await follow(retcon, 'Click Attack', retcon.side.getByRole('button', { name: 'Attack', exact: true }));
  await follow(retcon, 'Now click', retcon.token('Goblin 1'));
  await follow(retcon, 'Click Amend', retcon.button('Amend the latest result'));
  await expect(retcon.tour).toContainText('Then click Apply');
  await retcon.button('Remove it').click();
  await retcon.button(/^Apply/).click();
  await follow(retcon, 'Click Undo', retcon.button(/^Undo:/));

  await expect(retcon.tour).toContainText('Right-click');
  await retcon.saved();
  await retcon.page.reload();
  await expect(retcon.tour).toContainText('Right-click');
  await retcon.row('Ogre').click({ button: 'right' });
  await retcon.press('Escape');
  await expect(retcon.tour).toContainText('6 of 6');
  await retcon.press('n');
  await expect(retcon.tour).toBeHidden();

  await retcon.menu('campaigns');
  await retcon.button('Play the sample').last().click();
  await retcon.position.waitFor();
  await expect(retcon.tour).toBeHidden();
  await retcon.menu('tour');
  await follow(retcon, '1 of 6', retcon.button('Skip the tour'));
  await expect(retcon.tour).toBeHidden();
});

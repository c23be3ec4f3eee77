import type { Page } from '@playwright/test';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { sizeOf, withBattlefield } from '#shared/prep/encounters/staging';
import { SAMPLE } from '#shared/systems/craftsmen/sample';
import { expect, test } from '../e2e/fixture';
import { withAmbush } from '../support/forecast';
import { played } from '../support/script';

/** The sample, played on to Maren's turn in round 1. */
const TOLLHOUSE = `${SAMPLE.script}
next
attack "Goblin Slinger" Tobbin dice 6,4,3,3
next
move Maren to 5,5
next
next
attack Ysolde "Goblin 2" dice 5,4,3,2
next
attack "Goblin 1" Tobbin dice 1,2,4
next
next
attack Maren Ogre dice 4,4,5`;

async function take(page: Page, name: string) {
  await page.evaluate(() => document.fonts.ready);
  // A map is drawn piece by piece, over several frames.
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/manual/pictures/${name}.webp`, quality: 80, animations: 'disabled' });
}

/** Plays the steps of docs/manual/README.md, with the keys that it gives. */
test('the first fight', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.playSample();
  await expect(retcon.position).toContainText('Ysolde');
  await take(page, 'first-table');

  await retcon.press('t', 'a');
  await retcon.hoverTile(9, 4);
  await take(page, 'first-aim');

  await retcon.clickTile(9, 4);
  await retcon.type('1 3 2');
  await take(page, 'first-dice');
  await retcon.type('\n8\n');
  await expect(retcon.row('Goblin 2')).toContainText('7 / 14');

  await retcon.press('n');
  await expect(retcon.button(/^Play it:/)).toBeVisible();
  await take(page, 'first-foe');
  await retcon.press(';');
  await expect(retcon.position).toContainText('Maren');

  await retcon.hoverTile(5, 9);
  await page.mouse.down();
  await page.mouse.move(...(await retcon.tile(5, 5)), { steps: 3 });
  await take(page, 'first-move');
  await page.mouse.up();
  await expect.poll(() => retcon.place('Maren')).toBe('5,5');
  await retcon.press('ControlOrMeta+z');
  await expect.poll(() => retcon.place('Maren')).toBe('5,9');
  await retcon.press('ControlOrMeta+Shift+z');
  await expect.poll(() => retcon.place('Maren')).toBe('5,5');

  await retcon.showTab('Log');
  await retcon.log.getByText('Ysolde hits Goblin 2').click({ button: 'right' });
  await retcon.choose('Amend');
  await retcon.field('Add a modifier or a decree').selectOption({ label: 'Cover' });
  await retcon.type('-4');
  await retcon.field('Why, for the rulings book').fill('The pillar gives cover.');
  await expect(page.getByRole('group', { name: 'Goblin 2, as amended' })).toBeVisible();
  await take(page, 'first-amend');
  await retcon.press('Enter');
  await expect(retcon.row('Goblin 2')).toContainText('14 / 14');
  expect(await retcon.place('Maren')).toBe('5,5');

  const tv = await retcon.openDisplay();
  await retcon.resize(1280, 720, tv);
  await retcon.press('ControlOrMeta+b');
  await expect(tv.getByText('Maren').first()).toBeVisible();
  await take(tv, 'first-tv');
});

test('the Table and History', async ({ retcon }) => {
  await retcon.importGame(played(TOLLHOUSE).game, SAMPLE.name);
  await retcon.hoverTile(5, 5);
  await retcon.page.mouse.down();
  await retcon.page.mouse.move(...(await retcon.tile(7, 8)), { steps: 3 });
  await expect(retcon.page.getByText('provokes Ogre')).toBeVisible();
  await take(retcon.page, 'table');
  await retcon.press('Escape');
  await retcon.page.mouse.up();

  await retcon.press('ControlOrMeta+2');
  await retcon.page
    .getByText(/Maren .* Ogre/)
    .first()
    .click();
  await take(retcon.page, 'history');
});

const PARTY = ['campaign craftsmen', ...SAMPLE.script.match(/^add \w+ party .*(?= at )/gm)!].join('\n');

test('an encounter with its forecast', async ({ retcon }) => {
  const { game, encounter } = withAmbush(PARTY, 5);
  encountersOf(game).change(encounter.id, 'Roll a battlefield', (old) =>
    withBattlefield(old, { place: 'forest', seed: 'owl' }, sizeOf(old)),
  );
  await retcon.importGame(game);
  await retcon.press('ControlOrMeta+5');
  await retcon.page
    .getByRole('button', { name: /^Ambush/ })
    .first()
    .click();
  await expect(retcon.page.getByTestId('fights')).toHaveText(/^\d+ fights$/, { timeout: 240_000 });
  await take(retcon.page, 'encounter');
});

test('the dungeon editor, in the light theme', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(PARTY);
  await retcon.press('ControlOrMeta+Shift+L', 'ControlOrMeta+6', 'g');
  await retcon.field('Size').selectOption('small');
  await retcon.field('Seed').fill('owl');
  await retcon.button('Keep it').click();
  await page.getByRole('list', { name: 'Rooms' }).getByRole('listitem').nth(2).click();
  await take(page, 'dungeon');
});

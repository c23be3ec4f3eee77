import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const PAUSED_FIGHT = `campaign craftsmen
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed
add Tobbin party dex=6 con=4 armor=B weapon=1d6,dextrous
add 3 Squire party str=5 con=5 armor=C weapon=1d8,strong
add Wolf foes hp=20
start${'\nnext'.repeat(13)}`;

const show = ({ page }: Retcon, screen: string) =>
  page.getByRole('navigation').getByText(screen, { exact: true }).click();
const mapOf = ({ page }: Retcon) => page.getByRole('group', { name: 'The map' });

test('a room is stocked, forecast and rehearsed, and the fight on the Table is not touched', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(PAUSED_FIGHT);
  const table = await retcon.table();
  expect(table.position).toContain('Round 3');
  await show(retcon, 'Light');

  await show(retcon, 'Dungeons');
  await retcon.press('g');
  await retcon.field('Size').selectOption('small');
  await retcon.enter('Seed', 'rook');
  await page.getByRole('list', { name: 'Rooms' }).getByRole('button').nth(3).click();
  await retcon.enter('Add foes', '4 goblins');
  await retcon.enter('Add foes', 'boss');
  await page.getByRole('listitem', { name: 'Goblin Warboss' }).getByLabel('Hidden').check();
  await expectAccessible(retcon);

  await retcon.button('Make it an encounter').click();
  await retcon.field('Squire 3 is coming').uncheck();
  await expect(page.getByRole('list', { name: 'HP lost' }).getByRole('listitem')).toHaveCount(4, {
    timeout: 60_000,
  });
  await retcon.button('One Goblin fewer').click();
  await retcon.button('Add a wave').click();
  await retcon.enter('Add foes to Wave 2', 'ogre');
  await page.getByLabel('It arrives hidden').check();
  await retcon.press('t');
  await retcon.page.mouse.click(...(await retcon.mapTile(5, 34)));
  await retcon.button('Stop').click();
  await expectAccessible(retcon);

  await page.getByRole('tab', { name: 'Reward' }).click();
  await retcon.button('Add a chest in the dungeon').click();
  await expect(page.getByRole('complementary')).toContainText(/Goblin × 3, Goblin Warboss, Ogre.*Pit trap/s);
  await retcon.button('Add a chest').click();
  await retcon.page.mouse.click(...(await retcon.mapTile(10, 34)));
  await retcon.button('Roll a parcel').click();
  await page.getByTitle('Open it on the Loot screen').click();
  const cards = page.getByRole('article');
  await expect(cards.first()).toBeVisible();
  const before = await cards.allInnerTexts();
  await cards.last().getByRole('button', { name: 'Reroll' }).click();
  await expect(page.getByRole('button', { name: /^Undo: Reroll/ })).toBeVisible();
  expect((await cards.allInnerTexts()).slice(0, -1)).toEqual(before.slice(0, -1));
  await expectAccessible(retcon);

  await show(retcon, 'Dungeons');
  await mapOf(retcon).getByRole('button', { name: 'Ogre' }).click();
  await retcon.button('Rehearse').click();
  await retcon.command('start', 'damage Maren 9', 'next');
  await expect(retcon.order.filter({ hasText: /Goblin/ })).toHaveCount(4);
  await expect(retcon.order.filter({ hasText: 'Wave 2' })).toHaveCount(1);
  await expect(retcon.row('Squire 3')).toBeHidden();
  await retcon.button('Throw it away').click();
  await show(retcon, 'Table');
  expect(await retcon.table()).toEqual(table);
});

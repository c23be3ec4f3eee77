import { typePhrases } from './ability-editor';
import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test.beforeEach(async ({ retcon }) => {
  await retcon.createCampaign('Ford');
  await retcon.press('p');
  await retcon.field('Width').fill('14');
  await retcon.field('Length').fill('10');
  await retcon.press('Enter', 'Escape');
  await retcon.command(
    'add Maren party str=6 con=20 armor=C weapon=1d10,strong init=20 at 2,5',
    'add Tobbin party dex=7 con=20 weapon=1d6,dextrous init=15 at 7,5',
    'add Ogre foes str=5 hp=90 weapon=1d12,strong init=10 at 6,5',
  );
});

test('a fight with a flank, an attack of opportunity, a grapple, a blast and a recharge is undone to its first state', async ({
  retcon,
}) => {
  const { page } = retcon;
  const label = page.getByRole('group', { name: 'The field' }).getByRole('status');
  const everything = async () => ({
    ...(await retcon.table()),
    places: await Promise.all(['Maren', 'Tobbin', 'Ogre'].map((name) => retcon.place(name))),
  });
  await retcon.command('rolls party typed', 'rolls foes typed');

  await test.step('the ogre is given a blast that recharges', async () => {
    await retcon.clickTile(6, 5);
    await retcon.press('b');
    await retcon.button('New ability').click();
    await retcon.type('Roar');
    await retcon.field('Usage').selectOption('Recharge');
    await retcon.field('Area').selectOption('blast');
    await retcon.field('Length, tiles').fill('2');
    await retcon.field('Roll').selectOption('attack');
    await typePhrases(retcon, 'Hit', '1d6 true thunder damage');
    await expect(page.getByRole('status', { name: 'The card' })).toContainText('Recharge 5+');
    await retcon.press('Enter', 'Escape');
  });
  const first = await everything();

  await test.step('Maren is dragged into a flank, and attacks with advantage', async () => {
    await retcon.press('n');
    await retcon.drag([2, 5], [5, 5]);
    await retcon.press('a');
    await retcon.hoverTile(6, 5);
    await expect(page.getByRole('status', { name: 'Odds' })).toContainText(
      'Advantage: threatened with Tobbin +2',
    );
    await retcon.type('o235\n7\n');
    await expect(retcon.row('Ogre')).toContainText('77 / 90');
  });

  await test.step('Tobbin steps away by the arrows, and provokes', async () => {
    await retcon.type('nm');
    await retcon.press('ArrowRight', 'ArrowRight', 'ArrowUp');
    await expect(label).toHaveText(/2 of 6 tiles\s·\sprovokes Ogre/);
    await retcon.press('Enter');
    await expect(page.getByRole('form', { name: 'Does Ogre take an attack of opportunity?' })).toBeVisible();
    expect(await retcon.place('Tobbin')).toBe('7,5');
    await retcon.type('\n124\n3\n');
    await expect(retcon.row('Tobbin')).toContainText('67 / 75');
    expect(await retcon.place('Tobbin')).toBe('9,4');
  });

  await test.step('the ogre roars at Maren', async () => {
    await retcon.press('n', 'Shift+Digit1');
    await retcon.hoverTile(4, 5);
    await expect(label).toHaveText('Catches Maren');
    await retcon.clickTile(4, 5);
    await retcon.enter('Accuracy, 3d6', '356');
    await expect(page.getByLabel(/^Damage, 1d6/)).toBeFocused();
    await retcon.type('4\n');
    await retcon.button('Apply').click();
    await expect(retcon.row('Maren')).toContainText('71 / 75');
    await expect(retcon.button('Regain 1 Roar')).toBeVisible();
  });

  await test.step('Maren grapples it and drags it along', async () => {
    await retcon.type('nbgrap\no456\n');
    await expect(retcon.row('Ogre')).toContainText(/Grappled.*Marked · by Maren/s);
    await retcon.press('m');
    await retcon.clickTile(3, 5);
    await expect.poll(() => retcon.place('Ogre')).toBe('4,5');
  });

  await test.step('its roar recharges', async () => {
    await retcon.type('nn5\n');
    await retcon.expectLogged('Ogre recharges Roar');
  });

  const last = await everything();
  await retcon.restart();
  expect(await everything()).toEqual(last);
  for (let step = 0; step < 12; step++) await retcon.press('ControlOrMeta+z');
  expect(await everything()).toEqual(first);
  await expect(retcon.button('Undo: Roar for Ogre')).toBeVisible();
});

test('a waiting question is not lost to a stray key, and N declines it', async ({ retcon }) => {
  await retcon.type('nnm');
  await retcon.clickTile(9, 5);
  await retcon.press('d');
  await expect(retcon.page.getByRole('alert')).toContainText('Answer the question first');
  await retcon.press('n');
  await expect(retcon.position).toHaveText('Round 1 › Tobbin');
  expect([await retcon.place('Tobbin'), await retcon.row('Tobbin').innerText()]).toEqual([
    '9,5',
    expect.stringContaining('75 / 75'),
  ]);
});

test('a charge shows its way before it is made, and a fall asks for its damage', async ({ retcon }) => {
  await retcon.type('nbcharge\n');
  await retcon.hoverTile(6, 5);
  await expect(retcon.page.getByRole('group', { name: 'The field' }).getByRole('status')).toHaveText(
    '3 tiles',
  );
  await retcon.press('Escape');
  await retcon.type('bfall\n20\n');
  await expect(retcon.page.getByRole('form', { name: 'How much does the fall hurt Maren?' })).toBeVisible();
  await retcon.type('7\n');
  await expect(retcon.row('Maren')).toContainText('68 / 75');
});

test('walls, doors and scenery are painted mid-fight, and stop what they should', async ({ retcon }) => {
  const alert = retcon.page.getByRole('alert');
  await retcon.press('n', 'p');
  await retcon.drag([3.5, -0.4], [3.5, 9.4]);
  await retcon.button('Door').click();
  await retcon.clickTile(3.4, 5);
  await retcon.button('Crate').click();
  await retcon.clickTile(2, 4);
  await retcon.press('Escape', 'q');
  await retcon.hoverTile(6, 5);
  await expect(retcon.page.getByText('4 tiles, 20 ft, out of sight')).toBeVisible();

  await retcon.press('Escape', 'm');
  await retcon.clickTile(5, 5);
  await expect(alert).toHaveText('A shut door is in the way.');
  await retcon.press('Escape', 'a');
  await retcon.clickTile(2, 4);
  await expect(retcon.button('Undo: Maren attacks Crate')).toBeVisible();

  await retcon.clickTile(3.4, 5);
  await retcon.drag([2, 5], [5, 5]);
  await retcon.expectLogged('Maren moves 3 tiles');
});

test('the field pans, zooms and fits, and several tokens are selected and placed together', async ({
  retcon,
}) => {
  const { page } = retcon;
  const fitted = await retcon.tile(6, 5);
  await retcon.drag([10, 8], [8, 7]);
  expect((await retcon.tile(6, 5))[0]).toBeLessThan(fitted[0] - 50);
  await retcon.press(']', 'f');
  expect(await retcon.tile(6, 5)).toEqual(fitted);

  await page.keyboard.down('Shift');
  await retcon.drag([5, 4], [8, 6]);
  await page.keyboard.up('Shift');
  await retcon.drag([6, 5], [6, 2]);
  expect([await retcon.place('Ogre'), await retcon.place('Tobbin')]).toEqual(['6,2', '7,2']);
});

test('four more of a kind join and are placed in seven inputs', async ({ retcon }) => {
  await retcon.press('n', '+', '4', 'Space', 'o', 'g', 'r');
  await retcon.clickTile(12, 1);
  await expect(retcon.order).toHaveCount(7);
  expect(await retcon.place('Ogre 2')).toBe('12,1');
});

test('a token takes the DM’s own picture and a size, and keeps them over a restart', async ({ retcon }) => {
  await retcon.clickTile(6, 5);
  await retcon.press('e');
  await retcon.field('Picture').setInputFiles('package.json');
  await expect(retcon.page.getByRole('alert')).toHaveText(
    'package.json is not a picture that Retcon can read.',
  );
  await retcon.field('Picture').setInputFiles('build/icon.png');
  await retcon.page.getByRole('img', { name: 'Its token' }).waitFor();
  await retcon.enter('Size in tiles', '3');
  await retcon.restart();
  await expect(retcon.token('Ogre').locator('img')).toHaveJSProperty('naturalWidth', 256);
  const [ogre, maren] = [await retcon.token('Ogre').boundingBox(), await retcon.token('Maren').boundingBox()];
  expect(ogre!.width).toBe(3 * maren!.width);
});

test('the rules are searched, and a house default changes how an ability plays', async ({ retcon }) => {
  await retcon.press('n', 'ControlOrMeta+,');
  await retcon.type('trip');
  const trip = retcon.page.getByRole('region', { name: 'Trip' });
  await trip.getByLabel('Action').selectOption('minor');
  await expect(trip).toContainText('Minor action');
  await retcon.command('place Maren 5,5', 'trip Maren Ogre');
  expect((await retcon.table()).actions).toEqual(['Standard', 'Move']);
});

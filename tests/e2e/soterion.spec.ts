import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('a Soterion fight, its skills and its upkeep are played from the screen', async ({ retcon }) => {
  const odds = retcon.page.getByRole('status', { name: 'Odds' });
  await retcon.createCampaign('Weighhouse', 'Bridge Worlds: Soterion');
  await retcon.command(
    'field 10x8',
    'add Ada party hp=20 attack=10 second=8 backstab=10 handling=10 ps=27 init=20 at 3,4',
    'add Guard foes hp=9 armor=plate defense=10 ag-mod=5 init=10 at 4,4',
    'rolls party typed',
  );

  await test.step('the surprise check', async () => {
    await retcon.type('u');
    await expect(odds).toContainText('Target 25, needs 13');
    await retcon.type('\n456\nn');
    await retcon.expectLogged('Ada’s surprise check succeeds');
  });

  await test.step('a backstab, once the guard has turned away', async () => {
    await retcon.type('a');
    await retcon.hoverTile(4, 4);
    await expect(odds).toContainText('Target 34, needs 24 on 3d8, at the front');
    await retcon.press('Escape');
    await retcon.type('o');
    await retcon.field('Who acts').selectOption({ label: 'Guard' });
    await retcon.field('Facing').selectOption('east');
    await retcon.button(/^Do it/).click();
    await retcon.type('s');
    await retcon.clickTile(4, 4);
    await retcon.button(/Yes: a backstab/).click();
    await retcon.type('665\n');
    await expect(retcon.row('Guard')).toContainText('Core 4 / 12');
  });

  await test.step('a second attack two counts later, with an exploding 8', async () => {
    await retcon.type('n');
    await expect(retcon.position).toContainText('Second Attack');
    await expect(
      retcon.page.getByRole('list', { name: 'Initiative counts' }).getByRole('listitem'),
    ).toHaveText(['20', '18 again', '10']);
    await retcon.type('a');
    await retcon.clickTile(4, 4);
    await retcon.type('877\n4\n');
    await expect(retcon.row('Guard')).toContainText('Unstable');
    await retcon.type('n');
    await expect(retcon.row('Guard')).toContainText('Core −2 / 12');
    await retcon.press('Shift+E');
  });

  await test.step('a skill from the book, and one of the DM’s own', async () => {
    await retcon.row('Ada').getByText('Ada').click();
    await retcon.type('banimal h\n');
    await retcon.field('Animal').selectOption('difficult');
    await retcon.type('\n877\n4\n');
    await retcon.expectLogged('The animal learns 5 simple actions and 1 complex action');

    await retcon.row('Ada').getByText('Ada').click();
    await retcon.type('b');
    await retcon.button('New ability').click();
    await retcon.button('Skill').click();
    await retcon.field('Name').fill('Climb');
    await retcon.field('Results by margin').fill('0: slowly; 5: at speed');
    await retcon.type('\nbclimb\n\n555\n');
    await retcon.expectLogged('At speed');
  });

  await test.step('quick play, money and experience', async () => {
    await retcon.type('bquick\n13');
    await expect(odds).toContainText('That is 97 points');
    await retcon.field('Physical Beauty').fill('11');
    await retcon.type('\n567\nbpay\n');
    await retcon.enter('Copper', '25');
    await retcon.expectLogged('Has 1,999 Drachma and 75 copper left');
    await retcon.type('baward\n1500\n');
    await retcon.expectLogged('Ada reaches level 6');
  });

  const before = await retcon.table();
  await retcon.restart();
  await retcon.position.waitFor();
  expect(await retcon.table()).toEqual(before);
});

import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('a whole fight is played, undone, redone, and survives SIGKILL with undo intact', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.button('New campaign').click();
  await retcon.field('Name').fill('The Granary');
  await retcon.field('The party’s dice').selectOption('typed');
  await retcon.button('Create').click();

  await test.step('three heroes and four goblins', async () => {
    await retcon.button('Add the first hero').click();
    await page.keyboard.type('Maren');
    await retcon.field('Strength').fill('6');
    await retcon.field('Constitution').fill('4');
    await retcon.field('Hit die').fill('1d10');
    await retcon.field('Armor').selectOption('C');
    await retcon.button('Add to the party').click();
    await retcon.command('add Tobbin party dex=7 con=3 weapon=1d6,dextrous', 'add Ysolde party int=8 con=2');
    await retcon.press('+');
    await page.keyboard.type('4 Goblin');
    await retcon.button('Start blank').click();
    await retcon.enter('HP', '18');
    await expect(retcon.order).toHaveCount(7);
    await expect(retcon.row('Maren')).toContainText('27 / 27');
  });

  await test.step('initiative in one pass, and the foes surprised', async () => {
    await retcon.press('i');
    await page.keyboard.type('17\n12\n12\n');
    await retcon.press('Escape', 'Shift+F', 'n');
    await expect(retcon.position).toHaveText('Surprise round › Maren');
    await retcon.expectLogged('Tie at 12: Ysolde, then Tobbin');
  });

  await test.step('the surprise round, with typed dice', async () => {
    await retcon.press('a', 'g', '4', '4', '2', 'Enter');
    await expect(retcon.row('Goblin 1')).toContainText('2 / 18');
    await retcon.expectLogged('1d10 at its maximum (a pair)');
    await retcon.press('n');
  });
  const inSurpriseRound = await retcon.table();
  expect(inSurpriseRound.position).toBe('Surprise round › Ysolde');

  await test.step('round 1: the goblins roll their own dice, and Ysolde drops', async () => {
    await retcon.press('n', 'n');
    await expect(retcon.position).toHaveText('Round 1 › Maren');
    await retcon.press('n', 'n', 'n', 'a', 'm');
    await retcon.expectLogged('Accuracy, rolled');
    await retcon.press('2', '2', 'y');
    await expect(retcon.row('Ysolde')).toContainText('Fleeing the light');
    await retcon.press('n', 'n', 'n', 'n');
  });

  await test.step('round 2: she rolls for her life', async () => {
    await expect(retcon.position).toHaveText('Round 2 › Maren');
    await retcon.press('n');
    await expect(page.getByRole('form', { name: 'Ysolde flees the light' })).toBeVisible();
    await retcon.press('2', 'Enter');
    await expect(retcon.row('Ysolde')).toContainText('−2 / 21');
    await retcon.press('n', 'n', 'n', 'n', 'n', 'n');
    await expect(retcon.position).toHaveText('Round 3 › Maren');
  });
  const atTheEnd = await retcon.table();
  const STEPS_SINCE = 18;

  for (let step = 0; step < STEPS_SINCE; step++) await retcon.press('ControlOrMeta+z');
  expect(await retcon.table()).toEqual(inSurpriseRound);
  for (let step = 0; step < STEPS_SINCE; step++) await retcon.press('ControlOrMeta+Shift+z');
  expect(await retcon.table()).toEqual(atTheEnd);

  await retcon.restart();
  expect(await retcon.table()).toEqual(atTheEnd);
  await expect(retcon.button(/^Undo: End Goblin \d’s turn/)).toBeEnabled();
  for (let step = 0; step < STEPS_SINCE; step++) await retcon.press('ControlOrMeta+z');
  expect(await retcon.table()).toEqual(inSurpriseRound);

  await retcon.restart();
  await expect(retcon.button('Redo: End Ysolde’s turn')).toBeVisible();
});

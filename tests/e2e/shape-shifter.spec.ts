import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('a Shape Shifter fight is played from the screen, through a window, a critical, a fumble and a fall', async ({
  retcon,
}) => {
  const { page } = retcon;
  const called = page.getByRole('list', { name: 'Phases and bands' }).locator('[aria-current="true"]');
  const giveFace = async (prompt: string, face: number) => {
    await expect(page.getByRole('form', { name: prompt })).toBeVisible();
    await retcon.type(`${face}\n`);
  };
  await retcon.createCampaign('The Forest Road', 'Shape Shifter');

  await test.step('a druid with an ability, and a bandit', async () => {
    await retcon.button('Add the first hero').click();
    await retcon.type('Lyra');
    await retcon.field('HP').fill('12');
    await retcon.field('Strength').fill('1');
    await retcon.field('Weapon').fill('long sword');
    await retcon.button('Add to the party').click();
    await retcon.press('b');
    await retcon.button(/new ability/i).click();
    await retcon.type('Bark');
    await retcon.field('Usage').selectOption('Daily');
    await retcon.field('Target').selectOption('You');
    await retcon.field('Add to Effect').selectOption('Add a bonus or penalty');
    await retcon.field('Changes').selectOption('AC');
    await retcon.field('By').fill('2');
    await retcon.field('Lasts').selectOption('Some rounds');
    await page.getByText('Only in Shape Shifter').click();
    await retcon.field('Window').selectOption('after-initiative');
    await retcon.button('Keep it').click();
    await retcon.command(
      'add Bandit foes hp=12 dex=1 weapon=dagger',
      'rolls party typed',
      'rolls foes typed',
    );
  });

  await test.step('initiative, and the window after it', async () => {
    await retcon.press('n');
    await giveFace('Lyra’s initiative', 8);
    await giveFace('Bandit’s initiative', 14);
    await expect(retcon.position).toHaveText('Round 1 › Lyra › after initiative');
    await retcon.button('Bark').click();
    await expect(retcon.row('Lyra')).toContainText('Bark · +2 AC');
    await retcon.button('Pass').click();
    await expect(called).toContainText('15–19');
  });

  await test.step('the bandit fumbles', async () => {
    await retcon.press('a');
    await retcon.token('Lyra').click();
    await expect(page.getByText('A total of 12 or more hits Lyra.')).toBeVisible();
    await giveFace('Bandit’s attack', 1);
    await giveFace('Bandit’s Dexterity check', 4);
    await retcon.button('Drops the weapon').click();
    await expect(retcon.row('Bandit')).toContainText('Disarmed');
    await retcon.press('w');
    await expect(retcon.row('Bandit')).not.toContainText('Disarmed');
    await retcon.press('n');
  });

  await test.step('Lyra confirms a critical', async () => {
    await expect(called).toContainText('5–9');
    await retcon.press('a', 'b');
    await giveFace('Lyra’s attack', 20);
    await giveFace('Lyra’s second roll', 10);
    await giveFace('Lyra’s damage', 7);
    await giveFace('Lyra’s damage again', 6);
    await expect(retcon.row('Bandit')).toContainText('−3 / 12');
    await expect(retcon.row('Bandit')).toContainText('Unconscious');
  });

  await test.step('he bleeds from the next round on, until he is attended', async () => {
    const endRound = async (next: number, hp: string) => {
      await retcon.button('End the round').click();
      await giveFace('Lyra’s initiative', 10);
      await expect(retcon.position).toHaveText(`Round ${next} › Lyra`);
      await expect(retcon.row('Bandit')).toContainText(`${hp} / 12`);
    };
    await endRound(2, '−3');
    await endRound(3, '−4');
    await retcon.press('o');
    await retcon.token('Bandit').click();
    await retcon.button('For Bandit').click();
    await endRound(4, '−4');
  });

  const atTheEnd = await retcon.table();
  await retcon.restart();
  expect(await retcon.table()).toEqual(atTheEnd);
  await retcon.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(retcon.row('Bandit')).toContainText('Bleeding, 6 from death');
});

import { typePhrases } from './ability-editor';
import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('a character is built, fights with an ability of her own, levels up, and is nursed through a fever', async ({
  retcon,
}) => {
  const sheet = () => retcon.page.getByRole('article', { name: 'Sheet of Maren' });
  const fever = () => retcon.page.getByRole('region', { name: 'Marsh Fever' });
  /** The players throw their own dice, so that each outcome is the test's. */
  async function throws(...rolls: string[]) {
    for (const faces of rolls) {
      await retcon.type(faces);
      await retcon.press('Enter');
    }
  }
  await retcon.createCampaign('The Fens');
  await retcon.command('rolls party typed', 'add Tobbin party dex=5 int=2 con=3');

  await test.step('she is built, with a daily of her own', async () => {
    await retcon.press('ControlOrMeta+3');
    await retcon.button('Start the night').click();
    await retcon.press('n');
    await retcon.field('Name').fill('Maren');
    await retcon.press('PageDown', 'PageDown');
    await retcon.field('Strength').fill('7');
    await retcon.field('Constitution').fill('3');
    await retcon.button(/Equipment/).click();
    await retcon.field('Weapon from the Workshop').selectOption('Greatsword');
    await retcon.button(/Combat abilities/).click();
    await retcon.button('New ability').click();
    await retcon.type('Fell the Oak');
    await retcon.field('Usage').selectOption('Daily');
    await retcon.field('Roll').selectOption('An attack');
    await typePhrases(retcon, 'Hit', '1d4 true damage, prone');
    await retcon.button('Keep it').click();
    await retcon.press('ControlOrMeta+Enter');
    await expect(sheet()).toContainText('24 / 24 HP');
  });

  await test.step('she uses it on a foe from the bestiary', async () => {
    await retcon.press('ControlOrMeta+1', '+');
    await retcon.type('1 gob');
    await retcon.press('Enter');
    await retcon.command('init Maren 30', 'init Tobbin 1');
    await retcon.press('n', 'Shift+Digit1');
    await retcon.token('Goblin').click();
    await throws('6 5 4', '3');
    await retcon.expectLogged('Fell the Oak');
    await expect(retcon.row('Goblin')).toContainText('Prone');
    await retcon.command('damage Maren 4', 'end');
  });

  await test.step('she levels up, still wounded and with the daily spent', async () => {
    await retcon.press('ControlOrMeta+3', 'l');
    await retcon.field('Take a point from').selectOption('Strength');
    await retcon.field('Give it to').selectOption('Constitution');
    await retcon.press('ControlOrMeta+Enter');
    await expect(sheet()).toContainText('23 / 27 HP');
    await retcon.page.getByRole('tab', { name: 'Abilities' }).click();
    await expect(sheet()).toContainText('spent');
  });

  await test.step('she catches a fever at dawn', async () => {
    await retcon.press('Shift+N', 'Enter');
    await expect(sheet()).not.toContainText('spent');
    await retcon.press('Shift+C');
    await retcon.field('Affliction').selectOption('Marsh Fever');
    await retcon.button('To Maren').click();
    await expect(fever()).toContainText('Stage 1 of 3');
  });

  async function nurseThroughADay(d10: string, ...course: string[]) {
    await fever().getByRole('button', { name: 'Nurse' }).click();
    await expect(retcon.page.getByRole('status', { name: 'Odds' })).toHaveText('60% to help, 10% to harm');
    await retcon.press('Enter');
    await throws(d10);
    await retcon.press('Shift+N', 'Enter');
    await throws(...course);
  }

  await test.step('bad care makes it worse', async () => {
    await nurseThroughADay('10', '3', '2');
    await expect(fever()).toContainText('Stage 2 of 3');
    await expect(sheet()).toContainText('21 / 27 HP');
  });

  await test.step('good care eases it, and it is the same after a restart', async () => {
    await nurseThroughADay('4', '2');
    await expect(fever()).toContainText('Stage 1 of 3');
    await retcon.restart();
    await retcon.position.waitFor();
    await retcon.press('ControlOrMeta+3');
    await expect(fever()).toContainText('Next roll in 1 day');
  });

  await test.step('on the third day she is over it, until that is undone', async () => {
    await nurseThroughADay('1', '2');
    await retcon.expectLogged('Maren is over Marsh Fever');
    await expect(retcon.page.getByTestId('clock')).toHaveText('Day 5, 06:00');
    await expect(fever()).toBeHidden();
    await retcon.press('ControlOrMeta+z');
    await expect(fever()).toContainText('nursed for +2');
  });
});

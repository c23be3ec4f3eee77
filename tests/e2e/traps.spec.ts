import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const HALL = `campaign craftsmen
field 14x9
add Maren party str=6 con=4 int=2 armor=C init=20 at 2,4
add Tobbin party dex=7 con=3 trickery=6 init=15 at 4,5
add Ogre foes str=5 hp=40 init=10 at 11,4
rolls party typed`;

test('a hero falls into a pit, the notice roll is amended, and the trap is disarmed', async ({ retcon }) => {
  const { page } = retcon;
  const pit = (status: string) => page.getByRole('img', { name: `Pit trap, ${status}` });
  await retcon.load(HALL);
  await retcon.press('Shift+B');
  await retcon.field('Trap to lay').selectOption({ label: 'Pit trap' });
  await retcon.drag([5, 3], [5, 5]);
  await expect(pit('hidden')).toBeVisible();
  await expectAccessible(retcon);

  await retcon.press('Escape', 'n', 'm');
  await retcon.hoverTile(8, 4);
  await expect(page.getByRole('group', { name: 'The field' }).getByRole('status')).toContainText(
    'stops on Pit trap',
  );
  await retcon.clickTile(8, 4);
  await expect(page.getByRole('form', { name: 'Maren steps on a pressure plate: Pit trap' })).toBeVisible();
  await retcon.type('\n124\n');
  await expect(pit('sprung')).toBeVisible();
  await expect(retcon.row('Maren')).toContainText('Prone');
  await retcon.command('damage Ogre 5', 'next');

  await retcon.clickLogLine('Maren notices nothing');
  await retcon.press('r');
  await retcon.field('Add a modifier or a decree').selectOption({ label: 'Notice roll’s modifier' });
  await retcon.type('8');
  await retcon.button('Apply, as one undo step').click();
  await expect(pit('noticed')).toBeVisible();
  await expect(retcon.row('Maren')).toContainText('27 / 27');
  await expect(retcon.row('Ogre')).toContainText('35 / 40');
  expect(await retcon.place('Maren')).toBe('5,4');

  await retcon.press('Shift+B');
  await retcon.clickTile(5, 5);
  await retcon.field('Total').fill('9');
  await retcon.button(/^Disarm/).click();
  await expect(pit('disarmed')).toBeVisible();
});

test('the Workshop works out the odds of a trap as it is typed', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(HALL);
  await retcon.button('Workshop').click();
  await page.getByRole('tab', { name: 'Traps' }).click();
  await retcon.button(/^Pit trap/).click();
  const maren = page
    .getByRole('region', { name: 'Against tonight’s party' })
    .getByRole('row', { name: /Maren/ });
  await expect(maren.getByRole('cell')).toHaveText(['16.2%', '25.9%', '100%', '7.5']);
  await retcon.field('To notice').fill('5');
  await expect(maren.getByRole('cell').first()).toHaveText('50%');
  await expectAccessible(retcon);
});

test('a trap with a save for half is designed, laid and sprung', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load('campaign freeform\nfield 8x6\nadd Maren party hp=20 at 2,2');
  await retcon.button('Workshop').click();
  await page.getByRole('tab', { name: 'Traps' }).click();
  await retcon.button('New trap').click();
  await retcon.field('Name').fill('Steam jet');
  await retcon.button('Save for half').click();
  await retcon.field('Dice').fill('8');
  await expect(page.getByRole('status', { name: 'The card' })).toContainText(
    /Failed save.*8 damage.*Half damage/s,
  );
  const odds = page.getByRole('region', { name: 'Against tonight’s party' });
  await expect(odds.getByRole('cell')).toHaveText(['30%', '30%', '45%', '5.8']);
  await expectAccessible(retcon);

  await retcon.button('Table').click();
  await retcon.command('trap lay Steam 2,2', 'trap spring 2,2 dice 10');
  await expect(retcon.row('Maren')).toContainText('16 / 20');
});

test('what one placed trap does is changed, and the keys of the map leave it alone meanwhile', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(HALL);
  await retcon.press('ControlOrMeta+5');
  await retcon.button('New fight').click();
  await retcon.enter('Encounter’s name', 'Hall');
  await page.getByRole('group', { name: 'The map' }).click();
  await retcon.press('t');
  await page.getByRole('group', { name: 'Tool options' }).getByRole('combobox').selectOption('Pit trap');
  await page.mouse.click(...(await retcon.mapTile(8, 7)));
  await page.getByRole('tab', { name: 'Ground' }).click();
  await page.getByText('Change this one alone').click();
  await retcon.button('What it does…').click();
  await retcon.button('Cancel').press('Delete');
  await retcon.field('Dice').fill('9');
  await retcon.button('Keep it').click();
  await expect(page.getByText('A fall of 10 feet, 9 damage')).toBeVisible();
  await retcon.button('What it does…').click();
  await retcon.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

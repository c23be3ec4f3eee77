import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const PARTY = ['Maren', 'Tobbin', 'Ilse', 'Odo', '"Wick Ødegård"'];
const FOES = [
  'Abbot Vael',
  'Elite Goblin Archer',
  'Hobgoblin',
  'Ogre',
  'Bat',
  'Rat',
  'Imp',
  'Ghoul',
  'Troll',
];

test('sixteen rows and the party fit, a condition is read, and a row attacks as one', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`campaign craftsmen
    ${PARTY.map((name, nth) => `add ${name} party con=4 init=${20 - nth}`).join('\n')}
    ${FOES.map((name, nth) => `add "${name}" foes hp=120 init=${10 - nth}`).join('\n')}
    add 4 Skeleton foes hp=13 init=19 together
    add 2 Wolf foes hp=9 init=0 hidden
    start
    damage "Skeleton 3" 40
    damage Hobgoblin 70
    hide Hobgoblin Ogre
    condition Hobgoblin Ilse Elite dazed
    condition Hobgoblin Elite Troll prone
    condition Hobgoblin hexed`);
  await retcon.resize(1280, 720);
  const column = page.getByRole('region', { name: 'Turn order' });
  const strip = page.getByRole('group', { name: 'The party at a glance' });
  await expect(column.getByRole('listitem')).toHaveCount(16);
  await expect(retcon.group('Wolves')).toBeInViewport({ ratio: 1 });
  await expect(strip.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  await expect(strip.getByRole('row', { name: 'Maren' })).toHaveText(/Maren(\s*\d+\/\d+){4}/);
  await expect(retcon.group('Wolves')).toContainText('Hidden from players');
  await expect(retcon.group('Skeletons')).toContainText('3 of 4');
  await expect(retcon.row('Hobgoblin')).toContainText(/Hidden from players.*Dazed.*Prone.*Hexed/);
  const cut = await column
    .locator('strong .clipped')
    .evaluateAll((names) =>
      names.flatMap((name) => (name.scrollWidth > name.clientWidth ? name.textContent : [])),
    );
  expect(cut).toEqual([]);
  await expectAccessible(retcon);

  await retcon
    .row('Ilse')
    .getByTitle(/^Dazed/)
    .click();
  await expect(page.getByRole('menu')).toContainText('Gets no move action');
  await page.getByRole('menuitem', { name: 'End it' }).click();
  await expect(retcon.row('Ilse')).not.toContainText('Dazed');

  await retcon.group('Wolves').getByText('Wolves', { exact: true }).click();
  await retcon.press('3', 'Enter');
  await expect(retcon.row('Wolf 2')).toContainText('6 / 9');
  await retcon.group('Wolves').dragTo(retcon.row('Troll'));
  await expect(retcon.order.last()).toContainText('Troll');

  await retcon.command('next "Skeleton 1"');
  await expect(retcon.row('Skeleton 4')).toBeVisible();
  await retcon.button('All Skeletons attack').click();
  await expectAccessible(retcon);
  await retcon.row('Odo').getByText('Odo').click();
  await expect(retcon.row('Skeleton 4')).toHaveAttribute('aria-current', 'true');
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.row('Skeleton 1')).toHaveAttribute('aria-current', 'true');
});

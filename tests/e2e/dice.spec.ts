import { expect, test } from './fixture';

test('a called total is understood, asked about, kept and amended', async ({ retcon }) => {
  await retcon.skirmish();
  const understood = retcon.page.getByRole('group', { name: 'Understood as' });
  await retcon.press('t', 'a', 'g', '1', '7');
  await expect(understood.getByRole('button', { pressed: false })).toHaveText(
    /Sum of the dice 17\s*total 23/,
  );
  await expect(understood.getByRole('button', { pressed: true })).toHaveText(/Final total 17\s*dice 11/);
  await retcon.press('Enter');
  await retcon.page.getByRole('button', { name: /All different/ }).click();
  await retcon.field('Faces of 1d10').fill('9');
  await understood.getByRole('button', { name: /Final total 9/, pressed: true }).click();
  await expect(retcon.row('Goblin 1')).toContainText('10 / 18');

  await retcon.restart();
  await retcon.expectLogged(/sum of 3d6\s*11/);
  await retcon.press('r');
  await retcon.field('Accuracy, sum of 3d6').fill('18');
  await expect(retcon.page.getByText('Critical hit', { exact: true })).toBeVisible();
  await retcon.page.getByLabel('sum of 3d6').fill('6 6 5');
  await expect(retcon.field('Accuracy, d6 number 3')).toHaveValue('5');
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Goblin 1')).toContainText('3 / 18');
});

import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const CRYPT = `campaign freeform
field 16x10
add Ilse party hp=30 init=20 at 2,5
add Brann party hp=40 init=15 save=1d20+2 at 12,8
add Odo party hp=40 init=14 at 13,8
add 6 Skeleton foes hp=90 init=5 at 9,3
ability Ilse Fireball area="circle 2 within 20" catches=everyone save=dex dc=15 failed="8d6 fire damage, prone" saved="half damage"
start`;

const rows = ({ page }: Retcon) => page.getByRole('list', { name: 'Targets' }).getByRole('listitem');
const share = ({ page }: Retcon, name: string, label: string) =>
  page.getByRole('radiogroup', { name: `What ${name} takes` }).getByRole('radio', { name: label });
const totals = (retcon: Retcon) =>
  retcon.side
    .locator('[data-call]')
    .evaluateAll((all) => all.map((each) => each.getAttribute('placeholder')));

test('a fireball is reviewed in one panel, from an ability or by hand, and is one step', async ({
  retcon,
}) => {
  await retcon.load(CRYPT);
  const undo = retcon.button(/^Undo: .*(fireball|fire damage)/i);
  const fireball = () => retcon.side.getByRole('button', { name: /^Fireball/ }).click();

  await test.step('three clicks, or four keys, from the stat block', async () => {
    await fireball();
    await retcon.clickTile(9, 3);
    await expect(rows(retcon)).toHaveCount(6);
    await retcon.button('Apply').click();
    await undo.click();

    await retcon.press('Alt+1', 's', 'Enter');
    await expect(retcon.button('Apply')).toBeFocused();
    await retcon.press('Enter');
    await undo.click();
  });

  await test.step('four inputs by hand, with a flip that moves no die', async () => {
    await retcon.button('Saves').click();
    await retcon.type('8d6 fire dc 15');
    await retcon.clickTile(9, 3);
    await expect(rows(retcon)).toHaveCount(6);
    const before = await totals(retcon);
    await share(retcon, 'Skeleton 1', 'None').check();
    expect(await totals(retcon)).toEqual(before);
    await expectAccessible(retcon);
    await retcon.button('Apply').click();
    await expect(retcon.row('Skeleton 1')).toContainText(/90\s*\/\s*90/);
    await expect(retcon.row('Skeleton 2')).not.toContainText(/90\s*\/\s*90/);
    await undo.click();
  });

  await test.step('players call their totals, which outlast a restart', async () => {
    await retcon.command('rolls party typed');
    await fireball();
    await retcon.clickTile(12, 8);
    await expect(retcon.field('Damage, 8d6')).toBeFocused();
    await retcon.type('28\n');
    await expect(retcon.field('Brann’s total')).toBeFocused();
    await retcon.type('17\n');
    await expect(retcon.field('Odo’s total')).toBeFocused();
    await retcon.restart();
    await fireball();
    await expect(share(retcon, 'Brann', 'Half')).toBeChecked();
    await retcon.button('Roll the rest').click();
    await share(retcon, 'Odo', 'Full').check();
    await expect(retcon.page.getByRole('list', { name: 'What follows' })).toContainText('Prone on Odo');
    await retcon.button('Apply').click();
    await expect(retcon.row('Brann')).toContainText(/26\s*\/\s*40/);
    await expect(retcon.row('Odo')).toContainText(/12\s*\/\s*40/);
  });

  await test.step('the mouse alone picks several', async () => {
    await retcon.press('d');
    await retcon.page.getByRole('checkbox', { name: 'Several targets' }).click();
    await retcon.type('2');
    await retcon.token('Brann').click();
    await retcon.token('Odo').click();
    await retcon.button('Apply to Brann and Odo').click();
    await expect(retcon.row('Odo')).toContainText(/10\s*\/\s*40/);
  });
});

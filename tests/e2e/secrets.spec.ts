import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const CAST = `campaign freeform
add Maren party hp=20 init=15
add 3 Goblin foes hp=9 init=5
start`;

test('creatures, conditions, rolls and notes are hidden and revealed from the Table', async ({ retcon }) => {
  const newest = retcon.page.locator('.log > li').first();
  await retcon.load(CAST);
  await retcon.showTab('Log');

  await retcon.row('Goblin 1').click();
  await retcon.press('v');
  await expect(retcon.row('Goblin 1')).toContainText('Hidden from players');
  await expect(retcon.row('Goblin 3')).not.toContainText('Players see');
  await retcon.command('add 2 Bat foes hp=2', 'reveal "Bat 2"', 'reveal "Bat 1"');
  await expect(retcon.row('Bat 1')).toContainText('Players see “Bat 2”');

  await retcon.row('Maren').click();
  await retcon.press('c');
  await retcon.type('cursed');
  await retcon.press('ControlOrMeta+i');
  await expect(retcon.page.getByRole('checkbox', { name: 'Hidden from players' })).toBeChecked();
  await retcon.press('Enter');
  await expect(retcon.row('Maren')).toContainText('Cursed · hidden');
  await expectAccessible(retcon);
  await retcon.button('Reveal cursed on Maren').click();
  await expect(retcon.row('Maren')).not.toContainText('hidden');
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.row('Maren')).toContainText('Cursed · hidden');

  await retcon.button('Next step in secret').click();
  await retcon.command('roll 1d20');
  await expect(newest).toContainText('Hidden from players');
  await retcon.command('roll 2d6');
  await expect(newest).toContainText('Roll 2d6');
  await expect(newest).not.toContainText('Hidden from players');
  await newest.click({ button: 'right' });
  await retcon.choose('Hide from players');
  await expect(retcon.page.locator('.log > li').nth(1)).toContainText('Hidden from players');

  await retcon.command('note The rope is cut');
  await expect(newest).toContainText('Hidden from players');
  await retcon.press('j');
  await retcon.type('A bell tolls');
  await retcon.field('Show it to the players').check();
  await retcon.button('Write it down').click();
  await expect(newest).toContainText('Shown to players');
});

test('a command that was half typed for a secret step is still secret after a kill', async ({ retcon }) => {
  await retcon.load(CAST);
  await retcon.button('Next step in secret').click();
  await retcon.press('ControlOrMeta+k');
  await retcon.type('condition Maren cursed');
  await retcon.restart();
  await expect(retcon.page.getByText('Next step will be secret')).toBeVisible();
  await retcon.press('ControlOrMeta+k', 'Enter');
  await expect(retcon.row('Maren')).toContainText('Cursed · hidden');
  await retcon.restart();
  await expect(retcon.button('Next step in secret')).toHaveAttribute('aria-pressed', 'false');
});

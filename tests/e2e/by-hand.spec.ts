import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import { goTo } from './forms';

test('counters, saves and a condition’s endings, by mouse', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`campaign freeform
    add Ilse party hp=27 init=18
    add Orc foes hp=15 init=12 resist="fire 5"
    count Ilse slot-3 2 back=rest
    start`);
  const sheet = page.getByRole('region', { name: /^Stat block of/ });

  await retcon.row('Orc').click();
  await expect(sheet.getByText('fire 5')).toHaveCount(1);
  await retcon.button('All that can be done to Orc').click();
  await retcon.choose('Counters');
  await retcon.field('Name').fill('legendary');
  await retcon.field('Maximum').fill('3');
  await retcon.field('Comes back').selectOption('turn');
  await retcon.button('Add it').click();
  await retcon.button('Spend 1 legendary, 3 left').click();
  await retcon.button('Spend 1 legendary, 2 left').click();
  await retcon.button('Regain 1 legendary').click();
  await expect(retcon.button('Spend 1 legendary, 2 left')).toBeVisible();

  await retcon.button(/^Roll/).click();
  await retcon.button('A save').click();
  await retcon.button('Options').click();
  await retcon.field('Save').fill('dex');
  await retcon.field('Difficulty').fill('16');
  await retcon.field('Advantage').selectOption('advantage');
  await expect(page.getByRole('list', { name: 'Targets' })).toContainText('Orc');
  await expectAccessible(retcon);
  await retcon.button('Apply').click();
  await retcon.expectLogged('Dex save by Orc');

  await retcon.button('Condition').click();
  await retcon.field('Name').fill('held');
  await retcon.button('More options').click();
  await retcon.field('Kept up').selectOption('concentration');
  await retcon.field('Save ends').check();
  await retcon.field('Difficulty').fill('30');
  await retcon.button('Give to Orc').click();
  await expect(retcon.row('Orc')).toContainText('Held · save 30 ends it · while Ilse concentrates');
  await retcon.row('Ilse').click();
  await retcon.button('End concentrating on Ilse').click();
  await expect(retcon.row('Orc')).not.toContainText('Held');

  await retcon.command('field 12x8');
  await retcon.button('Spend 1 slot-3, 2 left').click();
  await goTo(retcon, 'party');
  await retcon.button('Spend 1 slot-3, 1 left').click();
  await retcon.button('Counters…').click();
  await retcon.button('Slot-3').click();
  await retcon.button('Remove it').click();
  await expect(retcon.button(/^Spend 1 slot-3/)).toBeHidden();
});

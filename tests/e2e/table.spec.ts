import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.skirmish());

test('the chance to hit shows before the roll, and follows the options', async ({ retcon }) => {
  await retcon.command('house centred-rolls on');
  await retcon.press('a');
  await expect(retcon.token('Goblin 1')).toContainText('84%');
  await retcon.button('Options').click();
  await retcon.field('Cover').fill('4');
  await expect(retcon.token('Goblin 1')).toContainText('38%');
  await retcon.token('Goblin 1').click({ modifiers: ['Shift'] });
  await expect(retcon.page.getByRole('status', { name: 'Odds' })).toContainText('38.4%');
});

test('a face that the die lacks is refused, and what was typed stays', async ({ retcon }) => {
  await retcon.typesFaces();
  await retcon.press('t', 'a', 'g', '3', '5', '7', 'Enter');
  await expect(retcon.page.getByRole('alert')).toHaveText('A d6 has no 7: its faces are 1 to 6.');
  await expect(retcon.field('Faces of 3d6')).toHaveValue('357');
  await retcon.press('Backspace', '6', 'Enter', '1', '0', 'Enter');
  await expect(retcon.row('Goblin 1')).toContainText('3 / 18');
  await retcon.expectLogged('1d10, typed');
});

test('damage to many is one step', async ({ retcon }) => {
  await retcon.press('d', '5', 'Shift+G', 'Shift+I', 'Enter');
  await expect(retcon.order).toContainText(['27 / 27', '13 / 18', '13 / 18']);
  await retcon.button('Undo: 5 damage to Goblin 1 and Goblin 2').click();
  await expect(retcon.order).toContainText(['27 / 27', '18 / 18', '18 / 18']);
});

test('a condition is given with a duration, ends on time, and can be ended by hand', async ({ retcon }) => {
  await retcon.press('ArrowDown', 'c', 'd', 'a');
  await retcon.field('Lasts').selectOption('start');
  await retcon.button('Give to Goblin 1').click();
  await expect(retcon.row('Goblin 1')).toContainText('Dazed · until Maren’s next turn starts');
  await retcon.press('n');
  expect((await retcon.table()).actions).toEqual(['Standard', 'Minor']);
  await retcon.press('n', 'n');
  await expect(retcon.row('Goblin 1')).not.toContainText('Dazed');

  await retcon.command('condition Maren "on fire" ongoing=2');
  await retcon.button('End on fire on Maren').click();
  await expect(retcon.row('Maren')).not.toContainText('On fire');
});

test('a refusal names its rule and can be overruled with a note', async ({ retcon }) => {
  await retcon.command('attack Maren "Goblin 1" dice 1,1,1');
  await retcon.press('a', 'i');
  await expect(retcon.page.getByRole('alert')).toHaveText('Maren has no standard action left.');
  await retcon.page.getByLabel('Why you allow it').fill('The chandelier');
  await retcon.press('Enter');
  await retcon.expectLogged(/Overruled\s*Maren has no standard action left.\s*The chandelier/);
});

test('actions trade down, and the DM can give one back', async ({ retcon }) => {
  await retcon.press('m', 'm');
  expect((await retcon.table()).actions).toEqual(['Minor']);
  await retcon.expectLogged('traded from standard');
  await retcon.button('Standard').click();
  expect((await retcon.table()).actions).toEqual(['Standard', 'Minor']);
});

test('creatures are edited, reordered and removed, and the fight ends', async ({ retcon }) => {
  await retcon.press('ArrowUp', 'Alt+ArrowUp', 'e');
  await retcon.field('Name').fill('<b>Snag</b>');
  await retcon.field('HP').fill('many');
  await retcon.press('Tab');
  await expect(retcon.page.getByText('HP must be a whole number, not “many”.')).toBeVisible();
  await retcon.enter('HP', '3');
  await expect(retcon.order).toContainText(['Maren', /<b>Snag<\/b>.*3 \/ 18/, 'Goblin 1']);

  await retcon.press('Delete');
  await retcon.command('damage gob 30');
  await retcon.endFight();
  await retcon.press('n');
  await expect(retcon.position).toHaveText('Fight 2 › Setting up');
  await expect(retcon.order).toHaveCount(1);
});

test('the command bar completes, previews, and says what is wrong', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.press('ControlOrMeta+k', 'd', 'a', 'Tab', 'g', 'Tab', '5');
  await expect(retcon.field('Command')).toHaveValue('damage "Goblin 1" 5');
  await expect(page.getByRole('status', { name: 'Preview' })).toContainText('18 → 13');
  await expect(retcon.row('Goblin 1')).toContainText('18 / 18');
  await retcon.enter('Command', 'damage gob 5');
  await expect(page.getByRole('alert')).toHaveText('“gob” could be Goblin 1 or Goblin 2.');
  await retcon.press('Escape', '?');
  await expect(page.getByRole('dialog', { name: 'Keys and commands' })).toContainText(
    'Give or end a condition',
  );
});

test('a house rule changed on the Rules screen is a step that can be undone', async ({ retcon }) => {
  await retcon.button('Rules').click();
  await retcon.field('Centred rolls').check();
  await retcon.button('Undo: Centred rolls: on').click();
  await expect(retcon.field('Centred rolls')).not.toBeChecked();
});

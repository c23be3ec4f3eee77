import { expect, test } from './fixture';

test('the panels give rolled hit points, a damage type, half, and a length of time', async ({ retcon }) => {
  await retcon.load(`campaign craftsmen
    add Maren party init=20
    add Orc foes hp=40 init=10 resist="fire 5"
    start`);

  await retcon.press('ArrowDown', 'd');
  await retcon.field('Amount').fill('28');
  await retcon.field('Damage type').pressSequentially('fire');
  await retcon.field('Half, rounded down').check();
  await retcon.button('Apply to Orc').click();
  await expect(retcon.row('Orc')).toContainText('31 / 40');

  await retcon.clickLogLine('Orc takes 9 fire damage');
  await retcon.press('r');
  await retcon.field('Half').uncheck();
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Orc')).toContainText('17 / 40');

  await retcon.row('Orc').click();
  await retcon.press('c');
  await retcon.field('Name').fill('seared');
  await retcon.field('Lasts').selectOption('time');
  await retcon.field('How long').fill('10 minutes');
  await retcon.field('Damage a turn').fill('7');
  await retcon.field('Damage type').fill('fire');
  await retcon.button('Give to Orc').click();
  await expect(retcon.row('Orc')).toContainText('Seared · 7 fire damage a turn · 10 minutes left');

  await retcon.button(/^Add/).first().click();
  await retcon.field('Name, or a number and a name').fill('2 Gnoll');
  await retcon.field('HP').fill('1d2+90');
  await retcon.button('Add to the foes').click();
  await expect(retcon.row('Gnoll 2')).toContainText(/(9[12]) \/ \1/);
});

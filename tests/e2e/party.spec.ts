import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixture';

const PARTY = `campaign craftsmen
add Maren party str=6 con=4 weapon=1d10,strong weapon-name=Axe
add Tobbin party dex=5 int=2 con=3`;

test('a sheet explains itself, keeps a pack and a purse, and prints', async ({ retcon }) => {
  await retcon.load(PARTY);
  const { page } = retcon;
  await retcon.press('ControlOrMeta+3');
  await page.getByText('Prowess').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Strength 6 + Dexterity 0');
  await page.mouse.move(0, 0);
  await retcon.button('Edit').focus();
  await retcon.press('Shift+Tab', 'Shift+Tab');
  await expect(page.getByRole('tooltip')).toContainText('15 + 3 × Constitution 4');

  await page.getByRole('tab', { name: 'Pack and purse' }).click();
  await retcon.enter('Gold to add or take', '-3');
  await expect(page.getByRole('alert')).toHaveText('Maren cannot pay that from a purse that holds nothing.');
  await retcon.enter('Gold to add or take', '+12');
  await retcon.enter('Item', 'dagger');
  await retcon.button('Equip Dagger: Main hand').click();
  await retcon.field('Hand Axe to').selectOption('Tobbin');
  await retcon.expectLogged('Maren hands Tobbin Axe');
  await expect(page.getByRole('region', { name: 'In use' })).toContainText('Dagger');
  await expect(page.getByRole('region', { name: 'Purse' })).toContainText('12 gold');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await retcon.command('condition Maren slowed', 'secretly condition Maren cursed');
  const paper = await page.evaluateHandle(() => {
    const caught = { text: '' };
    const look = () => (caught.text ||= document.querySelector('.printout')?.textContent ?? '');
    new MutationObserver(look).observe(document.body, { childList: true });
    return caught;
  });
  const file = await retcon.willSaveAs('Maren.pdf');
  await retcon.button('PDF').click();
  await expect(() => expect(readFileSync(file, 'latin1')).toMatch(/^%PDF.*\/Count 1\b/s)).toPass();
  const { text } = await paper.jsonValue();
  expect(text).toMatch(/slowed/i);
  expect(text).not.toMatch(/cursed/i);

  await retcon.field('Tobbin is here tonight').click();
  await retcon.press('ControlOrMeta+1');
  await expect(retcon.order).toHaveCount(1);
});

test('notes have their own undo, stay text, close a night, and are found', async ({ retcon }) => {
  await retcon.load(`${PARTY}\nnight start\ngain Tobbin "Abbot’s seal"\nnote The abbot cannot be bribed`);
  let { page } = retcon;
  await retcon.press('ControlOrMeta+3', 'd', '5', 'Enter');
  await page.getByRole('tab', { name: 'Story and notes' }).click();
  await page.getByRole('textbox', { name: 'Backstory' }).click();
  await retcon.type('Raised by the **abbot** <img src=x> [here](https://example.org)');
  await retcon.press('Escape');
  const backstory = page.getByRole('textbox', { name: 'Backstory' });
  await expect(backstory).toHaveText('Raised by the abbot <img src=x> [here](https://example.org)');
  await expect(backstory.locator('strong')).toHaveText('abbot');

  await retcon.press('ControlOrMeta+z');
  await expect(backstory).not.toContainText('abbot');
  await retcon.press('ControlOrMeta+Shift+z');
  await page.getByRole('tab', { name: 'Story and notes' }).click();
  await retcon.button('Undo: 5 damage to Maren').click();
  await expect(backstory).toContainText('abbot');

  await retcon.button('End the night').click();
  await page
    .getByRole('article', { name: 'Game night 1' })
    .getByRole('button', { name: /^Click to write/ })
    .click();
  await retcon.type('They left the abbot tied up.');
  await retcon.press('ControlOrMeta+1');
  page = await retcon.restart();

  await retcon.press('ControlOrMeta+f');
  await retcon.type('ABBOT');
  await expect(page.getByRole('option')).toContainText([
    'Abbot’s seal',
    'cannot be bribed',
    'Maren: backstory',
    'Game night 1',
  ]);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await retcon.press('Enter');
  await expect(retcon.side).toContainText('Tobbin’s pack');
  await retcon.button('Open in Party').click();
  await expect(page.getByRole('article', { name: 'Sheet of Tobbin' })).toContainText('Abbot’s seal');
});

test('the clock’s tabs pass no time, and a new note is typed straight through', async ({ retcon }) => {
  await retcon.load(PARTY);
  const { page } = retcon;
  await page.getByTestId('clock').click();
  await page.getByRole('tab', { name: 'Rest' }).click();
  await retcon.field('How long').fill('3 hours');
  await expect(page.getByTestId('clock')).toHaveText('Day 1, 08:00');
  await retcon.press('Enter');
  await expect(page.getByTestId('clock')).toHaveText('Day 1, 11:00');

  await retcon.press('ControlOrMeta+9', 'n');
  await retcon.type('Plot');
  await retcon.press('Enter');
  await retcon.type('The Gnöll did it');
  await retcon.press('ControlOrMeta+f');
  await retcon.type('gnoll');
  await expect(page.getByRole('option')).toHaveText([/Plot\s*Note\s+The Gnöll did it/]);
});

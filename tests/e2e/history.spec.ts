import { readFileSync } from 'node:fs';
import { PILLAR } from '../support/scenes';
import { expect, test } from './fixture';

test('a replay shows the table as it was, writes nothing, and one key returns to now', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`${PILLAR}\nmove Maren to 5,5`);
  const now = await retcon.table();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await retcon.press('ArrowLeft');
  await timeline.click({ position: { x: 24 * 2.5, y: 30 } });
  await expect(retcon.position).toHaveText(/The past\s*Round 1 › Goblin 2/);
  await expect(retcon.row('Ysolde')).toContainText('12 / 21');
  expect(await retcon.place('Maren')).toBe('5,6');

  await retcon.press('n', 'ControlOrMeta+z');
  await retcon.drag([9, 2], [8, 1]);
  await expect(page.getByRole('alert')).toContainText('This is the past');
  await retcon.field('Speed').selectOption('8');
  await retcon.press('Space');
  await expect(timeline).toHaveAttribute('aria-valuenow', '16');
  await retcon.press('Escape');
  expect(await retcon.table()).toEqual(now);
  await expect(retcon.button('Undo: Maren moves')).toBeVisible();

  await retcon.press('ArrowLeft', 'ArrowLeft', 'Shift+Backspace');
  await expect(retcon.button('Undo: Rewind to step 14')).toBeVisible();
  await expect(retcon.row('Ogre')).toContainText('60 / 60');
  await retcon.press('ControlOrMeta+z');
  await expect.poll(() => retcon.table()).toEqual(now);
});

test('a number or a condition says why, and leads to the step', async ({ retcon }) => {
  await retcon.load(PILLAR);
  const why = retcon.page.getByRole('region', { name: 'Why' });
  await retcon.row('Ysolde').getByTitle('Fleeing the light').click();
  await retcon.choose('Why?');
  await expect(why.getByRole('listitem')).toHaveText([
    /rolls 2.*−2 \/ 21/,
    /Ogre attacks.*−1 \/ 21/,
    /Goblin 2 attacks.*12 \/ 21/,
  ]);
  await retcon.press('Escape');
  await retcon.token('Ysolde').click();
  await retcon.side.getByText('Reflex').click();
  await expect(why.getByRole('listitem')).toHaveText([/Add Ysolde/]);
  await retcon.row('Ogre').getByText('46').click();
  await why.getByRole('button', { name: 'Amend' }).click();
  await expect(retcon.page.getByRole('heading', { name: 'Maren attacks Ogre' })).toBeVisible();
});

test('History searches, filters, and shows what was undone', async ({ retcon }) => {
  await retcon.load(`${PILLAR}\ndamage Ogre 5\nundo`);
  await retcon.press('ControlOrMeta+2');
  const steps = retcon.page.getByRole('region', { name: 'Steps' }).getByRole('button');
  await retcon.field('Creature').selectOption('Ogre');
  await retcon.field('Kind of step').selectOption('health');
  await expect(steps).toHaveText([/Ogre attacks Ysolde/, /Maren attacks Ogre/]);
  await retcon.field('Show undone and replaced steps').check();
  await expect(steps.last()).toContainText(/Undone\s*5 damage to Ogre/);
  await retcon.press('ArrowUp');
  await expect(retcon.row('Ysolde')).toContainText('−1 / 21');
  await retcon.press('ControlOrMeta+Shift+f');
  await retcon.type('dragon');
  await retcon.button('Clear the filters').click();
  await retcon.press('Escape');
  await expect(retcon.latest).toBeVisible();
});

test('a contest waits while play goes on, and its ruling comes up the next time', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(PILLAR);
  const contests = page.getByRole('region', { name: 'Open contests' });
  await retcon.showTab('Log');
  await retcon.press('k', 'n', 'ControlOrMeta+z', 'n');
  await expect(contests).toContainText('Maren attacks Ogre');
  await contests.getByRole('button', { name: 'Uphold' }).click();
  await retcon.type('Smoke gives no concealment');
  await retcon.enter('Tags', 'Concealment');
  await expect(contests).toBeHidden();

  await retcon.press('a');
  await retcon.button('Options').click();
  await retcon.field('Concealment').fill('2');
  await expect(page.getByRole('region', { name: 'Earlier rulings' })).toContainText(
    'Smoke gives no concealment',
  );
  await retcon.press('Escape', 'j');
  await retcon.type('The ford is waist deep');
  await retcon.press('Enter', 'ControlOrMeta+2');
  await page.getByRole('tab', { name: 'Rulings book' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);
  await retcon.field('Search the rulings').fill('smoke');
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.getByRole('article').getByText('Smoke gives').click();
  await expect(retcon.position).toContainText('Round 1 › Maren');
  await retcon.press('ControlOrMeta+z');
  await expect(contests).toBeVisible();
});

test('a fight that was paused and resumed is one chapter', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`campaign freeform
add Ada party hp=20
add Ogre foes hp=30
start
damage Ogre 4
pause
add Wolf foes hp=9
start
damage Wolf 2
unpause
damage Ogre 5`);
  await retcon.press('ControlOrMeta+2');
  await page.getByRole('combobox').filter({ hasText: 'Fight 1' }).selectOption('fight 1');
  const main = page.getByRole('main');
  await expect(main).toContainText(/Ogre takes 4[^]*Ogre takes 5/);
  await expect(main).not.toContainText('Wolf takes 2');
  await page.getByRole('tab', { name: 'Recap' }).click();
  await expect(page.getByRole('heading', { name: /^Fight/ })).toHaveText(['Fight 1']);
  await expect(main).toContainText(/Ogre takes 4[^]*Ogre takes 5/);
});

test('a recap is exported for the DM and for players', async ({ retcon }) => {
  await retcon.load(`${PILLAR}\nadd Lurker foes hp=9 hidden`);
  await retcon.press('ControlOrMeta+2');
  await retcon.page.getByRole('tab', { name: 'Recap' }).click();
  await expect(retcon.page.getByRole('img', { name: 'Hit points by round' })).toHaveJSProperty(
    'complete',
    true,
  );
  const exported = async (button: string) => {
    const file = await retcon.willSaveAs(button);
    await retcon.button(button).click();
    await retcon.page.getByText('Exported.').waitFor();
    return readFileSync(file, 'utf8');
  };
  expect(await exported('Export as a web page')).toMatch(/<svg[^]*Lurker[^]*Ogre: 60 → 46/);
  await retcon.page.getByRole('radio', { name: 'The players' }).check();
  const markdown = await exported('Export as Markdown');
  expect(markdown).toContain('| Ogre | Foes | 13 | – |');
  expect(markdown).not.toMatch(/Lurker|46/);
});

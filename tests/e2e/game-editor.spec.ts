import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from './fixture';
import { goTo } from './forms';
import type { Retcon } from './retcon';

const section = ({ page }: Retcon, name: string) => page.getByRole('region', { name, exact: true });
const fieldIn = (form: Locator, label: string) => form.getByLabel(label, { exact: true });
const tab = ({ page }: Retcon, name: string) => page.getByRole('tab', { name });
const draft = ({ page }: Retcon) => page.getByRole('status', { name: 'Draft' });

async function fill(form: Locator, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await fieldIn(form, label).fill(text);
}

/** Adds an entry to a list, and gives its form. */
async function add(retcon: Retcon, list: string, fields: Record<string, string>) {
  await section(retcon, list)
    .getByRole('button', { name: /^Add a/ })
    .click();
  const entry = section(retcon, list).getByRole('listitem').last();
  await fill(entry, fields);
  return entry;
}

test('a pool game is built from nothing, forecast, played and amended, and a rename is undone', async ({
  retcon,
}) => {
  const { page } = retcon;
  const sheet = section(retcon, 'Live sheet');
  await retcon.createCampaign('Derelict', 'Freeform');
  await retcon.button('Game').click();
  await retcon.button('Start from…').click();
  await retcon.choose('Nothing');

  await add(retcon, 'Stats', { Name: 'might', 'Starts as': '2' });
  const formula = fieldIn(await add(retcon, 'Derived figures', { Name: 'guard' }), 'Formula');
  for (const [text, problem] of Object.entries({
    'mihgt/2': /Did you mean might/,
    'guard+1': /circle: guard, which needs guard/,
    '4/might': /divides by zero whenever might is 0/,
  })) {
    await formula.fill(text);
    await expect(formula).toHaveAccessibleDescription(problem);
  }
  const stress = await add(retcon, 'Tracks and counters', { Name: 'stress', Maximum: '6' });
  await fieldIn(stress, 'Takes harm').selectOption('type');

  await tab(retcon, 'Tests').click();
  await expect(tab(retcon, 'Sheet')).toContainText('1 problem');
  await retcon.button('Apply').click();
  await expect(formula).toBeFocused();
  await formula.fill('max(1, might/2)');
  await expect(sheet).toContainText(/Stress\s*0 \/ 6.*Guard\s*1/s);

  await tab(retcon, 'Tests').click();
  const attacks = section(retcon, 'Attacks');
  await attacks.getByRole('button', { name: /^More/ }).click();
  await fill(attacks, {
    Roll: '(skill+bonus)d6>=5',
    'Rolled with': 'might',
    'The number': 'target.guard',
    'On a miss, the attacker takes': '1',
    'Type of that harm': 'stress',
  });
  await tab(retcon, 'Harm').click();
  await retcon.field('A hit deals').fill('2+margin');
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText(
    /Hit\s*55\.6%\s*Miss\s*44\.4%\s*A hit deals 2\.2/,
  );
  await retcon.button('Throw it').click();
  await expect(page.getByRole('status', { name: 'The throw' })).toContainText('Against guard 1');
  await retcon.button('Apply').click();
  await expect(draft(retcon)).toContainText('This is the game in play');

  await retcon.command('add Ada party hp=6 might=3');
  await goTo(retcon, 'bestiary', '+n');
  await fill(page.getByRole('dialog'), { Name: 'Crawler', HP: '4' });
  await retcon.button('Make it').click();
  await goTo(retcon, 'encounters', 'New fight');
  await retcon.enter('Add foes', 'crawler');
  await expect(page.getByTestId('fights')).toHaveText(/^[1-9][\d,]* fights/, { timeout: 30_000 });
  await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(/\w/);
  await retcon.button('Run it').click();
  await retcon.command('init Ada 20', 'init Crawler 1', 'start', 'attack Ada Crawler dice 2,3,4');
  await retcon.expectLogged('Ada takes 1 stress');

  await retcon.clickLogLine('Ada misses Crawler');
  await retcon.press('r');
  await page.getByLabel(/d6 number 1$/).fill('6');
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Crawler')).toContainText(/2\s*\/\s*4/);
  await retcon.showTab('Log');
  await expect(retcon.log).not.toContainText('Ada takes 1 stress');

  await goTo(retcon, 'game', '#Round');
  await expect(page.locator('[data-now]')).toContainText('The creature acts');
  await tab(retcon, 'Sheet').click();
  await retcon.field('Whose sheet').selectOption('Ada');
  await retcon.button(/^might/).click();
  await fill(section(retcon, 'Stats'), { Name: 'brawn' });
  await expect(draft(retcon)).toContainText('might becomes brawn. Values are kept');
  await retcon.button('Apply').click();
  await expect(section(retcon, 'Derived figures')).toContainText('max(1, brawn/2)');
  await goTo(retcon, 'table');
  await retcon.showTab('Stat block');
  await expect(retcon.side).toContainText(/Brawn\s*3/);
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.side).toContainText(/Might\s*3/);
});

test('a campaign begins at a starting point, whose file goes out and comes back with a problem', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.button('New campaign').click();
  await retcon.field('Name').fill('Derelict');
  await page.getByRole('radio', { name: 'Freeform' }).check();
  await page.getByRole('radio', { name: 'A d6 success pool' }).check();
  await retcon.button('Create').click();
  await retcon.position.waitFor();
  await goTo(retcon, 'bestiary');
  await expect(page.getByRole('main')).toContainText('Vent Crawler');

  await goTo(retcon, 'rules', 'Edit the game');
  const file = await retcon.willSaveAs('pool.yaml');
  await retcon.button('Export').click();
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toContain('weapon+margin');
  writeFileSync(file, readFileSync(file, 'utf8').replace('weapon+margin', 'wepon+margin'));
  await retcon.field('A game’s file').setInputFiles(file);
  await expect(draft(retcon)).toContainText('Not applied yet: harm.');

  // The sections that the draft leaves alone follow the log.
  await retcon.command('stat luck default=1');
  await goTo(retcon, 'game');
  await expect(section(retcon, 'Stats')).toContainText('luck');
  await retcon.button('1 problem to mend first').click();
  await expect(retcon.field('A hit deals')).toHaveAccessibleDescription(/Did you mean weapon/);
  await retcon.button('Discard').click();
  await expect(retcon.field('A hit deals')).toHaveValue('weapon+margin');
  await retcon.button('Take that back').click();
  await expect(retcon.field('A hit deals')).toHaveValue('wepon+margin');
});

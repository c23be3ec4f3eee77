import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

test('the sample is one click from a fight', async ({ retcon }) => {
  await retcon.playSample();
  await expect(retcon.position).toHaveText('Surprise round › Ysolde');
});

test('a campaign needs a name, and is offered centred rolls with both figures', async ({ retcon }) => {
  await retcon.menu('new-campaign');
  await expect(retcon.page.getByRole('form')).toContainText(/99\.5%.*63\.4%/);
  await retcon.button('Create').click();
  await expect(retcon.page.getByRole('alert')).toHaveText('The name cannot be empty.');
});

test('campaigns are renamed, archived, restored and opened, each as it was left', async ({ retcon }) => {
  await retcon.skirmish();
  const skirmish = await retcon.table();
  await retcon.button('Campaigns').click();
  await retcon.createCampaign('Second', 'Freeform');
  await retcon.button('Campaigns').click();

  const shelf = (name: string) => retcon.page.getByRole('listitem', { name });
  await shelf('Skirmish').getByRole('button', { name: 'Rename' }).click();
  await retcon.page.keyboard.type('Fridays\n');
  await shelf('Fridays').getByRole('button', { name: 'Archive' }).click();
  await shelf('Fridays').getByRole('button', { name: 'Unarchive' }).click();
  await shelf('Fridays').getByRole('button', { name: 'Open' }).click();
  await retcon.position.waitFor();
  expect(await retcon.table()).toEqual(skirmish);

  await retcon.restart();
  await expect(retcon.page.getByRole('heading', { level: 1 })).toHaveText('Fridays');
});

test('a Freeform fight keeps temporary HP and durations', async ({ retcon }) => {
  await retcon.createCampaign('Anything', 'Freeform');
  await retcon.press('+', 'A', 'Enter');
  await expect(retcon.page.getByRole('alert')).toContainText('needs hit points');
  await retcon.field('HP').fill('20');
  await retcon.field('Initiative').and(retcon.page.getByRole('textbox')).fill('30');
  await retcon.press('Enter');
  await retcon.command('add Wolf foes hp=11 defence=13', 'start', 'condition Wolf poisoned for 1 round');
  await retcon.press('Shift+H', '5', 'a', '8', 'a');
  await expect(retcon.row('A')).toContainText('17 / 20');
  await retcon.press('a');
  await expect(retcon.token('Wolf')).toContainText('40%');
  await retcon.press('Escape', 'n');
  await expect(retcon.row('Wolf')).toContainText('Poisoned');
  await retcon.press('n');
  await expect(retcon.row('Wolf')).not.toContainText('Poisoned');
});

test('an exported campaign imports whole, and a cut one is refused by name', async ({ retcon }) => {
  const file = join(retcon.dataFolder, 'skirmish.retcon');
  await retcon.app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, file);
  await retcon.skirmish();
  const before = await retcon.table();
  await retcon.menu('export');
  await expect(() => readFileSync(file)).toPass();

  await retcon.menu('import');
  await expect(retcon.page.getByRole('heading', { level: 1 })).toHaveText('Skirmish (imported)');
  expect(await retcon.table()).toEqual(before);

  writeFileSync(file, readFileSync(file, 'utf8').slice(0, -40));
  await retcon.menu('import');
  await expect(retcon.page.getByRole('alert')).toContainText(
    'skirmish.retcon was not imported. Record 4 is damaged.',
  );
});

test('a double click, or Enter twice, does a thing once', async ({ retcon }) => {
  const { page } = retcon;
  const rows = page.getByRole('listitem').filter({ has: retcon.button('Export') });
  /** Slow enough that the first click's work may be over before the second comes. */
  const twice = (name: string) => retcon.button(name).first().dblclick({ delay: 120 });
  async function shelf() {
    await retcon.position.waitFor();
    await retcon.saved();
    await retcon.menu('campaigns');
    await retcon.settled();
  }

  await twice('Play the sample');
  await shelf();
  await retcon.button('New campaign').click();
  await retcon.field('Name').fill('Clicked');
  await retcon.button('Create').dblclick();
  await shelf();
  await retcon.button('New campaign').click();
  await retcon.field('Name').fill('Entered');
  await page
    .getByRole('form')
    .evaluate((form: HTMLFormElement) => (form.requestSubmit(), form.requestSubmit()));
  await shelf();
  await expect(rows).toHaveCount(3);

  await twice('Back up now');
  await expect(page.getByText('Made by you').first()).toBeVisible();
  await twice('Restore');
  await expect(page.getByRole('alert')).toContainText('Entered is as it was');
  await retcon.settled();
  await expect(page.getByText(/^(Made by you|Before a restore)$/)).toHaveText([
    'Before a restore',
    'Made by you',
  ]);

  const dialogs = await retcon.app.evaluateHandle(({ dialog }) => {
    const shown: string[] = [];
    dialog.showOpenDialog = async () => (shown.push('open'), { canceled: true, filePaths: [] });
    dialog.showSaveDialog = async () => (shown.push('save'), { canceled: true, filePath: '' });
    return shown;
  });
  await twice('Import a file');
  await twice('Export');
  await twice('Archive');
  await expect(retcon.button('Unarchive')).toHaveCount(1);
  expect(await dialogs.jsonValue()).toEqual(['open', 'save']);

  await retcon.button('Open').first().click();
  await retcon.button('Bestiary').click();
  await twice('Duplicate');
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.button(/^Undo:/)).toHaveCount(0);
});

test('with the clock set back, the campaign that was opened last still reopens', async ({ retcon }) => {
  await retcon.createCampaign('Earlier');
  await retcon.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 2 * 3_600_000;
  });
  await retcon.menu('campaigns');
  await retcon.createCampaign('Later');
  await retcon.restart();
  await expect(retcon.page.getByRole('heading', { level: 1 })).toHaveText('Later');
});

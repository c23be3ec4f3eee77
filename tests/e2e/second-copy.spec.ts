import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import { refusedStart } from './refused-start';
import { Retcon } from './retcon';

const inData = (retcon: Retcon, ...names: string[]) => join(retcon.dataFolder, ...names);
const mirrorOf = (retcon: Retcon) =>
  inData(
    retcon,
    'campaigns',
    readdirSync(inData(retcon, 'campaigns')).find((name) => name.endsWith('.jsonl'))!,
  );
const status = (retcon: Retcon) => retcon.page.getByTestId('save-status');
const alert = (retcon: Retcon, text: string) => retcon.page.getByRole('alert').filter({ hasText: text });

async function meanwhile(retcon: Retcon, mishap: () => void) {
  await retcon.saved();
  await retcon.kill();
  mishap();
  await retcon.launch();
}

test('a deleted database comes back whole, and a changed byte in the mirror is mended', async ({
  retcon,
}) => {
  await retcon.skirmish();
  await retcon.command('damage "Goblin 1" 5');
  await retcon.token('Maren').click();
  await retcon.press('e');
  await retcon.field('Picture').setInputFiles('build/icon.png');
  await retcon.page.getByRole('img', { name: 'Its token' }).waitFor();
  await retcon.field('Name').press('Enter');
  const table = await retcon.table();
  await retcon.menu('campaigns');
  await retcon.button('Rename').click();
  await retcon.enter('New name', 'Fridays');
  await retcon.button('Open').click();
  await retcon.position.waitFor();

  await meanwhile(retcon, () => rmSync(inData(retcon, 'IndexedDB'), { recursive: true }));
  await expect(alert(retcon, 'Fridays (6 steps) was not in Retcon’s database')).toBeVisible();
  expect(await retcon.table()).toEqual(table);
  await expect(retcon.token('Maren').locator('img')).toHaveJSProperty('naturalWidth', 256);

  const sound = readFileSync(mirrorOf(retcon), 'utf8');
  await meanwhile(retcon, () => writeFileSync(mirrorOf(retcon), sound.replace('Maren', 'Karen')));
  await expect(alert(retcon, 'was damaged, and has been written again')).toBeVisible();
  await retcon.settled();
  expect(readFileSync(mirrorOf(retcon), 'utf8').split('\n').slice(1)).toEqual(sound.split('\n').slice(1));
  const [aside] = readdirSync(inData(retcon, 'set-aside'));
  expect(readFileSync(inData(retcon, 'set-aside', aside), 'utf8')).toContain('Karen');
  expect(await retcon.table()).toEqual(table);
});

test('an unwritable folder and a full disk show at once, and the copy catches up', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.saved();
  await retcon.settled();
  const [folder, log] = [inData(retcon, 'campaigns'), mirrorOf(retcon)];
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await retcon.command('damage Maren 1');
  await expect(alert(retcon, 'A file stands where a folder should be.')).toContainText('“campaigns”');
  await expect(status(retcon)).toHaveText('One copy saved');
  const shown = await retcon.app.evaluateHandle(({ shell }) => {
    const paths: string[] = [];
    shell.openPath = async (path) => (paths.push(path), '');
    return paths;
  });
  await retcon.button('Show the folder').click();
  await expect.poll(() => shown.jsonValue()).toEqual([retcon.dataFolder]);
  await retcon.command('damage Maren 2');
  rmSync(folder);
  await retcon.settled();
  expect(readFileSync(log, 'utf8').trimEnd().split('\n')).toHaveLength(7);
  expect(readFileSync(log.slice(0, -1), 'utf8')).toContain('Skirmish');

  if (process.platform !== 'linux') return;
  renameSync(log, `${log}.kept`);
  symlinkSync('/dev/full', log);
  await retcon.command('damage Maren 3');
  await expect(alert(retcon, 'The disk is full.')).toBeVisible();
  renameSync(`${log}.kept`, log);
  await retcon.settled();
  await retcon.saved();
  await expect(retcon.page.getByRole('alert')).toHaveCount(0);
  expect(readFileSync(log, 'utf8').trimEnd().split('\n')).toHaveLength(8);
});

test('a database that is wiped during play is refilled, and the Table stays open', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.saved();
  await retcon.settled();
  const position = await retcon.position.elementHandle();
  await retcon.app.evaluate(({ session }) =>
    session.defaultSession.clearStorageData({ storages: ['indexdb'] }),
  );
  await retcon.command('damage Maren 1');
  await expect(alert(retcon, 'was not in Retcon’s database')).toBeVisible();
  await retcon.saved();
  await retcon.settled();
  expect(await position!.evaluate(({ isConnected }) => isConnected)).toBe(true);
  const table = await retcon.table();
  await meanwhile(retcon, () => rmSync(mirrorOf(retcon)));
  expect(await retcon.table()).toEqual(table);
});

test('steps that neither copy takes are counted, and Try now saves them', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.saved();
  await retcon.settled();
  const folder = inData(retcon, 'campaigns');
  renameSync(folder, `${folder}.kept`);
  writeFileSync(folder, '');
  const mend = await retcon.page.evaluateHandle(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return () => void (IDBObjectStore.prototype.add = add);
  });
  await retcon.command('damage Maren 1', 'next');
  await expect(status(retcon)).toHaveText('Not saved');
  await expect(alert(retcon, '2 steps are not saved. The disk is full.')).toBeVisible();

  rmSync(folder);
  renameSync(`${folder}.kept`, folder);
  await retcon.button('Try now').click();
  await expect(status(retcon)).toHaveText('One copy saved');
  expect(readFileSync(mirrorOf(retcon), 'utf8').trimEnd().split('\n')).toHaveLength(7);
  await mend.evaluate((it) => it());
  await retcon.saved();
  await expect(retcon.page.getByRole('alert')).toHaveCount(0);
});

test('a data folder that cannot be written is named, with the cause', async ({ retcon }) => {
  writeFileSync(inData(retcon, 'a file'), '');
  const folder = inData(retcon, 'a file', 'data');
  const { printed, stayed } = await refusedStart(new Retcon(folder));
  expect(printed).toContain(
    `cannot write to its data folder. A file stands where a folder should be.\n\n${folder}`,
  );
  expect(stayed).toBe(true);
});

test('a restore first saves what is there, and copies that diverge are both kept', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.settled();
  const before = await retcon.table();
  await retcon.menu('campaigns');
  await retcon.button('Back up now').click();
  await expect(retcon.page.getByText('Made by you')).toBeVisible();
  await retcon.button('Open').click();
  await retcon.position.waitFor();
  await retcon.command('damage Maren 9', 'next');
  await retcon.saved();
  const later = await retcon.table();
  cpSync(mirrorOf(retcon), inData(retcon, 'later'));

  await retcon.menu('campaigns');
  await retcon.button(/^Show \d backups?$/).click();
  const backups = retcon.page.getByRole('group', { name: 'Backups of Skirmish' }).getByRole('listitem');
  await backups.filter({ hasText: 'Made by you' }).getByRole('button', { name: 'Restore' }).click();
  await expect(backups.filter({ hasText: 'Before a restore' })).toContainText('6 steps');
  await expectAccessible(retcon);
  await retcon.button('Open').click();
  await retcon.position.waitFor();
  expect(await retcon.table()).toEqual(before);

  await retcon.command('damage "Goblin 2" 1');
  await meanwhile(retcon, () => cpSync(inData(retcon, 'later'), mirrorOf(retcon)));
  const side = (name: string) => retcon.page.getByRole('dialog').getByRole('region', { name });
  await expect(side('In the database')).toContainText('1 step of its own');
  await expect(side('In the database').getByRole('listitem')).toHaveText(['1 damage to Goblin 2']);
  await expect(side('In the second copy')).toContainText('2 steps of its own');
  await expectAccessible(retcon);
  await side('In the second copy').getByRole('button').click();
  await expect.poll(() => retcon.table()).toEqual(later);
  await retcon.menu('campaigns');
  await expect(retcon.page.getByRole('listitem', { name: 'Skirmish (first copy)' })).toBeVisible();
});

test('a crashed window reloads to the same turn, blanks the TV, and does not loop', async ({ retcon }) => {
  await retcon.skirmish();
  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  await retcon.command('next');
  await expect(tv.locator('body')).toContainText('Maren');
  await retcon.saved();
  const position = await retcon.position.textContent();

  // Playwright gives up on a page that has crashed, so this one is read through the main process.
  const dm = await retcon.app.browserWindow(retcon.page);
  const shown = (): Promise<string> =>
    dm.evaluate(({ webContents }) => webContents.executeJavaScript('document.body.textContent'));
  const crash = (until: 'loaded' | 'gone' = 'loaded') =>
    dm.evaluate(({ webContents }, event) => {
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((done) =>
        webContents.once(event === 'gone' ? 'render-process-gone' : 'did-finish-load', () => done(null)),
      );
    }, until);

  await crash();
  await expect.poll(shown).toContain('The window crashed, and is back');
  expect(await shown()).toContain(position);
  expect(await shown()).toContain('TV: blank');
  await expect(tv.locator('body')).not.toContainText('Maren');

  await crash();
  await crash();
  await expect.poll(shown).toContain('no campaign has been opened');
  expect(await shown()).not.toContain(position);

  const asked = await retcon.app.evaluateHandle(({ dialog }) => {
    const messages: string[] = [];
    dialog.showMessageBox = (...given: unknown[]) =>
      new Promise(() => messages.push((given[1] as { message: string }).message));
    return messages;
  });
  await crash('gone');
  expect(await asked.jsonValue()).toEqual(['Retcon’s window keeps crashing.']);
});

test('a campaign that has lost both copies is offered from its backups', async ({ retcon }) => {
  await retcon.skirmish();
  const table = await retcon.table();
  await retcon.menu('campaigns');
  await retcon.button('Back up now').click();
  await expect(retcon.page.getByText('Made by you')).toBeVisible();
  await retcon.settled();
  await retcon.kill();
  for (const folder of ['IndexedDB', 'campaigns']) rmSync(inData(retcon, folder), { recursive: true });
  await retcon.launch();
  await expect(retcon.page.getByText('None is left, but there are backups.')).toBeVisible();
  await retcon.button('Restore').first().click();
  await retcon.button('Open').click();
  await expect.poll(() => retcon.table()).toEqual(table);
});

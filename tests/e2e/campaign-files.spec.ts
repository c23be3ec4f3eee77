import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCampaignFile, writeCampaignFile, type CampaignFile } from '#shared/formats/campaign-file';
import { FORMAT } from '#shared/log/records';
import { notesLog } from '../support/long-log';
import { freeform } from '../support/table';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const URL = `data:image/png;base64,${readFileSync('build/icon.png', 'base64')}`;
const HASH = createHash('sha256').update(URL).digest('hex');
const pictures = { [HASH]: URL };
const { records } = freeform(`add Ada party hp=9 picture=${HASH}\nadd Orc foes hp=9\nstart\ndamage Orc 4`);
const NOTHING = { campaigns: 0, pages: 0, checkpoints: 0, pictures: 0, imports: 0, importedPictures: 0 };

function fileOf(retcon: Retcon, campaign: Partial<CampaignFile> & { name: string }) {
  const file = join(retcon.dataFolder, `${campaign.name}.retcon`);
  writeFileSync(file, writeCampaignFile({ system: 'freeform', records, pictures, ...campaign }));
  return file;
}

async function exported(retcon: Retcon) {
  const file = await retcon.willSaveAs(`${crypto.randomUUID()}.retcon`);
  await retcon.menu('export');
  await expect.poll(() => existsSync(file)).toBe(true);
  return readCampaignFile(readFileSync(file, 'utf8'));
}

const anonymous = (log: readonly object[]) => log.map((record) => ({ ...record, campaign: '' }));
const title = ({ page }: Retcon) => page.getByRole('heading', { level: 1 });

/** How many rows each of these stores has. */
const rows = ({ page }: Retcon, stores = Object.keys(NOTHING)) =>
  page.evaluate(async (names) => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const stored = (await result(indexedDB.open('retcon'))).transaction(names);
    const counts = names.map(async (name) => [name, await result(stored.objectStore(name).count())]);
    return Object.fromEntries(await Promise.all(counts));
  }, stores);

/** Starts an import that stalls before its last writes, until the page hears "go-on". */
async function stalledImport(retcon: Retcon, file: string) {
  await retcon.page.evaluate(async () => {
    const request = indexedDB.open('retcon');
    await new Promise((opened) => (request.onsuccess = opened));
    const store = request.result.transaction('checkpoints', 'readwrite').objectStore('checkpoints');
    let isHeld = true;
    addEventListener('go-on', () => (isHeld = false));
    const hold = () => isHeld && (store.count().onsuccess = hold);
    hold();
  });
  await retcon.willOpen(file);
  await retcon.button('Import a file').click();
  await expect
    .poll(() => rows(retcon, ['pages', 'importedPictures']), { timeout: 30_000 })
    .toEqual({ pages: 7, importedPictures: 1 });
}

const fillDisk = ({ page }: Retcon, store: string) =>
  page.evaluate((full) => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...row) {
      if (this.name === full) throw new DOMException('', 'QuotaExceededError');
      return add.apply(this, row);
    };
    addEventListener('disk-mended', () => (IDBObjectStore.prototype.add = add));
  }, store);

const tell = ({ page }: Retcon, event: string) => page.evaluate((it) => dispatchEvent(new Event(it)), event);

test('an import that is cancelled, killed or out of disk leaves nothing', async ({ retcon }) => {
  const log = notesLog(3400);
  const file = fileOf(retcon, { name: 'Long', records: log });
  await stalledImport(retcon, file);
  const progress = retcon.page.getByRole('dialog', { name: 'Importing Long.retcon' });
  await expect(progress).toContainText('100%');
  await expectAccessible(retcon);
  await retcon.press('Escape');
  await tell(retcon, 'go-on');
  await expect(progress).toBeHidden();
  expect(await rows(retcon)).toEqual(NOTHING);

  await stalledImport(retcon, file);
  await retcon.kill();
  await retcon.launch();
  await expect.poll(() => rows(retcon)).toEqual(NOTHING);

  await fillDisk(retcon, 'campaigns');
  await retcon.willOpen(file);
  await retcon.menu('import');
  await expect(retcon.page.getByRole('alert')).toContainText(
    'Long.retcon was not imported. The disk is full.',
  );
  expect(await rows(retcon)).toEqual(NOTHING);

  await tell(retcon, 'disk-mended');
  await retcon.importFile(file);
  await fillDisk(retcon, 'records');
  await retcon.command('note Not saved');
  await expect(retcon.page.getByTestId('save-status')).toHaveText('One copy saved');
  const copy = (await exported(retcon)).records;
  expect(anonymous(copy.slice(0, -1))).toEqual(anonymous(log));
  expect(JSON.stringify(copy.at(-1))).toContain('Not saved');
});

test('a newer campaign is read-only on every screen, and exports whole', async ({ retcon }) => {
  const newer = { ...records[4], seq: 6, format: FORMAT + 1, kind: 'merge', branches: [1, 2] };
  const log = [...records, newer as never, { ...records[4], seq: 7 }];
  await retcon.importFile(fileOf(retcon, { name: 'Newer', records: log }));
  await expect(retcon.token('Ada').locator('img')).toHaveAttribute('src', URL);
  const why = retcon.page.getByRole('alert').filter({ hasText: 'A newer Retcon has played this campaign' });
  const before = await retcon.table();
  await retcon.press('n');
  await expect(why).toHaveCount(2);
  expect(await retcon.table()).toEqual(before);
  for (const key of '23456789,') {
    await retcon.press(`ControlOrMeta+${key}`);
    await expect(why.first()).toBeVisible();
  }
  const copy = await exported(retcon);
  expect([anonymous(copy.records), copy.pictures]).toEqual([anonymous(log), pictures]);
});

test('a file is imported from the desktop, and when it is dropped', async ({ retcon }) => {
  const { executablePath, args, env } = retcon.launchOptions;
  const second = [...args, fileOf(retcon, { name: 'Second' })];
  await once(spawn(executablePath, second, { env, stdio: 'ignore' }), 'exit');
  await expect(title(retcon)).toHaveText('Second');

  await retcon.app.evaluate(
    ({ app }, path) => app.emit('open-file', new Event('open-file'), path),
    fileOf(retcon, { name: 'Finder' }),
  );
  await expect(title(retcon)).toHaveText('Finder');

  await retcon.menu('campaigns');
  await retcon.button('Import a file').waitFor();
  const devTools = await retcon.page.context().newCDPSession(retcon.page);
  const data = { items: [], files: [fileOf(retcon, { name: 'Dropped' })], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  await expect(title(retcon)).toHaveText('Dropped');

  await retcon.kill();
  retcon.flags.push('.', fileOf(retcon, { name: 'At launch' }));
  await retcon.launch();
  await expect(title(retcon)).toHaveText('At launch');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { graveFindings } from './accessibility';
import { expect, test } from './fixture';

test('a write that the database refuses goes to the second copy, and is tried again', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.saved();
  await retcon.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    addEventListener('disk-mended', () => (IDBObjectStore.prototype.add = add));
  });
  await retcon.press('n', '5', 'm');
  await expect(retcon.page.getByTestId('save-status')).toHaveText('One copy saved');
  await expect(retcon.page.getByRole('alert')).toContainText(
    'The database is not being written. The disk is full.',
  );
  const played = await retcon.table();

  await retcon.page.evaluate(() => dispatchEvent(new Event('disk-mended')));
  await retcon.restart();
  expect(await retcon.table()).toEqual(played);
});

test('the menu undoes and redoes', async ({ retcon }) => {
  await retcon.skirmish();
  await retcon.menu('undo');
  await expect(retcon.position).toContainText('Setting up');
  await retcon.menu('redo');
  await expect(retcon.position).toHaveText('Round 1 › Maren');
});

test('a second instance hands over to the first and leaves', async ({ retcon }) => {
  const handedOver = retcon.app.evaluate(
    ({ app }) => new Promise((done) => app.once('second-instance', () => done(true))),
  );
  const { executablePath, args, env } = retcon.launchOptions;
  const [status] = await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit');
  expect([status, await handedOver]).toEqual([0, true]);
});

test('the window keeps its size', async ({ retcon }) => {
  await retcon.resize(1100, 680);
  const file = join(retcon.dataFolder, 'window.json');
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toContain('"width":1100');
  await retcon.kill();
  const page = await retcon.launch({ resize: false });
  expect(await page.evaluate(() => innerWidth)).toBe(1100);
});

test('the page has no Node, opens no window and reaches no server', async ({ retcon }) => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const seen = await retcon.page.evaluate(
    async (url) => ({
      origin: location.origin,
      node: typeof process,
      opened: open(url) !== null,
      fetched: await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
      permission: await Notification.requestPermission(),
    }),
    address,
  );
  server.close();
  expect({ ...seen, requests }).toEqual({
    origin: 'app://retcon',
    node: 'undefined',
    opened: false,
    fetched: false,
    permission: 'denied',
    requests: 0,
  });
  expect(retcon.errors.splice(0).join()).toContain('Content Security Policy');
});

for (const theme of ['dark', 'light']) {
  test(`no screen has a serious accessibility finding in the ${theme} theme`, async ({ retcon }) => {
    const findings: string[] = [];
    const audit = async (screen: string) => {
      for (const finding of await graveFindings(retcon.page)) findings.push(`${screen}: ${finding}`);
    };
    if (theme === 'light') await retcon.button('Light').click();
    await audit('first run');
    await retcon.playSample();
    for (const keys of [
      'Escape',
      'a',
      'd',
      'c',
      '+',
      'e',
      'b',
      'm',
      'p',
      'z',
      'x',
      '?',
      'ControlOrMeta+k',
      'j',
      'k',
      'y',
      'r',
      'ArrowLeft',
      'ControlOrMeta+2',
      'ControlOrMeta+3',
      'ControlOrMeta+4',
      'ControlOrMeta+5',
      'ControlOrMeta+6',
      'ControlOrMeta+7',
      'ControlOrMeta+8',
      'ControlOrMeta+9',
      'ControlOrMeta+,',
      'ControlOrMeta+n',
    ]) {
      await retcon.press('Escape', keys);
      await audit(keys);
    }
    await retcon.press('Escape', 'ControlOrMeta+2');
    for (const name of ['Rulings book', 'Recap']) {
      await retcon.page.getByRole('tab', { name }).click();
      await audit(name);
    }
    expect(findings).toEqual([]);
  });
}

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Retcon } from '../../e2e/retcon';

/** Both copies are read here as docs/dev/storage.md describes them, and not through the code that is on trial. */

const SEAL = /^(.*),"check":"(\d+):([0-9a-f]{8})"\}$/;
const PATIENCE = { timeout: 60_000 };

export function mirrorsOf({ dataFolder }: Retcon) {
  const folder = join(dataFolder, 'campaigns');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.jsonl')).map((name) => join(folder, name));
}

/** The records of the only mirror, up to its first line that is torn or fails its checksum. */
export function mirrored(retcon: Retcon) {
  const [path] = mirrorsOf(retcon);
  const records: string[] = [];
  for (const line of path ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []) {
    const [, opened, seq, sum] = SEAL.exec(line) ?? [];
    if (!opened || parseInt(sum, 16) !== crc32(`${opened},"check":"${seq}:`)) break;
    records.push(`${opened}}`);
  }
  return records.slice(1);
}

/** Runs in the window. */
async function readDatabase() {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await done(indexedDB.open('retcon'));
  const stores = ['campaigns', 'pages', 'records'];
  const reading = database.transaction(stores);
  const [campaigns, pages, rows] = await Promise.all(
    stores.map((name) => done(reading.objectStore(name).getAll())),
  );
  database.close();
  const text = [
    ...pages.map((page) => new TextDecoder().decode(page.bytes)),
    ...rows.map((row) => `${JSON.stringify(row)}\n`),
  ].join('');
  return { campaigns: campaigns.length, text };
}

/** Goes through the main process, which still reaches a window that has crashed and reloaded. */
export const inWindow = <Value>({ app }: Retcon, work: () => Value): Promise<Awaited<Value>> =>
  app.evaluate(
    ({ BrowserWindow }, source) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(source),
    `(${work})()`,
  );

export async function stored(retcon: Retcon) {
  const { campaigns, text } = await inWindow(retcon, readDatabase);
  return { campaigns, records: text.split('\n').slice(0, -1) };
}

export function requireSame(found: readonly string[], wanted: readonly string[], subject: string) {
  const at = wanted.findIndex((record, index) => found[index] !== record);
  assert.ok(
    at < 0,
    `${subject}: record ${at + 1} of ${wanted.length} is ${at < found.length ? 'changed' : 'lost'}.`,
  );
  assert.ok(
    found.length === wanted.length,
    `${subject}: there are ${found.length} records, not ${wanted.length}.`,
  );
}

/** Waits until there is one campaign, whose two copies are the same and have no gap. Gives its records. */
export async function agreedRecords(retcon: Retcon) {
  let agreed: string[] = [];
  await expect(async () => {
    const { campaigns, records } = await stored(retcon);
    assert.deepEqual(
      [campaigns, mirrorsOf(retcon).length],
      [1, 1],
      'There should be one campaign, with one mirror.',
    );
    requireSame(mirrored(retcon), records, 'The mirror, against the database');
    agreed = records;
  }).toPass(PATIENCE);
  const gap = agreed.findIndex((record, index) => JSON.parse(record).seq !== index + 1);
  assert.ok(gap < 0, `The log has no record ${gap + 1}.`);
  return agreed;
}

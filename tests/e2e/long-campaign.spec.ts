import { foldVersionOf } from '../../build/fold-version';
import { freeform } from '../support/table';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

/** 900 steps, of which the latest 600 are read when it opens. */
function longGame() {
  const table = freeform('add Ada party hp=9000\nadd Wolf foes hp=9000\nnote The bridge is out\nstart');
  while (table.game.steps.length < 897) table.play('damage Wolf 1');
  return table.play('end\nnew\nstart').game;
}

const inDatabase = ({ page }: Retcon, store: string, work: 'count' | 'clear') =>
  page.evaluate(
    ({ store, work }) =>
      new Promise((done) => {
        indexedDB.open('retcon').onsuccess = ({ target }) => {
          const database = (target as IDBOpenDBRequest).result;
          const request = database.transaction(store, 'readwrite').objectStore(store)[work]();
          request.transaction!.oncomplete = () => (database.close(), done(request.result));
        };
      }),
    { store, work },
  );

test('a long campaign opens from a checkpoint, and every way into its past reads the rest', async ({
  retcon,
}) => {
  const reload = async () => {
    await retcon.saved();
    await retcon.page.reload();
    await retcon.position.waitFor();
  };
  const { page } = retcon;
  await retcon.importGame(longGame());
  const now = await retcon.table();
  await inDatabase(retcon, 'checkpoints', 'clear');
  await reload();
  expect(await inDatabase(retcon, 'checkpoints', 'count')).toBe(1);
  expect(await retcon.table()).toEqual(now);

  await retcon.press('ControlOrMeta+f');
  await retcon.type('bridge');
  await expect(page.getByRole('option')).toContainText('The bridge is out');
  await retcon.press('Enter');
  await retcon.button('Open in History').click();
  await expect(page.getByText('Step 4 of 900')).toBeVisible();

  await reload();
  await retcon.press('ControlOrMeta+k');
  await retcon.field('Command').fill('rewind 9');
  await expect(page.getByRole('status', { name: 'Preview' })).toContainText('Takes back 891 later steps');
  await retcon.press('Enter');
  await expect(retcon.row('Wolf')).toContainText('8996');

  await reload();
  await expect(retcon.row('Wolf')).toContainText('8996');
  await retcon.press('ControlOrMeta+z');
  await expect.poll(() => retcon.table()).toEqual(now);
});

test('undo goes on past the checkpoint, and play gathers its records into pages', async ({ retcon }) => {
  await retcon.importGame(longGame());
  await retcon.page.getByRole('main').evaluate(async (table) => {
    const key = { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true };
    while (!table.textContent.includes('8725 / 9000')) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', key));
      await new Promise((next) => setTimeout(next));
    }
  });
  await retcon.restart();
  await expect(retcon.row('Wolf')).toContainText('8725');
  expect(await inDatabase(retcon, 'records', 'count')).toBeLessThan(30);
  await retcon.press('ControlOrMeta+Shift+z');
  await expect(retcon.row('Wolf')).toContainText('8724');
});

/** The first stored checkpoint, once `changes` have been written into it. */
const checkpointWith = ({ page }: Retcon, changes: object) =>
  page.evaluate(
    (changes) =>
      new Promise<{ version: string }>((done) => {
        indexedDB.open('retcon').onsuccess = ({ target }) => {
          const database = (target as IDBOpenDBRequest).result;
          const store = database.transaction('checkpoints', 'readwrite').objectStore('checkpoints');
          const request = store.getAll();
          const changed = () => ({ ...request.result[0], ...changes });
          request.onsuccess = () => store.put(changed());
          store.transaction.oncomplete = () => (database.close(), done(changed()));
        };
      }),
    changes,
  );

test('a checkpoint that other reducers made is made again', async ({ retcon }) => {
  await retcon.importGame(longGame());
  await retcon.saved();
  const made = await checkpointWith(retcon, {});
  expect(made.version).toBe(await foldVersionOf('src-shared'));

  await checkpointWith(retcon, { version: '1.1', takenPrep: ['stale'] });
  await retcon.page.reload();
  await retcon.position.waitFor();
  expect(await checkpointWith(retcon, {})).toEqual(made);
});

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Backup } from '#shared/ipc/mirror';
import { outlived } from '../../src-main/mirror/rotation';
import { both, FRIDAYS, Laptop, story } from './laptop';

const URL = `data:image/png;base64,${Buffer.from('the bytes of a picture').toString('base64')}`;
const HASH = createHash('sha256').update(URL).digest('hex');
const [MINUTE, DAY] = [60_000, 86_400_000];

async function backedUp() {
  const laptop = await Laptop.having(story(1, 5));
  await laptop.mirror.keepPicture(HASH, URL);
  await laptop.mirror.backUp(FRIDAYS, 'asked-for');
  await laptop.play(story(6, 9));
  return laptop;
}
const backupsOn = async (laptop: Laptop) => (await laptop.mirror.backups())[0].backups;

test('a restore can be taken back', async () => {
  const laptop = await backedUp();
  await laptop.reconciler.restore(FRIDAYS, (await backupsOn(laptop))[0].at);
  expect(laptop.copies()).toEqual(both(story(1, 5)));
  const [replaced] = await backupsOn(laptop);
  expect(replaced).toMatchObject({ reason: 'before-restore', records: 9 });
  await laptop.reconciler.restore(FRIDAYS, replaced.at);
  expect(laptop.copies()).toEqual(both(story(1, 9)));
});

test('a damaged backup is refused, and changes nothing', async () => {
  const laptop = await backedUp();
  const folder = join(laptop.folder, 'backups', 'fridays');
  const file = join(folder, readdirSync(folder)[0]);
  writeFileSync(file, readFileSync(file).subarray(0, -30));
  const [{ at }] = await backupsOn(laptop);
  await expect(laptop.reconciler.restore(FRIDAYS, at)).rejects.toThrow(/The backup is damaged, at record \d/);
  expect(laptop.copies()).toEqual(both(story(1, 9)));
});

test('a damaged mirror is never backed up', async () => {
  const laptop = await backedUp();
  laptop.edit((text) => text.replace('"seq":3', '"seq":8'));
  await expect(laptop.mirror.backUp(FRIDAYS, 'automatic')).rejects.toThrow('damaged, at record 3');
  expect(readdirSync(join(laptop.folder, 'backups', 'fridays'))).toHaveLength(1);
});

test('the backups folder alone brings a campaign and its pictures to another laptop', async () => {
  const [old, laptop] = [await backedUp(), new Laptop()];
  cpSync(join(old.folder, 'backups'), join(laptop.folder, 'backups'), { recursive: true });
  await laptop.launch();
  const [{ entry, backups }] = await laptop.mirror.backups();
  await laptop.reconciler.restore(entry, backups[0].at);
  expect(laptop.shelf).toMatchObject([{ name: 'Fridays', system: 'freeform' }]);
  expect(laptop.copies()).toEqual(both(story(1, 5)));
  expect(await laptop.mirror.picture(HASH)).toBe(URL);
});

test('a picture is a real file, and a damaged one is set aside', async () => {
  const laptop = await backedUp();
  const file = join(laptop.folder, 'campaigns', 'pictures', `${HASH}.png`);
  expect(readFileSync(file, 'utf8')).toBe('the bytes of a picture');
  expect(await laptop.mirror.checkPictures()).toBe(0);
  writeFileSync(file, 'other bytes');
  expect(await laptop.mirror.checkPictures()).toBe(1);
  expect([await laptop.mirror.pictures(), laptop.setAside]).toEqual([[], ['other bytes']]);
});

test('no restore begins where what is there cannot be saved', async () => {
  const laptop = await backedUp();
  const pictures = join(laptop.folder, 'backups', 'pictures');
  rmSync(pictures, { recursive: true });
  writeFileSync(pictures, '');
  await expect(laptop.reconciler.restore(FRIDAYS, (await backupsOn(laptop))[0].at)).rejects.toThrow();
  expect(laptop.copies()).toEqual(both(story(1, 9)));
});

test('with the clock set back, it is still the backups that were made first that go', async () => {
  onTestFinished(() => void vi.useRealTimers());
  const laptop = await Laptop.having(story(1, 1));
  const evening = new Date(2030, 0, 4, 21).getTime();
  for (let records = 2; records <= 13; records++) {
    vi.setSystemTime(evening + records * MINUTE - (records > 7 ? 120 * MINUTE : 0));
    await laptop.play(story(records, records));
    await laptop.mirror.backUp(FRIDAYS, 'automatic');
  }
  expect((await backupsOn(laptop)).map(({ records }) => records)).toEqual([13, 12, 11, 10, 9, 2]);
});

test('a backup without a number in its name counts as older, and is restored', async () => {
  const laptop = await backedUp();
  const folder = join(laptop.folder, 'backups', 'fridays');
  renameSync(
    join(folder, readdirSync(folder)[0]),
    join(folder, '2099-01-04T19-00-00.000Z_5_asked-for.jsonl.gz'),
  );
  await laptop.mirror.backUp(FRIDAYS, 'automatic');
  const backups = await backupsOn(laptop);
  expect(backups.map(({ records }) => records)).toEqual([9, 5]);
  await laptop.reconciler.restore(FRIDAYS, backups[1].at);
  expect(laptop.copies()).toEqual(both(story(1, 5)));
});

test('three years of weekly play thin out, and no flood of backups pushes out the one before a mistake', () => {
  type Dated = Pick<Backup, 'at' | 'reason'>;
  const start = new Date(2030, 0, 4, 19).getTime();
  const replaced: Dated = { at: start - DAY, reason: 'before-restore' };
  let kept = [replaced];
  const add = (at: number, reason: Backup['reason']) => {
    const all = [{ at, reason }, ...kept];
    const gone = outlived(all);
    kept = all.filter((each) => !gone.includes(each));
  };
  const nights = Array.from({ length: 156 }, (_, week) => start + week * 7 * DAY);
  for (const night of nights) for (let n = 0; n < 6; n++) add(night + n * 20 * MINUTE, 'automatic');
  const tonight = nights.at(-1)!;
  for (let n = 0; n < 50; n++) add(tonight + (121 + n) * MINUTE, n % 2 ? 'asked-for' : 'automatic');

  expect(kept.map(({ at }) => at)).toEqual(expect.arrayContaining([...nights.slice(-7), start, replaced.at]));
  const months = new Set(
    kept.map(({ at }) => new Date(at).toLocaleDateString('en', { year: 'numeric', month: 'long' })),
  );
  expect(months.size).toBe(12 + 2);
  expect(kept.length).toBeLessThan(35);
});

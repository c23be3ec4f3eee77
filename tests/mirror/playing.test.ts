import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { both, FRIDAYS, Laptop, story } from './laptop';

const BOTH_WRITTEN = { database: true, mirror: true };

function breakDatabase(laptop: Laptop) {
  laptop.beforeRequest = () => {
    throw new Error('Internal error opening backing store.');
  };
  return () => (laptop.beforeRequest = () => {});
}

function breakMirror({ folder }: Laptop) {
  const [own, kept] = [join(folder, 'campaigns'), join(folder, 'kept')];
  renameSync(own, kept);
  writeFileSync(own, '');
  return () => (rmSync(own), renameSync(kept, own));
}

test('the mirror is written while the database fails, and a restart has every step', async () => {
  const laptop = await Laptop.having(story(1, 5));
  const mend = breakDatabase(laptop);
  await expect(laptop.reconciler.sync(FRIDAYS)).rejects.toThrow();
  expect(await laptop.playLive(story(6, 8))).toEqual({ database: false, mirror: true });
  expect(await laptop.playLive(story(9, 9))).toEqual({ database: false, mirror: true });
  expect(laptop.copies()).toEqual({ database: story(1, 5), mirror: story(1, 9) });
  mend();
  expect(await laptop.launch()).toEqual(['filled']);
  expect(laptop.copies()).toEqual(both(story(1, 9)));
});

test('steps that only a wiped database had come back from memory, with the campaign open', async () => {
  const laptop = await Laptop.having(story(1, 5));
  const mend = breakMirror(laptop);
  expect(await laptop.playLive(story(6, 8))).toEqual({ database: true, mirror: false });
  laptop.wipeDatabase();
  mend();
  expect(await laptop.playLive(story(9, 9))).toEqual(BOTH_WRITTEN);
  expect(laptop.copies()).toEqual(both(story(1, 9)));
  expect(laptop).toMatchObject({ shelf: [FRIDAYS], closings: 0 });
});

test('a write that failed but reached the database is not stored twice', async () => {
  const laptop = await Laptop.having(story(1, 5));
  const mend = breakDatabase(laptop);
  await laptop.playLive(story(6, 7));
  laptop.records.fridays.push(...story(6, 7));
  mend();
  expect(await laptop.playLive(story(8, 8))).toEqual(BOTH_WRITTEN);
  expect(laptop.copies()).toEqual(both(story(1, 8)));
});

test('a step is not called stored where the database has another in its place', async () => {
  const laptop = await Laptop.having(story(1, 5));
  await laptop.play(story(6, 6, 'Other'));
  expect(await laptop.playLive(story(6, 6))).toEqual({ database: false, mirror: false });
  expect(laptop.reconciler.unmirrored(FRIDAYS.id)).toHaveLength(1);
});

test('whatever fails, and in whatever order, both copies end with every step', async () => {
  const events = fc.array(fc.constantFrom('play', 'database', 'mirror', 'wipe', 'compare'), {
    maxLength: 14,
  });
  await fc.assert(
    fc.asyncProperty(events, async (evening) => {
      const laptop = await Laptop.having(story(1, 5));
      const breaks = { database: breakDatabase, mirror: breakMirror };
      const mends = new Map<string, () => unknown>();
      let last = 5;
      for (const event of evening) {
        if (event === 'play') {
          const written = await laptop.playLive(story(++last, last));
          if (!mends.has('mirror')) expect(written.mirror).toBe(true);
        } else if (event === 'wipe') laptop.wipeDatabase();
        else if (event === 'compare') {
          laptop.reconciler.forgetComparisons();
          await Promise.allSettled([laptop.reconciler.audit(FRIDAYS)]);
        } else if (mends.has(event)) {
          mends.get(event)!();
          mends.delete(event);
        } else mends.set(event, breaks[event](laptop));
      }
      for (const mend of mends.values()) mend();
      await laptop.reconciler.sync(FRIDAYS);
      expect(laptop.copies()).toEqual(both(story(1, last)));
      expect(laptop).toMatchObject({ closings: 0, setAside: [] });
    }),
    { numRuns: 60 },
  );
});

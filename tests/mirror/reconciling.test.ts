import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { both, FRIDAYS, Laptop, story } from './laptop';

const TEN = story(1, 10);
const spoil = (seq: number) => (text: string) =>
  text.replace(`"seq":${seq},"format"`, `"seq":${seq},"formot"`);

test('an empty database is filled from the mirror, which it leaves as it is, newer formats and all', async () => {
  const records = [...TEN, ...story(11, 1200, 'From the future', 7)];
  const laptop = await Laptop.having([]);
  await laptop.mirror.append(FRIDAYS, { seq: 0, offset: 0 }, `${records.join('\n')}\n`);
  const file = readFileSync(laptop.log, 'utf8');
  laptop.wipeDatabase();
  expect(await laptop.launch()).toEqual(['recovered']);
  expect(laptop.records.fridays).toEqual(records);
  expect(laptop.shelf).toEqual([FRIDAYS]);
  expect(readFileSync(laptop.log, 'utf8')).toBe(file);
});

test('the header stands in for a damaged shelf entry', async () => {
  const laptop = await Laptop.having(TEN);
  laptop.wipeDatabase();
  writeFileSync(join(laptop.folder, 'campaigns', 'fridays.json'), '{"na');
  await laptop.launch();
  expect(laptop.shelf).toMatchObject([{ id: 'fridays', name: 'Fridays', system: 'freeform' }]);
  expect(laptop.setAside).toEqual(['{"na']);
});

test('a torn last line is set aside and written again', async () => {
  const laptop = await Laptop.having(TEN);
  laptop.edit((text) => text.slice(0, text.lastIndexOf('"format"')));
  expect(await laptop.launch()).toEqual([]);
  expect(laptop.copies()).toEqual(both(TEN));
  expect(laptop.setAside).toEqual(['{"seq":10,']);
});

test('a mirror that is deleted or cut during play is whole after the next step', async () => {
  const laptop = await Laptop.having(TEN);
  rmSync(join(laptop.folder, 'campaigns'), { recursive: true });
  await laptop.play(story(11, 11));
  laptop.edit((text) => text.slice(0, 300));
  await laptop.play(story(12, 12));
  expect(laptop.copies()).toEqual(both(story(1, 12)));
});

test('copies that differ in one sound record become two campaigns, though their tails agree', async () => {
  const laptop = await Laptop.having(TEN);
  const other = TEN.with(5, story(6, 6, 'Goblin')[0]);
  laptop.records.fridays = [...other];
  await laptop.launch();
  const [, fork] = laptop.shelf;
  expect(fork).toMatchObject({ name: 'Fridays (second copy)', rival: { id: 'fridays', shared: 5 } });
  expect([laptop.copies(), laptop.copies(fork.id)]).toEqual([both(other), both(TEN)]);
});

test('with the database gone too, a damaged record comes from a backup', async () => {
  const laptop = await Laptop.having(story(1, 6));
  await laptop.mirror.backUp(FRIDAYS, 'automatic');
  await laptop.play(story(7, 10));
  laptop.wipeDatabase();
  laptop.edit(spoil(4));
  expect(await laptop.launch()).toEqual(['mended', 'recovered']);
  expect(laptop.copies()).toEqual(both(TEN));
});

test.each([4, 10])('where no copy has record %i, the DM is told and the file is kept', async (seq) => {
  const laptop = await Laptop.having(TEN);
  laptop.wipeDatabase();
  laptop.edit(spoil(seq));
  const file = readFileSync(laptop.log, 'utf8');
  await laptop.launch();
  expect(laptop.findings[0]).toEqual({ kind: 'cut-short', from: seq });
  expect(laptop.copies()).toEqual(both(story(1, seq - 1)));
  expect(laptop.setAside).toEqual([file]);
});

test('where damage hides the point at which two copies part, they are not spliced', async () => {
  const laptop = await Laptop.having(TEN);
  const own = [...story(1, 3), ...story(4, 4, 'Goblin')];
  laptop.records.fridays = [...own];
  laptop.edit(spoil(4));
  await laptop.launch();
  expect(laptop.findings).toEqual([{ kind: 'cut-short', from: 4 }]);
  expect(laptop.copies()).toEqual(both(own));
});

test('mending that a crash cut off goes on at the next launch', async () => {
  const laptop = await Laptop.having(TEN);
  laptop.records.fridays = story(1, 3);
  await laptop.mirror.setAside('fridays');
  expect(await laptop.reconciler.mayBeAhead('fridays')).toBe(true);
  await laptop.launch();
  expect(laptop.copies()).toEqual(both(TEN));
});

test('a database that was wiped during play gets its start back', async () => {
  const laptop = await Laptop.having(TEN);
  [laptop.records, laptop.shelf] = [{ fridays: story(9, 13) }, []];
  expect(await laptop.launch()).toEqual(['recovered']);
  expect(laptop.copies()).toEqual(both(story(1, 13)));

  laptop.records = { fridays: story(20, 21) };
  expect(await laptop.launch()).toEqual(['stranded', 'filled']);
  expect(laptop.copies()).toEqual(both(story(1, 13)));
  expect(laptop.setAside).toEqual([`${story(20, 21).join('\n')}\n`]);
});

test('whatever befalls the mirror, the database’s story stands, and damage is never taken for divergence', async () => {
  const count = fc.integer({ min: 0, max: 6 });
  const mishap = fc.constantFrom('none', 'cut', 'byte', 'deleted');
  await fc.assert(
    fc.asyncProperty(
      count,
      count,
      count,
      mishap,
      fc.nat(),
      fc.nat(254),
      async (before, a, b, kind, at, bits) => {
        const shared = story(1, before + 1);
        const own = [...shared, ...story(before + 2, before + 1 + a, 'Own')];
        const other = [...shared, ...story(before + 2, before + 1 + b, 'Other')];
        const laptop = await Laptop.having(other);
        laptop.records.fridays = [...own];

        const bytes = readFileSync(laptop.log);
        const place = at % bytes.length;
        const wholeLines = bytes.subarray(0, place).filter((byte) => byte === 10).length;
        if (kind === 'byte') bytes[place] ^= bits + 1;
        writeFileSync(laptop.log, kind === 'cut' ? bytes.subarray(0, place) : bytes);
        if (kind === 'deleted') rmSync(laptop.log);
        await laptop.launch();

        const stories = laptop.shelf.map(({ id }) => laptop.records[id]);
        const holds = (records: string[]) => (each: string[]) => records.every((line, n) => each[n] === line);
        const readable = { none: other.length, deleted: 0, cut: wholeLines - 1, byte: wholeLines - 1 }[kind];
        expect(holds(own)(stories[0])).toBe(true);
        expect(stories.some(holds(other.slice(0, Math.max(0, readable))))).toBe(true);
        for (const each of stories) expect([own, other].some(holds(each))).toBe(true);
        if (a === 0 || b === 0) expect(stories).toHaveLength(1);
        if (kind === 'byte') expect(laptop.setAside).not.toEqual([]);
        for (const { id } of laptop.shelf) expect(laptop.copies(id)).toEqual(both(laptop.records[id]));
        expect(await laptop.launch()).toEqual([]);
      },
    ),
    { seed: 11, numRuns: 40 },
  );
});

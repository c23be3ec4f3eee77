import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { PAGE_RECORDS } from '#shared/log/pages';
import { Chance } from '#shared/prep/chance';
import { withCommas } from '#shared/util/text';
import type { Retcon } from '../../e2e/retcon';
import { throughJson } from '../../support/values';
import { times } from '../fuzz/mutate';
import { kill, killGroup, launch, stagedApp, withApp } from '../stage';
import type { Trial } from '../trial';
import { agreedRecords, inWindow, mirrorsOf, requireSame, stored } from './copies';
import { openingTable, playMove } from './player';

const DATABASE = 'IndexedDB';
const OLDER_DATABASE = 'older-database';
const IMPORT_KILLS = 4;

function longTable(records: number) {
  const [table, chance] = [openingTable(), new Chance('long')];
  times(records, () => playMove(table, chance));
  return table;
}

/** A campaign of some pages and some rows, killed once it was saved. Its database as it once stood lies beside it. */
async function playAndKill() {
  const retcon = await stagedApp();
  await launch(retcon);
  await retcon.importGame(longTable(2.4 * PAGE_RECORDS).game);
  await retcon.command('damage Ogre 2');
  await retcon.saved();
  await retcon.settled();
  await kill(retcon);
  cpSync(join(retcon.dataFolder, DATABASE), join(retcon.dataFolder, OLDER_DATABASE), { recursive: true });
  await launch(retcon);
  await retcon.settled();
  await retcon.command('next', 'damage Ogre 5', 'undo', 'damage Maren 3');
  await retcon.saved();
  const [records, table] = [await agreedRecords(retcon), await retcon.table()];
  await kill(retcon);
  return { retcon, records, table };
}
let played: ReturnType<typeof playAndKill> | undefined;

interface Damage {
  /** Harms the files of a closed app, and says how. */
  before?(retcon: Retcon, chance: Chance): string;
  /** Befalls a running one. */
  during?(retcon: Retcon): Promise<string>;
}

/** Afterwards both copies must hold every record, the Table must be as it was, and play must go on. */
const survives =
  ({ before, during }: Damage): Trial =>
  async ({ seed }) => {
    const { retcon: original, records, table } = await (played ??= playAndKill());
    return withApp(async (retcon) => {
      let what = before?.(retcon, new Chance(`mishap ${seed}`));
      await launch(retcon);
      await retcon.settled();
      what ??= await during?.(retcon);
      requireSame(await agreedRecords(retcon), records, `After ${what}`);
      assert.deepEqual(await retcon.table(), table);
      await retcon.command('undo');
      await retcon.saved();
      assert.equal((await agreedRecords(retcon)).length, records.length + 1);
      const summary = `${what}: all ${withCommas(records.length)} records in both copies`;
      return { figures: { records: records.length }, summary, failures: [] };
    }, original);
  };

const remove = ({ dataFolder }: Retcon, name: string) => rmSync(join(dataFolder, name), { recursive: true });

/** Within this span of hundredths of the mirror's length. */
const placeIn = (retcon: Retcon, chance: Chance, [from, to] = [0, 100]) => {
  const { size } = statSync(mirrorsOf(retcon)[0]);
  return chance.within([Math.ceil((size * from) / 100), Math.floor((size * to) / 100) - 1]);
};

function changeByte(retcon: Retcon, at: number) {
  const bytes = readFileSync(mirrorsOf(retcon)[0]);
  writeFileSync(mirrorsOf(retcon)[0], bytes.with(at, bytes[at] ^ 1));
  return `byte ${withCommas(at)} of the mirror changed`;
}

function cutMirror(retcon: Retcon, chance: Chance, offLineEnd: number) {
  const [path] = mirrorsOf(retcon);
  const length = readFileSync(path).indexOf('\n', placeIn(retcon, chance, [0, 99])) + 1 - offLineEnd;
  truncateSync(path, length);
  return `the mirror cut to ${withCommas(length)} bytes`;
}

async function secondInstance(retcon: Retcon) {
  const calls = await retcon.app.evaluateHandle(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const [focus, seen] = [window.focus.bind(window), { focused: false }];
    window.focus = () => ((seen.focused = true), focus());
    return seen;
  });
  const { executablePath, args, env } = retcon.launchOptions;
  const second = spawn(executablePath, args, { env, stdio: 'ignore', detached: true });
  const [status] = await once(second, 'exit', { signal: AbortSignal.timeout(60_000) }).finally(() =>
    killGroup(second),
  );
  assert.equal(status, 0, 'The second instance should leave quietly.');
  await expect.poll(() => calls.jsonValue(), 'The first should come forward.').toEqual({ focused: true });
  return 'a second instance that left, and the first came forward';
}

/** Playwright gives up on a page that has crashed, so this one is read through the main process. */
const rendererCrash: Trial = async () => {
  const { retcon: original, records } = await (played ??= playAndKill());
  return withApp(async (retcon) => {
    const shown = () =>
      inWindow(retcon, () =>
        ['[aria-label="Where the fight stands"]', 'main section', 'footer button'].map(
          (each) => document.querySelector(each)?.textContent,
        ),
      );
    await launch(retcon);
    const before = await shown();
    await retcon.command('next');
    await retcon.saved();
    const after = await shown();
    assert.notEqual(after[0], before[0]);
    await retcon.app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise<void>((loaded) => webContents.once('did-finish-load', () => loaded()));
    });
    await expect.poll(shown, { timeout: 30_000 }).toEqual(after);
    await retcon.menu('undo');
    await expect.poll(shown).toEqual(before);
    await expect.poll(async () => (await agreedRecords(retcon)).length).toBe(records.length + 2);
    return {
      figures: {},
      summary: 'the window reloaded to the same turn, and undo took that turn back',
      failures: [],
    };
  }, original);
};

/** The first import runs to its end, and so says how long one takes. Each of the rest is killed in a later part of that time. */
const killedImport: Trial = async ({ seed }) => {
  const { game } = longTable(8 * PAGE_RECORDS);
  const chance = new Chance(`import ${seed}`);
  const figures = { kills: IMPORT_KILLS, whole: 0, absent: 0 };
  const millis = await withApp(async (retcon) => {
    await launch(retcon);
    const importing = retcon.importGame(game);
    const began = performance.now();
    await importing;
    return performance.now() - began;
  });
  for (let part = 0; part < IMPORT_KILLS; part++)
    await withApp(async (retcon) => {
      await launch(retcon);
      void retcon.importGame(game).catch(() => 'It is about to be killed.');
      await sleep((millis * (part + chance.within([0, 120]) / 100)) / IMPORT_KILLS);
      await kill(retcon);
      await launch(retcon);
      await retcon.settled();
      if ((await stored(retcon)).campaigns === 0) {
        await expect
          .poll(async () => [(await stored(retcon)).records.length, mirrorsOf(retcon)])
          .toEqual([0, []]);
        figures.absent++;
        await retcon.importGame(game);
      } else figures.whole++;
      const records = (await agreedRecords(retcon)).map((record) => ({
        ...JSON.parse(record),
        campaign: 'test',
      }));
      assert.ok(
        isDeepStrictEqual(records, throughJson(game.journal.records)),
        'The import is not what the file holds.',
      );
    });
  const summary = `${IMPORT_KILLS} kills: ${figures.whole} left the whole campaign, and ${figures.absent} no trace of it`;
  return { figures, summary, failures: [] };
};

export const MISHAPS: Record<string, Trial> = {
  'database-deleted': survives({ before: (retcon) => (remove(retcon, DATABASE), 'the database deleted') }),
  'database-zeroed': survives({
    before({ dataFolder }) {
      const folder = join(dataFolder, DATABASE);
      for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
        const file = statSync(join(folder, name));
        if (file.isFile()) writeFileSync(join(folder, name), Buffer.alloc(file.size));
      }
      return 'the database’s files filled with zeros';
    },
  }),
  'mirror-deleted': survives({
    before: (retcon) => (remove(retcon, 'campaigns'), 'the mirror’s folder deleted'),
  }),
  'mirror-cut-in-line': survives({
    before: (retcon, chance) => cutMirror(retcon, chance, chance.within([1, 40])),
  }),
  'mirror-cut-at-line': survives({ before: (retcon, chance) => cutMirror(retcon, chance, 0) }),
  'mirror-byte': survives({ before: (retcon, chance) => changeByte(retcon, placeIn(retcon, chance)) }),
  'both-damaged': survives({
    before(retcon, chance) {
      remove(retcon, DATABASE);
      remove(retcon, 'backups');
      cpSync(join(retcon.dataFolder, OLDER_DATABASE), join(retcon.dataFolder, DATABASE), { recursive: true });
      return `no backup, the database 4 records short, and ${changeByte(retcon, placeIn(retcon, chance, [0, 95]))}`;
    },
  }),
  'both-with-backup': survives({
    before(retcon, chance) {
      remove(retcon, DATABASE);
      return `the database deleted, and ${changeByte(retcon, placeIn(retcon, chance, [0, 95]))}`;
    },
  }),
  'second-instance': survives({ during: secondInstance }),
  'renderer-crash': rendererCrash,
  'killed-import': killedImport,
};

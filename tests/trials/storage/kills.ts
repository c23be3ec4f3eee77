import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Chance } from '#shared/prep/chance';
import { counted, withCommas } from '#shared/util/text';
import type { Retcon } from '../../e2e/retcon';
import { times } from '../fuzz/mutate';
import { kill, killGroup, launch, withApp } from '../stage';
import type { Trial } from '../trial';
import { agreedRecords, mirrored, mirrorsOf, requireSame } from './copies';
import {
  gistOf,
  openingTable,
  playInWindow,
  playMove,
  playToEndOfPage,
  tableFrom,
  type Action,
} from './player';

/** What is under way as each kill comes, in turn. A page takes 500 records to fill, so it comes only once. */
const MOMENTS = [
  ...['step', 'undo', 'amendment', 'start-up', 'page', 'step', 'undo', 'amendment', 'step', 'start-up'],
  ...['step', 'undo', 'amendment', 'step', 'undo', 'amendment', 'step', 'start-up', 'undo', 'amendment'],
] as const;
type Moment = (typeof MOMENTS)[number];

/** What the next start must find. */
interface Debt {
  /** The records that the last start found. */
  known: string[];
  /** Those that play would add to them, in order, and how many of these had shown “Saved”. */
  planned: string[];
  saved: number;
}

/** Play goes on at an uneven pace, and the kill comes within about one save's time of an action of this kind. */
async function killInPlay(retcon: Retcon, known: string[], moment: Moment, chance: Chance): Promise<Debt> {
  const table = tableFrom(known);
  const paced = (line: string): Action => ({
    line,
    pause: chance.percent(50) ? null : chance.within([0, 30]),
  });
  const someMoves = (count: number) => times(count, () => paced(playMove(table, chance)));
  const actions = [
    { line: playMove(table, chance, 'step'), pause: null },
    ...someMoves(chance.within([0, 6])),
  ];
  if (moment === 'page') actions.push(...playToEndOfPage(table).map((line) => ({ line, pause: 0 })));
  if (moment === 'page') actions.at(-1)!.pause = null;
  const fatal = actions.push(
    paced(playMove(table, chance, moment === 'undo' || moment === 'amendment' ? moment : 'step')),
  );
  actions.push(...someMoves(12));

  let [saved, began, saveMillis] = [0, 0, 0];
  const due = new Promise<void>((resolve) =>
    retcon.page.on('console', (message) => {
      const [word, count] = message.text().split(' ');
      if (word === 'saved' && Number(count) > saved)
        [saved, saveMillis] = [Number(count), performance.now() - began];
      if (word === 'playing') began = performance.now();
      if (word === 'playing' && Number(count) === fatal) resolve();
    }),
  );
  const stalled = sleep(180_000, undefined, { ref: false }).then(() => assert.fail('Play came to a stop.'));
  await Promise.race([due, retcon.page.evaluate(playInWindow, actions), stalled]);
  await sleep((Math.max(saveMillis, moment === 'page' ? 60 : 10) * chance.within([0, 150])) / 100);
  await kill(retcon);
  return { known, planned: table.records.slice(known.length).map(gistOf), saved };
}

async function killInStartUp(retcon: Retcon, millis: number) {
  const { executablePath, args, env } = retcon.launchOptions;
  const child = spawn(executablePath, args, { env, stdio: 'ignore', detached: true });
  await sleep(millis);
  assert.equal(child.exitCode ?? child.signalCode, null, 'The app ended by itself as it started.');
  await killGroup(child);
}

/** Starts the app, and gives its records if it owes nothing and shows the table that they make. */
async function restart(retcon: Retcon, { known, planned, saved }: Debt) {
  await launch(retcon);
  const records = await agreedRecords(retcon);
  requireSame(records.slice(0, known.length), known, 'What was there before');
  const added = records.slice(known.length).map((record) => gistOf(JSON.parse(record)));
  requireSame(added, planned.slice(0, Math.max(saved, added.length)), 'What was played');
  const table = tableFrom(records);
  await expect(retcon.position).toContainText(
    new RegExp(`Round ${table.report.round}\\D*${table.report.active}`),
  );
  await expect(retcon.row('Ogre')).toContainText(`${table.hp('Ogre')}`);
  await expect(retcon.page.getByRole('dialog')).toHaveCount(0);
  assert.deepEqual(retcon.errors, []);
  return records;
}

async function found(retcon: Retcon) {
  await launch(retcon);
  await retcon.importGame(openingTable().game);
  return agreedRecords(retcon);
}

export const kills: Trial = ({ seed, kills: wanted }) =>
  withApp(async (retcon) => {
    const chance = new Chance(`kills ${seed}`);
    const figures = {
      kills: 0,
      inStartUp: 0,
      atPages: 0,
      saved: 0,
      unconfirmed: 0,
      betweenCopies: 0,
      records: 0,
    };
    let known = await found(retcon);
    let launchMillis = 1500;
    const failures = [];
    try {
      while (figures.kills < wanted) {
        const moment = MOMENTS[figures.kills++ % MOMENTS.length];
        const debt = await killInPlay(retcon, known, moment, chance);
        const inMirror = mirrored(retcon).length;
        assert.ok(
          inMirror >= known.length + debt.saved,
          'A step that had shown “Saved” is not in the mirror.',
        );
        // The start that has a kill to recover from is the one with most to lose.
        while (figures.kills < wanted && MOMENTS[figures.kills % MOMENTS.length] === 'start-up') {
          figures.kills++;
          figures.inStartUp++;
          await killInStartUp(retcon, (launchMillis * chance.within([20, 130])) / 100);
        }
        const began = performance.now();
        known = await restart(retcon, debt);
        launchMillis = performance.now() - began;
        figures.atPages += Number(moment === 'page');
        figures.saved += debt.saved;
        figures.unconfirmed += Number(known.length > debt.known.length + debt.saved);
        figures.betweenCopies += Number(known.length !== inMirror);
        figures.records = known.length;
        if (figures.kills % 25 === 0 && figures.kills < wanted)
          console.error(`        ${figures.kills} kills so far`);
      }
    } catch (error) {
      failures.push({
        what: `At kill ${figures.kills}: ${(error as Error).message}`,
        repeat: `--kills ${figures.kills}`,
      });
    }
    const summary =
      `${counted(figures.kills, 'kill')} (${figures.inStartUp} in start-up, ${figures.atPages} at the end of a page, ` +
      `${figures.betweenCopies} between the two writes), ${withCommas(figures.saved)} saved actions found again`;
    return { figures, summary, failures };
  });

/** The check of the kills must be able to fail: here a saved step is taken out of both copies. */
export const control: Trial = ({ seed }) =>
  withApp(async (retcon) => {
    const debt = await killInPlay(retcon, await found(retcon), 'step', new Chance(`control ${seed}`));
    const [mirror] = mirrorsOf(retcon);
    const kept = readFileSync(mirror, 'utf8')
      .split('\n')
      .slice(0, debt.known.length + debt.saved);
    writeFileSync(mirror, `${kept.join('\n')}\n`);
    rmSync(join(retcon.dataFolder, 'IndexedDB'), { recursive: true });
    await assert.rejects(restart(retcon, debt), /What was played: record \d+ of \d+ is lost/);
    return {
      figures: {},
      summary: 'a saved step that was taken out of both copies is reported lost',
      failures: [],
    };
  });

import type { ChildProcess } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import prepareElectron from '../e2e/global-setup';
import { Retcon } from '../e2e/retcon';

const STAGED = new Set<Retcon>();
let stopDisplay: (() => void) | undefined;

/** Ends the app and all its helpers in one signal, with no word to any of them first. */
export async function killGroup(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const exited = new Promise((done) => child.once('exit', done));
  process.kill(-child.pid!, 'SIGKILL');
  await exited;
}

/** The app in a data folder of its own, which is empty or a copy of `from`. It is not launched yet. */
export async function stagedApp(from?: Retcon) {
  stopDisplay ??= await prepareElectron();
  const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-trial-')));
  const filter = (path: string) => !path.includes('Singleton');
  if (from) cpSync(from.dataFolder, retcon.dataFolder, { recursive: true, filter });
  STAGED.add(retcon);
  return retcon;
}

const PROCESSES = new WeakMap<Retcon, ChildProcess>();

export async function launch(retcon: Retcon) {
  await retcon.launch({ resize: false });
  PROCESSES.set(retcon, retcon.app.process());
}

export async function kill(retcon: Retcon) {
  const child = PROCESSES.get(retcon);
  if (child) await killGroup(child);
}

async function discard(retcon: Retcon) {
  await kill(retcon);
  rmSync(retcon.dataFolder, { recursive: true, force: true, maxRetries: 5 });
  STAGED.delete(retcon);
}

/** Stages the app for `work`, and clears it away whatever happens. */
export async function withApp<Value>(work: (retcon: Retcon) => Promise<Value>, from?: Retcon) {
  const retcon = await stagedApp(from);
  return work(retcon).finally(() => discard(retcon));
}

export async function clearStage() {
  for (const retcon of STAGED) await discard(retcon);
  stopDisplay?.();
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Retcon } from './retcon';

/**
 * Starts an app that cannot use its data folder. Gives what it printed, and whether it then stayed to show its message
 * box, which no driver can read.
 */
export async function refusedStart({ launchOptions: { executablePath, args, env } }: Retcon) {
  const child = spawn(executablePath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let printed = '';
  const told = new Promise<void>((resolve) =>
    child.stderr.on('data', (text) => (printed += text).includes('--data FOLDER') && resolve()),
  );
  await Promise.race([told, exited, sleep(60_000, undefined, { ref: false })]);
  const stayed = await Promise.race([exited.then(() => false), sleep(2000, true)]);
  child.kill('SIGKILL');
  await exited;
  return { printed, stayed };
}

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, expect, test, type Page } from '@playwright/test';
import { RELEASE } from '../../build/electron-builder';
import { packageForLinux } from '../../build/linux-package';
import { runtimeFlags } from '../../build/runtime';
import { scratchFolder } from '../e2e/scratch';

/** Starts the app and lends its window, through Chromium's own port, since the fuses forbid Node's inspector. */
async function withWindow(
  [program, ...args]: string[],
  env: NodeJS.ProcessEnv,
  use: (page: Page, said: string) => Promise<void>,
) {
  const child = spawn(program!, [...args, '--remote-debugging-port=0'], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let said = '';
  for await (const line of createInterface(child.stderr)) {
    said += `${line}\n`;
    const address = /^DevTools listening on (.+)/.exec(line)?.[1];
    if (!address) continue;
    try {
      const context = (await chromium.connectOverCDP(address)).contexts()[0]!;
      return await use(context.pages()[0] ?? (await context.waitForEvent('page')), said);
    } finally {
      process.kill(-child.pid!, 'SIGKILL');
      await exited;
    }
  }
  throw new Error(`${program} opened no window:\n${said}`);
}

const scratch = scratchFolder();

test('a release has its fuses set, heeds them, and opens a campaign file at the Table', async () => {
  const program = join(await packageForLinux(RELEASE, scratch('dist')), 'retcon');

  const wire = await getCurrentFuseWire(program);
  const read = (fuse: FuseV1Options) => String.fromCharCode(wire[fuse] as number);
  expect({
    runAsNode: read(FuseV1Options.RunAsNode),
    nodeOptions: read(FuseV1Options.EnableNodeOptionsEnvironmentVariable),
    inspect: read(FuseV1Options.EnableNodeCliInspectArguments),
    fileProtocol: read(FuseV1Options.GrantFileProtocolExtraPrivileges),
    integrity: read(FuseV1Options.EnableEmbeddedAsarIntegrityValidation),
    onlyAsar: read(FuseV1Options.OnlyLoadAppFromAsar),
  }).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    fileProtocol: '0',
    integrity: '1',
    onlyAsar: '1',
  });

  const [script, campaign] = [scratch('fight.txt'), scratch('fight.retcon')];
  writeFileSync(script, 'campaign freeform\nadd Ada party hp=9\nstart');
  execFileSync('out/cli/retcon.js', ['play', script, '--save', campaign]);

  const env = { ...process.env, RETCON_DATA_DIR: scratch('data'), ELECTRON_RUN_AS_NODE: '1' };
  await withWindow([program, ...runtimeFlags, '--inspect=0', campaign], env, async (page, said) => {
    expect(said).not.toContain('Debugger listening');
    await expect(page.getByRole('status', { name: 'Where the fight stands' })).toHaveText('Round 1 › Ada', {
      timeout: 60_000,
    });
    await expect(page.getByTestId('save-status')).toHaveText('Saved');
  });
});

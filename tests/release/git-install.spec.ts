import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { scratchFolder } from '../e2e/scratch';
import { watabou } from '../support/map-files';

const scratch = scratchFolder();

/** As in a user's terminal: `npm run` leaves its own settings in the environment. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|config_(local_|global_)?prefix)/.test(name),
  ),
);

const INSTALLS = [
  { how: 'into a folder', flags: [], bin: 'node_modules/.bin' },
  { how: 'globally', flags: ['--global'], bin: 'bin' },
];

for (const { how, flags, bin } of INSTALLS) {
  test(`the last commit, installed from git ${how}, gives a working retcon`, async () => {
    const cwd = scratch(how);
    mkdirSync(cwd);
    const run = (program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd, env, encoding: 'utf8' });
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
    run('npm', 'install', ...flags, '--prefix', cwd, `git+${pathToFileURL('.')}#${commit}`);
    const retcon = join(cwd, bin, 'retcon');

    writeFileSync(join(cwd, 'fight.txt'), 'campaign freeform\nadd Ada party hp=9\nstart\ndamage Ada 4');
    expect(JSON.parse(run(retcon, 'play', 'fight.txt', '--json', '--save', 'fight.retcon'))).toMatchObject({
      combatants: [{ name: 'Ada', hp: 5 }],
    });
    run(retcon, 'verify', 'fight.retcon');
    writeFileSync(join(cwd, 'map.json'), JSON.stringify(watabou(6)));
    expect(JSON.parse(run(retcon, 'import', 'map.json', '--json'))).toMatchObject({ rooms: 2 });

    const app = spawn(retcon, ['--data', 'data'], { cwd, env, detached: true, stdio: 'inherit' });
    const exited = once(app, 'exit');
    try {
      // The page makes its database as it starts. The wait allows for fetching Electron.
      await expect.poll(() => existsSync(join(cwd, 'data/IndexedDB')), { timeout: 300_000 }).toBe(true);
    } finally {
      process.kill(-app.pid!, 'SIGKILL');
      await exited;
    }
  });
}

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { APP } from '../../build/electron-builder';
import { archive, packageForLinux } from '../../build/linux-package';
import { runtimeFlags } from '../../build/runtime';
import { Retcon } from './retcon';
import { scratchFolder } from './scratch';

class Packaged extends Retcon {
  constructor(readonly folder: string) {
    super(join(folder, '../data'));
  }

  override get launchOptions() {
    const { env } = super.launchOptions;
    return { executablePath: join(this.folder, 'retcon'), args: runtimeFlags, cwd: this.folder, env };
  }
}

test.skip(process.platform !== 'linux', 'The package is the Linux one.');

let retcon: Packaged;
test.afterAll(() => retcon?.kill());
const scratch = scratchFolder();

test.beforeAll(async () => {
  test.setTimeout(180_000);
  const built = await packageForLinux(APP, scratch('dist'));
  execFileSync('tar', ['-xf', archive(built), '-C', scratch()]);
  rmSync(scratch('dist'), { recursive: true });
  retcon = new Packaged(scratch(basename(built)));
  await retcon.launch();
});

test.afterEach(() => expect(retcon.errors).toEqual([]));

test('the package holds the bundles, their licences and nothing else', async () => {
  const inArchive = await retcon.app.evaluate(({ app }) =>
    ['', '/out'].map((folder) => process.getBuiltinModule('fs').readdirSync(app.getAppPath() + folder)),
  );
  expect(inArchive).toEqual([
    ['out', 'package.json'],
    ['main', 'preload', 'renderer'],
  ]);
  expect(readdirSync(join(retcon.folder, 'resources'))).toEqual(['app.asar', 'licences']);
  expect(readdirSync(retcon.folder)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );

  const folder = join(retcon.folder, 'resources/licences');
  const licences = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  for (const credit of [
    'game-icons.net',
    'The Inter Project',
    'The Alegreya Project',
    '## dexie',
    '## write-file-atomic',
  ])
    expect(licences.join()).toContain(credit);
});

test('a campaign is imported into it, and a whole fight is played and found after a restart', async () => {
  await retcon.load(`campaign craftsmen
    add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed init=12
    add 2 Goblin foes hp=9 init=9`);
  await retcon.press('n');
  await expect(retcon.position).toHaveText('Round 1 › Maren');
  await retcon.command('attack Maren "Goblin 1" dice 4,4,2');
  await retcon.press('n', 'n');
  await expect(retcon.position).toHaveText('Round 2 › Maren');
  await retcon.command('attack Maren "Goblin 2" dice 4,4,2');
  const beforeTheEnd = await retcon.table();
  await retcon.endFight();
  await expect(retcon.position).not.toContainText('Round');
  const atTheEnd = await retcon.table();

  await retcon.restart();
  expect(await retcon.table()).toEqual(atTheEnd);
  await retcon.press('ControlOrMeta+z');
  expect(await retcon.table()).toEqual(beforeTheEnd);
  await retcon.openDisplay();
});

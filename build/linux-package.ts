import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, Platform, type Configuration } from 'electron-builder';
import { findRuntime } from './runtime';
import manifest from '../package.json' with { type: 'json' };

/** Packs what is built in out/ with this machine's runtime, as a folder within `output`, and gives its path. */
export async function packageForLinux(config: Configuration, output: string): Promise<string> {
  const electronDist = dirname(findRuntime().executable);
  let unpacked = '';
  await build({
    targets: Platform.LINUX.createTarget('dir'),
    publish: 'never',
    config: {
      ...structuredClone(config),
      directories: { ...config.directories, output },
      electronDist,
      electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
      afterPack: ({ appOutDir }) => {
        unpacked = appOutDir;
        // electron-builder removes Electron's sample app only from a runtime that it fetched itself.
        rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true });
      },
    },
  });
  const folder = join(output, `${manifest.productName}-${manifest.version}-linux-${process.arch}`);
  rmSync(folder, { recursive: true, force: true });
  renameSync(unpacked, folder);
  return folder;
}

/** By the system's tar, since electron-builder's own archive target downloads a tool. */
export function archive(folder: string): string {
  const file = `${folder}.tar.gz`;
  execFileSync('tar', ['-cf', file, '-I', 'gzip -1', '-C', dirname(folder), basename(folder)]);
  return file;
}

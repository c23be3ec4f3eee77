import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isCampaignFile } from '#shared/formats/campaign-file';
import { refuse } from '#shared/util/refusal';
import { findRuntime, lacksDisplay, runtimeFlags, type Runtime } from '../../build/runtime';

const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

function runtimeOrRefusal(): Runtime {
  try {
    return findRuntime();
  } catch (error) {
    return refuse((error as Error).message);
  }
}

export function openApp(dataFolder: string | undefined, files: readonly string[]): void {
  for (const file of files) {
    if (!isCampaignFile(file)) refuse(`${file}: Only a .retcon file can be opened. See retcon --help.`);
    if (!existsSync(file)) refuse(`${file}: There is no such file or folder.`);
  }
  const { executable } = runtimeOrRefusal();
  const args = [...runtimeFlags, PACKAGE_FOLDER, ...files.map((file) => resolve(file))];
  // Editors that are built on Electron leave this set in their terminals, and it would turn ours into plain Node.
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    ...(dataFolder && { RETCON_DATA_DIR: resolve(dataFolder) }),
  };
  const options = { stdio: 'inherit', env } as const;
  if (lacksDisplay())
    console.error('There is no display, so Retcon opens on a virtual one. Ctrl+C closes it.');
  const { status } = lacksDisplay()
    ? spawnSync('xvfb-run', ['-a', '-s', '-screen 0 1440x900x24', executable, ...args], options)
    : spawnSync(executable, args, options);
  process.exitCode = status ?? 1;
}

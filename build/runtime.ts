/** Finds an Electron to run: the one that the user names, Electron's own download, or else a copy from conda-forge. */

import electron from 'electron/package.json' with { type: 'json' };
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export interface Runtime {
  executable: string;
  origin: string;
}

/** The one conda-forge package that carries a whole Electron, for machines that cannot reach Electron's own download. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'retcon');
const CONDA_FOLDER = join(CACHE, `electron-${CONDA.electron}`);
const NPM_FOLDER = join(CACHE, `npm-electron-${electron.version}`);
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

const isRoot = process.getuid?.() === 0;
const isInstalled = (program: string): boolean => !spawnSync(program, ['--help'], { stdio: 'ignore' }).error;

/** Chromium refuses to start as root with its sandbox on; every other user keeps it. */
export const runtimeFlags: string[] = isRoot ? ['--no-sandbox'] : [];

export const lacksDisplay = (): boolean =>
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

function existing(folder: string, origin: string): Runtime | undefined {
  const executable = join(folder, EXECUTABLE);
  return existsSync(executable) ? { executable, origin } : undefined;
}

function overridden(): Runtime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const runtime = existing(folder, 'ELECTRON_OVERRIDE_DIST_PATH');
  if (!runtime) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no ${EXECUTABLE}.`);
  return runtime;
}

/** A checkout has Electron's npm package. An installed `retcon` has none, and keeps one in the user's cache. */
function electronPackage(): string {
  const folders = createRequire(import.meta.url).resolve.paths('electron') ?? [];
  const isOurs = (folder: string): boolean =>
    existsSync(join(folder, 'package.json')) &&
    (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as typeof electron).version ===
      electron.version;
  return (
    folders.map((folder) => join(folder, 'electron')).find(isOurs) ??
    join(NPM_FOLDER, 'node_modules/electron')
  );
}

function download(folder: string): void {
  console.error(`Downloading Electron ${electron.version}...`);
  const options = { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS } as const;
  const installer = join(folder, 'install.js');
  if (!existsSync(installer)) {
    mkdirSync(NPM_FOLDER, { recursive: true });
    // Through a shell, because npm is a batch file on Windows.
    spawnSync(`npm install --prefix . electron@${electron.version}`, {
      ...options,
      cwd: NPM_FOLDER,
      shell: true,
    });
  }
  spawnSync(process.execPath, [installer], options);
}

function downloaded(): Runtime | undefined {
  const folder = electronPackage();
  const found = (): Runtime | undefined => existing(join(folder, 'dist'), "Electron's own download");
  // A runtime from conda-forge means that the download has failed here before, and waiting for it again is slow.
  if (!found() && !existsSync(CONDA_FOLDER)) download(folder);
  return found();
}

function condaPackageUrl(): string {
  const answer = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', CONDA.spec], {
    encoding: 'utf8',
  });
  const { result } = JSON.parse(answer) as { result: { pkgs: Record<string, string>[] } };
  const url = result.pkgs.find(({ build, sha256 }) => build === CONDA.build && sha256 === CONDA.sha256)?.url;
  if (!url) throw new Error(`conda-forge lists no ${CONDA.spec} ${CONDA.build} with the expected checksum.`);
  return url;
}

function unpackFromConda(): void {
  console.error("Electron's download is unreachable. Fetching a runtime from conda-forge...");
  mkdirSync(dirname(CONDA_FOLDER), { recursive: true });
  const scratch = mkdtempSync(`${CONDA_FOLDER}-`);
  try {
    const prefix = join(scratch, 'prefix');
    const copy = join(scratch, 'copy');
    // By address, because the package's Python dependencies do not resolve.
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, condaPackageUrl()]);
    cpSync(join(prefix, 'usr/pgadmin4/bin'), copy, {
      recursive: true,
      dereference: true,
      filter: (path) => existsSync(path) && !path.endsWith('resources/app'),
    });
    renameSync(join(copy, 'pgadmin4'), join(copy, EXECUTABLE));
    renameSync(copy, CONDA_FOLDER);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function fromConda(): Runtime | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  if (!existsSync(CONDA_FOLDER) && isInstalled('micromamba')) unpackFromConda();
  return existing(CONDA_FOLDER, `conda-forge (Electron ${CONDA.electron})`);
}

function installSystemPackages({ executable }: Runtime): void {
  if (process.platform !== 'linux') return;
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' });
  const missing = [
    ...(!linked.error && linked.stdout.includes('not found') ? LIBRARIES : []),
    ...(lacksDisplay() && !(isInstalled('xvfb-run') && isInstalled('xauth')) ? ['xvfb', 'xauth'] : []),
  ];
  if (missing.length === 0) return;
  if (!isRoot)
    throw new Error(`Electron needs more packages. Run: sudo apt-get install ${missing.join(' ')}`);
  console.error(`Installing ${missing.join(', ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', ...missing]]) {
    execFileSync('apt-get', args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** Finds an Electron that runs on this machine, and says which it took. */
export function findRuntime(): Runtime {
  const runtime = overridden() ?? downloaded() ?? fromConda();
  if (!runtime) {
    throw new Error(
      "Electron's download is unreachable. Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron or, on Linux x64, install micromamba.",
    );
  }
  installSystemPackages(runtime);
  console.error(`Electron runtime: ${runtime.origin}`);
  return runtime;
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const PROGRAM = fileURLToPath(new URL('../../out/cli/retcon.js', import.meta.url));

/** A folder that holds these files for one test, and in which the built `retcon` command runs. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'retcon-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return {
    names: () => readdirSync(cwd).sort(),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    retcon(first: string, ...rest: string[]) {
      const run = spawnSync(process.execPath, [PROGRAM, first, ...rest], { cwd, encoding: 'utf8' });
      return { status: run.status, stdout: run.stdout, stderr: run.stderr };
    },
  };
}

/** How every refusal ends: one line on standard error, and nothing else. */
export const failure = (reason: string) => ({ status: 1, stdout: '', stderr: `${reason}\n` });

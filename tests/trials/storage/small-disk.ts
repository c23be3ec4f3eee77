import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const BYTES = 64 * 2 ** 20;

const run = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: 'pipe' });

/** A real file system, small enough to fill: a tmpfs over one folder. Mounting it takes Linux and root. */
export class SmallDisk {
  private readonly filler: string;

  /** It throws where the machine refuses. */
  constructor(private readonly folder: string) {
    this.filler = join(folder, 'filler');
    mkdirSync(folder, { recursive: true });
    run('mount', '-t', 'tmpfs', '-o', `size=${BYTES}`, 'tmpfs', folder);
  }

  fill() {
    assert.throws(() => appendFileSync(this.filler, Buffer.alloc(BYTES + 1)), { code: 'ENOSPC' });
  }

  free() {
    rmSync(this.filler);
  }

  makeReadOnly() {
    run('mount', '-o', 'remount,ro', this.folder);
  }

  /** Lazily, since a killed process can hold a file for a moment longer. */
  unmount() {
    run('umount', '--lazy', this.folder);
  }
}

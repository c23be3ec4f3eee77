import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { headerLine } from '#shared/formats/campaign-file';
import { refuseWithCause } from '../files';
import { syncFolderOf } from '../mirror/disk';

const GREATEST = { records: Number.MAX_SAFE_INTEGER, pictures: Number.MAX_SAFE_INTEGER };

/** A campaign file that is being written. It has no header, and another name, until it is whole. */
export class Draft {
  private constructor(
    private readonly file: FileHandle,
    private readonly path: string,
    private readonly about: { name: string; system: string },
  ) {}

  static async begin(path: string, name: string, system: string): Promise<Draft> {
    const file = await open(`${path}.draft`, 'w').catch(refuseWithCause);
    const draft = new Draft(file, path, { name, system });
    await draft.write(`${' '.repeat(Buffer.byteLength(headerLine({ name, system, ...GREATEST })))}\n`);
    return draft;
  }

  write(text: string): Promise<void> {
    return this.#orAbandon(() => this.file.writeFile(text));
  }

  finish(counts: typeof GREATEST): Promise<void> {
    return this.#orAbandon(async () => {
      await this.file.write(headerLine({ ...this.about, ...counts }), 0);
      await this.file.sync();
      await this.file.close();
      await rename(`${this.path}.draft`, this.path);
      // The file is whole by now, and a network drive may refuse to sync a folder.
      await syncFolderOf(this.path).catch(() => {});
    });
  }

  async abandon(): Promise<void> {
    await this.file.close().finally(() => rm(`${this.path}.draft`, { force: true }));
  }

  async #orAbandon(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      await this.abandon();
      refuseWithCause(error as NodeJS.ErrnoException);
    }
  }
}

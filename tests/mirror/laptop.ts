import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { CampaignEntry } from '#shared/ipc/mirror';
import { linesIn } from '#shared/log/pages';
import { mirrorIn } from '../../src-main/mirror/mirror';
import { Reconciler, type DatabaseCopy, type Finding } from '../../src-renderer/storage/copies/reconciler';

export const FRIDAYS: CampaignEntry = {
  id: 'fridays',
  name: 'Fridays',
  system: 'freeform',
  openedAt: 9,
  archived: false,
};
const PAGE = 4;

export const story = (from: number, to: number, word = 'Gnöll', format = 1) =>
  Array.from({ length: to - from + 1 }, (_, at) => JSON.stringify({ seq: from + at, format, word }));

const seqOf = (line?: string) => (line ? (JSON.parse(line) as { seq: number }).seq : 0);

/** The real mirror in a folder of its own, beside a database in memory. */
export class Laptop {
  readonly folder = mkdtempSync(join(tmpdir(), 'retcon-mirror-'));
  readonly log = join(this.folder, 'campaigns', 'fridays.jsonl');
  readonly mirror = mirrorIn(this.folder, async () => {});
  records: Record<string, string[]> = {};
  shelf: CampaignEntry[] = [];
  findings: Finding[] = [];
  reconciler!: Reconciler;
  /** How often the campaign had to be closed. */
  closings = 0;
  /** Runs before each request to the database, and may fail it. */
  beforeRequest: (name: keyof DatabaseCopy) => void = () => {};

  constructor() {
    onTestFinished(() => rmSync(this.folder, { recursive: true }));
  }

  static async having(records: string[]) {
    const laptop = new Laptop();
    [laptop.records, laptop.shelf] = [{ fridays: [...records] }, [FRIDAYS]];
    await laptop.mirror.keepEntry(FRIDAYS);
    await laptop.launch();
    return laptop;
  }

  #pages(id: string) {
    const lines = this.records[id] ?? [];
    return Array.from({ length: Math.ceil(lines.length / PAGE) }, (_, at) => {
      const page = lines.slice(at * PAGE, (at + 1) * PAGE);
      return { from: seqOf(page[0]), to: seqOf(page.at(-1)), text: `${page.join('\n')}\n` };
    });
  }

  async launch() {
    const pages = (id: string) => this.#pages(id);
    const stored: DatabaseCopy = {
      firstSeq: async (id) => seqOf(this.records[id]?.[0]),
      lastSeq: async (id) => seqOf(this.records[id]?.at(-1)),
      async *pages(id, least) {
        yield* pages(id).filter(({ to }) => to >= least);
      },
      spans: async (id) =>
        pages(id).map(({ from, to, text }) => ({
          first: from,
          last: to,
          hash: createHash('sha256').update(text).digest('hex'),
        })),
      forgetSpans: async () => {},
      add: async (id, records) =>
        void (this.records[id] ??= []).push(...records.map((each) => JSON.stringify(each))),
      append: async (id, lines) => void (this.records[id] ??= []).push(...linesIn(lines)),
      remove: async (id) => void (this.records[id] = []),
      shelve: async (entry) => !this.shelf.some(({ id }) => id === entry.id) && this.shelf.push(entry) > 0,
    };
    this.findings = [];
    const watched = new Proxy(stored, {
      get: (target, name: keyof DatabaseCopy) => (this.beforeRequest(name), target[name]),
    });
    this.reconciler = new Reconciler(watched, this.mirror, {
      whileClosed: (_entry, work) => (this.closings++, work()),
      progress: () => {},
      found: (_entry, finding) => this.findings.push(finding),
      mirrorStarted: () => {},
    });
    for (const entry of [...this.shelf, ...(await this.mirror.entries())]) await this.reconciler.audit(entry);
    return this.findings.map(({ kind }) => kind);
  }

  /** Puts records in the database alone, and has the mirror brought up to it. */
  play(records: string[]) {
    this.records.fridays.push(...records);
    return this.reconciler.sync(FRIDAYS);
  }

  /** As the window plays: from memory to both copies at once. Gives which of them were written. */
  async playLive(records: string[] = []) {
    for (const record of records) this.reconciler.played(FRIDAYS.id, JSON.parse(record));
    const [database, mirror] = await Promise.allSettled([
      this.reconciler.writeToDatabase(FRIDAYS),
      this.reconciler.writeToMirror(FRIDAYS),
    ]);
    return { database: database.status === 'fulfilled', mirror: mirror.status === 'fulfilled' };
  }

  wipeDatabase() {
    [this.records, this.shelf] = [{}, []];
  }

  edit(change: (text: string) => string) {
    writeFileSync(this.log, change(readFileSync(this.log, 'utf8')));
  }

  /** Read as any other program would read it. */
  mirrored(id = 'fridays') {
    return linesIn(readFileSync(join(this.folder, 'campaigns', `${id}.jsonl`), 'utf8'))
      .slice(1)
      .map((line) => JSON.stringify({ ...JSON.parse(line), check: undefined }));
  }

  get setAside() {
    const folder = join(this.folder, 'set-aside');
    return (existsSync(folder) ? readdirSync(folder) : []).map((name) =>
      readFileSync(join(folder, name), 'utf8'),
    );
  }

  copies(id = 'fridays') {
    return { database: this.records[id], mirror: this.mirrored(id) };
  }
}

export const both = (records: string[]) => ({ database: records, mirror: records });

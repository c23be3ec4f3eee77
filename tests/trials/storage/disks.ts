import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { Chance } from '#shared/prep/chance';
import { refusedStart } from '../../e2e/refused-start';
import type { Retcon } from '../../e2e/retcon';
import { times } from '../fuzz/mutate';
import { kill, launch, withApp } from '../stage';
import type { Result, Trial } from '../trial';
import { agreedRecords, mirrored, requireSame } from './copies';
import { gistOf, openingTable, playMove } from './player';
import { SmallDisk } from './small-disk';

/** Enough to run past the end of the last block that each file already has. */
const STEPS_WHILE_FULL = 30;
const PATIENCE = { timeout: 60_000 };

/** The app, and a model outside it that is played the same lines. */
class Evening {
  readonly table = openingTable();

  constructor(
    readonly retcon: Retcon,
    private readonly chance: Chance,
  ) {}

  async begin() {
    // Long enough to open from a checkpoint, so that memory does not hold the whole campaign.
    times(this.chance.within([1800, 2000]), () => playMove(this.table, this.chance));
    await launch(this.retcon);
    await this.retcon.importGame(this.table.game);
    await this.play(3);
    await this.retcon.saved();
    await this.retcon.settled();
  }

  async play(steps: number) {
    for (let step = 0; step < steps; step++) await this.retcon.command(playMove(this.table, this.chance));
  }

  /** The banners of a failure that still lasts. A notice of one that is over has no such button. */
  get banners() {
    const { page } = this.retcon;
    return page.getByRole('alert').filter({ has: page.getByRole('button', { name: /^Try / }) });
  }

  /** Chromium makes room of its own when it compacts or wipes the database, so the disk is filled before each step. */
  async playOnFull(disk: SmallDisk, status: string, banner: RegExp) {
    const step = () => (disk.fill(), this.play(1));
    for (let played = 1; played < STEPS_WHILE_FULL; played++) await step();
    await expect(async () => {
      await step();
      await expect(this.retcon.page.getByTestId('save-status')).toHaveText(status);
      await expect(this.banners).toHaveText(banner);
    }).toPass(PATIENCE);
  }

  requirePlayed(records: readonly string[], subject: string) {
    const gists = records.map((record) => gistOf(JSON.parse(record)));
    requireSame(gists, this.table.records.map(gistOf), subject);
  }

  /** The banner's export, to another disk, must hold every step. */
  async requireExport() {
    const folder = mkdtempSync(join(tmpdir(), 'retcon-export-'));
    const file = join(folder, 'copy.retcon');
    try {
      await this.retcon.app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, file);
      await this.retcon.button('Export a copy').click();
      await expect.poll(() => existsSync(file), PATIENCE).toBe(true);
      const { records } = readCampaignFile(readFileSync(file, 'utf8'));
      requireSame(records.map(gistOf), this.table.records.map(gistOf), 'The export');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** Both copies must hold every step, now and after a kill, and no banner may still tell of the disk. */
  async requireAllSaved() {
    const { retcon } = this;
    await expect(retcon.page.getByTestId('save-status')).toHaveText('Saved', PATIENCE);
    await expect(this.banners).toHaveCount(0);
    await this.play(2);
    await retcon.saved();
    this.requirePlayed(await agreedRecords(retcon), 'Once there was room');
    await kill(retcon);
    await launch(retcon);
    this.requirePlayed(await agreedRecords(retcon), 'After a restart');
    await expect(retcon.row('Ogre')).toContainText(`${this.table.hp('Ogre')}`);
    assert.deepEqual(retcon.errors, []);
    return `all ${this.table.records.length} records in both copies`;
  }
}

/** `folder`, within the data folder, is on a small disk of its own. */
const onSmallDisk =
  (folder: string, work: (evening: Evening, disk: SmallDisk) => Promise<string>): Trial =>
  ({ seed }) =>
    withApp(async (retcon): Promise<Result> => {
      let disk: SmallDisk;
      try {
        disk = new SmallDisk(join(retcon.dataFolder, folder));
      } catch (error) {
        const reason = (error as Error).message.replace(/\s+/g, ' ');
        const summary = `it has to mount a tmpfs, which takes Linux and root. ${reason}`;
        return { figures: {}, summary, failures: [], skipped: true };
      }
      try {
        const evening = new Evening(retcon, new Chance(`disk ${seed}`));
        await evening.begin();
        const summary = await work(evening, disk);
        return { figures: { records: evening.table.records.length }, summary, failures: [] };
      } finally {
        await kill(retcon);
        disk.unmount();
      }
    });

export const DISKS: Record<string, Trial> = {
  'disk-full': onSmallDisk('.', async (evening, disk) => {
    // The second time, Chromium meets the damage that the first left in its files.
    for (let round = 0; round < 2; round++) {
      await evening.playOnFull(disk, 'Not saved', /\d+ steps are not saved\. The disk is full\./);
      await evening.requireExport();
      disk.free();
      await expect(evening.retcon.page.getByTestId('save-status')).toHaveText('Saved', PATIENCE);
    }
    return `filled twice during play, exported, and freed: ${await evening.requireAllSaved()}`;
  }),

  'database-disk-full': onSmallDisk('IndexedDB', async (evening, disk) => {
    await evening.playOnFull(
      disk,
      'One copy saved',
      /The database is not being written\. The disk is full\./,
    );
    const { retcon } = evening;
    await kill(retcon);
    evening.requirePlayed(mirrored(retcon), 'The mirror alone');
    disk.fill();
    await launch(retcon);
    await expect(evening.banners).toContainText('The disk is full.', PATIENCE);
    disk.free();
    await retcon.settled();
    await retcon.button('Open').click();
    await retcon.position.waitFor();
    return `killed while only the mirror could be written, and started before there was room: ${await evening.requireAllSaved()}`;
  }),

  'mirror-disk-full': onSmallDisk('campaigns', async (evening, disk) => {
    await evening.playOnFull(
      disk,
      'One copy saved',
      /The second copy is not being written\. The disk is full\./,
    );
    await kill(evening.retcon);
    disk.free();
    await launch(evening.retcon);
    return `killed while only the database could be written: ${await evening.requireAllSaved()}`;
  }),

  'disk-full-at-start': onSmallDisk('.', async (evening, disk) => {
    const { retcon } = evening;
    await kill(retcon);
    disk.fill();
    await launch(retcon);
    await evening.playOnFull(disk, 'Not saved', /The disk is full\./);
    disk.free();
    return `started on a full disk, which was then freed: ${await evening.requireAllSaved()}`;
  }),

  'disk-read-only': onSmallDisk('.', async ({ retcon }, disk) => {
    await kill(retcon);
    await expect(() => disk.makeReadOnly()).toPass(PATIENCE);
    const { printed, stayed } = await refusedStart(retcon);
    assert.match(printed, /Retcon cannot write to its data folder\. The disk is read-only\./);
    assert.ok(stayed, 'It should wait for its message to be read.');
    return 'the start was refused, with the cause';
  }),
};

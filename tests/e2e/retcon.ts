import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { Game } from '#shared/engine/game';
import { writeCampaignFile } from '#shared/formats/campaign-file';
import { runtimeFlags } from '../../build/runtime';
import { played } from '../support/script';

/** The real app in real Electron, with the few things that a DM does all the time. */
export class Retcon {
  app!: ElectronApplication;
  page!: Page;
  readonly errors: string[] = [];

  constructor(
    readonly dataFolder: string,
    readonly flags: string[] = [],
  ) {}

  get launchOptions() {
    const env = { ...process.env, RETCON_DATA_DIR: this.dataFolder } as Record<string, string>;
    delete env.ELECTRON_RUN_AS_NODE;
    return { executablePath: process.env.RETCON_ELECTRON!, args: [...runtimeFlags, ...this.flags, '.'], env };
  }

  async launch({ resize = true } = {}) {
    this.app = await _electron.launch(this.launchOptions);
    this.page = await this.app.firstWindow();
    this.watch(this.page);
    await this.page.getByRole('navigation').waitFor();
    if (resize) await this.resize(1280, 720);
    return this.page;
  }

  private watch(page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  async resize(width: number, height: number, page = this.page) {
    const window = await this.app.browserWindow(page);
    await window.evaluate((it, size) => it.setContentSize(size.width, size.height), { width, height });
    await page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Opens the player display, and gives its page. */
  async openDisplay() {
    const opened = this.app.waitForEvent('window');
    await this.press('ControlOrMeta+d');
    const tv = await opened;
    this.watch(tv);
    await expect(this.displayState).toHaveText('TV: blank');
    return tv;
  }

  get displayState() {
    return this.page.getByTestId('display-state');
  }

  /** Ends every process of the app at once, as a dead battery does. */
  async kill() {
    const pids = await this.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
    const exited = once(this.app.process(), 'exit');
    for (const pid of pids) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // A helper process can follow its parent out before its own turn comes.
      }
    }
    await exited;
  }

  async restart() {
    await this.saved();
    await this.kill();
    return this.launch();
  }

  saved() {
    return expect(this.page.getByTestId('save-status')).toHaveText('Saved');
  }

  /** Waits until nothing is being copied, compared or backed up in the background. */
  settled(timeout = 30_000) {
    return this.page.locator('html[data-copies=settled]').waitFor({ state: 'attached', timeout });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(label: string, text: string) {
    await this.field(label).fill(text);
    await this.press('Enter');
  }

  async command(...lines: string[]) {
    for (const line of lines) {
      await this.press('ControlOrMeta+k');
      await this.enter('Command', line);
      await expect(this.field('Command')).toBeHidden();
    }
  }

  async menu(id: string) {
    await this.app.evaluate(
      ({ Menu }, wanted) => Menu.getApplicationMenu()!.getMenuItemById(wanted)!.click(),
      id,
    );
  }

  /** Imports records as a campaign, through the menu. */
  async importGame({ system, journal }: Pick<Game, 'system' | 'journal'>, name = 'The Sunken Granary') {
    const file = join(this.dataFolder, 'import.retcon');
    writeFileSync(file, writeCampaignFile({ name, system: system.id, records: journal.records }));
    await this.importFile(file);
  }

  async importFile(file: string) {
    const [older] = await this.position.elementHandles();
    await this.willOpen(file);
    await this.menu('import');
    await older?.waitForElementState('hidden', { timeout: 120_000 });
    await this.position.waitFor({ timeout: 120_000 });
  }

  /** Has the next open dialog choose this file. */
  async willOpen(file: string) {
    await this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, file);
  }

  /** Opens a campaign that a script has played. */
  load(script: string) {
    return this.importGame(played(script).game);
  }

  /** Has the next save dialog choose this file of the data folder, and gives its path. */
  async willSaveAs(name: string) {
    const file = join(this.dataFolder, name);
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
    return file;
  }

  async playSample() {
    await this.button('Play the sample').first().click();
    await this.position.waitFor();
    if (await this.tour.count()) await this.button('Skip the tour').click();
  }

  get tour() {
    return this.page.getByRole('region', { name: 'Tour' });
  }

  async createCampaign(name: string, game = 'Craftsmen and Chimeras') {
    await this.button('New campaign').click();
    await this.field('Name').fill(name);
    await this.page.getByRole('radio', { name: game }).check();
    await this.button('Create').click();
    await this.position.waitFor();
  }

  /** A Craftsmen fight without a field, in round 1, with Maren to act and the goblins after her. */
  async skirmish() {
    await this.createCampaign('Skirmish');
    await this.command(
      'add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed init=12',
      'add 2 Goblin foes hp=18 dex=4 armor=B weapon=1d6,dextrous init=9',
      'start',
    );
  }

  async endFight() {
    const actions = this.page.getByRole('toolbar', { name: 'Actions' });
    await actions.getByRole('button', { name: 'End the fight' }).click();
  }

  get position() {
    return this.page.getByRole('status', { name: 'Where the fight stands' });
  }

  /** Every creature's line, also those that are folded under their group's. */
  get order() {
    return this.page.getByRole('region', { name: /^(Turn order|Initiative)$/ }).locator('li:not(.group)');
  }

  group(name: string) {
    return this.page.locator('li.group').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async unfold(name: string) {
    await this.group(name).getByRole('button', { expanded: false }).click();
  }

  row(name: string) {
    return this.order.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  token(name: string) {
    return this.page
      .getByRole('group', { name: /^The (foes|party|field)$/ })
      .getByRole('button', { name, exact: true });
  }

  /** Where a point of the field is on screen. Whole numbers are the middles of tiles. */
  async tile(x: number, y: number, view = this.page.getByRole('group', { name: 'The field' })) {
    const box = (await view.boundingBox())!;
    const [left, top, size] = (await view.getAttribute('data-origin'))!.split(' ').map(Number);
    return [box.x + left + (x + 0.5) * size, box.y + top + (y + 0.5) * size] as const;
  }

  /** The same for the map in an editor. */
  mapTile(x: number, y: number) {
    return this.tile(x, y, this.page.getByRole('group', { name: 'The map' }));
  }

  async hoverTile(x: number, y: number) {
    await this.page.mouse.move(...(await this.tile(x, y)));
  }

  async clickTile(x: number, y: number) {
    await this.page.mouse.click(...(await this.tile(x, y)));
  }

  async drag([x1, y1]: number[], [x2, y2]: number[]) {
    await this.hoverTile(x1, y1);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.tile(x2, y2)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** The tile that a token stands on, such as "4,7". */
  place(name: string) {
    return this.token(name).evaluate(
      ({ style }) => `${style.getPropertyValue('--x')},${style.getPropertyValue('--y')}`,
    );
  }

  /** Has a player's number be taken as what the dice show, as it is once the DM has chosen that. */
  async typesFaces() {
    await this.page.evaluate(() => localStorage.setItem('calls-totals', '{"party":false,"foes":false}'));
  }

  async type(text: string) {
    await this.page.keyboard.type(text);
  }

  /** Brings up a tab of the side panel. */
  async showTab(name: 'Stat block' | 'Log' | 'Room' | 'Notes') {
    await this.page.getByRole('tablist', { name: 'Side panel' }).getByRole('tab', { name }).click();
  }

  /** Chooses an entry of the menu that is open. */
  async choose(name: string | RegExp) {
    const menu = this.page.getByRole('menu');
    await menu
      .getByRole('menuitem', { name, exact: true })
      .or(menu.getByRole('menuitemcheckbox', { name, exact: true }))
      .click();
  }

  /** Chooses an entry of the Table's More menu. */
  async more(name: string | RegExp) {
    await this.button('More…').click();
    await this.choose(name);
  }

  get latest() {
    return this.page.getByRole('region', { name: 'Latest result' });
  }

  get side() {
    return this.page.getByRole('complementary', { name: 'Side panel' });
  }

  /** The log is there only while its tab is up. */
  get log() {
    return this.page.getByRole('list', { name: 'Log' });
  }

  /** Looks in the log, and goes back to the tab that was up. The Party screen has its log in view. */
  async expectLogged(text: string | RegExp) {
    const tabs = this.page.getByRole('tablist', { name: 'Side panel' });
    await tabs.or(this.log).first().waitFor();
    const [before = 'Log'] = await tabs.getByRole('tab', { selected: true }).allInnerTexts();
    const isUp = before.startsWith('Log');
    if (!isUp) await this.showTab('Log');
    await expect(this.log).toContainText(text);
    if (!isUp) await tabs.getByRole('tab', { name: before }).click();
  }

  async clickLogLine(text: string | RegExp) {
    await this.showTab('Log');
    await this.log.getByText(text).click();
  }

  /** All that the Table says about the fight, for comparing one moment with another. */
  async table() {
    return {
      position: await this.position.innerText(),
      actions: await this.page
        .getByRole('group', { name: 'Actions left' })
        .getByRole('button', { pressed: true })
        .allInnerTexts(),
      order: await this.order.allInnerTexts(),
      initiative: await this.order
        .getByRole('textbox')
        .evaluateAll((inputs) => inputs.map((input) => (input as HTMLInputElement).value)),
    };
  }
}

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { CONTEST_LANE } from '#shared/engine/disputes';
import type { Step } from '#shared/engine/step';
import { screensOf } from '../../src-renderer/state/screens';
import { wordyCampaign } from '../support/wordy-campaign';
import { Markup } from './markup';
import type { Retcon } from './retcon';

const MARKED = /=\d{3}<u>/;

/** Takes a campaign that has markup in every text through every screen, the TV, the printouts and the exports. */
class Tour {
  readonly markup = new Markup();
  readonly campaign;

  constructor(
    readonly retcon: Retcon,
    system: string,
  ) {
    this.campaign = wordyCampaign(system, this.markup.write);
  }

  get main() {
    return this.retcon.page.getByRole('main');
  }

  look(where: string) {
    return this.markup.inspect(where, this.retcon.page);
  }

  /** Waits until these fields are seen, whole. */
  async find(where: string, fields: string[], page = this.retcon.page) {
    await expect.poll(() => this.markup.inspect(where, page), where).toEqual(expect.arrayContaining(fields));
  }

  async goTo(label: string) {
    await this.retcon.page
      .getByRole('navigation')
      .getByRole('button', { name: label, exact: true })
      .dispatchEvent('click');
    await this.look(label);
  }

  async openEach(where: string, things: Locator, then?: () => Promise<unknown>) {
    for (const thing of await things.all()) {
      await thing.dispatchEvent('click');
      await this.look(where);
      await then?.();
    }
  }

  marked(within: Locator) {
    return within.getByRole('button').filter({ hasText: MARKED });
  }

  /** Gives what is saved. The name that is offered for it must be one that no shell or folder could misread. */
  async saved(ask: () => Promise<unknown>) {
    const { app, dataFolder } = this.retcon;
    const file = join(dataFolder, 'exported');
    const offered = await app.evaluateHandle(({ dialog }, filePath) => {
      const names: unknown[] = [];
      dialog.showSaveDialog = async (...given: unknown[]) => {
        names.push((given.at(-1) as Electron.SaveDialogOptions).defaultPath);
        return { canceled: false, filePath };
      };
      return names;
    }, file);
    await ask();
    await expect.poll(() => existsSync(file), { timeout: 30_000 }).toBe(true);
    expect(await offered.jsonValue()).toEqual([
      expect.stringMatching(/^[\p{L}\p{N}][\p{L}\p{N} '’-]*(\.\w+)+$/u),
    ]);
    const text = readFileSync(file, 'utf8');
    rmSync(file);
    return text;
  }

  /** A printout is in the window only while it is printed. */
  async printed(where: string, button: string, fields: string[]) {
    const { page } = this.retcon;
    const paper = await page.evaluateHandle(() => {
      const caught = { html: '' };
      new MutationObserver(
        () => (caught.html ||= document.querySelector('.printout')?.outerHTML ?? ''),
      ).observe(document.body, { childList: true });
      return caught;
    });
    expect(await this.saved(() => this.retcon.button(button).click())).toMatch(/^%PDF/);
    const { html } = await paper.jsonValue();
    expect(await this.markup.inspect(where, page, html || '<p>'), where).toEqual(
      expect.arrayContaining(fields),
    );
  }

  async everyScreen() {
    for (const { label } of screensOf()) {
      await this.goTo(label);
      const lists = this.main.locator(':is(ul, .list) :is(button[aria-current], li[aria-current] > button)');
      const openMarked = () => this.openEach(label, lists.filter({ hasText: MARKED }));
      if (['Table', 'History', 'Campaigns'].includes(label)) continue;
      await openMarked();
      await this.openEach(label, this.main.getByRole('tab'), openMarked);
    }
  }

  async editors() {
    const { retcon, main } = this;
    await this.goTo('Encounters');
    await this.openEach('An encounter', this.marked(main), async () => {
      await this.openEach('An encounter', main.getByRole('tab'));
      await retcon.button('All encounters').click();
    });
    await this.goTo('Dungeons');
    await this.marked(main).click();
    await this.openEach('A room', main.getByRole('list', { name: 'Rooms' }).getByRole('button'), () =>
      retcon.button('Key').dispatchEvent('click'),
    );
    await retcon.button('Export').click();
    const key = ['name', 'notes', 'levels.rooms.readAloud', 'levels.rooms.loot', 'levels.field.doors.note'];
    await this.printed(
      'The printed key',
      'Save PDF',
      key.map((field) => `dungeon.${field}`),
    );
    await retcon.press('Escape');
  }

  async history() {
    const { retcon, markup } = this;
    await this.goTo('History');
    await this.openEach('History', this.main.getByRole('tablist', { name: 'History' }).getByRole('tab'));
    await this.main.getByRole('tab', { name: 'Rulings' }).click();
    await retcon.button('Uphold').click();
    await this.find('A contest', ['contest.reason', 'contest.tag']);
    await this.main.getByRole('tab', { name: 'Recap' }).click();
    const html = await this.saved(() => retcon.button('Export as a web page').click());
    const markdown = await this.saved(() => retcon.button('Export as Markdown').click());
    const fields = ['campaign', 'hero.name', 'log.note', 'amendment.reason', 'amendment.tag'];
    for (const page of [html, new MarkdownIt({ html: true, linkify: true }).render(markdown)])
      expect(await markup.inspect('The recap', retcon.page, page)).toEqual(expect.arrayContaining(fields));
  }

  async spreadsheet() {
    await this.goTo('Bestiary');
    const csv = await this.saved(() => this.retcon.press('x'));
    const cells = Papa.parse<string[]>(csv).data.flat();
    expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);
    expect(this.markup.read('The CSV', cells.join('\n'))).toEqual(
      expect.arrayContaining(['foe.name', 'foe.tag', 'foe.notes']),
    );
  }

  async party() {
    await this.goTo('Party');
    await this.openEach(
      'A hero',
      this.main.getByRole('region', { name: 'The party' }).getByRole('listitem').locator('> button'),
    );
    await this.marked(this.main.getByRole('region', { name: 'The party' }))
      .first()
      .click();
    await this.printed('The printed sheet', 'PDF', ['hero.name', 'item.name', 'backstory']);
  }

  async overlays() {
    const { retcon } = this;
    await this.goTo('Table');
    for (const [keys, typed, fields] of [
      ['ControlOrMeta+f', '<u>', ['note.title']],
      ['ControlOrMeta+k', 'damage =', ['hero.name', 'creature.name']],
      ['ControlOrMeta+l', '', ['parcel.items.name']],
    ] as const) {
      await retcon.press(keys);
      await retcon.type(typed);
      await this.find(keys, [...fields]);
      await retcon.press('Escape');
    }
  }

  /** Some of a command's options are shown only where it is amended. */
  async amendments() {
    const { retcon, markup, campaign } = this;
    const { steps, journal } = campaign.table.game;
    const holdsUnseen = (step: Step) => {
      const latestEvents = journal.records
        .filter(({ lane }) => lane === CONTEST_LANE)
        .map((each) => JSON.stringify(each));
      const texts =
        JSON.stringify(step.command) +
        latestEvents.filter((dispute) => dispute.includes(`"${step.id}"`)).join();
      return markup.fieldsIn(texts).some((field) => !markup.hasSeen(field));
    };
    for (let count = steps.length; steps.slice(0, count).some(holdsUnseen); count--) {
      if (holdsUnseen(steps[count - 1])) {
        await retcon.press('r');
        await retcon.button(/^Apply/).waitFor();
        await this.look('An amendment');
        await retcon.button(/^Cancel/).click();
      }
      await retcon.press('ArrowLeft');
    }
    await this.goTo('Table');
  }

  async television() {
    const { retcon, campaign } = this;
    const tv = await retcon.openDisplay();
    await retcon.press('ControlOrMeta+b');
    await this.find('The TV', ['hero.name', 'creature.name', 'condition.name'], tv);
    await retcon.command(
      'end answers yes',
      'new',
      `scene puzzle "${this.markup.write('scene.title')}" text="${this.markup.write('scene.text')}"`,
    );
    await this.find('A scene', ['scene.title', 'scene.text']);
    await this.find('A scene on the TV', ['scene.text'], tv);
    await retcon.command('scene won', `enter "${campaign.dungeon.name}"`);
    await this.find('Exploring', ['dungeon.levels.rooms.name', 'dungeon.levels.rooms.readAloud']);
    await retcon.button('Show this text to the players').click();
    await this.find('A room on the TV', ['dungeon.levels.rooms.readAloud'], tv);
  }
}

/** Gives the fields that took markup. Each must have been seen as it was typed, and nowhere in any other form. */
export async function tourWithMarkup(retcon: Retcon, system: string) {
  const tour = new Tour(retcon, system);
  const { markup, campaign } = tour;
  await retcon.importGame(campaign.table.game, markup.write('campaign'));
  for (const leg of [
    'everyScreen',
    'editors',
    'history',
    'spreadsheet',
    'party',
    'overlays',
    'amendments',
    'television',
  ] as const)
    await tour[leg]();
  const fields = markup.fieldsIn(JSON.stringify(campaign.table.records));
  expect({ faults: [...markup.faults], unseen: fields.filter((field) => !markup.hasSeen(field)) }).toEqual({
    faults: [],
    unseen: [],
  });
  return fields;
}

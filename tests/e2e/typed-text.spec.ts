import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, test } from './fixture';
import { GAME_FORMS, goTo, PREP_FORMS, prepare, SCRIPT, TABLE_FORMS, type Form } from './forms';
import type { Retcon } from './retcon';

const status = ({ page }: Retcon) => page.getByTestId('save-status');
const undoButton = ({ page }: Retcon) => page.getByRole('button', { name: /^(Undo:|Nothing to undo)/ });

function secondCopy({ dataFolder }: Retcon) {
  const folder = join(dataFolder, 'campaigns');
  const file = readdirSync(folder).find((name) => name.endsWith('.jsonl'))!;
  return readFileSync(join(folder, file), 'utf8');
}

function settings({ dataFolder }: Retcon) {
  const folder = join(dataFolder, 'Local Storage', 'leveldb');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.log'))
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
}

/** Gives the field with the focus in it, which turns Markdown into a box to type in. */
async function enter(retcon: Retcon, label: string) {
  const field = retcon.page
    .getByRole('textbox', { name: label, exact: true })
    .or(retcon.page.getByRole('combobox', { name: label, exact: true }))
    .last();
  await field.focus();
  return field;
}

/** A note's editor has no value, as other fields do. */
const textIn = (field: Locator) =>
  field.evaluate((element) => ('value' in element ? element.value : element.textContent));

async function leave(retcon: Retcon) {
  await goTo(retcon, 'campaigns');
  await retcon.button('New campaign').waitFor();
}

async function quit(retcon: Retcon, how: 'quit' | 'close') {
  const exited = once(retcon.app.process(), 'exit');
  await retcon.app.evaluate(({ app, BrowserWindow }, how) => {
    setImmediate(() => (how === 'quit' ? app.quit() : BrowserWindow.getAllWindows()[0].close()));
  }, how);
  await exited;
}

async function relaunch(retcon: Retcon) {
  await retcon.launch();
  await retcon.position.waitFor();
}

/** The page's timers stand still from here on, so that nothing is saved because time has passed. */
async function stopClock({ page }: Retcon) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function expectEach(retcon: Retcon, forms: Form[], round: 0 | 1, then?: (form: Form) => Promise<void>) {
  for (const form of forms) {
    await test.step(form.name, async () => {
      await form.open(retcon);
      const field = await enter(retcon, form.label);
      await expect.poll(() => textIn(field)).toBe(form.texts[round]);
      await then?.(form);
      await leave(retcon);
    });
  }
}

for (const [where, forms] of Object.entries({
  prep: PREP_FORMS,
  'the table': TABLE_FORMS,
  'the game': GAME_FORMS,
})) {
  test(`every form of ${where} keeps its text through leaving, quitting and a kill`, async ({ retcon }) => {
    test.setTimeout(240_000);
    retcon.page.setDefaultTimeout(10_000);
    await (forms === PREP_FORMS
      ? prepare(retcon)
      : retcon.load(forms === GAME_FORMS ? 'campaign freeform' : SCRIPT));
    for (const form of forms) {
      await test.step(form.name, async () => {
        await form.open(retcon);
        await (await enter(retcon, form.label)).fill(form.texts[0]);
        await leave(retcon);
      });
    }
    await quit(retcon, 'quit');

    await relaunch(retcon);
    await retcon.page.clock.install();
    await expectEach(retcon, forms, 0, async ({ label, texts, isApps }) => {
      const { length } = secondCopy(retcon);
      await (await enter(retcon, label)).fill(texts[1]);
      await retcon.page.clock.fastForward(1000);
      if (isApps) return;
      // The DM has not left the field, and a kill would already find the text on the disk.
      await expect.poll(() => secondCopy(retcon).slice(length), { intervals: [20] }).toContain(texts[1]);
    });
    if (forms === TABLE_FORMS) await expect.poll(() => settings(retcon)).toContain('"diagonal":65');
    await goTo(retcon, 'notes');
    await retcon.restart();

    await retcon.position.waitFor();
    await expectEach(retcon, forms, 1);
  });
}

test('steady typing is stored as it goes, is not called saved before that, and is one undo', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(SCRIPT);
  await goTo(retcon, 'notes', 'New note');
  await enter(retcon, 'The note');
  await retcon.saved();
  await stopClock(retcon);
  const words = ['amber', 'basalt', 'cinder', 'dagger', 'ember', 'fathom'];
  for (const word of words) {
    await retcon.type(`${word} `);
    await expect(status(retcon)).toHaveText('Saving…');
    await page.clock.runFor(600);
  }
  await retcon.saved();
  await retcon.kill();

  await relaunch(retcon);
  await goTo(retcon, 'notes');
  await expect(retcon.field('The note')).toHaveText(words.join(' '));
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.field('The note')).toHaveText('Click to write.');
  await expect(undoButton(retcon)).toContainText('Start a note');
  await retcon.press('ControlOrMeta+Shift+z');
  await expect(retcon.field('The note')).toHaveText(words.join(' '));
});

test('quitting, closing the window and exporting wait for the field in hand', async ({ retcon }) => {
  await retcon.load(SCRIPT);
  await retcon.openDisplay();
  await goTo(retcon, 'bestiary');
  await stopClock(retcon);
  await retcon.field('HP').fill('77');
  await quit(retcon, 'quit');

  await relaunch(retcon);
  await goTo(retcon, 'bestiary');
  await expect(retcon.page.getByRole('region', { name: 'Stat block' })).toContainText(/77\s*HP/);
  await goTo(retcon, 'table', '+j');
  await stopClock(retcon);
  await retcon.type('The ferryman lied');
  await quit(retcon, 'close');

  await relaunch(retcon);
  await goTo(retcon, 'table', '+j');
  const note = 'What happened, or what you ruled';
  await retcon.field(note).fill(`${await retcon.field(note).inputValue()} twice`);
  const file = await retcon.willSaveAs('drafts.retcon');
  await retcon.menu('export');
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(spawnSync(process.execPath, ['out/cli/retcon.js', 'verify', file]).status).toBe(0);

  // Submitting clears the draft here, so the one that comes back can only be the file's.
  await retcon.button('Write it down').click();
  await retcon.expectLogged('The ferryman lied twice');
  await retcon.press('j');
  await expect(retcon.field(note)).toHaveValue('');
  await retcon.importFile(file);
  await goTo(retcon, 'table', '+j');
  await expect(retcon.field(note)).toHaveValue('The ferryman lied twice');
  await retcon.button('Discard the draft').click();
  await expect(retcon.field(note)).toHaveValue('');
});

test('a paste that is too long stays whole, beside its limit', async ({ retcon }) => {
  const { page } = retcon;
  const title = 'A title. '.repeat(20);
  const text = 'A long tale. '.repeat(8000);
  await retcon.load(SCRIPT);
  await goTo(retcon, 'notes', 'New note');
  await page.keyboard.insertText(title);
  await enter(retcon, 'The note');
  await page.keyboard.insertText(text);
  await leave(retcon);
  await goTo(retcon, 'notes');
  await expect(page.getByRole('alert')).toHaveText([/at most 120 characters/, /at most 100,000 characters/]);
  await expect(retcon.field('Title')).toHaveValue(title);
  // The editor draws only what is in sight, so its whole text is read by copying it.
  await enter(retcon, 'The note');
  await retcon.press('ControlOrMeta+a', 'ControlOrMeta+c');
  await expect.poll(() => retcon.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(text);

  await retcon.type('A short tale.');
  await retcon.button('Discard the change').first().click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'All notes' })).toContainText(/A new note\s*A short tale/);
});

test('a draft is off the TV, a hidden one comes back hidden, and a roll’s does not outlive its moment', async ({
  retcon,
}) => {
  await retcon.load(SCRIPT);
  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  await goTo(retcon, 'table', '+Shift+D');
  await retcon.field('Read aloud').fill('The mayor is a mimic');
  await goTo(retcon, 'table', '+d');
  await retcon.type('12');
  await retcon.saved();
  await retcon.command('damage Maren 1');
  await expect(tv.locator('body')).toContainText('Maren takes 1');
  expect(await tv.content()).not.toContain('mimic');

  await retcon.press('d');
  await expect(retcon.field('Amount')).toHaveValue('');
  await retcon.type('5');
  await retcon.press('Escape', 'd');
  await expect(retcon.field('Amount')).toHaveValue('');

  const hidden = retcon.page.getByLabel('Hidden from players');
  await goTo(retcon, 'table', '+c');
  await retcon.type('Cursed');
  await hidden.check();
  await leave(retcon);
  await goTo(retcon, 'table');
  await expect(retcon.field('Name')).toHaveValue('Cursed');
  await expect(hidden).toBeChecked();
});

test('saving a draft does not have the rules ask for the same dice again', async ({ retcon }) => {
  await retcon.load(`${SCRIPT}\nstart`);
  await retcon.press('t', '=');
  await retcon.type('Wolf');
  await retcon.saved();
  await retcon.press('Enter');
  await retcon.page.getByLabel(/^Faces of/).fill('3');
  await retcon.saved();
  await retcon.press('Enter');
  await expect(retcon.page.getByLabel(/^Faces of/)).toBeHidden();
  await expect(retcon.row('Wolf')).toBeVisible();
});

test('a key opens a closed list, and chooses nothing', async ({ retcon }) => {
  await retcon.load(SCRIPT);
  await goTo(retcon, 'party', '#Pack and purse');
  const before = await undoButton(retcon).innerText();
  const list = retcon.field('Hand Rope to');
  const isOpen = () => list.evaluate((it) => it.matches(':open'));
  for (const key of ['ArrowDown', 'ArrowRight', 'End', 't']) {
    await list.press(key);
    await expect.poll(isOpen).toBe(true);
    await retcon.press('ArrowDown', 'Escape');
    await expect.poll(isOpen).toBe(false);
    expect(await undoButton(retcon).innerText()).toBe(before);
  }
  await list.press('ArrowDown');
  await expect.poll(isOpen).toBe(true);
  await retcon.press('ArrowDown', 'Enter');
  await expect(undoButton(retcon)).toContainText('Tobbin');
});

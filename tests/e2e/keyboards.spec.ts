import { SYSTEMS } from '#shared/systems/registry';
import { screensOf } from '../../src-renderer/state/screens';
import { inTheBarrow } from '../support/barrow';
import { withAmbush } from '../support/forecast';
import { faultsOf, KEYBOARDS, pressesFor, type Keyboard } from '../support/keyboards';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

/** Presses keys by their labels, with the events that this keyboard sends. Playwright's own keyboard is a US one. */
async function pressOn({ page }: Retcon, keyboard: Keyboard, ...labels: string[]) {
  const devtools = await page.context().newCDPSession(page);
  for (const label of labels) {
    const [{ key, code, altKey, ctrlKey, metaKey, shiftKey }] = pressesFor(label, keyboard);
    const modifiers = +altKey + 2 * +ctrlKey + 4 * +metaKey + 8 * +shiftKey;
    const text = key.length === 1 && !ctrlKey && !metaKey ? key : undefined;
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  }
  await devtools.detach();
}

test('every key of every screen can be pressed on every keyboard, and runs one thing', async ({ retcon }) => {
  const faults: string[] = [];
  const list = retcon.page.getByRole('dialog', { name: 'Keys and commands' });
  async function check(screen: string, someLabel = 'Undo') {
    await retcon.press('F1');
    await expect(list).toContainText(someLabel);
    const bindings = await list
      .locator('section:not([aria-label="In a replay"]) [data-keys]')
      .evaluateAll((rows) =>
        rows.map((row) => ({ label: row.firstChild!.textContent!, keys: row.dataset.keys!.split(' ') })),
      );
    expect(bindings.map(({ label }) => label)).toContain(someLabel);
    for (const [name, keyboard] of Object.entries(KEYBOARDS))
      faults.push(...faultsOf(bindings, keyboard).map((fault) => `${screen}, ${name}: ${fault}`));
    await retcon.press('F1');
  }

  for (const { id } of SYSTEMS) {
    await retcon.importGame(inTheBarrow(id).game);
    await check(`${id} exploring`, 'Open or shut the door at hand');
    await retcon.command('add Rat foes hp=3', 'start');
    await check(`${id} fighting`, 'Take the stairs');
  }
  await retcon.press('ArrowLeft');
  await check('a replay', 'Faster');

  await retcon.importGame(withAmbush().game);
  for (const { label } of screensOf()) {
    await retcon.page.getByRole('navigation').getByRole('button', { name: label, exact: true }).click();
    await check(label);
  }
  await retcon.press('ControlOrMeta+3', 'n');
  await check('a new character', 'Next page');
  await retcon.press('ControlOrMeta+6', 'n');
  await check('the dungeon editor', 'Add a level');
  await retcon.press('ControlOrMeta+5');
  await retcon
    .button(/^Ambush/)
    .first()
    .click();
  await retcon.press('g');
  await check('an encounter', 'Fit the map');
  await retcon.load('campaign freeform');
  await retcon.press('ControlOrMeta+Shift+G');
  await check('Game', 'Apply the changes');
  expect(faults).toEqual([]);
});

test('a fight is run from French, German, Swiss, Russian and Mac keyboards', async ({ retcon }) => {
  const { page } = retcon;
  const { French, German, Swiss, Russian } = KEYBOARDS;
  const panel = (name: string | RegExp) => page.getByRole('form', { name });
  await retcon.skirmish();
  await retcon.command(
    ...[1, 2, 3, 4, 5, 6, 7].map((nth) => `ability Maren "Trick ${nth}" hit="1d6 damage"`),
  );

  await retcon.unfold('Goblins');
  await retcon.row('Goblin 1').click();
  await pressOn(retcon, French, '5', 'Enter');
  await expect(retcon.row('Goblin 1')).toContainText(/13\s*\/ 18/);
  await retcon.press('Escape');
  await expect(retcon.button('Trick 5')).toHaveAttribute('title', /Key: Alt 5$/);
  await pressOn(retcon, French, 'Alt 5');
  await expect(panel(/Trick 5/)).toBeVisible();
  await pressOn(retcon, French, 'Esc', 'Ctrl Z');
  await expect(retcon.row('Goblin 1')).toContainText(/18\s*\/ 18/);

  await pressOn(retcon, German, '/');
  await expect(retcon.field('Command')).toHaveValue('');
  await pressOn(retcon, Swiss, 'Esc', '+');
  await expect(panel(/^Add/)).toBeVisible();

  await pressOn(retcon, Russian, 'Esc', 'D', '3', 'I', 'Enter');
  await expect(retcon.row('Goblin 2')).toContainText(/15\s*\/ 18/);
  await pressOn(retcon, Russian, 'N');
  await expect(retcon.position).toContainText('Goblin');
  const goblinsTurn = await retcon.position.innerText();
  await pressOn(retcon, German, ';');
  await expect(retcon.position).not.toHaveText(goblinsTurn, { useInnerText: true });

  await retcon.saved();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setUserAgentOverride', { userAgent: 'Macintosh' });
  await page.reload();
  await expect(retcon.button('Command').locator('kbd')).toHaveText('⌘ K');
  await pressOn(retcon, KEYBOARDS['French, Mac'], '⌘ 4');
  await expect(retcon.button('New foe')).toBeVisible();
});

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createFoe } from '#shared/prep/bestiary-edits';
import { FERRY_ADVENTURE, FERRY_SECRETS, FERRY_VAULT } from '../support/ferry-campaign';
import { played } from '../support/script';
import { expect, test } from './fixture';
import { goTo } from './forms';
import type { Retcon } from './retcon';
import { eavesdrop, settled } from './tv';

const PARTY = `campaign craftsmen
add Maren party str=6 con=4 init=12
coins Maren gold=5`;

async function importNotes(retcon: Retcon, folder: string) {
  await retcon.willOpen(folder);
  await goTo(retcon, 'notes', 'Import…');
  await retcon.choose('A folder of Markdown…');
  await retcon.button('Import').click();
  await expect(retcon.page.getByText('Imported 5 notes and 1 roll table.')).toBeVisible();
}

/** Gives the folder, and its files without the line that says which campaign wrote them. */
async function exportNotes(retcon: Retcon, name: string) {
  const folder = join(retcon.dataFolder, name);
  mkdirSync(folder);
  await retcon.willOpen(folder);
  await goTo(retcon, 'notes', 'Export…');
  await expect(retcon.page.getByRole('heading', { name: `Exported to ${name}` })).toBeVisible();
  await retcon.button('Close').click();
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => !path.startsWith('.') && statSync(join(folder, path)).isFile())
    .map((path) => [
      path.replaceAll('\\', '/'),
      readFileSync(join(folder, path), 'latin1').replace(/^retcon-id: .*\n/m, ''),
    ]);
  return { folder, files: Object.fromEntries(files) as Record<string, string> };
}

const secretsIn = (text: string) => FERRY_SECRETS.filter((secret) => text.includes(secret));

test('a vault and an adventure come in, a night is run from its plan at the Table, and the notebook goes out whole', async ({
  retcon,
}) => {
  const { page, side } = retcon;
  const vault = join(retcon.dataFolder, 'Ferry');
  for (const [path, content] of Object.entries(FERRY_VAULT)) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), content);
  }
  const { game } = played(PARTY);
  createFoe(game, { name: 'Ghoul', traits: { hp: '14' }, abilities: [], tags: [] });
  await retcon.importGame(game);
  await importNotes(retcon, vault);
  await goTo(retcon, 'dungeons', 'From an adventure');
  await retcon.field('The adventure’s text').fill(FERRY_ADVENTURE);
  await retcon.button('Preview').click();
  await expect(page.getByText('6 rooms on 1 level.')).toBeVisible();
  await retcon.button('Fill the key').click();

  await goTo(retcon, 'table', '#Notes');
  const sent = await eavesdrop(retcon);
  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  const plan = side.getByRole('article', { name: 'Game night 1' });
  // Only the Table has a side panel, so each of these clicks also shows that the DM is still there.
  const click = (name: string) => side.getByRole('button', { name, exact: true }).first().click();
  await click('Start the night');

  // A rumour is rolled in secret, and then told.
  await click('Rumours');
  await expect(page.getByText(/The bell rings (at|before)/).first()).toBeVisible();
  await retcon.button('Show the result to the players').click();
  await expect(tv.getByText(/The bell rings/).first()).toBeVisible();
  await page
    .getByRole('region', { name: 'Rolled on a table' })
    .getByRole('button', { name: 'Close' })
    .click();

  await click('Saltmarsh Ferry');
  await click('Arrive');
  await click('Buy Storm lantern');
  await click('Buy');
  await expect(side.getByRole('region', { name: 'Stock' })).toContainText('1 left');
  await click('Back');

  await click('Brother Hask');
  await expect(side).toContainText('He is a smuggler');
  await click('Meet');
  await click('Show on the TV');
  await expect(tv.getByText('A grey monk with tar on his sleeves')).toBeVisible();
  await click('Back');

  await click('The sealed letter');
  await expect(tv.getByText('Come before the spring tide. Signed, a friend.')).toBeVisible();
  await click('The sealed letter');

  await plan.getByRole('checkbox', { name: /^Wet footprints/ }).check();
  await plan.getByRole('checkbox', { name: /^The ferryman/ }).check();
  await expect(plan).toContainText('2 of 3 clues found');
  await retcon.more('Record the story');
  await retcon.enter('Who or what', 'They spare the ferryman');

  await click('The Drowned Chapel');
  await click('Take the party in');
  await expect(side).toContainText('3 × Ghoul');
  await retcon.button('Begin the encounter').click();
  await retcon.command('start', 'damage foes 2');
  await expect(tv.getByText(/Ghoul/).first()).toBeVisible();
  await retcon.command('end');
  await expect(page.getByRole('navigation').locator('[aria-current=page]')).toHaveText('Table');
  await settled(retcon);
  const shown = JSON.stringify(await sent());
  expect(shown).toContain('Wet footprints lead inland');
  expect(secretsIn(shown)).toEqual([]);

  await retcon.showTab('Notes');
  await click('End the night');
  await expect(page.getByRole('region', { name: 'What happened' }).getByRole('definition')).toHaveText([
    'Brother Hask',
    /Saltmarsh Ferry\s*The Drowned Chapel/,
    /Wet footprints lead inland\s*The ferryman was paid to forget \(secret\)/,
    'The sealed letter',
    'Maren: Storm lantern, for 3 gold',
    'They spare the ferryman',
    /1 round against Ghoul/,
  ]);
  await expect(page.getByText('Prepared: 5 of 6 used')).toBeVisible();
  await expect(retcon.button('Carry 2 unused to night 2')).toBeVisible();

  await retcon.button('Recap').click();
  await page.getByRole('radio', { name: 'The players' }).check();
  const recapFile = await retcon.willSaveAs('recap.md');
  await retcon.button('Export as Markdown').click();
  await expect(page.getByText('Exported.')).toBeVisible();
  const recap = readFileSync(recapFile, 'utf8');
  expect(recap).toMatch(/## The story.*Hask.*Ferry.*footprints.*letter.*lantern.*spare.*\n## Fight/s);
  expect(secretsIn(recap)).toEqual([]);

  const first = await exportNotes(retcon, 'First');
  for (const [path, content] of Object.entries(FERRY_VAULT)) {
    const body = Buffer.from(content)
      .toString('latin1')
      .replace(/^---\n.*?\n---\n/s, '');
    expect(
      Object.values(first.files).filter((file) => file.endsWith(body)),
      path,
    ).toHaveLength(1);
  }
  await retcon.load('campaign craftsmen');
  await importNotes(retcon, first.folder);
  expect((await exportNotes(retcon, 'Second')).files).toEqual(first.files);
});

import { differenceBy } from 'es-toolkit';
import { SYSTEMS } from '#shared/systems/registry';
import { labelOf } from '#shared/util/keystroke';
import { PARTY, withAmbush } from '../support/forecast';
import { code, generatedPart, markdownTable, STALE } from '../support/generated';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

interface Row {
  group: string;
  keys: string;
  label: string;
}

/** The rows of the app's own key list, on the screen that is showing. */
async function listedKeys(retcon: Retcon): Promise<Row[]> {
  const list = retcon.page.getByRole('dialog', { name: 'Keys and commands' });
  // A screen offers fewer keys while one of its fields has the focus.
  await retcon.page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await retcon.press('F1');
  await list.waitFor();
  const rows = await list.locator('[data-keys]').evaluateAll((elements) =>
    elements.map((row) => ({
      group: row.closest('section')!.ariaLabel!,
      keys: row.getAttribute('data-keys')!,
      label: row.firstElementChild!.textContent!.trim(),
    })),
  );
  await retcon.press('Escape');
  await list.waitFor({ state: 'hidden' });
  return rows;
}

const inGroup = (rows: Row[], name: string) => rows.filter(({ group }) => group === name);
const without = (rows: Row[], others: Row[]) => differenceBy(rows, others, ({ keys, label }) => keys + label);
const printed = (keys: string) =>
  keys
    .split(' ')
    .map((key) => code(labelOf(key, false).replaceAll(' ', '+')))
    .join(', ');
const section = (heading: string, rows: Row[]) =>
  `${heading}\n\n${markdownTable(
    ['Key', 'Does'],
    rows.map(({ keys, label }) => [printed(keys), label]),
  )}`;

const lineUp = (game: string) => `campaign ${game}\nfield 8x8\nadd Ada party hp=9\nadd Orc foes hp=9`;

/** The keys of the Table that every game has, and then each game's own. */
async function tableSections(retcon: Retcon) {
  await retcon.load(lineUp('freeform'));
  const shared = await listedKeys(retcon);
  const groups = new Set(shared.map(({ group }) => group));
  groups.delete('Everywhere');
  const sections = [
    section('## Everywhere', inGroup(shared, 'Everywhere')),
    '## At the Table',
    ...[...groups].map((group) => section(`### ${group}`, inGroup(shared, group))),
  ];
  for (const { id, name } of SYSTEMS) {
    await retcon.load(`${lineUp(id)}\nstart`);
    const own = without(await listedKeys(retcon), shared);
    if (own.length > 0) sections.push(section(`### In ${name}`, own));
  }
  return sections;
}

/** Visits every other screen with something selected on it, since some keys work on the selection. */
async function screenSections(retcon: Retcon) {
  const { page } = retcon;
  const sections = ['## On the other screens'];
  async function read(title: string, group = 'On this screen') {
    const rows = inGroup(await listedKeys(retcon), group);
    expect(rows, title).not.toEqual([]);
    sections.push(section(`### ${title}`, rows));
  }

  await retcon.importGame(withAmbush(PARTY).game);
  await retcon.press('ControlOrMeta+2');
  await read('History');
  await retcon.press('ControlOrMeta+3');
  await read('Party');
  await retcon.press('n');
  await read('Making a character');
  await retcon.press('Escape', 'ControlOrMeta+4', 'ArrowDown');
  await read('Bestiary');

  await retcon.press('ControlOrMeta+5');
  await read('Encounters');
  await retcon
    .button(/^Ambush/)
    .first()
    .click();
  await retcon.press('g');
  await page.getByRole('group', { name: 'The map' }).waitFor();
  await read('Preparing a fight');
  await retcon.press('b', 'Shift+N');
  await read('Preparing a scene');

  await retcon.press('ControlOrMeta+7', 'n');
  await read('Loot');
  await retcon.press('t');
  await read('Roll tables');
  await retcon.press('ControlOrMeta+8');
  await read('Workshop');
  await retcon.press('ControlOrMeta+9');
  await read('Notes');
  await retcon.press('ControlOrMeta+Shift+D');
  await read('Deleted');

  await retcon.press('ControlOrMeta+6');
  await read('Dungeons');
  await retcon.press('g');
  await retcon.field('Size').selectOption('large');
  await retcon.field('Seed').fill('owl');
  await retcon.button('Keep it').click();
  await page.getByRole('list', { name: 'Rooms' }).getByRole('listitem').first().click();
  await read('Editing a dungeon');
  await retcon.button('Take the party in').click();
  await retcon.position.waitFor();
  await read('Exploring a dungeon', 'In a dungeon');

  await retcon.load(lineUp('freeform'));
  await retcon.press('ControlOrMeta+Shift+G');
  await read('Game');
  return sections;
}

test('the manual lists the keys that the app lists', async ({ retcon }) => {
  const fresh = [...(await tableSections(retcon)), ...(await screenSections(retcon))].join('\n\n');
  expect(generatedPart('docs/manual/keys.md', fresh), STALE).toBe(fresh);
});

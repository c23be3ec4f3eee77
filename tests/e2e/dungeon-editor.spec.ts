import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

type Point = [number, number];

/** Presses the keys, then clicks one point or drags through several. */
async function use(retcon: Retcon, keys: string, first: Point, ...rest: Point[]) {
  await retcon.press(...keys);
  await retcon.page.mouse.move(...(await retcon.mapTile(...first)));
  await retcon.page.mouse.down();
  for (const point of rest) await retcon.page.mouse.move(...(await retcon.mapTile(...point)));
  await retcon.page.mouse.up();
}

async function write(retcon: Retcon, label: string, text: string) {
  await retcon.field(label).click();
  await retcon.field(label).fill(text);
  await retcon.field(label).blur();
}

async function newDungeon(retcon: Retcon) {
  await retcon.load('campaign craftsmen\nadd Maren party str=6 con=4');
  await retcon.page.getByRole('navigation').getByText('Dungeons').click();
  await retcon.press('n');
  await expect(retcon.page.getByText('Solid rock')).toBeVisible();
}

/** Saves through a button of the export dialog, and gives the file's bytes. */
async function saved(retcon: Retcon, button: string, name: string) {
  const file = await retcon.willSaveAs(name);
  await retcon.button(button).click();
  await expect(() => readFileSync(file)).toPass();
  await expect(retcon.button(button)).toBeEnabled();
  return readFileSync(file);
}

const rooms = ({ page }: Retcon) => page.getByRole('list', { name: 'Rooms' }).getByRole('listitem');

test('a dungeon is drawn, keyed, moved, undone and kept', async ({ retcon }) => {
  await newDungeon(retcon);
  await write(retcon, 'Dungeon’s name', 'The Old Mill');
  await use(retcon, 'r', [2, 2], [10, 8]);
  await write(retcon, 'Room’s name', 'Guardroom');
  await write(retcon, 'Read aloud', 'Dice lie on the table.');
  await retcon.field('Add foes').fill('3 goblins');
  await retcon.press('Enter', 'Escape');
  const foes = retcon.page.getByRole('list', { name: 'Foes' }).getByRole('listitem');
  await expect(foes).toHaveCount(3);
  await foes.first().getByRole('button', { name: 'Move', exact: true }).click();
  await use(retcon, '', [0, 0]);
  await expect(retcon.page.getByRole('alert')).toContainText('solid rock');
  await use(retcon, '', [4, 4]);
  await expect(retcon.page.getByRole('button', { name: /^Undo: Place Goblin/ })).toBeVisible();

  await expectAccessible(retcon);

  await use(retcon, 'c', [10, 5], [16, 5]);
  await use(retcon, 'd3', [10.5, 5]);
  await expect(retcon.page.getByRole('heading', { name: 'Locked door' })).toBeVisible();
  await use(retcon, 't', [10.5, 5]);
  await expect(retcon.page.getByText(/^Rigged door/)).toBeVisible();
  await expect(retcon.page.getByRole('region', { name: 'Against tonight’s party' })).toContainText('Maren');
  await use(retcon, 's', [16, 5]);
  await retcon.field('They lead to').selectOption('A new level');
  await retcon.button('Go to the other end').click();
  await expect(retcon.page.getByRole('tab', { selected: true })).toHaveText('Level 2');
  await retcon.press('PageUp');

  await use(retcon, 'v', [7, 7]);
  await retcon.press('ControlOrMeta+c', 'ControlOrMeta+v');
  await use(retcon, '', [2, 14]);
  await use(retcon, '', [7, 19]);
  await use(retcon, '', [7, 19], [17, 20]);
  await expect(retcon.button('Undo: Move 2. Guardroom')).toBeVisible();
  await retcon.press('Delete');
  await expect(rooms(retcon)).toHaveCount(1);
  await retcon.press('ControlOrMeta+z');

  await retcon.restart();
  await retcon.page.getByRole('navigation').getByText('Dungeons').click();
  await retcon.button('Duplicate').click();
  await retcon.page.getByRole('listitem', { name: 'The Old Mill', exact: true }).getByText('Delete').click();
  await expect(retcon.button('The Old Mill')).toBeHidden();
  await retcon.press('ControlOrMeta+z');
  await expectAccessible(retcon);
  await retcon.button('The Old Mill').click();
  await expect(rooms(retcon)).toHaveText([
    /1\s*Guardroom\s*3 foes\s*1 trap/,
    /2\s*Guardroom\s*3 foes\s*1 trap/,
  ]);
  await use(retcon, '', [17, 20]);
  await expect(retcon.field('Read aloud')).toHaveText('Dice lie on the table.');
});

test('exports keep the DM’s secrets, and a picture goes underneath', async ({ retcon }) => {
  await newDungeon(retcon);
  await use(retcon, 'r', [2, 2], [12, 10]);
  await retcon.press('Shift+E');
  await retcon.field('Pixels to a square').selectOption('35');
  await retcon.field('For players').check();
  const innocent = await saved(retcon, 'Save PNG', 'innocent.png');
  await retcon.press('Escape');

  await use(retcon, 'c', [12, 5], [17, 5]);
  await use(retcon, 'r', [18, 3], [22, 7]);
  await use(retcon, 'd4', [12.5, 5]);
  await use(retcon, 'n', [20, 4]);
  await use(retcon, 't', [4, 4], [5, 5]);
  await retcon.press('Shift+E');
  await retcon.field('Pixels to a square').selectOption('35');
  const forDm = await saved(retcon, 'Save PNG', 'dm.png');
  const uvtt = JSON.parse(String(await saved(retcon, 'Save Universal VTT', 'map.uvtt')));
  expect(uvtt.portals).toHaveLength(1);
  expect(String(await saved(retcon, 'Save PDF', 'key.pdf'))).toMatch(/^%PDF/);
  await retcon.field('For players').check();
  expect(innocent.equals(await saved(retcon, 'Save PNG', 'players.png'))).toBe(true);
  expect(innocent.equals(forDm)).toBe(false);
  await expectAccessible(retcon);
  await retcon.press('Escape', 'Shift+N', 'm');

  const foreign = join(retcon.dataFolder, 'notes.png');
  writeFileSync(foreign, 'no picture');
  await retcon.field('Picture file').setInputFiles(foreign);
  await expect(retcon.page.getByRole('alert')).toHaveText('notes.png is not a PNG, JPEG or WebP picture.');
  await retcon.field('Picture file').setInputFiles(join(retcon.dataFolder, 'dm.png'));
  await expect(retcon.field('Squares across')).toHaveValue('36');
  await use(retcon, '3', [1.5, 1.5], [11.5, 11.5]);
  await expect(retcon.field('Squares across')).toHaveValue('18');
  await retcon.button('Fit the level to it, all floor').click();
  await retcon.press('v');
  await expect(retcon.field('Tiles down')).toHaveValue('13');
});
